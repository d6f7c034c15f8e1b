//! Tic-tac-toe (井字棋): three marks in a line on a board of three by three.
//!
//! ```
//! use shiziqi_rules::Game;
//! use shiziqi_rules::tictactoe::{Mark, TicTacToe};
//!
//! // 3  x x .     c3 completes the top rank.
//! // 2  . o .
//! // 1  o . .
//! //    a b c
//! let mut game: TicTacToe = "xx./.o./o.. x".parse()?;
//! game.apply(game.read_action("c3")?)?;
//! assert_eq!(game.outcome().and_then(|outcome| outcome.winner), Some(Mark::X));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod game;
mod notation;
mod square;

pub use game::{Ending, Mark, MoveError, TicTacToe};
pub use notation::GameTextError;
pub use square::Square;
