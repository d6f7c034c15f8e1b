//! A hint in stages: first the idea, then the piece, then the move.

use std::sync::Arc;

use shiziqi_ai::Stop;
use shiziqi_play::{Task, Wake};
use shiziqi_rules::{Mark, Spot};

use crate::screens::board::analysis::{Coach, Explanation};
use crate::screens::board::board_game::BoardGame;
use crate::screens::board::view::BoardView;
use crate::services::Translator;

pub struct Hint<G: BoardGame> {
    /// How often the player has asked.
    asked: usize,
    task: Option<Task<Option<Advice<G::Action>>>>,
    advice: Option<Advice<G::Action>>,
}

struct Advice<Action> {
    action: Action,
    /// The key of the first stage's sentence.
    idea: &'static str,
    spots: Vec<Spot>,
    explanation: Option<Explanation<Action>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Idea,
    Piece,
    Move,
}

impl<G: BoardGame> Default for Hint<G> {
    fn default() -> Self {
        Self { asked: 0, task: None, advice: None }
    }
}

impl<G: BoardGame> Hint<G> {
    pub fn is_asked(&self) -> bool {
        self.asked > 0
    }

    /// Goes on to the next stage.
    pub fn ask(&mut self) {
        self.asked += 1;
    }

    /// Has another thread `find` the action, and work out what to say of it. With no `coach`, the rules alone do that.
    pub fn seek(
        &mut self,
        game: &G,
        coach: Option<Arc<dyn Coach<G>>>,
        find: impl FnOnce(&G, &Stop) -> Option<G::Action> + Send + 'static,
        wake: &Wake,
    ) {
        let game = game.clone();
        self.advice = None;
        self.task = Some(Task::start(wake, move |stop| {
            let action = find(&game, stop)?;
            let by_table = coach.and_then(|coach| coach.explain(&game, action, None, stop));
            // A shorter search than the hint's may take the action for a mistake.
            let explanation =
                by_table.or_else(|| game.explain_by_rules(action, stop).filter(|found| !found.is_refutation));
            let idea = explanation.as_ref().map_or_else(|| game.hint_idea(action), |explanation| explanation.hint);
            Some(Advice { action, idea, spots: game.hint_spots(action), explanation })
        }));
    }

    pub fn poll(&mut self) {
        if let Some(advice) = self.task.as_mut().and_then(Task::take) {
            self.advice = advice;
            self.task = None;
        }
    }

    /// What to say at this stage. `idea` replaces the game's own first stage. A move may have no explanation.
    pub fn sentence(&self, idea: Option<String>, translator: &Translator) -> Option<String> {
        let Some((advice, stage)) = self.stage() else { return Some(translator.text("state-thinking")) };
        let moves_a_piece = G::View::ends(advice.action).is_some_and(|(from, _)| from.is_some());
        let more = match stage {
            Stage::Idea => "hint-more",
            Stage::Piece if moves_a_piece => "hint-piece",
            Stage::Piece => G::HINT_RINGS,
            Stage::Move => return advice.explanation.as_ref().map(|explanation| (explanation.sentence)(translator)),
        };
        Some(format!("{}\n{}", idea.unwrap_or_else(|| translator.text(advice.idea)), translator.text(more)))
    }

    /// The rings of the second stage, or the points that the last one speaks of.
    pub fn marks(&self, translator: &Translator) -> Vec<Mark> {
        match self.stage() {
            Some((advice, Stage::Piece)) => advice.spots.iter().copied().map(Mark::Circle).collect(),
            Some((Advice { explanation: Some(explanation), .. }, Stage::Move)) => explanation.marks(translator),
            _ => Vec::new(),
        }
    }

    /// The action, at the last stage.
    pub fn action(&self) -> Option<G::Action> {
        self.stage().filter(|&(_, stage)| stage == Stage::Move).map(|(advice, _)| advice.action)
    }

    /// The action at the last stage, if there is play to show after it.
    pub fn action_to_show(&self) -> Option<G::Action> {
        let explanation = self.advice.as_ref()?.explanation.as_ref()?;
        self.action().filter(|_| explanation.line.len() > 1)
    }

    /// With nothing to ring, there is no second stage.
    fn stage(&self) -> Option<(&Advice<G::Action>, Stage)> {
        let advice = self.advice.as_ref()?;
        let stage = match self.asked {
            0 => return None,
            1 => Stage::Idea,
            2 if !advice.spots.is_empty() => Stage::Piece,
            _ => Stage::Move,
        };
        Some((advice, stage))
    }
}
