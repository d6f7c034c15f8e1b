use serde::{Deserialize, Serialize};
use shiziqi_play::{Folders, Opened, Store, Stored};

use super::translator::Language;
use crate::games::{doudizhu, gomoku, shiziqi, xiangqi};

/// The content of `settings.ron`. What a file leaves out has its default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// The one that was played last. An unknown name means the first.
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
    pub shiziqi: shiziqi::Setup,
    pub gomoku: gomoku::Setup,
    pub xiangqi: xiangqi::Setup,
    pub xiangqi_looks: xiangqi::Looks,
    pub doudizhu: doudizhu::Setup,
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
            shiziqi: shiziqi::Setup::default(),
            gomoku: gomoku::Setup::default(),
            xiangqi: xiangqi::Setup::default(),
            xiangqi_looks: xiangqi::Looks::default(),
            doudizhu: doudizhu::Setup::default(),
        }
    }
}

impl Settings {
    pub fn store(folders: &Folders) -> Store<Self> {
        Store::new(folders.config().join("settings.ron"))
    }

    /// For a message from outside the app.
    pub fn stored_language(folders: &Folders) -> Language {
        if let Opened::Found(settings) = Self::store(folders).open() { settings.language } else { Language::System }
    }
}

impl Stored for Settings {
    const VERSION: u32 = 1;
}
