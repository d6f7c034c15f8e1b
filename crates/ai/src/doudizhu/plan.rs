//! How hard a hand is to get rid of: the least that it costs, over all ways of splitting it into runs and groups.
//!
//! A cost of 1 is about one turn in the lead. Cards that win the lead back cost less than nothing.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;
use shiziqi_rules::doudizhu::{Rank, Ranks};

/// The cost of a single, a pair and a triple, by rank. A triple takes a pair along, and so costs little.
const SINGLES: [f32; 15] = [1.0, 1.0, 0.97, 0.94, 0.9, 0.86, 0.8, 0.73, 0.65, 0.55, 0.42, 0.27, 0.05, -0.15, -0.45];
const PAIRS: [f32; 15] = [1.0, 0.98, 0.95, 0.91, 0.86, 0.8, 0.73, 0.65, 0.54, 0.41, 0.26, 0.07, -0.25, -0.55, -0.9];
const TRIPLES: [f32; 15] = [0.4, 0.37, 0.33, 0.29, 0.24, 0.18, 0.11, 0.03, -0.07, -0.19, -0.34, -0.52, -0.8, 0.0, 0.0];
/// The cost of a bomb, by its size from 4.
const BOMBS: [f32; 5] = [-0.75, -1.3, -1.75, -2.05, -2.2];
const KING_BOMB: f32 = -2.3;
/// A run's width, its fewest ranks, and what the lowest and shortest such run costs.
const RUNS: [(u8, u8, f32); 3] = [(1, 5, 0.75), (2, 3, 0.7), (3, 2, -0.6)];

/// Works out the cost of hands, and caches it in a table whose size is a power of 2.
pub struct Planner(Vec<(Ranks, f32)>);

fn group_cost(rank: Rank, count: u8) -> f32 {
    match count {
        1 => SINGLES[rank.index()],
        2 => PAIRS[rank.index()],
        3 => TRIPLES[rank.index()],
        _ => BOMBS[usize::from(count - 4).min(4)] - 0.035 * rank.index() as f32,
    }
}

impl Planner {
    /// Makes a planner with a small cache, which is quick to clear for one look at a hand.
    pub fn small() -> Self {
        Self(vec![(Ranks::NONE, 0.0); 1 << 9])
    }

    /// Makes a planner with a large cache, for many rollouts.
    pub fn large() -> Self {
        Self(vec![(Ranks::NONE, 0.0); 1 << 14])
    }

    /// Returns the least cost of `hand`. Its lowest rank either starts a run or stands alone, and the rest is solved
    /// recursively.
    pub fn cost(&mut self, hand: Ranks) -> f32 {
        let Some((lowest, count)) = hand.groups().next() else { return 0.0 };
        let slot = FxBuildHasher.hash_one(hand) as usize & (self.0.len() - 1);
        if self.0[slot].0 == hand {
            return self.0[slot].1;
        }
        let mut least = if hand == Ranks::run(Rank::SMALL_JOKER, 2, 2) {
            KING_BOMB
        } else {
            group_cost(lowest, count) + self.cost(hand - Ranks::of(lowest, count))
        };
        for (width, fewest, cost) in RUNS {
            // No run is worth breaking a bomb for.
            let can_spare = |rank: &Rank| hand.count(*rank) >= width && !(4..4 + width).contains(&hand.count(*rank));
            let longest =
                Rank::all().skip(lowest.index()).take_while(|rank| *rank <= Rank::ACE && can_spare(rank)).count() as u8;
            for length in fewest..=longest {
                let cost = cost
                    - 0.04 * lowest.index() as f32
                    - f32::from(length - fewest) * if width == 3 { 0.6 } else { 0.1 };
                least = least.min(cost + self.cost(hand - Ranks::run(lowest, length, width)));
            }
        }
        self.0[slot] = (hand, least);
        least
    }
}
