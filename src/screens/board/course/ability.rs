//! What a game supplies to have lessons and puzzles.

use std::str::FromStr;

use shiziqi_ai::Stop;
use shiziqi_rules::Spot;

use super::diagram::Printable;
use crate::screens::board::board_game::BoardGame;
use crate::screens::board::marks;

/// Nothing here may need a table. `docs/course.md` has the files' formats.
pub trait HasCourse: BoardGame + FromStr + Printable {
    const LESSONS: &'static str;
    const PUZZLES: &'static str;
    /// The key of the sentence that says what a win is. Its `$side` is the player's colour.
    const TASK: &'static str;
    /// The number of the bottom row in the names of points.
    const FIRST_ROW: u8 = 1;

    /// Every idea that a puzzle is tagged with, the simplest first.
    fn ideas() -> Vec<Idea>;

    /// The point that a lesson's ring names.
    fn spot_named(name: &str) -> Option<Spot> {
        marks::spot_named(name, Self::FIRST_ROW)
    }

    /// An action that reaches the aim within `moves`, itself included.
    fn winning_move(&self, aim: Aim<Self>, moves: u8, stop: &Stop) -> Option<Self::Action>;

    /// The best reply, and whether the other side still reaches its aim within `moves`.
    fn defence(&self, aim: Aim<Self>, moves: u8, stop: &Stop) -> Option<(Self::Action, bool)>;

    /// Whether `action` reaches [`Aim::Gain`] from `start`.
    fn gains(&self, _action: Self::Action, _start: &Self) -> bool {
        false
    }

    /// What is said of [`Aim::Gain`] in a task that starts here.
    fn gain_texts(&self) -> GainTexts {
        GainTexts {
            headline: "puzzle-gain",
            task: "puzzle-gain-task",
            too_late: "escape-no-gain",
            escape: "escape-gain",
        }
    }
}

/// The keys of a task in a few words and in a sentence, and of what answers a wrong last move and any other.
pub struct GainTexts {
    pub headline: &'static str,
    pub task: &'static str,
    pub too_late: &'static str,
    pub escape: &'static str,
}

/// What must be reached in so many moves.
pub enum Aim<'a, G> {
    Win,
    /// A piece more than in this position, or what its problem asks. Only a game that implements [`HasCourse::gains`] is asked for it.
    Gain(&'a G),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Idea {
    /// Its name in the puzzle file.
    pub tag: &'static str,
    /// The key of its short name.
    pub name: &'static str,
    /// The key of the first hint in a puzzle that has it.
    pub hint: &'static str,
}
