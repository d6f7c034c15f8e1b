//! The hosts that games plug into.

pub mod board;
pub mod replay;
pub mod rules_page;
mod screen;
mod settings_form;
pub mod solo;
mod summary;

pub use screen::{
    AppCommand, CourseSummary, GameEntry, MeetGame, MeetPairing, Offers, Picture, Screen, ScreenRequest, SoloSummary,
};
pub use settings_form::SettingsForm;
pub use summary::{GameSummary, Headline, Summarise};
