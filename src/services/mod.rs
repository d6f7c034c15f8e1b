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

pub use file_dialog::FileRequest;
use network::Network;
pub use notices::{Notices, Trouble, explain};
pub use platform::Surroundings;
use profiles::Club;
pub use settings::Settings;
pub use sound::{Sound, Speaker};
pub use translator::Words;

pub struct Shell {
    pub surroundings: Surroundings,
    /// Whatever changes these during a frame, they are applied and saved at its end.
    pub settings: Settings,
    pub words: Words,
    pub notices: Notices,
    pub club: Club,
    pub network: Network,
    pub wake: Wake,
    pub rng: Rng,
    /// A text that one game was given and another can read, on its way there.
    pub stray: Option<Stray>,
    store: Store<Settings>,
}

pub struct Stray {
    pub text: String,
    /// With no file, it was pasted.
    pub file: Option<PathBuf>,
}

impl Shell {
    pub fn new(ctx: &Context, surroundings: Surroundings) -> Self {
        let store = Settings::store(&surroundings.folders);
        let mut notices = Notices::default();
        let mut settings: Settings = notices.open(&store).unwrap_or_default();
        let (network, game_in_the_room) = Network::open(&surroundings.folders, &mut notices);
        settings.game = game_in_the_room.unwrap_or(settings.game);
        let ctx = ctx.clone();
        let wake = Wake::new(move || ctx.request_repaint());
        Self {
            words: Words::new(settings.language, surroundings.locale.as_deref()),
            club: Club::open(&surroundings.folders, &wake, &mut notices),
            network,
            wake,
            rng: Rng::with_seed(surroundings.seed),
            surroundings,
            settings,
            notices,
            stray: None,
            store,
        }
    }

    /// For a game or a profile. It is short enough for any program to read, and too long to come up twice.
    pub fn fresh_id(&mut self) -> u64 {
        self.rng.u64(1..1 << 53)
    }

    pub fn play(&self, sound: Sound) {
        if !self.settings.muted {
            self.surroundings.speaker.play(sound);
        }
    }

    pub fn apply_settings(&mut self) {
        if self.settings.muted {
            self.surroundings.speaker.silence();
        }
        self.words = Words::new(self.settings.language, self.surroundings.locale.as_deref());
        self.notices.note_saving(self.store.path(), self.store.save(&self.settings));
    }
}
