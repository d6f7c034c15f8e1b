//! What a game supplies to the solo screen.

use egui::{Context, Painter, Rect, Ui};
use shiziqi_rules::solo::{Score, SoloGame, TICKS_PER_SECOND};

use crate::screens::SettingsForm;
use crate::screens::rules_page::RulesPage;
use crate::services::{Services, Sound, Translator};
use crate::widgets::panel::{PanelButton, Seat};

pub trait SoloContent: SoloGame {
    type View: SoloView<Self>;

    /// The keys of the game's name, of its line in the gallery, and of its page of [`Self::choices`].
    const TITLE: &'static str;
    const BLURB: &'static str;
    const CHOOSER: &'static str;
    /// A game in real time is saved in the background, and replayed at its own speed.
    const IS_REAL_TIME: bool = false;
    /// The most ticks from one frame to the next. It divides a second, so that the clock is shown on time.
    const TICKS_A_FRAME: u32 = TICKS_PER_SECOND;
    /// Without one, only the daily challenge has a seed other than 0.
    const HAS_SEED: bool = true;
    /// Whether there is something to think about before the first input, so that the clock must not wait for it.
    const CLOCK_RUNS_AT_ONCE: bool = false;
    /// Whether the card of the result goes over the lower half of the board.
    const ENDS_BELOW: bool = false;
    /// Whether the yellow ground lies under the view.
    const HAS_GROUND: bool = true;
    const TOOLS: &'static [ToolEntry] = &[];

    /// A timed game waits for Start, and pauses when the player looks away. Any other just stops its clock.
    fn is_timed(options: Self::Options) -> bool;

    /// The ways to play, with the player's other settings kept.
    fn choices(chosen: Self::Options) -> Vec<Self::Options>;

    fn daily(seed: u64) -> Self::Options;

    /// Options with the same result share a table of scores.
    fn table(options: Self::Options) -> Self::Options {
        options
    }

    fn name(options: Self::Options, translator: &Translator) -> String;

    /// The further settings that its table of scores is for, if any.
    fn details(_options: Self::Options, _translator: &Translator) -> String {
        String::new()
    }

    /// What is to be done, in a sentence.
    fn goal(options: Self::Options, translator: &Translator) -> String;

    /// What the card says below the goal, before the start and in a pause.
    fn controls(_services: &Services) -> String {
        String::new()
    }

    fn score_text(options: Self::Options, score: Score, translator: &Translator) -> String;

    /// Paints in a square. With no options it is the picture in the gallery.
    fn paint_picture(painter: &Painter, rect: Rect, options: Option<Self::Options>);

    /// Adds the rows of the settings menu.
    fn settings(form: &mut SettingsForm, options: &mut Self::Options);

    fn display_items(_ui: &mut Ui, _services: &mut Services) {}

    fn rules_page() -> RulesPage<'static>;

    /// How many ticks can pass before there is anything new to draw.
    fn ticks_to_a_change(&self) -> u32 {
        Self::TICKS_A_FRAME
    }

    /// Whether the clock stands still until the next input, as between two hands.
    fn is_resting(&self) -> bool {
        false
    }

    /// The inputs that let go of whatever is held, since its release will not be seen during a pause.
    fn releases(&self) -> Vec<Self::Input> {
        Vec::new()
    }

    fn ending(&self, translator: &Translator) -> Ending<Self::Options>;
}

/// Draws one game and reads its input. Each game gets a new one.
pub trait SoloView<G: SoloGame>: Default {
    /// What its buttons in the panel do.
    type Command;

    /// Comes before the panel in each frame. Its inputs are applied at once, and so are drawn in that frame.
    fn update(&mut self, _ctx: &Context, _game: &G, _presence: Presence, _services: &Services) -> Vec<G::Input> {
        Vec::new()
    }

    fn status(&self, game: &G, services: &Services) -> Status<Self::Command>;

    fn execute(&mut self, command: Self::Command, game: &G) -> Option<G::Input>;

    fn show(&mut self, ui: &mut Ui, rect: Rect, game: &G, presence: Presence, services: &Services) -> Option<G::Input>;

    /// `game` is as it stands after the event, at `time` in seconds.
    fn react(&mut self, event: G::Event, game: &G, time: f64) -> Option<Sound>;
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Presence {
    /// The player may act.
    Live,
    /// Before the start or in a pause, when nothing that could be worked out may show.
    Covered,
    /// A finished game, a replay or a demonstration.
    Watched,
}

/// The game's part of the panel.
pub struct Status<C> {
    pub seats: Vec<Seat>,
    /// Each is the key of a name, and a value.
    pub figures: Vec<(&'static str, String)>,
    /// The ticks that a countdown has left. Without one, the time played is shown.
    pub countdown: Option<u32>,
    pub headline: String,
    pub body: String,
    /// Lines under the body, which stay in a pause and at the end.
    pub summary: String,
    pub buttons: Vec<Vec<PanelButton<C>>>,
}

impl<C> Default for Status<C> {
    fn default() -> Self {
        Self {
            seats: Vec::new(),
            figures: Vec::new(),
            countdown: None,
            headline: String::new(),
            body: String::new(),
            summary: String::new(),
            buttons: Vec::new(),
        }
    }
}

pub struct Ending<O> {
    pub headline: String,
    pub sentence: String,
    pub is_won: bool,
    /// So many of three.
    pub stars: Option<u8>,
    /// The way to play that comes next, with the key of its button.
    pub next: Option<(O, &'static str)>,
}

/// Something that takes the screen for a while. The game waits behind it.
pub trait SoloTool {
    /// Returns whether it stays open.
    fn show(&mut self, ui: &mut Ui, services: &mut Services) -> bool;
}

/// `title` and `blurb` are keys.
pub struct ToolEntry {
    pub title: &'static str,
    pub blurb: &'static str,
    pub paint: fn(&Painter, Rect),
    pub open: fn(&mut Services) -> Box<dyn SoloTool>,
}
