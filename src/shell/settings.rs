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
    pub mark_moves: bool,
    pub warn_of_losing: bool,
    pub tutorial_offered: bool,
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
            mark_moves: false,
            warn_of_losing: false,
            tutorial_offered: false,
            shiziqi: shiziqi::Setup::default(),
        }
    }
}

impl Stored for Settings {
    const VERSION: u32 = 1;
}
