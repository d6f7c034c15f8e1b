//! The one screen of every board game for two: play, study, review, the coach, the course, the editor and files.
//!
//! A game implements [`BoardGame`], and lists what else it can do in its [`Abilities`].

mod abilities;
pub mod analysis;
mod board_area;
mod board_game;
mod clock_menu;
mod coach;
pub mod course;
pub mod editor;
mod engine_arguments;
mod engines;
mod files;
mod learn_menu;
mod marks;
mod mode;
mod navigation;
mod opened;
mod opponent_choice;
mod options;
mod play;
mod review;
mod scores;
mod screen;
pub mod seats;
mod setup;
mod step_menu;
mod story;
mod study;
mod texts;
mod view;

pub use abilities::Abilities;
pub use board_game::BoardGame;
pub use engines::{ENGINE_TIME, ExternalAnalyst, ExternalOpponent};
pub(crate) use files::explain_text_error;
pub use files::{FileFormats, explain_format_error, is_mostly_read, read_games};
pub use opponent_choice::OpponentChoice;
pub use options::{GameOptions, has_rule_setting};
pub use screen::{BoardScreen, entry};
pub use setup::Setup;
pub use texts::{GameTexts, MoveNames, Situation};
pub use view::{BoardInput, BoardResponse, BoardView, MoveRejection, Scene};
