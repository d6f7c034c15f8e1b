//! Falling blocks.

mod field;
mod game;
mod input;
mod piece;
mod scoring;

pub use field::{Field, HEIGHT, Stone, VISIBLE_ROWS, WIDTH};
pub use game::{Blocks, Event, Mode, Options};
pub use input::{Button, Input, Repeat};
pub use piece::{Cell, Kind, Piece};
pub use scoring::{Clear, Spin};
