//! The analyser's part in a game: hints, marks, the warning before a losing move, and Perfect's seat.

use shiziqi_ai::Level;
use shiziqi_play::{Intent, Player};
use shiziqi_rules::Value;

use super::command::Command;
use super::state::Play;
use crate::screens::board::analysis::{Analyser, Analysis, Offer, Purpose, verdicts};
use crate::screens::board::board_game::BoardGame;
use crate::screens::board::opponent_choice::OpponentChoice;
use crate::services::{Services, Settings};
use crate::widgets::dialog::Question;

impl<G: BoardGame> Play<G> {
    /// Keeps the analyser at work on the position for as long as anything needs it, and gives its answer.
    pub(super) fn update_analysis(
        &mut self,
        analyser: &mut Analyser<G>,
        services: &mut Services,
    ) -> Option<Analysis<G>> {
        let is_wanted = self.state.is_hinting || self.is_coached(&services.settings);
        if is_wanted && self.is_locked() && !self.is_over() && !self.record().is_aided() {
            self.session.submit(Intent::UseHelp, services);
        }
        if is_wanted && self.is_persons_turn() {
            let game = self.session.record().game();
            let search = match self.state.is_hinting {
                true => Some(analyser.ready_search(game, services)),
                false => analyser.best_search(game, services),
            };
            if self.state.analysis.update(game, Purpose::Hint, search, &services.wake) {
                analyser.report_failure(game);
            }
        } else {
            self.state.analysis.stop();
        }
        if !self.state.analysis.is_working()
            && let Some(action) = self.state.unchecked.take()
        {
            self.request(Command::Play(Intent::Act(action)), services);
            // The position may have changed, so the next frame analyses again.
            services.wake.call();
            return None;
        }
        self.state.analysis.finished()
    }

    /// Whether a move must wait for the table to say if it loses.
    pub(super) fn is_checking_moves(&self, analyser: &mut Analyser<G>, settings: &Settings) -> bool {
        settings.warn_of_losing && self.state.analysis.is_working() && analyser.table_search(self.game()).is_some()
    }

    /// The question to ask before `action`, if it is the one that makes the game a lost one.
    pub(super) fn losing_move_warning(&self, action: G::Action, services: &Services) -> Option<Question> {
        if !services.settings.warn_of_losing || !self.is_coached(&services.settings) {
            return None;
        }
        let analysis = self.state.analysis.finished()?;
        let solved = analysis.as_solved().filter(|solved| solved.is_exact && solved.is_mistake(action))?;
        let moves = solved.value_of(action).filter(|&value| value < Value::Draw)?.own_moves()?;
        let keys = ["ask-losing", "ask-losing-body", "losing-yes", "think-again"];
        Some(keys.map(|key| services.translator.format(key, [("moves", moves.into())])).into())
    }

    /// What the panel says of `analysis`, if the player has asked for anything.
    pub(super) fn advice(
        &self,
        analysis: Option<&Analysis<G>>,
        analyser: &mut Analyser<G>,
        services: &Services,
    ) -> Option<String> {
        let translator = &services.translator;
        let is_coached = self.is_coached(&services.settings);
        match analysis {
            _ if !self.is_persons_turn() || !(self.state.is_hinting || is_coached) => None,
            Some(analysis) if self.state.is_hinting => Some(verdicts::hint(self.game(), analysis, services)),
            Some(analysis) => {
                services.settings.mark_moves.then(|| verdicts::standing(self.game(), analysis.worth(), translator))
            }
            None if self.state.analysis.is_working() => {
                self.state.is_hinting.then(|| translator.text("state-thinking"))
            }
            None => Some(analyser.no_answer(self.game(), translator)),
        }
    }

    /// Seats Perfect while its table is ready, and Master in its place otherwise.
    pub(super) fn seat_perfect(&mut self, analyser: &mut Analyser<G>, services: &Services) {
        let Some(tablebase) = analyser.tablebase.as_mut().filter(|_| self.wants_perfect()) else { return };
        tablebase.offer(self.game(), Offer::Once);
        let perfect = tablebase.perfect_player(self.game());
        if self.state.is_perfect_seated == perfect.is_some() {
            return;
        }
        self.state.is_perfect_seated = perfect.is_some();
        if let Some(computer) = perfect.or_else(|| self.opponents.computer(OpponentChoice::Perfect, None, services)) {
            self.session.replace_computer(computer);
        }
    }

    /// Perfect fails on a damaged table. Master takes over until that is rebuilt.
    pub(super) fn replace_damaged_perfect(&mut self, analyser: &mut Analyser<G>, services: &mut Services) {
        analyser.report_failure(self.game());
        self.seat_perfect(analyser, services);
        self.session.submit(Intent::Start, services);
    }

    /// A game in which Master has moved for Perfect, or that ends before Perfect is ready, is recorded as Master's.
    pub(super) fn record_stand_in(&mut self, services: &mut Services) {
        let seat = self.opponents_seat();
        let has_played = self.is_over() || self.record().done().last().is_some_and(|event| event.seat == seat);
        if self.has_stand_in() && has_played {
            self.session.rename_player(seat, Player::Computer(Level::Master));
            self.session.submit(Intent::UseHelp, services);
        }
    }
}
