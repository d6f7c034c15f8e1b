//! What the analyses of a game's positions say about its moves.

use shiziqi_rules::{GameTree, NodeId, Sign, Value};

use super::graph::GraphPoint;
use crate::screens::board::analysis::{Lead, Worth, verdicts};
use crate::screens::board::board_game::BoardGame;
use crate::services::{Services, Translator};

/// By an estimate, the least share of the points that a move with each sign gives away.
const SIGNS: [(f32, Sign); 3] = [(0.35, Sign::Blunder), (0.15, Sign::Mistake), (0.08, Sign::Dubious)];
/// A move that seems to cost this share gets a deeper look.
const SUSPECT: f32 = 0.06;
/// A move that gives away this share of the points is half as accurate as the best.
const HALF_ACCURATE: f32 = 0.16;
/// With less than this share, a side has nothing left to lose, and its moves do not count for its accuracy.
const HOPELESS: f32 = 0.05;
/// A lead of this many points is three quarters of the way to the edge of the graph.
const GRAPH_POINTS: f32 = 24.0;
const MAX_BETTER_MOVES: usize = 8;

/// What is known of one position.
#[derive(Clone, Debug, PartialEq)]
pub struct Finding<Action> {
    pub worth: Worth,
    /// The best play, of at least one move.
    pub line: Vec<Action>,
    /// Whether it comes from a deeper look, or needs none.
    pub is_confirmed: bool,
}

#[derive(Clone)]
pub struct Report<G: BoardGame> {
    /// The game after each number of actions.
    pub games: Vec<G>,
    pub actions: Vec<G::Action>,
    /// One for each of `games`, as they come in. A game that is over has none.
    pub findings: Vec<Option<Finding<G::Action>>>,
}

pub struct Mistake<'a, Action> {
    pub played: Action,
    pub better: &'a [Action],
    pub sign: Sign,
}

impl<G: BoardGame> Report<G> {
    /// The line ends where it leaves the rules.
    pub fn new(start: G, mut actions: Vec<G::Action>) -> Self {
        let mut games = vec![start.clone()];
        let mut game = start;
        games.extend(
            actions
                .iter()
                .map_while(|&action| (game.follow(action).is_ok() && game.flaw().is_none()).then(|| game.clone())),
        );
        actions.truncate(games.len() - 1);
        Self { findings: vec![None; games.len()], games, actions }
    }

    /// The position to analyse next, and whether to look deeper. Every position gets a quick look first, from the end,
    /// so that what is learnt of how the game went helps with the positions before.
    pub fn next_to_analyse(&self) -> Option<(usize, bool)> {
        let is_open = |ply: usize| self.games[ply].outcome().is_none();
        let quick = (0..self.games.len()).rfind(|&ply| is_open(ply) && self.findings[ply].is_none());
        let suspects = (0..self.actions.len()).rev().filter(|&ply| self.cost(ply).is_some_and(|cost| cost >= SUSPECT));
        let mut round_suspects = suspects.flat_map(|ply| [ply + 1, ply]);
        quick
            .map(|ply| (ply, false))
            .or_else(|| round_suspects.find(|&ply| !self.is_confirmed(ply)).map(|ply| (ply, true)))
    }

    /// How many positions have had their quick look, and how many there are.
    pub fn progress(&self) -> [usize; 2] {
        [self.findings.iter().flatten().count(), self.games.iter().filter(|game| game.outcome().is_none()).count()]
    }

    /// The action at `ply`, if it changed the result, or cost much both at a quick look and at a deeper one.
    pub fn mistake(&self, ply: usize) -> Option<Mistake<'_, G::Action>> {
        let cost = self.cost(ply).filter(|_| self.is_confirmed(ply) && self.is_confirmed(ply + 1))?;
        let Finding { worth, line, .. } = self.findings[ply].as_ref()?;
        let (_, sign) = SIGNS.into_iter().find(|&(least, _)| cost >= least)?;
        let only_draws = worth.is_final() && worth.share() > cost;
        let better = &line[..line.len().min(MAX_BETTER_MOVES)];
        Some(Mistake { played: self.actions[ply], better, sign: if only_draws { Sign::Mistake } else { sign } })
    }

    /// A colour's accuracy from 0 to 100: the mean over its moves, each of which loses half for every 16% that it costs.
    pub fn accuracy(&self, colour: usize) -> Option<u32> {
        let counts =
            |&ply: &usize| self.mover(ply) == colour && self.share(ply, colour).is_some_and(|share| share >= HOPELESS);
        let costs: Vec<f32> = (0..self.actions.len()).filter(counts).filter_map(|ply| self.cost(ply)).collect();
        let sum: f32 = costs.iter().map(|cost| 0.5_f32.powf(cost / HALF_ACCURATE)).sum();
        (!costs.is_empty()).then(|| (100.0 * sum / costs.len() as f32).round() as u32)
    }

    /// The place in the game's colours of whoever takes the action at `ply`.
    pub fn mover(&self, ply: usize) -> usize {
        let game = &self.games[ply];
        usize::from(game.colour(game.turn()) != G::COLOURS[0])
    }

    pub fn graph(&self) -> Vec<GraphPoint> {
        let point = |ply| GraphPoint { lead: self.lead(ply).unwrap_or(0.0), mistake: self.mistake(ply).is_some() };
        (0..self.games.len()).map(point).collect()
    }

    pub fn is_solved(&self) -> bool {
        self.findings.iter().flatten().any(|finding| matches!(finding.worth, Worth::Solved { .. }))
    }

    /// The game with its mistakes marked, and the better lines as their variations.
    pub fn tree(&self) -> GameTree<G> {
        let mut tree = GameTree::new(self.games[0].clone());
        let mut before = NodeId::ROOT;
        for (ply, &action) in self.actions.iter().enumerate() {
            let played = tree.moves.push(before, action);
            if let Some(mistake) = self.mistake(ply) {
                tree.moves.annotation_mut(played).sign = Some(mistake.sign);
                tree.moves.push_line(before, mistake.better.iter().copied());
            }
            before = played;
        }
        tree
    }

    /// A headline, which may be empty, and a sentence about the position at `ply`, once anything is known of it.
    pub fn comment(&self, ply: usize, services: &Services) -> Option<[String; 2]> {
        let translator = &services.translator;
        let game = &self.games[ply];
        let before = self.standing(ply, translator)?;
        let Some(Mistake { played, better, .. }) = self.mistake(ply) else { return Some([String::new(), before]) };
        let played_name = ("played", game.move_name(played, services).into());
        let better_name = ("better", game.move_name(better[0], services).into());
        let worth = self.findings[ply].as_ref()?.worth;
        let sentence = match worth {
            Worth::Solved { value, is_exact } => {
                let [played_value, better_value] =
                    [self.value_of_move(ply), value].map(|value| verdicts::value(value, translator).into());
                let args = [played_name, ("played-value", played_value), better_name, ("better-value", better_value)];
                verdicts::mark_if_inexact(translator.format("review-mistake", args), is_exact, translator)
            }
            Worth::Estimated { .. } | Worth::Lead(_) => {
                let after = self.standing(ply + 1, translator).unwrap_or_default();
                translator.format(
                    "review-stone",
                    [played_name, ("after", after.into()), better_name, ("before", before.into())],
                )
            }
        };
        let key = match worth {
            _ if worth.share() == 1.0 => "review-lost-win",
            _ if worth.is_final() => "review-lost-draw",
            _ => "review-lost-ground",
        };
        Some([translator.text_for_side(key, game.colour(game.turn())), sentence])
    }

    /// The share of the points that the action at `ply` gave away. The best action gives none.
    fn cost(&self, ply: usize) -> Option<f32> {
        let played = self.actions.get(ply).filter(|_| !self.games[ply].is_negotiating())?;
        let is_best = self.findings[ply].as_ref()?.line.first() == Some(played);
        let mover = self.mover(ply);
        // An estimate of a small lead, and then an exact small loss, is no sign of a blunder.
        if let [Some(before), Some(after)] = [ply, ply + 1].map(|ply| self.points_lead(ply))
            && before.is_exact != after.is_exact
        {
            return Some(if is_best { 0.0 } else { (before.share + after.share - 1.0).max(0.0) });
        }
        Some(if is_best { 0.0 } else { (self.share(ply, mover)? - self.share(ply + 1, mover)?).max(0.0) })
    }

    fn points_lead(&self, ply: usize) -> Option<Lead> {
        if let Worth::Lead(lead) = self.findings[ply].as_ref()?.worth { Some(lead) } else { None }
    }

    fn is_confirmed(&self, ply: usize) -> bool {
        self.games[ply].outcome().is_some() || self.findings[ply].as_ref().is_some_and(|finding| finding.is_confirmed)
    }

    /// The share of the points that the colour at this place may expect.
    fn share(&self, ply: usize, colour: usize) -> Option<f32> {
        let game = &self.games[ply];
        let (whose, share) = match game.outcome().map(|outcome| outcome.winner) {
            Some(Some(winner)) => (game.colour(winner), 1.0),
            Some(None) => return Some(0.5),
            None => (game.colour_to_move(), self.findings[ply].as_ref()?.worth.share()),
        };
        Some(if whose == G::COLOURS[colour] { share } else { 1.0 - share })
    }

    /// The exact value of the action at `ply`, for the side that took it.
    fn value_of_move(&self, ply: usize) -> Value {
        match (self.findings[ply + 1].as_ref().map(|finding| finding.worth), self.share(ply + 1, self.mover(ply))) {
            (Some(Worth::Solved { value, .. }), _) => value.one_ply_earlier(),
            (_, Some(share)) if share < 0.5 => Value::Loss(1),
            _ => Value::Draw,
        }
    }

    fn standing(&self, ply: usize, translator: &Translator) -> Option<String> {
        let game = &self.games[ply];
        Some(match game.outcome() {
            Some(outcome) => verdicts::result(game, outcome.winner, translator),
            None => verdicts::standing(game, self.findings[ply].as_ref()?.worth, translator),
        })
    }

    /// From -1, where the second colour has won, to 1, where the first has. The nearer an exact end is, the further it
    /// lies from 0.
    fn lead(&self, ply: usize) -> Option<f32> {
        // A finished game has no finding, and ends where the last move left it.
        let counted = if self.games[ply].outcome().is_some() { ply.saturating_sub(1) } else { ply };
        if let Some(lead) = self.points_lead(counted) {
            return Some((lead.points / GRAPH_POINTS).tanh() * if self.mover(counted) == 0 { 1.0 } else { -1.0 });
        }
        let nearness = match self.findings[ply].as_ref().map(|finding| finding.worth) {
            Some(Worth::Solved { value: Value::Win(plies) | Value::Loss(plies), .. }) => {
                0.35 + 0.65 * (-f32::from(plies) / 30.0).exp()
            }
            _ => 1.0,
        };
        Some((2.0 * self.share(ply, 0)? - 1.0) * nearness)
    }
}

#[cfg(test)]
mod tests {
    use shiziqi_ai::Evaluation;
    use shiziqi_rules::Notation;
    use shiziqi_rules::tictactoe::{Square, TicTacToe};

    use super::*;

    /// Runs a review of X b2, O a2, X a1 in which no move is the analyser's own. Each pair is a position's share for the
    /// side to move at a quick look and at a deeper one.
    fn reviewed(shares: [[f32; 2]; 4]) -> (Report<TicTacToe>, Vec<usize>) {
        let parsed = TicTacToe::read_game(".../.../... x", "b2 a2 a1").unwrap();
        let mut report = Report::new(parsed.start, parsed.actions);
        let mut deeper_looks = Vec::new();
        while let Some((ply, is_deep)) = report.next_to_analyse() {
            assert!(is_deep || (0..3).all(|ply| report.mistake(ply).is_none()));
            deeper_looks.extend(is_deep.then_some(ply));
            let worth =
                Worth::Estimated { evaluation: Evaluation::Chance(shares[ply][usize::from(is_deep)]), depth: 5 };
            report.findings[ply] =
                Some(Finding { worth, line: vec![Square::new(2, 2).unwrap()], is_confirmed: is_deep });
        }
        (report, deeper_looks)
    }

    #[test]
    fn a_mistake_is_marked_only_if_the_deeper_look_agrees() {
        let (report, deeper_looks) = reviewed([[0.5; 2], [0.5; 2], [0.9; 2], [0.1; 2]]);
        assert_eq!(deeper_looks, [2, 1]);
        assert_eq!(
            [0, 1, 2].map(|ply| report.mistake(ply).map(|mistake| mistake.sign)),
            [None, Some(Sign::Blunder), None]
        );
        assert_eq!([report.accuracy(0), report.accuracy(1)], [Some(100), Some(18)]);

        let (report, _) = reviewed([[0.5; 2], [0.5; 2], [0.9, 0.52], [0.1; 2]]);
        assert!((0..3).all(|ply| report.mistake(ply).is_none()));
    }
}
