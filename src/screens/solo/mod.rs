//! The one screen of every game for one: its seed, pause, fixed steps, best scores, daily challenge and replays.
//!
//! A game's rules implement `SoloGame`, and it supplies the rest as [`SoloContent`].

mod autosave;
mod chooser;
mod command;
mod content;
mod cover;
mod fixed_steps;
mod keys;
mod keys_page;
mod menu;
mod number_dialog;
mod panel;
mod scores;
mod scores_page;
mod screen;
mod session;
mod spectator;

pub use content::{Ending, Presence, SoloContent, SoloTool, SoloView, Status, ToolEntry};
pub use cover::show_card;
pub use keys::{KeyBindings, StoredKey};
pub use keys_page::keys_tool;
pub use panel::clock_text;
pub use screen::entry;
pub use spectator::Spectator;
