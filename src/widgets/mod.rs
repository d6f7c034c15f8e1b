//! How things look, whatever the game: colours, type, the ground, a board and its stones, the status panel and dialogs.

mod badge;
mod bulb;
mod cursor;
pub mod dialog;
mod drag_input;
mod fitted_text;
mod grid;
mod ground;
mod icon;
mod input_queue;
pub mod menus;
pub mod palette;
pub mod panel;
mod pebble;
mod place_input;
pub mod shading;
mod side_colour;
mod stroke;
mod theme;

pub use badge::paint_badge;
pub use drag_input::{DragEvent, DragInput};
pub use fitted_text::fitted;
pub use grid::{Crossing, Grid, largest_square};
pub use ground::paint_ground;
pub use icon::Icon;
pub use input_queue::InputQueue;
pub use pebble::Pebble;
pub use place_input::PlaceInput;
pub use side_colour::SideColour;
pub use stroke::paint_stroke;
pub use theme::install;
