//! Shiziqi's board: drawing it, and reading the player's moves.

mod diagram;
mod geometry;
mod input;
mod motion;
mod painter;
mod view;

pub use diagram::paint_diagram;
pub use input::Gesture;
pub use view::{Stones, View};
