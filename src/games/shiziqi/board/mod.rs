//! Shiziqi's board: drawing it, and reading the player's moves.

mod deciding;
mod diagram;
mod geometry;
mod input;
mod motion;
mod painter;
mod style;
mod view;

pub use diagram::{paint_diagram, paint_sample};
pub use input::Gesture;
pub use style::BoardStyle;
pub use view::{Stones, View};
