//! The styles of play at five in a row, and its ladder.

use crate::steps::{Ladder, Styles, learner, search};

/// Where the steps and levels of five in a row stand. They were measured at freestyle, and serve every rule.
pub const LADDER: Ladder = include!("../../ladders/gomoku.rs");

/// The engine's work for a move.
#[derive(Clone, Copy)]
pub struct Search {
    pub nodes: u64,
    /// How many of the policy's favourites are searched, and the noise on their priors. `None` searches every move.
    pub filter: Option<(usize, f32)>,
}

const fn among(moves: usize, noise: f32, nodes: u64) -> Search {
    Search { nodes, filter: Some((moves, noise)) }
}

const fn all(nodes: u64) -> Search {
    Search { nodes, filter: None }
}

/// The work that keeps Hard at its place.
pub const HARD: Search = all(2_100);

pub const STYLES: Styles<Search> = Styles {
    all: &[
        learner(1, 95, 110, 0, 120),
        learner(1, 35, 80, 0, 110),
        learner(1, 4, 55, 0, 100),
        learner(1, 2, 32, 0, 100),
        learner(1, 0, 20, 1, 100),
        learner(1, 0, 10, 2, 100),
        learner(1, 0, 4, 4, 100),
        learner(1, 0, 0, 10, 100),
        search(among(2, 3.0, 160)),
        search(among(4, 2.0, 160)),
        search(all(310)),
        search(all(460)),
        search(all(900)),
        search(all(1_900)),
        search(all(3_800)),
        search(all(7_400)),
        search(all(15_000)),
        search(all(30_000)),
        search(all(61_000)),
        search(all(130_000)),
        search(all(280_000)),
    ],
    finisher: 0,
};
