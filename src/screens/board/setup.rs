//! The settings that a game begins with, and their menu.

use std::path::PathBuf;

use egui::Ui;
use serde::{Deserialize, Serialize};
use shiziqi_play::{Record, Stored, TimeControl};

use super::board_game::BoardGame;
use super::clock_menu;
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
    /// Each seat's clock, if `clock_minutes` cannot describe them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clocks: Option<SeatClocks>,
    pub options: G::Options,
    /// Release 1 kept rule settings here and not in the record, so its autosave takes them from here, once.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub migrates_release_1_autosave: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SeatClocks {
    pub first: TimeControl,
    pub second: TimeControl,
}

impl<G: BoardGame> Default for Setup<G> {
    fn default() -> Self {
        Self {
            opponent: OpponentChoice::default(),
            engine: None,
            my_seat: G::Seat::default(),
            clock_minutes: 0,
            clocks: None,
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
        self.options = self.options.clone().for_record(record).with_rule_settings(&record.terms().rule_settings);
        self.set_clocks([0, 1].map(|seat| record.terms().time_control(seat)));
    }

    fn clocks(&self) -> [TimeControl; 2] {
        self.clocks.map_or([TimeControl::minutes(self.clock_minutes); 2], |clocks| [clocks.first, clocks.second])
    }

    /// Whole minutes for both are kept as release 1 keeps them, so that it can read the game and share a room.
    fn set_clocks(&mut self, [first, second]: [TimeControl; 2]) {
        let minutes = u16::try_from(first.main().as_secs() / 60).unwrap_or(0);
        let is_plain = [first, second] == [TimeControl::minutes(minutes); 2];
        self.clock_minutes = if is_plain { minutes } else { 0 };
        self.clocks = (!is_plain).then_some(SeatClocks { first, second });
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
            opponents.show_rows(form, &mut self.opponent, self.engine.as_deref());
            let (heading, [first, second]) = match self.options.seat_labels() {
                Some(labels) => ("setting-role", labels),
                None => ("setting-colour", G::COLOURS.map(|colour| colour.play_as)),
            };
            form.row(heading, &mut self.my_seat, &[(G::SEATS[0], first), (G::SEATS[1], second)]);
            self.options.show_rows(form);
            let mut clocks = self.clocks();
            clock_menu::show_row(form, &mut clocks);
            clock_menu::show_more(form, &mut clocks, G::COLOURS);
            if clocks != self.clocks() {
                self.set_clocks(clocks);
            }
            self.options.show_handicaps(form);
            wants_engine = opponents.engine.is_some() && form.engine_button();
        });
        wants_engine
    }
}
