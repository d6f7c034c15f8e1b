//! Reversi (黑白棋): each disc turns over the runs that it encloses, and more discs win.
//!
//! ```
//! use shiziqi_rules::reversi::Reversi;
//! use shiziqi_rules::{Game, Side};
//!
//! //    d e f
//! // 4  O X .
//! // 5  X O .     f5 encloses e5.
//! let mut game = Reversi::default();
//! game.apply(game.read_action("f5")?)?;
//! assert_eq!(game.position().discs(Side::Black).len(), 4);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod files;
mod game;
mod position;
mod square;

pub use files::GameTextError;
pub use game::{Ending, Move, MoveError, Reversi};
pub use position::Position;
pub use square::{Square, Squares};
