//! Computer opponents: the steps and levels, the search behind them, and the solver.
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

#![warn(missing_docs)]

#[doc(hidden)]
pub mod blocks;
mod book;
mod clock;
mod differences;
pub mod doudizhu;
mod driver;
mod evaluation;
mod external;
pub mod go;
pub mod gomoku;
#[doc(hidden)]
pub mod guan_yu;
mod level;
#[doc(hidden)]
pub mod openings;
mod opponent;
mod proof;
pub mod reversi;
pub mod shiziqi;
mod steps;
mod strength;
pub mod tictactoe;
mod transposition;
pub mod xiangqi;

pub use clock::ClockReading;
pub use evaluation::Evaluation;
/// The earlier name of [`Evaluation`].
pub use evaluation::Evaluation as Prospect;
pub use level::{Level, UnknownLevel};
pub use opponent::{Forfeit, NoChoice, Opponent, Stop};
pub use steps::Ladder;
#[cfg(feature = "tuning")]
pub use steps::tuning;
pub use strength::{Step, Strength, UnknownStep};
