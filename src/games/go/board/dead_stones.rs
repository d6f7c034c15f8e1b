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

    /// Marks the group on a point as dead, or as alive again. Returns whether there is one.
    pub fn toggle(&mut self, game: &Go, point: Point) -> bool {
        let Some((dead, side)) = self.marked.zip(game.position().stone_at(point)) else { return false };
        let own = game.position().stones(side);
        let count = game.count(dead);
        self.marked = Some(if dead.contains(point) {
            dead - ((count.territory[!side as usize] | (dead & own)).joined_to(point.alone()) & own)
        } else {
            // Chains that share an eye die together, and the stones that were dead among them are not.
            let group = (count.living[side as usize] | count.territory[side as usize]).joined_to(point.alone());
            (dead - group) | (group & own)
        });
        true
    }

    /// The move that accepts the count as it is marked.
    pub fn acceptance(&self, game: &Go) -> Option<Move> {
        self.marked.map(|dead| if game.dead() == Some(dead) { Move::Agree } else { Move::Propose(dead) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chains_that_share_an_eye_are_marked_together_and_free_their_prisoners() {
        let game: Go = "w.wb./.bwb./.wwb./wwbb./bbb.. b".parse().unwrap();
        let point = |name| Point::named(name).unwrap();
        let mut dead = DeadStones { marked: Some(point("B4").alone()), ..DeadStones::default() };
        assert!(dead.toggle(&game, point("C5")) && !dead.toggle(&game, point("E1")));
        assert_eq!(dead.marked, Some(game.position().stones(shiziqi_rules::Side::White)));
        assert!(dead.toggle(&game, point("A5")));
        assert_eq!(dead.marked, Some(Points::default()));
    }
}
