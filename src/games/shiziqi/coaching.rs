//! The table's part in a game: Perfect's seat, hints, marks, and the warning before a losing move.

use std::sync::Arc;

use shiziqi_ai::Level;
use shiziqi_ai::shiziqi::Perfect;
use shiziqi_play::{Intent, Phase, Player};
use shiziqi_rules::shiziqi::{Move, Shiziqi, Side, Value};

use super::coach::{Coach, hedged};
use super::setup::Rival;
use super::tablebase::Library;
use super::texts;
use crate::screens::board::{Command, GameScreen};
use crate::services::Shell;
use crate::widgets::dialog::Question;

#[derive(Default)]
pub struct Coaching {
    pub coach: Coach,
    pub perfect_is_seated: bool,
    pub draw_mentioned: bool,
}

impl GameScreen<Shiziqi> {
    /// Seats Perfect while its table is ready, and Master in its place otherwise.
    pub(super) fn seat_perfect(&mut self, library: &mut Library, shell: &Shell) {
        if self.setup().opponent != Rival::Perfect {
            return;
        }
        let table = library.table(self.setup().board);
        if std::mem::replace(&mut self.coaching.perfect_is_seated, table.is_some()) != table.is_some() {
            let seat = !self.setup().my_colour;
            match table {
                Some(table) => self.sitting.seat(seat, Arc::new(Perfect::new(table))),
                None => self.sitting.seat(seat, (shell.surroundings.computer)(Level::Master)),
            }
        }
    }

    pub(super) fn has_a_stand_in(&self) -> bool {
        self.setup().opponent == Rival::Perfect && !self.coaching.perfect_is_seated
    }

    /// A game in which Master has moved for Perfect, or that ends before Perfect is ready, is recorded as Master's.
    pub(super) fn own_up_to_a_stand_in(&mut self) {
        let seat = !self.setup().my_colour;
        let has_played = self.is_over() || self.record().done().last().is_some_and(|event| event.seat == seat);
        if self.has_a_stand_in() && has_played {
            self.sitting.set_player(seat, Player::Computer(Level::Master));
            self.mark_aided();
        }
    }

    /// Keeps the coach at work on the position, for as long as anything needs its advice.
    pub(super) fn consult_the_coach(&mut self, library: &mut Library, shell: &mut Shell) {
        let wanted =
            !self.is_in_a_room() && (self.hinting || shell.settings.mark_moves || shell.settings.warn_of_losing);
        if wanted && self.is_locked() && !self.is_over() {
            self.mark_aided();
        }
        if wanted && matches!(self.phase(), Phase::PersonToMove(_)) {
            self.coaching.coach.consult(self.sitting.record().game(), self.hinting, library, &shell.wake);
        } else {
            self.coaching.coach.rest();
        }
        if !self.coaching.coach.is_working()
            && let Some(step) = self.unchecked.take()
        {
            self.request(Command::Play(Intent::Act(step)), shell);
        }
    }

    /// The question to ask before `step`, if it is the move that makes the game a lost one.
    pub(super) fn warning(&self, step: Move, shell: &Shell) -> Option<Question> {
        let analysis = self.coaching.coach.analysis().filter(|analysis| analysis.exact && analysis.is_mistake(step))?;
        let moves = analysis.value_of(step).filter(|&value| value < Value::Draw)?.own_moves()?;
        let keys = ["ask-losing", "ask-losing-body", "losing-yes", "think-again"];
        shell.settings.warn_of_losing.then(|| keys.map(|key| shell.words.fill(key, [("moves", moves.into())])).into())
    }

    pub(super) fn advice(&self, mover: Side, library: &mut Library, shell: &Shell) -> Option<String> {
        let (words, settings) = (&shell.words, &shell.settings);
        match self.coaching.coach.analysis() {
            _ if self.is_in_a_room() => None,
            _ if self.hinting => Some(
                self.coaching.coach.advice().map_or_else(|| words.say("state-thinking"), |advice| advice.hint(words)),
            ),
            Some(analysis) if settings.mark_moves => {
                Some(hedged(texts::prospect(analysis.value, mover, words), analysis, words))
            }
            None if (settings.mark_moves || settings.warn_of_losing) && !self.coaching.coach.is_working() => {
                Some(library.excuse(self.setup().board, words))
            }
            _ => None,
        }
    }
}
