//! The session on a screen, with all that goes on around it: autosave, the history, hosting, joining and chat.
//!
//! Only this folder knows whether a game is local or on the network.

mod active;
mod local_game;
mod network_game;
mod plan;

pub use active::{ActiveSession, HistoryPolicy, SetupAccess};
pub use plan::GamePlan;
