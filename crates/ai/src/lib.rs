//! Computer opponents: the levels, the search behind them, and the solver.
//!
//! ```
//! use shiziqi_ai::shiziqi::Computer;
//! use shiziqi_ai::{Level, Opponent, Stop};
//!
//! let game = "w..../...../..bw./.b.../..... b".parse()?;
//! let choice = Computer::new(Level::Easy).choose(&game, 1, &Stop::new())?;
//! assert_eq!(choice.to_string(), "b2-b3xd3");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod level;
mod opponent;
pub mod shiziqi;

pub use level::{Level, UnknownLevel};
pub use opponent::{NoChoice, Opponent, Stop};
