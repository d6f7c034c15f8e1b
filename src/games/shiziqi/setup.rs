//! The settings that a game begins with, and their menu.

use egui::Ui;
use serde::{Deserialize, Serialize};
use shiziqi_ai::Level;
use shiziqi_play::Player;
use shiziqi_rules::shiziqi::{Board, Side};

use crate::screens::SettingsForm;
use crate::services::Services;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Setup {
    pub opponent: OpponentChoice,
    pub my_colour: Side,
    pub first: Side,
    pub board: Board,
    /// Each side's time for the whole game, or 0 for no clock.
    pub clock_minutes: u16,
}

/// Who takes the other colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum OpponentChoice {
    Computer(Level),
    Perfect,
    Person,
}

impl Default for OpponentChoice {
    fn default() -> Self {
        Self::Computer(Level::Easy)
    }
}

impl OpponentChoice {
    pub fn computer(self) -> Option<Player> {
        match self {
            Self::Computer(level) => Some(Player::Computer(level)),
            Self::Perfect => Some(Player::Perfect),
            Self::Person => None,
        }
    }
}

/// Returns `setup` as the player has changed it.
pub fn menu(ui: &mut Ui, services: &mut Services, mut setup: Setup, locked: bool) -> Setup {
    SettingsForm::show(ui, services, locked, |form| {
        let rivals = Level::ALL
            .map(OpponentChoice::Computer)
            .into_iter()
            .chain([OpponentChoice::Perfect, OpponentChoice::Person]);
        form.opponents(&mut setup.opponent, rivals.map(|rival| (rival, rival.computer())));
        form.row("setting-colour", &mut setup.my_colour, &[(Side::Black, "play-black"), (Side::White, "play-white")]);
        form.row("setting-first", &mut setup.first, &[(Side::Black, "black-first"), (Side::White, "white-first")]);
        form.row(
            "setting-board",
            &mut setup.board,
            &[(Board::Standard, "board-standard"), (Board::Small, "board-small")],
        );
        form.clocks(&mut setup.clock_minutes);
    });
    setup
}
