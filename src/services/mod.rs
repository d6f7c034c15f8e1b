//! What every game's screen shares: words, sound, settings, and messages about files.

mod file_dialog;
pub mod menus;
pub mod network;
mod notices;
mod platform;
pub mod profiles;
mod settings;
mod sound;
mod translator;

use std::path::PathBuf;

use egui::Context;
use fastrand::Rng;
use shiziqi_play::{Store, Wake};

use crate::games::GAMES;
pub use file_dialog::FileRequest;
use network::Network;
pub use notices::{NoticeKind, Notices, explain};
pub use platform::Platform;
use profiles::Profiles;
pub use settings::Settings;
pub use sound::{Sound, Speaker};
pub(crate) use translator::translations;
pub use translator::{Translations, Translator};

pub struct Services {
    pub platform: Platform,
    /// Whatever changes these during a frame, they are applied and saved at its end.
    pub settings: Settings,
    pub translator: Translator,
    pub notices: Notices,
    pub profiles: Profiles,
    pub network: Network,
    pub wake: Wake,
    pub rng: Rng,
    /// A text that one game was given and another can read, on its way there.
    pub pending_import: Option<PendingImport>,
    store: Store<Settings>,
}

pub struct PendingImport {
    pub text: String,
    /// With no file, it was pasted.
    pub file: Option<PathBuf>,
}

impl Services {
    pub fn new(ctx: &Context, platform: Platform) -> Self {
        let store = Settings::store(&platform.folders);
        let mut notices = Notices::default();
        let mut settings: Settings = notices.open(&store).unwrap_or_default();
        let (network, game_in_the_room) = Network::open(&platform.folders, &mut notices);
        settings.game = game_in_the_room.unwrap_or(settings.game);
        let ctx = ctx.clone();
        let wake = Wake::new(move || ctx.request_repaint());
        Self {
            translator: Translator::new(
                settings.language,
                platform.locale.as_deref(),
                GAMES.iter().map(|game| game.translations),
            ),
            profiles: Profiles::open(&platform.folders, &wake, &mut notices),
            network,
            wake,
            rng: Rng::with_seed(platform.seed),
            platform,
            settings,
            notices,
            pending_import: None,
            store,
        }
    }

    /// For a game or a profile. It is short enough for any program to read, and too long to come up twice.
    pub fn fresh_id(&mut self) -> u64 {
        self.rng.u64(1..1 << 53)
    }

    pub fn play(&self, sound: Sound) {
        if !self.settings.muted {
            self.platform.speaker.play(sound);
        }
    }

    pub fn apply_settings(&mut self) {
        if self.settings.muted {
            self.platform.speaker.silence();
        }
        self.translator = Translator::new(
            self.settings.language,
            self.platform.locale.as_deref(),
            GAMES.iter().map(|game| game.translations),
        );
        self.notices.note_saving(self.store.path(), self.store.save(&self.settings));
    }
}
