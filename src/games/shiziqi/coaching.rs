//! The table's part in a game: Perfect's seat, hints, marks, and the warning before a losing move.

use std::sync::Arc;

use shiziqi_ai::Level;
use shiziqi_ai::shiziqi::Perfect;
use shiziqi_play::{Intent, Phase, Player};
use shiziqi_rules::shiziqi::{Move, Shiziqi, Side, Value};

use super::coach::{Coach, hedged};
use super::setup::OpponentChoice;
use super::tablebase::Tables;
use super::texts;
use crate::screens::board::{Command, GameScreen};
use crate::services::Services;
use crate::widgets::dialog::Question;

#[derive(Default)]
pub struct Coaching {
    pub coach: Coach,
    pub perfect_is_seated: bool,
    pub draw_mentioned: bool,
}

impl GameScreen<Shiziqi> {
    /// Seats Perfect while its table is ready, and Master in its place otherwise.
    pub(super) fn seat_perfect(&mut self, tables: &mut Tables, services: &Services) {
        if self.setup().opponent != OpponentChoice::Perfect {
            return;
        }
        let table = tables.table(self.setup().board);
        if std::mem::replace(&mut self.coaching.perfect_is_seated, table.is_some()) != table.is_some() {
            let seat = !self.setup().my_colour;
            match table {
                Some(table) => self.sitting.seat(seat, Arc::new(Perfect::new(table))),
                None => self.sitting.seat(seat, (services.platform.computer)(Level::Master)),
            }
        }
    }

    pub(super) fn has_a_stand_in(&self) -> bool {
        self.setup().opponent == OpponentChoice::Perfect && !self.coaching.perfect_is_seated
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
    pub(super) fn consult_the_coach(&mut self, tables: &mut Tables, services: &mut Services) {
        let wanted =
            !self.is_in_a_room() && (self.hinting || services.settings.mark_moves || services.settings.warn_of_losing);
        if wanted && self.is_locked() && !self.is_over() {
            self.mark_aided();
        }
        if wanted && matches!(self.phase(), Phase::PersonToMove(_)) {
            self.coaching.coach.consult(self.sitting.record().game(), self.hinting, tables, &services.wake);
        } else {
            self.coaching.coach.rest();
        }
        if !self.coaching.coach.is_working()
            && let Some(mv) = self.unchecked.take()
        {
            self.request(Command::Play(Intent::Act(mv)), services);
        }
    }

    /// The question to ask before `mv`, if it is the move that makes the game a lost one.
    pub(super) fn warning(&self, mv: Move, services: &Services) -> Option<Question> {
        let analysis = self.coaching.coach.analysis().filter(|analysis| analysis.exact && analysis.is_mistake(mv))?;
        let moves = analysis.value_of(mv).filter(|&value| value < Value::Draw)?.own_moves()?;
        let keys = ["ask-losing", "ask-losing-body", "losing-yes", "think-again"];
        services
            .settings
            .warn_of_losing
            .then(|| keys.map(|key| services.translator.format(key, [("moves", moves.into())])).into())
    }

    pub(super) fn advice(&self, mover: Side, tables: &mut Tables, services: &Services) -> Option<String> {
        let (translator, settings) = (&services.translator, &services.settings);
        match self.coaching.coach.analysis() {
            _ if self.is_in_a_room() => None,
            _ if self.hinting => Some(
                self.coaching
                    .coach
                    .advice()
                    .map_or_else(|| translator.text("state-thinking"), |advice| advice.hint(translator)),
            ),
            Some(analysis) if settings.mark_moves => {
                Some(hedged(texts::prospect(analysis.value, mover, translator), analysis, translator))
            }
            None if (settings.mark_moves || settings.warn_of_losing) && !self.coaching.coach.is_working() => {
                Some(tables.excuse(self.setup().board, translator))
            }
            _ => None,
        }
    }
}
