//! The meet as the app sees it: a screen with menus, which opens files and hands games to the board.

mod board;
mod frame;
mod opening;
mod requests;
mod state;

pub use state::MeetScreen;
