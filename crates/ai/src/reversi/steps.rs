//! Reversi's styles of play, and its ladder.

use crate::steps::{Ladder, Skill, Styles, learner, search};
use crate::{Level, Step};

/// Where Reversi's steps and levels stand.
pub const LADDER: Ladder = include!("../../ladders/reversi.rs");

/// A search is given by its nodes. Every move fills a square, so no style is needed to finish a game.
pub const STYLES: Styles<u64> = Styles {
    all: &[
        learner(1, 70, 140, 0, 300),
        learner(1, 30, 110, 0, 160),
        learner(1, 5, 70, 0, 100),
        learner(1, 0, 30, 0, 100),
        learner(1, 0, 10, 1, 100),
        learner(1, 0, 4, 2, 100),
        learner(1, 0, 0, 3, 100),
        learner(1, 0, 0, 5, 100),
        learner(1, 0, 0, 8, 100),
        learner(1, 0, 0, 12, 80),
        learner(1, 0, 0, 16, 40),
        learner(2, 0, 0, 16, 40),
        search(200),
        search(600),
        search(2_000),
        search(6_000),
        search(20_000),
        search(60_000),
        search(200_000),
        search(600_000),
        search(2_000_000),
    ],
    finisher: 0,
};

/// Each level below Master plays as the step at its place.
pub fn skill_of(level: Level) -> Option<Skill> {
    (level != Level::Master).then(|| LADDER.skill(Step::nearest(LADDER.place(level))))
}
