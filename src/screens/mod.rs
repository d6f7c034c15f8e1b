//! The hosts that games plug into.

pub mod board;
mod screen;
mod settings_form;

pub use screen::{GameEntry, Screen};
pub use settings_form::SettingsForm;
