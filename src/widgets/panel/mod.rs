//! The blue status panel.

mod button;
mod column;
mod seat;

pub use button::{PanelButton, paint_button};
pub use column::{End, GAP, PanelColumn, announce, describe, show, show_wide};
pub use seat::Seat;
