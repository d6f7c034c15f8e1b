use serde::{Deserialize, Serialize};

use super::locale::Language;

/// The settings that all games share, stored in `settings.ron`. What a file leaves out has its default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// The game that was played last. An unknown name means the first.
    pub game: String,
    pub language: Language,
    pub muted: bool,
    /// Whether the board is turned from the way that the player's colour would put it.
    pub flipped: bool,
    pub show_targets: bool,
    pub show_coordinates: bool,
    pub show_numbers: bool,
    pub show_moves: bool,
    pub mark_moves: bool,
    pub warn_of_losing: bool,
    pub tutorial_offered: bool,
    /// The ids of the profiles that are playing. A guest has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub me: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub second_player: Option<u64>,
    /// The name in a network game of someone with no profile.
    pub nickname: String,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            game: String::new(),
            language: Language::System,
            muted: false,
            flipped: false,
            show_targets: true,
            show_coordinates: true,
            show_numbers: false,
            show_moves: false,
            mark_moves: false,
            warn_of_losing: false,
            tutorial_offered: false,
            me: None,
            second_player: None,
            nickname: String::new(),
        }
    }
}
