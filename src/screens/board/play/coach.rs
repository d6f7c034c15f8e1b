//! The analyser's part in a game: hints, marks, the warning before a losing move, and Perfect's seat.

use shiziqi_ai::Level;
use shiziqi_play::{Event, EventKind, Intent, Player};
use shiziqi_rules::Value;

use super::command::Command;
use super::state::Play;
use crate::screens::board::analysis::{Analyser, Analysis, Offer, Purpose, verdicts};
use crate::screens::board::board_game::BoardGame;
use crate::screens::board::mode::Destination;
use crate::screens::board::opponent_choice::OpponentChoice;
use crate::services::{Services, Settings, Sound, Translator};
use crate::widgets::Icon;
use crate::widgets::dialog::Question;
use crate::widgets::panel::PanelButton;

impl<G: BoardGame> Play<G> {
    /// Keeps the analyser at work on the position for as long as anything needs it, and gives its answer.
    pub(super) fn update_analysis(
        &mut self,
        analyser: &mut Analyser<G>,
        services: &mut Services,
    ) -> Option<Analysis<G>> {
        let is_wanted = self.state.hint.is_asked() || self.state.shows_estimate || self.is_coached(&services.settings);
        if is_wanted && self.is_locked() && !self.is_over() && !self.record().is_aided() {
            self.session.submit(Intent::UseHelp, services);
        }
        if is_wanted && self.is_persons_turn() {
            let game = self.session.record().game();
            let search = match self.state.hint.is_asked() {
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
        if let Some(Command::Play(Intent::Act(action))) = self.state.asking {
            self.state.warning.update(self.session.record().game(), action, None, analyser, services);
        }
        let mut analysis = self.state.analysis.finished()?;
        // If the table arrives between two stages of a hint, the hint keeps its move unless that was wrong.
        if let (Some((begun, _)), Some(solved)) = (self.state.hinted, analysis.as_solved())
            && solved.value_of(begun).is_some_and(|value| value.sign() == solved.value.sign())
        {
            analysis.best = begun;
        }
        self.update_hint(&analysis, analyser, services);
        Some(analysis)
    }

    /// Has the analysis's best action put into words, if a hint was asked for.
    fn update_hint(&mut self, analysis: &Analysis<G>, analyser: &mut Analyser<G>, services: &Services) {
        let best = analysis.best;
        let subject = Some((best, analysis.as_solved().is_some()));
        if self.state.hint.is_asked() && self.state.hinted != subject {
            self.state.hinted = subject;
            let game = self.session.record().game();
            self.state.hint.seek(game, analyser.coach(game), move |_, _| Some(best), &services.wake);
        }
        self.state.hint.poll();
    }

    /// The hint at its stage. The count of moves is added only for a player who has the moves marked.
    fn hint_text(&self, analysis: &Analysis<G>, services: &Services) -> String {
        let sentence = self.state.hint.sentence(None, &services.translator);
        let needs_verdict = sentence.is_none() || analysis.as_solved().is_none() || services.settings.mark_moves;
        let verdict = (self.state.hint.action().is_some() && needs_verdict)
            .then(|| verdicts::hint(self.game(), analysis, services));
        sentence.into_iter().chain(verdict).collect::<Vec<_>>().join("\n")
    }

    /// A button that leads to the coach: for a hint's move, or after the computer has captured.
    pub(super) fn coach_button(&self, translator: &Translator) -> Option<PanelButton<Command<G>>> {
        if !self.opponents.has_perfect || !self.allows_help() || !self.may_move() {
            return None;
        }
        let button = |to, key| PanelButton::new(Command::GoToHelp(to), translator.text(key), Icon::Play);
        if let (Some(action), Some((_, true))) = (self.state.hint.action_to_show(), self.state.hinted) {
            return Some(button(Destination::ShowMove(action), "show-me"));
        }
        let &Event { seat, deed: EventKind::Act(last) } = self.record().done().last()? else { return None };
        let has_lost_a_piece = self.is_computer(seat) && self.game().sound(last) == Sound::Capture;
        (has_lost_a_piece && !self.state.hint.is_asked()).then(|| button(Destination::Why, "why-lost"))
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
        solved.value_of(action).filter(|&value| value < Value::Draw)?;
        let translator = &services.translator;
        let [title, better, yes, no] =
            ["ask-losing", "ask-losing-body", "losing-yes", "think-again"].map(|key| translator.text(key));
        let reason = self.state.warning.of(self.game(), action).map(|explanation| (explanation.sentence)(translator));
        Some(
            [title, format!("{}\n{better}", reason.unwrap_or_else(|| translator.text("state-thinking"))), yes, no]
                .into(),
        )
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
            Some(Analysis { territory: Some(territory), .. })
                if self.state.shows_estimate && !self.state.hint.is_asked() =>
            {
                let lead = verdicts::territory::<G>(territory, translator);
                Some(format!("{lead}\n{}", translator.text("territory-guide")))
            }
            _ if !self.is_persons_turn() || !(self.state.hint.is_asked() || is_coached) => None,
            Some(analysis) if self.state.hint.is_asked() => Some(self.hint_text(analysis, services)),
            Some(analysis) => {
                services.settings.mark_moves.then(|| verdicts::standing(self.game(), analysis.worth(), translator))
            }
            None if self.state.analysis.is_working() => {
                self.state.hint.is_asked().then(|| translator.text("state-thinking"))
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
