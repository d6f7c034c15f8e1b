use arrayvec::ArrayVec;
use rustc_hash::FxHashMap;
use shiziqi_rules::shiziqi::{Bitboards, Board, Move, Position};

use super::movegen::{MAX_MOVES, is_lost, legal_moves};
use super::network::Network;
use crate::Stop;
use crate::proof::{Bounds, longest_defence};

/// Proves wins within a number of moves by search alone, so that puzzles need no tablebase.
///
/// It ignores repetition, since a shortest win has none.
pub struct Prover {
    board: Board,
    stop: Stop,
    cache: FxHashMap<Bitboards, Bounds>,
}

impl Prover {
    /// Makes a prover. Once `stop` is raised, its answers mean nothing.
    pub fn new(stop: &Stop) -> Self {
        Self { board: Board::Standard, stop: stop.clone(), cache: FxHashMap::default() }
    }

    /// A move that wins within `moves`, itself included, against any defence.
    pub fn winning_move(&mut self, position: &Position, moves: u8) -> Option<Move> {
        let stones = self.switch_board(position);
        let candidates = if moves > 0 && position.outcome().is_none() { self.ordered(stones) } else { ArrayVec::new() };
        candidates.into_iter().find(|&mv| self.loses(stones.after(mv), moves - 1))
    }

    /// Finds the move that holds out longest against a side with `moves` left, and whether that side still wins in
    /// time. Returns `None` if the game is over.
    pub fn defence(&mut self, position: &Position, moves: u8) -> Option<(Move, bool)> {
        let stones = self.switch_board(position);
        let replies = if position.outcome().is_none() { self.ordered(stones) } else { ArrayVec::new() };
        longest_defence(&replies, moves, |mv, limit| self.wins(stones.after(mv), limit))
    }

    /// Returns the position's stones, and clears the cache if it was filled on the other board.
    fn switch_board(&mut self, position: &Position) -> Bitboards {
        if self.board != position.board() {
            self.board = position.board();
            self.cache.clear();
        }
        position.bitboards()
    }

    fn wins(&mut self, stones: Bitboards, moves: u8) -> bool {
        if moves == 0 || is_lost(self.board, stones) || self.stop.is_raised() {
            return false;
        }
        if moves == 1 {
            let mut ends = false;
            stones.each_move(self.board, |mv| ends |= is_lost(self.board, stones.after(mv)));
            return ends;
        }
        let bounds = self.cache.get(&stones).copied().unwrap_or(Bounds::UNKNOWN);
        if let Some(wins) = bounds.wins_within(moves) {
            return wins;
        }
        // Most positions are no win, and then every move must be tried, so near the end the order is not worth finding.
        let candidates = if moves > 3 { self.ordered(stones) } else { legal_moves(self.board, stones) };
        let wins = candidates.into_iter().any(|mv| self.loses(stones.after(mv), moves - 1));
        self.cache.insert(stones, bounds.with(moves, wins));
        wins
    }

    /// Whether the side to move loses to `moves` more of the other side's.
    fn loses(&mut self, stones: Bitboards, moves: u8) -> bool {
        if is_lost(self.board, stones) || moves == 0 {
            return is_lost(self.board, stones);
        }
        // Near the end almost any move survives.
        let candidates = if moves > 2 { self.ordered(stones) } else { legal_moves(self.board, stones) };
        candidates.into_iter().all(|mv| self.wins(stones.after(mv), moves))
    }

    /// The legal moves, with the likeliest to be best first.
    fn ordered(&self, stones: Bitboards) -> ArrayVec<Move, MAX_MOVES> {
        let network = Network::of(self.board);
        let mut scored = ArrayVec::<_, MAX_MOVES>::new();
        stones.each_move(self.board, |mv| {
            let after = stones.after(mv);
            let mut exposed = 0;
            after.each_capture(self.board, |_| exposed = 400);
            scored.push((if is_lost(self.board, after) { i32::MIN } else { network.evaluate(after) + exposed }, mv));
        });
        scored.sort_by_key(|&(score, _)| score);
        scored.into_iter().map(|(_, mv)| mv).collect()
    }
}
