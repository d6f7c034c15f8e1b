//! Screens that are not games.

mod past_games;
mod players;
mod rating_chart;

pub use past_games::PastGamesPage;
pub use players::PlayersPage;
