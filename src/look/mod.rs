//! How things look, whatever the game: colours, type, the ground, the status panel and dialogs.

mod bulb;
pub mod dialog;
mod ground;
mod icon;
pub mod palette;
pub mod panel;
pub mod shading;
mod style;

pub use ground::paint_ground;
pub use icon::Icon;
pub use style::{install, on_blue};
