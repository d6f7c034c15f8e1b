//! Reversi's lessons and puzzles.

#[cfg(test)]
mod claims;
#[cfg(test)]
mod tests;

use shiziqi_ai::Stop;
use shiziqi_ai::reversi::Computer;
use shiziqi_ai::reversi::ideas::PuzzleIdea;
use shiziqi_rules::reversi::{Move, Reversi};

use crate::screens::board::course::{Aim, HasCourse, Idea};

impl HasCourse for Reversi {
    const LESSONS: &'static str = include_str!("../../../../assets/lessons/reversi.ron");
    const PUZZLES: &'static str = include_str!("../../../../assets/puzzles/reversi.txt");
    const TASK: &'static str = "reversi-puzzle-task";

    fn ideas() -> Vec<Idea> {
        let idea = |idea: PuzzleIdea| {
            let [name, hint] = match idea {
                PuzzleIdea::Corner => ["reversi-idea-corner", "reversi-hint-corner"],
                PuzzleIdea::Pass => ["reversi-idea-pass", "reversi-hint-pass"],
                PuzzleIdea::Parity => ["reversi-idea-parity", "reversi-hint-parity"],
                PuzzleIdea::FewFlips => ["reversi-idea-few-flips", "reversi-hint-few-flips"],
                PuzzleIdea::Sacrifice => ["reversi-idea-sacrifice", "reversi-hint-sacrifice"],
                PuzzleIdea::Patience => ["reversi-idea-patience", "reversi-hint-patience"],
            };
            Idea { tag: idea.tag(), name, hint }
        };
        PuzzleIdea::ALL.map(idea).into()
    }

    /// Every task is to win the game, which ends when the squares run out.
    fn winning_move(&self, _: Aim<Self>, _: u8, stop: &Stop) -> Option<Move> {
        Computer::solver()
            .estimate(self, stop)
            .filter(|solved| solved.is_exact && solved.score > 0)
            .map(|solved| solved.best)
    }

    fn defence(&self, _: Aim<Self>, _: u8, stop: &Stop) -> Option<(Move, bool)> {
        Computer::solver()
            .estimate(self, stop)
            .filter(|solved| solved.is_exact)
            .map(|solved| (solved.best, solved.score < 0))
    }
}
