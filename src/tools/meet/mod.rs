//! The school meet: a whole tournament, from the entries to the certificates.

mod board_link;
mod class_totals;
mod controls;
mod details;
mod entries;
mod errors;
mod files;
mod format_form;
mod guide;
mod news;
mod open_meet;
mod papers;
mod picture;
mod projector;
mod reports;
mod rounds;
mod screen;
mod standings;
mod start_page;
mod storage;
mod table;
mod texts;
mod tie_breaks;
mod view;
mod why;
mod workspace;

pub use picture::{paint_podium, tile};
pub use screen::MeetScreen;
