//! Reversi's rows of the settings menu.

use fastrand::Rng;
use serde::{Deserialize, Serialize};
use shiziqi_ai::reversi::{even_opening, is_even_opening};
use shiziqi_rules::Side;
use shiziqi_rules::reversi::{Position, Reversi};

use crate::screens::SettingsForm;
use crate::screens::board::GameOptions;
use crate::services::Translator;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    opening: Opening,
    /// It goes only with the usual opening.
    #[serde(skip_serializing_if = "Option::is_none")]
    handicap: Option<Corners>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Opening {
    #[default]
    Usual,
    Random,
}

/// The corners that a side has before the first move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Corners {
    side: Side,
    count: usize,
}

impl Corners {
    fn all() -> impl Iterator<Item = Self> {
        Side::ALL.into_iter().flat_map(|side| (1..=4).map(move |count| Self { side, count }))
    }

    fn start(self) -> Position {
        Position::with_corners(self.side, self.count)
    }

    fn text(self, translator: &Translator) -> String {
        translator.format(
            "reversi-corners",
            [("side", translator.colour(self.side).into()), ("count", self.count.min(4).into())],
        )
    }
}

impl GameOptions<Reversi> for Options {
    fn start(&self, rng: &mut Rng) -> Reversi {
        match (self.handicap, self.opening) {
            (Some(corners), _) => corners.start().into(),
            (None, Opening::Usual) => Reversi::default(),
            (None, Opening::Random) => even_opening(rng),
        }
    }

    fn is_set_up(game: &Reversi) -> bool {
        game.position() != Position::default() && !is_even_opening(game.position())
    }

    fn for_start(self, start: &Reversi) -> Self {
        Self {
            opening: if is_even_opening(start.position()) { Opening::Random } else { Opening::Usual },
            handicap: Corners::all().find(|corners| corners.start() == start.position()),
        }
    }

    fn has_handicap(&self) -> bool {
        self.handicap.is_some()
    }

    fn describe_handicap(&self, translator: &Translator) -> Option<String> {
        Some(translator.format("handicap-given", [("handicap", self.handicap?.text(translator).into())]))
    }

    fn show_handicaps(&mut self, form: &mut SettingsForm) {
        let translator = form.translator;
        let options = Corners::all().map(|corners| (corners, corners.text(translator), String::new()));
        let before = self.handicap;
        form.handicaps(&mut self.handicap, options, "reversi-corners-note");
        if self.handicap != before {
            self.opening = Opening::Usual;
        }
    }

    fn show_rows(&mut self, form: &mut SettingsForm) {
        let openings = [(Opening::Usual, "reversi-opening-usual"), (Opening::Random, "reversi-opening-random")];
        let before = self.opening;
        form.row("reversi-setting-opening", &mut self.opening, &openings);
        if self.opening != before {
            self.handicap = None;
        }
    }
}
