//! The search of the root moves to one depth, in an aspiration window.

use shiziqi_rules::xiangqi::Move;

use super::node::Node;
use super::searcher::Searcher;
use crate::driver::{Iteration, MultiPvSearch, RootSearch, SearchResult};
use crate::evaluation::{WIN, WIN_THRESHOLD};

const MAX_DEPTH: i32 = 64;

pub struct Root<'a> {
    searcher: Searcher<'a>,
    /// The moves to choose among, best first. There is at least one.
    moves: Vec<Move>,
}

impl<'a> Root<'a> {
    pub fn new(searcher: Searcher<'a>, moves: &[Move]) -> Self {
        let mut moves = moves.to_vec();
        searcher.order_root_moves(&mut moves);
        Self { searcher, moves }
    }

    /// Returns the best score. A move that raises alpha is brought to the front and into `result`.
    fn search_moves(&mut self, mut node: Node, result: &mut SearchResult<Move>) -> i32 {
        let position = *self.searcher.path.position();
        let mut best = -WIN;
        for at in 0..self.moves.len() {
            let mv = self.moves[at];
            let reduction = (at > 0).then(|| (at.ilog2() * node.depth.ilog2() / 5) as i32);
            let score = self.searcher.search_move(&position, mv, node, node.depth - 1, reduction);
            if self.searcher.stopped {
                break;
            }
            best = best.max(score);
            if score > node.alpha {
                self.moves[..=at].rotate_right(1);
                node.alpha = score;
                result.score = score;
                result.pv = [&[mv], self.searcher.pv()].concat();
            }
            if score >= node.beta {
                break;
            }
        }
        best
    }
}

impl RootSearch for Root<'_> {
    type Move = Move;

    fn initial_result(&mut self) -> SearchResult<Move> {
        SearchResult::unsearched(self.moves[0], 0)
    }

    fn max_depth(&self) -> i32 {
        MAX_DEPTH
    }

    fn search_depth(&mut self, depth: i32, result: &mut SearchResult<Move>) -> Iteration {
        self.searcher.root_depth = depth;
        let narrow = self.searcher.parameters.aspiration_width.max(1) + result.score.abs() / 16;
        let mut width = if depth < 4 { 2 * WIN } else { narrow };
        let mut node = Node {
            alpha: (result.score - width).max(-WIN),
            beta: (result.score + width).min(WIN),
            depth,
            ..Node::ROOT
        };
        loop {
            let score = self.search_moves(node, result);
            if self.searcher.stopped {
                return Iteration::Stopped;
            }
            width *= 2;
            if score <= node.alpha {
                node.alpha = (score - width).max(-WIN);
                node.depth = depth;
            } else if score >= node.beta {
                node.beta = (score + width).min(WIN);
                // A move that fails high is likely to stay best, so it is confirmed a little less deeply.
                node.depth = (node.depth - 1).max(depth - 2).max(1);
            } else {
                break;
            }
        }
        let plies_to_mate = WIN - result.score.abs();
        if result.score.abs() >= WIN_THRESHOLD && depth > 2 * plies_to_mate + 4 {
            Iteration::Decided
        } else {
            Iteration::Finished
        }
    }

    fn nodes(&self) -> u64 {
        self.searcher.nodes
    }

    fn helper_stride(helper: usize) -> usize {
        1 + helper % 2
    }

    fn prefers_helper(helper: &SearchResult<Move>, best: &SearchResult<Move>) -> bool {
        helper.depth > best.depth && helper.score > best.score
    }
}

impl MultiPvSearch for Root<'_> {
    fn moves(&self) -> &[Move] {
        &self.moves
    }

    fn set_moves(&mut self, moves: &[Move]) {
        moves.clone_into(&mut self.moves);
    }
}
