//! The table's part in a game: Perfect's seat, hints, marks, and the warning before a losing move.

use std::sync::Arc;

use shiziqi_ai::Level;
use shiziqi_ai::shiziqi::Perfect;
use shiziqi_play::{Intent, Phase, Player};
use shiziqi_rules::shiziqi::{Move, Value};

use super::{Command, GameScreen};
use crate::shell::Shell;
use crate::shiziqi::library::Library;
use crate::shiziqi::setup::Rival;

impl GameScreen {
    /// Seats Perfect while its table is ready, and Master in its place otherwise.
    pub(super) fn seat_perfect(&mut self, library: &mut Library, shell: &Shell) {
        if self.setup.opponent != Rival::Perfect {
            return;
        }
        let table = library.table(self.setup.board);
        if std::mem::replace(&mut self.perfect_is_seated, table.is_some()) != table.is_some() {
            let seat = !self.setup.my_colour;
            match table {
                Some(table) => self.sitting.seat(seat, Arc::new(Perfect::new(table))),
                None => self.sitting.seat(seat, (shell.surroundings.computer)(Level::Master)),
            }
        }
    }

    pub(super) fn has_a_stand_in(&self) -> bool {
        self.setup.opponent == Rival::Perfect && !self.perfect_is_seated
    }

    /// A game in which Master has moved for Perfect, or that ends before Perfect is ready, is recorded as Master's.
    pub(super) fn own_up_to_a_stand_in(&mut self) {
        let seat = !self.setup.my_colour;
        let has_played = self.is_over() || self.record().done().last().is_some_and(|event| event.seat == seat);
        if self.has_a_stand_in() && has_played {
            self.sitting.set_player(seat, Player::Computer(Level::Master));
            self.mark_aided();
        }
    }

    /// Keeps the coach at work on the position, for as long as anything needs its advice.
    pub(super) fn consult_the_coach(&mut self, library: &mut Library, shell: &mut Shell) {
        let wanted = self.hinting || shell.settings.mark_moves || shell.settings.warn_of_losing;
        if wanted && self.is_locked() && !self.is_over() {
            self.mark_aided();
        }
        if wanted && matches!(self.sitting.phase(), Phase::PersonToMove(_)) {
            self.coach.consult(self.sitting.record().game(), self.hinting, library, &shell.wake);
        } else {
            self.coach.rest();
        }
        if !self.coach.is_working()
            && let Some(step) = self.unchecked.take()
        {
            self.request(Command::Play(Intent::Act(step)), shell);
        }
    }

    /// How soon `step` loses, if it is the move that makes the game a lost one.
    pub(super) fn loses_in(&self, step: Move) -> Option<u16> {
        let analysis = self.coach.analysis().filter(|analysis| analysis.exact && analysis.is_mistake(step))?;
        analysis.value_of(step).filter(|&value| value < Value::Draw)?.own_moves()
    }
}
