//! The coach's explanation of one action, worked out on another thread.

use shiziqi_play::Task;

use crate::screens::board::analysis::{Analyser, Explanation};
use crate::screens::board::board_game::BoardGame;
use crate::services::Services;

pub struct Explainer<G: BoardGame> {
    asked: Option<(G, G::Action)>,
    task: Option<Task<Option<Explanation<G::Action>>>>,
    explanation: Option<Explanation<G::Action>>,
}

impl<G: BoardGame> Default for Explainer<G> {
    fn default() -> Self {
        Self { asked: None, task: None, explanation: None }
    }
}

impl<G: BoardGame> Explainer<G> {
    /// Has `action` in `game` explained, as soon as the table is ready. `reply` is what really came next.
    pub fn update(
        &mut self,
        game: &G,
        action: G::Action,
        reply: Option<G::Action>,
        analyser: &mut Analyser<G>,
        services: &Services,
    ) {
        if self.asked.as_ref().is_none_or(|asked| (&asked.0, asked.1) != (game, action)) {
            *self = Self { asked: Some((game.clone(), action)), task: None, explanation: None };
        }
        if let Some(answer) = self.task.as_mut().and_then(Task::take) {
            self.task = None;
            self.explanation = answer;
            if self.explanation.is_none() {
                analyser.report_failure(game);
            }
        }
        if self.explanation.is_some() || self.task.is_some() {
            return;
        }
        if G::EXPLAINS_EVERY_ACTION {
            let game = game.clone();
            self.task = Some(Task::start(&services.wake, move |stop| game.explain_by_rules(action, stop)));
        } else if let Some(coach) = analyser.coach(game) {
            let game = game.clone();
            self.task = Some(Task::start(&services.wake, move |stop| coach.explain(&game, action, reply, stop)));
        }
    }

    pub fn is_working(&self) -> bool {
        self.task.is_some()
    }

    /// The explanation, if it is ready and is that of this action.
    pub fn of(&self, game: &G, action: G::Action) -> Option<&Explanation<G::Action>> {
        self.explanation
            .as_ref()
            .filter(|_| self.asked.as_ref().is_some_and(|asked| (&asked.0, asked.1) == (game, action)))
    }
}
