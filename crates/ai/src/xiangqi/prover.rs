//! Proofs of mate within so many moves.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;
use shiziqi_rules::xiangqi::{Move, Points, Position};

use crate::Stop;
use crate::proof::{Bounds, longest_defence};

/// Keeps the cache to a few megabytes.
const MAX_CACHED: usize = 200_000;

/// Proves wins within a number of moves, for puzzles. Stalemate wins as checkmate does.
///
/// It knows nothing of a position's past, so it ignores repetition and the count of moves without a capture. A shortest
/// win repeats no position.
pub struct Prover {
    stop: Stop,
    /// Whether the attacker must check with every move.
    checks_only: bool,
    cache: FxHashMap<u64, Bounds>,
    nodes: u64,
}

impl Prover {
    /// Makes a prover. Once `stop` is raised, it finds no win.
    pub fn new(stop: &Stop) -> Self {
        Self { stop: stop.clone(), checks_only: false, cache: FxHashMap::default(), nodes: 0 }
    }

    /// Makes a far quicker prover, which misses every win that needs a move without check.
    #[cfg(feature = "tuning")]
    pub fn by_checks_alone(stop: &Stop) -> Self {
        Self { checks_only: true, ..Self::new(stop) }
    }

    /// The number of moves that it has tried.
    #[cfg(feature = "tuning")]
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// The first move of the shortest win for the side to move, and its length, if that is at most `moves`.
    /// The move that mates is counted.
    pub fn shortest_win(&mut self, position: &Position, moves: u8) -> Option<(Move, u8)> {
        (1..=moves).find_map(|moves| Some((self.attack(position, moves)?, moves)))
    }

    /// Finds the reply that holds out longest for the side to move, and whether it still loses within `moves` of the
    /// other side's. Of equal replies it takes the largest capture. Returns `None` if the game is over.
    pub fn defence(&mut self, position: &Position, moves: u8) -> Option<(Move, bool)> {
        let replies = if position.has_attackers() { ordered(position) } else { Vec::new() };
        longest_defence(&replies, moves, |mv, limit| self.wins(&position.after(mv), limit))
    }

    /// Whether the side to move has lost, or loses to `moves` more of the other side's.
    #[doc(hidden)]
    pub fn loses(&mut self, position: &Position, moves: u8) -> bool {
        self.nodes += 1;
        if moves == 0 {
            return !has_a_move(position);
        }
        ordered(position).into_iter().all(|mv| self.wins(&position.after(mv), moves))
    }

    fn wins(&mut self, position: &Position, moves: u8) -> bool {
        let bounds = self.cache.get(&position.key()).copied().unwrap_or(Bounds::UNKNOWN);
        if let Some(wins) = bounds.wins_within(moves) {
            return wins;
        }
        // A quicker win is far cheaper to find, and most replies allow one.
        let wins = self.wins(position, moves - 1) || self.attack(position, moves).is_some();
        if self.cache.len() >= MAX_CACHED {
            self.cache.clear();
        }
        self.cache.insert(position.key(), bounds.with(moves, wins));
        wins
    }

    /// A move that wins within `moves`, which is at least 1.
    fn attack(&mut self, position: &Position, moves: u8) -> Option<Move> {
        if !position.has_attackers() || self.stop.is_raised() {
            return None;
        }
        // Most positions have no mate in one, so there the order is not worth finding.
        let mut candidates = if moves > 1 { ordered(position) } else { position.moves() };
        if self.checks_only {
            candidates.retain(|&mv| position.gives_check(mv));
        }
        candidates.into_iter().find(|&mv| self.loses(&position.after(mv), moves - 1))
    }
}

fn has_a_move(position: &Position) -> bool {
    let mut found = false;
    position.each_candidate(Points::ALL, |mv| found = found || position.is_safe(mv));
    found
}

/// The legal moves: captures from the largest, then checks, then the rest.
fn ordered(position: &Position) -> Vec<Move> {
    let mut moves = position.moves();
    moves.sort_by_cached_key(|&mv| Reverse((position.kind_at(mv.to).map(|kind| kind as u8), position.gives_check(mv))));
    moves
}
