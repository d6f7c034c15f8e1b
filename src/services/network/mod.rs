//! Hosting and joining, whatever the game.

mod chat;
mod lobby;
pub mod room_status;
pub mod rooms;
mod state;

pub use chat::Chat;
pub use lobby::{Lobby, LobbyResult};
pub use state::Network;
