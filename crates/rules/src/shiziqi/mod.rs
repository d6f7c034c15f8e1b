//! Shiziqi (石子棋): step along a line, and capture by making two against one.

mod bitboard;
mod board;
mod game;
mod move_list;
mod moves;
mod perft;
mod point;
mod position;

pub use crate::Side;
#[doc(inline)]
pub use crate::Value;
pub use bitboard::Bitboards;
pub use board::Board;
pub use game::{GameTextError, Shiziqi};
pub use moves::{Move, MoveError};
pub use perft::perft;
pub use point::{Point, Points};
pub use position::{Ending, Position, PositionError};

/// The end of a game of Shiziqi.
pub type Outcome = crate::Outcome<Side, Ending>;
