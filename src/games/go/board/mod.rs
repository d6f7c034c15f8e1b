//! The board: its picture, the bar below it, the marking of dead stones, and the player's clicks.

mod bar;
mod dead_stones;
pub mod painter;
mod view;

pub use view::View;
