//! The hosts that games plug into.

pub mod board;
mod screen;
mod settings_form;

pub use screen::{Entry, Screen};
pub use settings_form::Form;
