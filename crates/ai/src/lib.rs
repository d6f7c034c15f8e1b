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

pub mod doudizhu;
pub mod gomoku;
mod level;
mod memory;
mod opponent;
mod process;
mod prospect;
pub mod shiziqi;
pub mod xiangqi;

pub use level::{Level, UnknownLevel};
pub use opponent::{Forfeit, NoChoice, Opponent, Stop};
pub use prospect::Prospect;
