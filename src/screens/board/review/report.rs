//! What the analyses of a game's positions say about its moves.

use shiziqi_ai::Evaluation;
use shiziqi_rules::{Game, Value};

use super::graph::GraphPoint;
use crate::screens::board::analysis::{Analysis, Verdict, verdicts};
use crate::screens::board::board_game::BoardGame;
use crate::services::{Services, Translator};

/// By an estimate, a move that gives away this share of the points is a mistake.
const COSTLY: f32 = 0.25;

pub struct Report<G: BoardGame> {
    /// The game after each number of actions.
    pub games: Vec<G>,
    pub actions: Vec<G::Action>,
    /// One for each of `games`, as they come in. A game that is over has none.
    pub analyses: Vec<Option<Analysis<G>>>,
}

impl<G: BoardGame> Report<G> {
    /// The action that was taken at `ply` and a better one, if the first changed the result or cost much.
    pub fn mistake(&self, ply: usize) -> Option<(G::Action, G::Action)> {
        let played = *self.actions.get(ply)?;
        let analysis = self.analyses[ply].as_ref()?;
        let is_mistake = match &analysis.verdict {
            Verdict::Solved(solved) => solved.is_mistake(played),
            Verdict::Estimated { .. } => {
                let game = &self.games[ply];
                let fall = (self.lead(ply)? - self.lead(ply + 1)?) / 2.0;
                let cost = if game.colour(game.turn()) == G::COLOURS[0] { fall } else { -fall };
                cost >= COSTLY && played != analysis.best
            }
        };
        is_mistake.then_some((played, analysis.best))
    }

    pub fn graph(&self) -> Vec<GraphPoint> {
        let point = |ply| GraphPoint { lead: self.lead(ply).unwrap_or(0.0), mistake: self.mistake(ply).is_some() };
        (0..self.games.len()).map(point).collect()
    }

    pub fn is_solved(&self) -> bool {
        self.analyses.iter().flatten().any(|analysis| analysis.as_solved().is_some())
    }

    /// A headline, which may be empty, and a sentence about the position at `ply`, once anything is known of it.
    pub fn comment(&self, ply: usize, services: &Services) -> Option<[String; 2]> {
        let translator = &services.translator;
        let game = &self.games[ply];
        if let Some(outcome) = game.outcome() {
            return Some([String::new(), verdicts::result(game, outcome.winner, translator)]);
        }
        let before = self.standing(ply, translator)?;
        let Some((played, better)) = self.mistake(ply) else { return Some([String::new(), before]) };
        let played_name = ("played", game.move_name(played, services).into());
        let better_name = ("better", game.move_name(better, services).into());
        let (was_won, sentence) = match &self.analyses[ply].as_ref()?.verdict {
            Verdict::Solved(solved) => {
                let value = |action| verdicts::value(solved.value_of(action).unwrap_or(Value::Draw), translator).into();
                let args = [played_name, ("played-value", value(played)), better_name, ("better-value", value(better))];
                (
                    solved.value > Value::Draw,
                    verdicts::mark_if_inexact(translator.format("review-mistake", args), solved, translator),
                )
            }
            Verdict::Estimated { evaluation, .. } => {
                let after = self.standing(ply + 1, translator).unwrap_or_default();
                let args = [played_name, ("after", after.into()), better_name, ("before", before.into())];
                (matches!(evaluation, Evaluation::Win(_)), translator.format("review-stone", args))
            }
        };
        let key = if was_won { "review-lost-win" } else { "review-lost-draw" };
        Some([translator.text_for_side(key, game.colour(game.turn())), sentence])
    }

    fn standing(&self, ply: usize, translator: &Translator) -> Option<String> {
        Some(verdicts::standing(&self.games[ply], &self.analyses[ply].as_ref()?.verdict, translator))
    }

    /// From -1, where the second colour has won, to 1, where the first has.
    fn lead(&self, ply: usize) -> Option<f32> {
        let game = self.games.get(ply)?;
        let (colour, lead) = match game.outcome().map(|outcome| outcome.winner) {
            Some(Some(winner)) => (game.colour(winner), 1.0),
            Some(None) => return Some(0.0),
            None => (game.colour_to_move(), movers_lead(&self.analyses[ply].as_ref()?.verdict)),
        };
        Some(if colour == G::COLOURS[0] { lead } else { -lead })
    }
}

/// From -1 to 1. The nearer a forced end is, the further it lies from 0.
fn movers_lead<G: Game>(verdict: &Verdict<G>) -> f32 {
    let forced = |plies: u16| 0.35 + 0.65 * (-f32::from(plies) / 30.0).exp();
    match verdict {
        Verdict::Solved(solved) => match solved.value {
            Value::Win(plies) => forced(plies),
            Value::Draw => 0.0,
            Value::Loss(plies) => -forced(plies),
        },
        Verdict::Estimated { evaluation, .. } => 2.0 * evaluation.share() - 1.0,
    }
}
