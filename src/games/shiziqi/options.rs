//! Shiziqi's rows of the settings menu.

use fastrand::Rng;
use serde::{Deserialize, Serialize};
use shiziqi_rules::Game;
use shiziqi_rules::shiziqi::{Board, Position, Shiziqi, Side};

use crate::screens::SettingsForm;
use crate::screens::board::GameOptions;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    pub first: Side,
    pub board: Board,
}

impl GameOptions<Shiziqi> for Options {
    fn start(&self, _: &mut Rng) -> Shiziqi {
        Shiziqi::new(Position::start(self.board, self.first))
    }

    fn is_set_up(game: &Shiziqi) -> bool {
        game.position() != Position::start(game.position().board(), game.turn())
    }

    fn for_start(self, start: &Shiziqi) -> Self {
        Self { first: start.turn(), board: start.position().board() }
    }

    fn show_rows(&mut self, form: &mut SettingsForm) {
        form.row("setting-first", &mut self.first, &[(Side::Black, "black-first"), (Side::White, "white-first")]);
        form.row(
            "setting-board",
            &mut self.board,
            &[(Board::Standard, "board-standard"), (Board::Small, "board-small")],
        );
    }
}
