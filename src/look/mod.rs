//! How things look, whatever the game: colours, type, the ground, a board and its stones, the status panel and dialogs.

mod bulb;
mod cursor;
pub mod dialog;
mod grid;
mod ground;
mod hand;
mod hue;
mod icon;
pub mod palette;
pub mod panel;
mod pebble;
pub mod shading;
mod style;
mod turnstile;

pub use cursor::Cursor;
pub use grid::Grid;
pub use ground::paint_ground;
pub use hand::{Crossing, Hand, Handling};
pub use hue::Hue;
pub use icon::Icon;
pub use pebble::Pebble;
pub use style::{install, on_blue};
pub use turnstile::Turnstile;
