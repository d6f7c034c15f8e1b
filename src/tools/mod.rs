//! Screens that are not games.

mod former_players;
mod gallery;
mod line_graph;
mod meet;
mod past_games;
pub mod player_picker;
mod players;
mod rating_chart;
mod step_chart;

pub use former_players::offer_lost_players;
pub use gallery::{Gallery, GalleryChoice};
pub use meet::MeetScreen;
pub use past_games::PastGamesPage;
pub use players::PlayersPage;
