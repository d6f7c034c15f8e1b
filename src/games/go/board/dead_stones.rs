//! The stones that are marked dead while a game is counted. They are this screen's own until they are proposed.

use shiziqi_ai::go::Ownership;
use shiziqi_play::{Task, Wake};
use shiziqi_rules::go::{Go, Move, Point, Points};

#[derive(Default)]
pub struct DeadStones {
    /// The game that they are marked in.
    game: Option<Go>,
    marked: Option<Points>,
    estimating: Option<Task<Points>>,
}

impl DeadStones {
    /// The marks, once a count has any. They begin as the last proposal, or else as the computer's estimate.
    pub fn update(&mut self, game: &Go, wake: &Wake) -> Option<Points> {
        if self.game.as_ref() != Some(game) {
            let needs_estimate = game.is_counting() && game.dead().is_none();
            let estimating = needs_estimate.then(|| {
                let game = game.clone();
                Task::start(wake, move |stop| Ownership::of(&game, stop).dead(&game))
            });
            *self = Self { game: Some(game.clone()), marked: game.dead(), estimating };
        }
        if let Some(dead) = self.estimating.as_mut().and_then(Task::take) {
            self.marked = Some(dead);
            self.estimating = None;
        }
        self.marked
    }

    /// Marks the chain on a point as dead, or as alive again. Returns whether there is one.
    pub fn toggle(&mut self, game: &Go, point: Point) -> bool {
        let chain = game.position().chain(point);
        self.marked = self.marked.map(|dead| if dead.meets(chain) { dead - chain } else { dead | chain });
        self.marked.is_some() && !chain.is_empty()
    }

    /// The move that accepts the count as it is marked.
    pub fn acceptance(&self, game: &Go) -> Option<Move> {
        self.marked.map(|dead| if game.dead() == Some(dead) { Move::Agree } else { Move::Propose(dead) })
    }
}
