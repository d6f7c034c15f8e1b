//! How things look, whatever the game: colours, type, the ground, a board and its stones, the status panel and dialogs.

mod bulb;
mod cursor;
pub mod dialog;
mod drag_input;
mod grid;
mod ground;
mod icon;
mod input_queue;
pub mod palette;
pub mod panel;
mod pebble;
pub mod shading;
mod side_colour;
mod theme;

pub use cursor::Cursor;
pub use drag_input::{Crossing, DragEvent, DragInput};
pub use grid::Grid;
pub use ground::paint_ground;
pub use icon::Icon;
pub use input_queue::InputQueue;
pub use pebble::Pebble;
pub use side_colour::SideColour;
pub use theme::{install, on_blue};
