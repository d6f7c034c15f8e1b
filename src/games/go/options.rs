//! Go's rows of the settings menu.

use std::ops::RangeInclusive;

use fastrand::Rng;
use serde::{Deserialize, Serialize};
use shiziqi_rules::Side;
use shiziqi_rules::go::{Go, Komi, Position, RuleSet, Rules};

use crate::screens::SettingsForm;
use crate::screens::board::GameOptions;
use crate::services::Translator;

pub const SIZES: [u8; 3] = [9, 13, 19];
const HANDICAPS: RangeInclusive<u8> = 2..=9;
const KOMIS: [f32; 6] = [7.5, 7.0, 6.5, 5.5, 0.5, 0.0];
/// A game with another komi is not an even one.
const FAIR_KOMIS: RangeInclusive<f32> = 5.5..=7.5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    /// Capture Go's rule set, while that is played. It leaves the board, the counting and the komi as they were.
    #[serde(skip_serializing_if = "Option::is_none")]
    capture_go: Option<RuleSet>,
    size: u8,
    counting: RuleSet,
    /// Without one, the komi is the usual one.
    #[serde(skip_serializing_if = "Option::is_none")]
    komi: Option<f32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    handicap: Option<u8>,
}

impl Default for Options {
    fn default() -> Self {
        Self { capture_go: None, size: SIZES[0], counting: RuleSet::Chinese, komi: None, handicap: None }
    }
}

impl Options {
    fn position(&self) -> Position {
        let size = if self.capture_go.is_none() && SIZES.contains(&self.size) { self.size } else { SIZES[0] };
        self.handicap.and_then(|stones| Position::with_handicap(size, stones)).unwrap_or(Position::empty(size))
    }

    fn rules(&self) -> Rules {
        let mut rules = Rules::from(self.capture_go.unwrap_or(self.counting));
        rules.handicap = self.position().occupied().len() as u16;
        if self.capture_go.is_none() {
            let usual = if rules.handicap > 0 { Komi::HALF } else { rules.komi };
            rules.komi = self.komi.and_then(Komi::new).unwrap_or(usual);
        }
        rules
    }

    fn show_komis(&mut self, form: &mut SettingsForm) {
        let translator = form.translator;
        let label = |points: f32| translator.format("go-komi", [("points", points.to_string().into())]);
        form.submenu(label(self.rules().komi.points()), |form| {
            form.ui.radio_value(&mut self.komi, None, translator.text("go-komi-usual"));
            for points in KOMIS {
                form.ui.radio_value(&mut self.komi, Some(points), label(points));
            }
        });
    }
}

fn stones_text(stones: u8, translator: &Translator) -> String {
    translator.format("go-handicap-stones", [("count", stones.into())])
}

impl GameOptions<Go> for Options {
    fn start(&self, _: &mut Rng) -> Go {
        Go::new(self.position(), self.rules())
    }

    fn is_set_up(game: &Go) -> bool {
        let options = Self::default().for_start(game);
        let is_even = options.handicap.is_none()
            && (options.capture_go.is_some() || FAIR_KOMIS.contains(&game.rules().komi.points()));
        !is_even || *game != Go::new(options.position(), options.rules())
    }

    fn for_start(self, start: &Go) -> Self {
        let Rules { set, komi, .. } = start.rules();
        let position = start.position();
        let handicap =
            HANDICAPS.into_iter().find(|&stones| Position::with_handicap(position.size(), stones) == Some(position));
        if set.captures_to_win().is_some() {
            return Self { capture_go: Some(set), handicap, ..self };
        }
        let size = if SIZES.contains(&position.size()) { position.size() } else { self.size };
        let usual = Self { capture_go: None, size, counting: set, komi: None, handicap };
        Self { komi: Some(komi.points()).filter(|_| komi != usual.rules().komi), ..usual }
    }

    fn has_handicap(&self) -> bool {
        !self.position().stones(Side::Black).is_empty()
    }

    fn with_larger_handicap(self) -> Option<Self> {
        let stones = self.handicap.map_or(*HANDICAPS.start(), |stones| stones.saturating_add(1));
        HANDICAPS.contains(&stones).then_some(Self { handicap: Some(stones), komi: None, ..self })
    }

    fn describe_handicap(&self, translator: &Translator) -> Option<String> {
        let stones = self.handicap.filter(|_| self.has_handicap())?;
        Some(translator.format("go-handicap-given", [("count", stones.into())]))
    }

    fn show_handicaps(&mut self, form: &mut SettingsForm) {
        let translator = form.translator;
        let before = self.handicap;
        let options = HANDICAPS.map(|stones| (stones, stones_text(stones, translator), String::new()));
        form.handicaps(&mut self.handicap, options, "go-handicap-note");
        if self.handicap != before {
            self.komi = None;
        }
    }

    fn show_rows(&mut self, form: &mut SettingsForm) {
        let games = [
            (None, "go-game-go"),
            (Some(RuleSet::CaptureOne), "go-game-capture-one"),
            (Some(RuleSet::CaptureThree), "go-game-capture-three"),
        ];
        form.row("go-setting-game", &mut self.capture_go, &games);
        if self.capture_go.is_none() {
            form.choices("setting-board", &mut self.size, SIZES.map(|size| (size, format!("{size}×{size}"))).into());
            form.heading("go-setting-counting");
            for (set, key) in [(RuleSet::Chinese, "go-chinese"), (RuleSet::Japanese, "go-japanese")] {
                form.radio(&mut self.counting, set, &form.translator.text(key));
            }
            self.show_komis(form);
            form.end_row();
        }
    }
}
