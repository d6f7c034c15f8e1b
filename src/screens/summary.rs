//! How a game describes one of its past games.

use shiziqi_play::SavedGame;

use crate::services::Translator;
use crate::widgets::SideColour;

pub type Summarise = fn(&SavedGame, &Translator) -> GameSummary;

/// What only its own game can tell from a saved game.
pub struct GameSummary {
    pub headline: Headline,
    /// The board, the length and the like, in a few words.
    pub details: String,
}

pub enum Headline {
    /// The colours of two players, by seat. The saved game holds their names and the result.
    Colours([SideColour; 2]),
    /// Who played, and how it ended.
    Text([String; 2]),
}

impl GameSummary {
    pub fn of_two(colours: [SideColour; 2], details: String) -> Self {
        Self { headline: Headline::Colours(colours), details }
    }

    pub fn with_text(headline: [String; 2], details: String) -> Self {
        Self { headline: Headline::Text(headline), details }
    }
}
