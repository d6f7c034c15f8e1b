//! Five in a row's rows of the settings menu.

use egui::Grid;
use fastrand::Rng;
use serde::{Deserialize, Serialize};
use shiziqi_rules::Game;
use shiziqi_rules::gomoku::{Action, Board, ExtraStones, Gomoku, NamedOpening, OpeningRule, Rule};

use super::{opening_texts, texts};
use crate::screens::SettingsForm;
use crate::screens::board::{GameOptions, has_rule_setting};
use crate::services::Translator;
use crate::widgets::{Paragraph, room};

/// The rule setting under which a click on a forbidden point is played, and so loses.
pub const FOULS_LOSE: &str = "fouls_lose";

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    pub rule: Rule,
    pub fouls_lose: bool,
    pub opening: Opening,
    /// Which of the 26 openings is designated, from 1. Any other number draws one for each game.
    pub designated: u8,
    pub board: Board,
    /// It goes only with a free opening.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub handicap: Option<ExtraStones>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Opening {
    #[default]
    Free,
    Designated,
    Swap,
    Swap2,
    Soosyrv8,
    Taraguchi10,
    Chinese,
}

/// The openings that are played under a rule.
const RULED: [(Opening, OpeningRule); 5] = [
    (Opening::Swap, OpeningRule::Rif),
    (Opening::Chinese, OpeningRule::Chinese),
    (Opening::Swap2, OpeningRule::Swap2),
    (Opening::Soosyrv8, OpeningRule::Soosyrv8),
    (Opening::Taraguchi10, OpeningRule::Taraguchi10),
];

impl Options {
    fn opening_rule(&self) -> Option<OpeningRule> {
        RULED.into_iter().find(|&(opening, _)| opening == self.opening).map(|(_, rule)| rule)
    }

    fn designated_opening(&self) -> Option<NamedOpening> {
        NamedOpening::all().nth(usize::from(self.designated).checked_sub(1)?)
    }
}

impl GameOptions<Gomoku> for Options {
    const RULE_SETTINGS: &'static [&'static str] = &[FOULS_LOSE];

    fn start(&self, rng: &mut Rng) -> Gomoku {
        if self.handicap.is_some() {
            return Gomoku::with_extra_stones(self.rule, self.board, self.handicap);
        }
        if let Some(opening_rule) = self.opening_rule() {
            return Gomoku::with_opening_rule(self.rule, self.board, opening_rule);
        }
        let mut game = Gomoku::new(self.rule, self.board);
        if self.opening == Opening::Designated
            && let Some(opening) = self.designated_opening().or_else(|| NamedOpening::all().nth(rng.usize(..26)))
        {
            for stone in opening.stones(self.board) {
                game.apply(Action::Place(stone)).ok();
            }
        }
        game
    }

    fn is_set_up(game: &Gomoku) -> bool {
        game.extra_stones().is_some() || (!game.stones().is_empty() && !is_designated(game))
    }

    fn starts_like(&self, other: &Self) -> bool {
        *self == Self { fouls_lose: self.fouls_lose, ..other.clone() }
    }

    fn for_start(self, start: &Gomoku) -> Self {
        let opening = if let Some((ruled, _)) = RULED.into_iter().find(|&(_, rule)| Some(rule) == start.opening_rule())
        {
            ruled
        } else if is_designated(start) {
            Opening::Designated
        } else {
            Opening::Free
        };
        let position = start.position();
        Self { rule: position.rule(), opening, board: position.board(), handicap: start.extra_stones(), ..self }
    }

    fn has_handicap(&self) -> bool {
        self.handicap.is_some()
    }

    fn describe_handicap(&self, translator: &Translator) -> Option<String> {
        Some(
            translator.format("handicap-given", [("handicap", texts::extra_stones(self.handicap?, translator).into())]),
        )
    }

    fn show_handicaps(&mut self, form: &mut SettingsForm) {
        let translator = form.translator;
        let options = ExtraStones::all().map(|extra| (extra, texts::extra_stones(extra, translator), String::new()));
        let before = self.handicap;
        form.handicaps(&mut self.handicap, options, "extra-stones-note");
        if self.handicap != before {
            self.opening = Opening::Free;
        }
    }

    /// Only Renju has fouls.
    fn rule_settings(&self) -> Vec<String> {
        if self.rule == Rule::Renju && self.fouls_lose { vec![FOULS_LOSE.into()] } else { Vec::new() }
    }

    fn with_rule_settings(mut self, names: &[String]) -> Self {
        if self.rule == Rule::Renju {
            self.fouls_lose = has_rule_setting(names, FOULS_LOSE);
        }
        self
    }

    fn seat_labels(&self) -> Option<[&'static str; 2]> {
        let first = if self.opening_rule()? == OpeningRule::Taraguchi10 { "play-first-stone" } else { "play-laying" };
        Some([first, "play-choosing"])
    }

    fn show_rows(&mut self, form: &mut SettingsForm) {
        form.row("setting-rule", &mut self.rule, &Rule::ALL.map(|rule| (rule, texts::rule_key(rule))));
        if self.rule == Rule::Renju {
            form.row("setting-fouls", &mut self.fouls_lose, &[(false, "fouls-refused"), (true, "fouls-lose")]);
        }
        let before = self.opening;
        show_openings(form, &mut self.opening);
        if self.opening != before {
            self.handicap = None;
        }
        if self.opening == Opening::Designated {
            designate(form, self);
        }
        form.row("setting-board", &mut self.board, &[(Board::Standard, "board-15"), (Board::Large, "board-20")]);
    }
}

fn show_openings(form: &mut SettingsForm, chosen: &mut Opening) {
    let translator = form.translator;
    form.heading("setting-opening");
    form.radio(chosen, Opening::Free, &translator.text("opening-free"));
    let about = |key: &str| Paragraph::tooltip(translator.text(key));
    form.radio(chosen, Opening::Designated, &translator.text("opening-designated"))
        .on_hover_ui(about("about-designated"));
    for (opening, rule) in RULED {
        let label = translator.text(opening_texts::rule_key(rule));
        let radio = if rule == OpeningRule::Rif {
            form.radio(chosen, opening, &label)
        } else {
            form.extra_radio(chosen, opening, &label)
        };
        radio.on_hover_ui(about(opening_texts::about_key(rule)));
    }
    form.end_row();
}

fn is_designated(game: &Gomoku) -> bool {
    game.stones().len() == 3 && texts::named_opening(game).is_some()
}

fn designate(form: &mut SettingsForm, options: &mut Options) {
    let translator = form.translator;
    let label = |opening: Option<NamedOpening>| {
        opening.map_or_else(|| translator.text("opening-random"), |named| texts::opening(named, translator))
    };
    form.submenu(label(options.designated_opening()), |SettingsForm { ui, .. }| {
        let columns = if room::is_narrow(ui) { 2 } else { 3 };
        Grid::new("openings").show(ui, |ui| {
            for (opening, number) in [None].into_iter().chain(NamedOpening::all().map(Some)).zip(0_u8..) {
                if ui.selectable_value(&mut options.designated, number, label(opening)).clicked() {
                    ui.close();
                }
                if number % columns == columns - 1 {
                    ui.end_row();
                }
            }
        });
    });
}
