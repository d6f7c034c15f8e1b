//! The settings that a game begins with, and their menu.

use std::path::PathBuf;

use egui::Ui;
use serde::{Deserialize, Serialize};
use shiziqi_play::{Record, Stored};

use super::board_game::BoardGame;
use super::opponent_choice::{OpponentChoice, Opponents};
use super::options::GameOptions;
use crate::screens::settings_form::SettingsForm;
use crate::services::{GameSettings, Services, SetupAccess};

/// The content of a board game's settings file. What the file leaves out has its default.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, bound = "")]
pub struct Setup<G: BoardGame> {
    pub opponent: OpponentChoice,
    /// The outside engine's program, once one has been chosen.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub engine: Option<PathBuf>,
    pub my_seat: G::Seat,
    /// Each side's time for the whole game, or 0 for no clock.
    pub clock_minutes: u16,
    pub options: G::Options,
    /// Release 1 kept rule settings here and not in the record, so its autosave takes them from here, once.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub migrates_release_1_autosave: bool,
}

impl<G: BoardGame> Default for Setup<G> {
    fn default() -> Self {
        Self {
            opponent: OpponentChoice::default(),
            engine: None,
            my_seat: G::Seat::default(),
            clock_minutes: 0,
            options: G::Options::default(),
            migrates_release_1_autosave: false,
        }
    }
}

impl<G: BoardGame> Stored for Setup<G> {
    const VERSION: u32 = 1;
}

impl<G: BoardGame> GameSettings for Setup<G> {
    const NAME: &'static str = G::NAME;
}

impl<G: BoardGame> Setup<G> {
    /// Takes the options and the clock that `record` was played with.
    pub fn adopt(&mut self, record: &Record<G>) {
        self.options = self.options.clone().for_start(record.start()).with_rule_settings(&record.terms().rule_settings);
        self.clock_minutes = record.terms().minutes;
    }

    pub fn choose_engine(&mut self, program: PathBuf) {
        self.engine = Some(program);
        self.opponent = OpponentChoice::Engine;
    }

    /// Shows the settings menu, and changes as the player asks. Returns whether an outside engine is to be chosen.
    pub fn show_menu(
        &mut self,
        ui: &mut Ui,
        access: SetupAccess,
        opponents: &Opponents<G>,
        services: &mut Services,
    ) -> bool {
        let mut wants_engine = false;
        SettingsForm::show(ui, services, access, true, |form| {
            form.opponents(&mut self.opponent, opponents.all(self.engine.as_deref()));
            let [first, second] = self.options.seat_labels().unwrap_or(G::COLOURS.map(|colour| colour.play_as));
            form.row("setting-colour", &mut self.my_seat, &[(G::SEATS[0], first), (G::SEATS[1], second)]);
            self.options.show_rows(form);
            form.clocks(&mut self.clock_minutes);
            wants_engine = opponents.engine.is_some() && form.engine_button();
        });
        wants_engine
    }
}
