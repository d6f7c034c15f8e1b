use serde::{Deserialize, Serialize};
use shiziqi_play::Stored;

use super::Language;
use crate::shiziqi;

/// The content of `settings.ron`. What a file leaves out has its default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub language: Language,
    pub muted: bool,
    /// Whether the board is turned from the way that the player's colour would put it.
    pub flipped: bool,
    pub show_targets: bool,
    pub show_coordinates: bool,
    pub show_moves: bool,
    pub mark_moves: bool,
    pub warn_of_losing: bool,
    pub tutorial_offered: bool,
    /// The ids of the profiles that are playing. A guest has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub me: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub second_player: Option<u64>,
    pub shiziqi: shiziqi::Setup,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: Language::System,
            muted: false,
            flipped: false,
            show_targets: true,
            show_coordinates: true,
            show_moves: false,
            mark_moves: false,
            warn_of_losing: false,
            tutorial_offered: false,
            me: None,
            second_player: None,
            shiziqi: shiziqi::Setup::default(),
        }
    }
}

impl Stored for Settings {
    const VERSION: u32 = 1;
}
