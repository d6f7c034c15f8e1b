//! The search of the root moves to one reach, in an aspiration window.

use shiziqi_rules::reversi::{Move, Position, Square};

use super::node::{EXACT, MAX_SCORE, Node, Reach};
use super::searcher::Searcher;
use crate::driver::{Iteration, MultiPvSearch, RootSearch, SearchResult};
use crate::reversi::DISC;

/// The driver's depths count the searches of the [schedule](Reach::schedule).
pub struct Root<'a> {
    searcher: Searcher<'a>,
    position: Position,
    /// The legal moves to choose among, best first. There is at least one.
    moves: Vec<Move>,
    schedule: Vec<Reach>,
}

impl<'a> Root<'a> {
    pub fn new(searcher: Searcher<'a>, position: Position, moves: &[Move]) -> Self {
        let mut root =
            Self { searcher, position, moves: Vec::new(), schedule: Reach::schedule(position.empty().len() as i32) };
        let mut moves = moves.to_vec();
        moves.sort_by_cached_key(|&mv| -root.first_impression(mv));
        Self { moves, ..root }
    }

    fn first_impression(&mut self, mv: Move) -> i32 {
        let depth = mv.square().is_some().into();
        self.search_move(mv, Node { alpha: -MAX_SCORE, beta: MAX_SCORE, reach: Reach::selective(depth) })
    }

    fn search_move(&mut self, mv: Move, node: Node) -> i32 {
        let (next, child) = match mv.square().and_then(|square| self.position.after(square)) {
            Some(next) => (next, node.after_move()),
            None => (self.position.passed(), node.after_pass()),
        };
        self.searcher.lines[next.empty().len()].clear();
        -self.searcher.search_any(next.into(), child)
    }

    /// A move that was just searched, and the play after it with its passes.
    fn line_of(&self, mv: Move) -> Vec<Move> {
        let mut line = vec![mv];
        let mut position = mv.square().and_then(|square| self.position.after(square)).unwrap_or(self.position.passed());
        for square in self.searcher.lines[position.empty().len()].iter().filter_map(|at| Square::new(at % 8, at / 8)) {
            if position.must_pass() {
                line.push(Move::Pass);
                position = position.passed();
            }
            let Some(next) = position.after(square) else { break };
            line.push(Move::Place(square));
            position = next;
        }
        line
    }

    /// Returns the best score. A move that raises alpha is brought to the front and into `result`.
    fn search_moves(&mut self, mut node: Node, result: &mut SearchResult<Move>) -> i32 {
        let mut best = -MAX_SCORE;
        for at in 0..self.moves.len() {
            let mv = self.moves[at];
            let mut score = self.search_move(mv, if at == 0 { node } else { Node::above(node.alpha, node.reach) });
            if at > 0 && score > node.alpha && score < node.beta {
                score = self.search_move(mv, node);
            }
            if self.searcher.stopped {
                break;
            }
            best = best.max(score);
            if score > node.alpha {
                self.moves[..=at].rotate_right(1);
                node.alpha = score;
                result.score = score;
                result.pv = self.line_of(mv);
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
        SearchResult::unsearched(self.moves[0], self.first_impression(self.moves[0]))
    }

    fn max_depth(&self) -> i32 {
        self.schedule.len() as i32
    }

    fn search_depth(&mut self, depth: i32, result: &mut SearchResult<Move>) -> Iteration {
        let reach = self.schedule[depth as usize - 1];
        // A window round a final score holds that score alone.
        let is_to_the_end = reach.depth == self.position.empty().len() as i32;
        let rounded = |score: i32| if is_to_the_end { (score + DISC).div_euclid(2 * DISC) * 2 * DISC } else { score };
        let mut width = if is_to_the_end {
            DISC
        } else if depth < 4 {
            2 * MAX_SCORE
        } else {
            2 * DISC
        };
        let mut node = Node { alpha: rounded(result.score) - width, beta: rounded(result.score) + width, reach };
        let mut was_low = None;
        let mut is_unstable = false;
        loop {
            node.alpha = node.alpha.max(-MAX_SCORE);
            node.beta = node.beta.min(MAX_SCORE);
            let score = self.search_moves(node, result);
            if self.searcher.stopped {
                return Iteration::Stopped;
            }
            if score > node.alpha && score < node.beta {
                return if reach.selectivity == EXACT { Iteration::Decided } else { Iteration::Finished };
            }
            // The bound that was found stays just outside the window. Selective searches can contradict each other,
            // and from then on the window only grows.
            let is_low = score <= node.alpha;
            is_unstable |= was_low.replace(is_low) == Some(!is_low);
            if is_low {
                node = Node { alpha: score - width, beta: if is_unstable { node.beta } else { score + DISC }, reach };
            } else {
                node = Node { alpha: if is_unstable { node.alpha } else { score - DISC }, beta: score + width, reach };
            }
            width += 2 * DISC;
        }
    }

    fn nodes(&self) -> u64 {
        self.searcher.endgame.nodes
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
