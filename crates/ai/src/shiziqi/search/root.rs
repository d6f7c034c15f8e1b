//! The search of the root moves to one depth.

use shiziqi_rules::shiziqi::{Bitboards, Move};

use super::alpha_beta::{Searcher, Window};
use super::score::WIN;
use super::transposition::MAX_DEPTH;
use crate::driver::{Iteration, RootSearch, SearchResult};

/// With only one legal move, a short search is enough to say how things stand.
const ONLY_MOVE_DEPTH: i32 = 8;

pub struct Root<'a> {
    searcher: Searcher<'a>,
    stones: Bitboards,
    /// The legal moves, best first. There is at least one.
    moves: Vec<Move>,
}

impl<'a> Root<'a> {
    pub fn new(mut searcher: Searcher<'a>, stones: Bitboards, mut moves: Vec<Move>) -> Self {
        moves.sort_by_cached_key(|&mv| -searcher.static_score(stones.after(mv)));
        Self { searcher, stones, moves }
    }

    /// Brings the best move to the front and into `result`. A move whose search was stopped is ignored.
    fn search_moves(&mut self, depth: i32, result: &mut SearchResult<Move>) {
        let mut best = None;
        for at in 0..self.moves.len() {
            let mv = self.moves[at];
            let window = Window { alpha: best.unwrap_or(-WIN), beta: WIN };
            let reduction = (at > 0).then_some(0);
            let score = self.searcher.search_move(self.stones.after(mv), 0, depth, window, reduction);
            if self.searcher.stopped {
                break;
            }
            if Some(score) > best {
                best = Some(score);
                self.moves[..=at].rotate_right(1);
                result.pv[0] = mv;
                result.score = score;
            }
        }
    }
}

impl RootSearch for Root<'_> {
    type Move = Move;

    fn initial_result(&mut self) -> SearchResult<Move> {
        SearchResult::unsearched(self.moves[0], self.searcher.static_score(self.stones.after(self.moves[0])))
    }

    fn max_depth(&self) -> i32 {
        if self.moves.len() == 1 { ONLY_MOVE_DEPTH } else { MAX_DEPTH }
    }

    fn search_depth(&mut self, depth: i32, result: &mut SearchResult<Move>) -> Iteration {
        self.search_moves(depth, result);
        if self.searcher.stopped {
            return Iteration::Stopped;
        }
        let plies_to_the_end = WIN - result.score.abs();
        if plies_to_the_end > depth {
            return Iteration::Finished;
        }
        // Reductions may have hidden a quicker win.
        self.searcher.full_width = true;
        self.search_moves(plies_to_the_end, result);
        Iteration::Decided
    }

    fn nodes(&self) -> u64 {
        self.searcher.nodes
    }
}
