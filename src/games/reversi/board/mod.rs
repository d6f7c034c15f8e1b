//! The board: its picture, the wave of discs that turn over, the notice of a pass, and the player's clicks.

pub mod painter;
mod pass_notice;
mod view;
mod wave;

pub use view::View;
