use std::time::Duration;

use egui::Context;
use fastrand::Rng;
use shiziqi_ai::{Ladder, Step};
use shiziqi_play::{Player, StepRating, Wake};

use super::appearance::Appearance;
use super::game_settings::GameSettingsStore;
use super::locale::Locale;
use super::network::Network;
use super::notices::Notices;
use super::platform::Platform;
use super::profiles::Profiles;
use super::settings::Settings;
use super::sound::Sound;
use super::translator::{Translations, Translator};

/// Everything that a screen may use besides its own state.
pub struct Services {
    pub platform: Platform,
    /// Changes made during a frame are applied and saved at its end.
    pub settings: Settings,
    pub game_settings: GameSettingsStore,
    pub translator: Translator,
    pub notices: Notices,
    pub profiles: Profiles,
    pub network: Network,
    pub wake: Wake,
    pub rng: Rng,
    /// A steady clock. Unlike egui's, it goes on while the window is not drawn.
    pub time: Duration,
    /// In the order of the gallery.
    pub games: Vec<GameInfo>,
}

/// What shared code knows of a game that is not on show.
#[derive(Clone, Copy)]
pub struct GameInfo {
    /// The game's name in files and on the network.
    pub name: &'static str,
    /// The key of the game's name in menus and lists.
    pub title: &'static str,
    pub translations: Translations,
    /// Where its computer's steps stand, if it has any.
    pub ladder: Option<Ladder>,
    /// Whether a file's or a pasted text is in a format that only this game has.
    pub is_own_text: fn(&str) -> bool,
    /// Whether a file with these bytes and this extension is in one of its binary formats.
    pub is_own_binary: fn(&[u8], &str) -> bool,
    /// Whether a text is this game's, even if it is damaged.
    pub claims: fn(&str) -> bool,
}

impl Services {
    pub fn new(
        ctx: &Context,
        platform: Platform,
        settings: Settings,
        games: Vec<GameInfo>,
        mut notices: Notices,
    ) -> Self {
        let ctx = ctx.clone();
        let wake = Wake::new(move || ctx.request_repaint());
        let game_settings = GameSettingsStore::new(&platform.folders);
        Self {
            translator: translator_for(locale(&settings, game_settings.get(), &platform), &games),
            game_settings,
            profiles: Profiles::open(&platform.folders, &wake, &mut notices),
            network: Network::new(&platform.folders),
            rng: Rng::with_seed(platform.seed),
            time: Duration::ZERO,
            wake,
            platform,
            settings,
            notices,
            games,
        }
    }

    /// An id for a game or a profile. It is short enough for any program to read, and too long to come up twice.
    pub fn fresh_id(&mut self) -> u64 {
        self.rng.u64(1..1 << 53)
    }

    pub fn play(&self, sound: Sound) {
        if !self.settings.muted {
            self.platform.speaker.play(sound, self.appearance().gain());
        }
    }

    pub fn apply_settings(&mut self) {
        if self.settings.muted {
            self.platform.speaker.silence();
        }
        let locale = locale(&self.settings, self.appearance(), &self.platform);
        if locale != self.translator.locale {
            self.translator = translator_for(locale, &self.games);
        }
    }

    pub fn appearance(&self) -> Appearance {
        self.game_settings.get()
    }

    /// The name in menus of the game that files call `name`.
    pub fn game_title(&self, name: &str) -> String {
        let game = self.games.iter().find(|game| game.name == name);
        game.map_or_else(|| name.into(), |game| self.translator.text(game.title))
    }

    /// The player at this screen.
    pub fn me(&self) -> Player {
        self.profiles.player(self.settings.me)
    }

    /// The id of that player's profile. A guest has none.
    pub fn my_id(&self) -> Option<u64> {
        self.settings.me.filter(|&id| self.profiles.roster.find(id).is_some())
    }

    /// That player's step in the game on show.
    pub fn my_step(&self) -> Step {
        self.profiles.step_rating(&self.me()).map_or(Step::FIRST, StepRating::step)
    }

    /// The local date, such as `2026-03-01`.
    pub fn today(&self) -> String {
        (self.platform.now)().split(' ').next().unwrap_or_default().into()
    }
}

fn locale(settings: &Settings, appearance: Appearance, platform: &Platform) -> Locale {
    Locale::chosen(settings.language, appearance.traditional, platform.locale.as_deref())
}

fn translator_for(locale: Locale, games: &[GameInfo]) -> Translator {
    Translator::new(locale, games.iter().map(|game| game.translations))
}
