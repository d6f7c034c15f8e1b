//! The settings that a game begins with, and their menu.

use std::path::PathBuf;

use egui::containers::menu::SubMenuButton;
use egui::{Grid, Ui};
use serde::{Deserialize, Serialize};
use shiziqi_rules::gomoku::{Board, NamedOpening, Rule, Seat};

use super::texts;
use crate::screens::SettingsForm;
use crate::screens::board::OpponentChoice;
use crate::services::Services;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Setup {
    pub opponent: OpponentChoice,
    /// The outside engine's program, once one has been chosen.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub engine: Option<PathBuf>,
    pub my_seat: Seat,
    pub rule: Rule,
    /// Whether a click on a forbidden point is played, and so loses.
    pub fouls_lose: bool,
    pub opening: Opening,
    /// Which of the 26 is designated, from 1. Any other number draws one for each game.
    pub designated: u8,
    pub board: Board,
    /// Each side's time for the whole game, or 0 for no clock.
    pub clock_minutes: u16,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Opening {
    #[default]
    Free,
    Designated,
    Swap,
}

impl Setup {
    pub fn designated_opening(&self) -> Option<NamedOpening> {
        NamedOpening::all().nth(usize::from(self.designated).checked_sub(1)?)
    }
}

/// Changes `setup` as the player asks. Returns whether an outside engine is to be chosen.
pub fn menu(ui: &mut Ui, services: &mut Services, setup: &mut Setup, locked: bool) -> bool {
    let mut wants_an_engine = false;
    SettingsForm::show(ui, services, locked, |form| {
        form.opponents(&mut setup.opponent, OpponentChoice::all(setup.engine.as_deref()));
        let seats = match setup.opening {
            Opening::Swap => [(Seat::First, "play-laying"), (Seat::Second, "play-choosing")],
            _ => [(Seat::First, "play-black"), (Seat::Second, "play-white")],
        };
        form.row("setting-colour", &mut setup.my_seat, &seats);
        form.row("setting-rule", &mut setup.rule, &Rule::ALL.map(|rule| (rule, texts::rule_key(rule))));
        if setup.rule == Rule::Renju {
            form.row("setting-fouls", &mut setup.fouls_lose, &[(false, "fouls-refused"), (true, "fouls-lose")]);
        }
        let openings = [
            (Opening::Free, "opening-free"),
            (Opening::Designated, "opening-designated"),
            (Opening::Swap, "opening-swap"),
        ];
        form.row("setting-opening", &mut setup.opening, &openings);
        if setup.opening == Opening::Designated {
            designate(form, setup);
        }
        form.row("setting-board", &mut setup.board, &[(Board::Standard, "board-15"), (Board::Large, "board-20")]);
        form.clocks(&mut setup.clock_minutes);
        wants_an_engine = form.engine_button();
    });
    wants_an_engine
}

fn designate(SettingsForm { ui, translator, locked, .. }: &mut SettingsForm, setup: &mut Setup) {
    let label = |opening: Option<NamedOpening>| {
        opening.map_or_else(|| translator.text("opening-random"), |named| texts::opening(named, translator))
    };
    ui.label("");
    ui.label("");
    ui.add_enabled_ui(!*locked, |ui| {
        SubMenuButton::new(label(setup.designated_opening())).ui(ui, |ui| {
            Grid::new("openings").show(ui, |ui| {
                for (opening, number) in [None].into_iter().chain(NamedOpening::all().map(Some)).zip(0_u8..) {
                    if ui.selectable_value(&mut setup.designated, number, label(opening)).clicked() {
                        ui.close();
                    }
                    if number % 3 == 2 {
                        ui.end_row();
                    }
                }
            });
        });
    });
    ui.end_row();
}
