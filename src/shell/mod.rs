//! What every game's screen shares: words, sound, settings, and messages about files.

pub mod about;
pub mod club;
mod file_dialog;
pub mod menus;
mod notices;
mod settings;
mod sound;
mod surroundings;
mod words;

use egui::Context;
use fastrand::Rng;
use shiziqi_play::{Store, Wake};

use club::Club;
pub use file_dialog::FileRequest;
pub use notices::{Notices, Trouble, explain};
pub use settings::Settings;
pub use sound::{Sound, Speaker};
pub use surroundings::Surroundings;
pub use words::{Language, Words};

pub struct Shell {
    pub surroundings: Surroundings,
    /// Whatever changes these during a frame, they are applied and saved at its end.
    pub settings: Settings,
    pub words: Words,
    pub notices: Notices,
    pub club: Club,
    pub wake: Wake,
    pub rng: Rng,
    store: Store<Settings>,
}

impl Shell {
    pub fn new(ctx: &Context, surroundings: Surroundings) -> Self {
        let store = Store::new(surroundings.folders.config().join("settings.ron"));
        let mut notices = Notices::default();
        let settings: Settings = notices.open(&store).unwrap_or_default();
        let ctx = ctx.clone();
        let wake = Wake::new(move || ctx.request_repaint());
        Self {
            words: Words::new(settings.language, surroundings.locale.as_deref()),
            club: Club::open(&surroundings.folders, &wake, &mut notices),
            wake,
            rng: Rng::with_seed(surroundings.seed),
            surroundings,
            settings,
            notices,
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
