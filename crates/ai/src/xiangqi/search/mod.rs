//! Iterative deepening from the root, on one thread or on several that share a table.

mod alpha_beta;
mod history;
mod movepick;
mod path;
mod see;

use shiziqi_rules::xiangqi::{Move, Point, Xiangqi};

use super::network::Network;
use crate::Stop;
use crate::evaluation::{Limits, WIN, WIN_THRESHOLD};
use crate::transposition::{PackedMove, TranspositionTable};
use alpha_beta::{Node, Searcher};
pub use history::History;

pub const MAX_DEPTH: i32 = 64;

impl PackedMove for Move {
    const BITS: u32 = 14;
    const REPLACEMENT_MARGIN: u64 = 4;

    #[inline]
    fn pack(self) -> u64 {
        (self.from.index() << 7 | self.to.index()) as u64
    }

    #[inline]
    fn unpack(bits: u64) -> Option<Self> {
        let point = |index: u64| Point::at(index as u8 % 9, index as u8 / 9);
        Some(Self { from: point(bits >> 7)?, to: point(bits & 127)? })
    }
}

#[derive(Clone)]
pub struct SearchResult {
    /// It has at least the move to play.
    pub line: Vec<Move>,
    pub score: i32,
    pub depth: i32,
    pub nodes: u64,
}

pub type Tools<'a> = (&'a Network, &'a TranspositionTable<Move>);

const ROOT: Node = Node { alpha: -WIN, beta: WIN, depth: 0, ply: 0, is_cut: false, excluded: None };

/// The true score of each move, with so many plies after it and then the captures.
pub fn score_each(game: &Xiangqi, moves: &[Move], tools: Tools, history: &mut History, limits: Limits) -> Vec<i32> {
    let mut searcher = Searcher::new(game, tools, history, limits);
    moves.iter().map(|&mv| searcher.search_move(mv, ROOT, limits.depth, None)).collect()
}

/// The best of `moves`, of which there is at least one, on a thread for each history. `report` hears of each depth as it is
/// finished, and says whether to go on.
pub fn search(
    game: &Xiangqi,
    moves: &[Move],
    tools: Tools,
    (own, helpers): (&mut History, &mut [History]),
    limits: Limits,
    report: &mut dyn FnMut(&SearchResult) -> bool,
) -> SearchResult {
    tools.1.next_generation();
    let finished = Stop::new();
    let helping = Limits { stop: &finished, deadline: None, ..limits };
    std::thread::scope(|scope| {
        let help = |(history, number): (_, usize)| {
            // Every other helper takes two plies at a stride, so that the threads spread out.
            let work = move || {
                iterative_deepening(
                    Searcher::new(game, tools, history, helping),
                    moves,
                    helping,
                    1 + number % 2,
                    &mut |_| true,
                )
            };
            std::thread::Builder::new().stack_size(4 << 20).spawn_scoped(scope, work).ok()
        };
        let helpers: Vec<_> = helpers.iter_mut().zip(0..).filter_map(help).collect();
        let result = iterative_deepening(Searcher::new(game, tools, own, limits), moves, limits, 1, report);
        finished.raise();
        helpers.into_iter().filter_map(|helper| helper.join().ok()).fold(result, |result, other| {
            let nodes = result.nodes + other.nodes;
            let is_better = other.depth > result.depth && other.score > result.score;
            SearchResult { nodes, ..if is_better { other } else { result } }
        })
    })
}

fn iterative_deepening(
    mut searcher: Searcher,
    moves: &[Move],
    limits: Limits,
    stride: usize,
    report: &mut dyn FnMut(&SearchResult) -> bool,
) -> SearchResult {
    let (mut moves, mut result) = (moves.to_vec(), SearchResult { line: vec![moves[0]], score: 0, depth: 0, nodes: 0 });
    for depth in (1..=limits.depth).step_by(stride) {
        searcher.root_depth = depth;
        let mut width = if depth < 4 { 2 * WIN } else { 14 + result.score.abs() / 16 };
        let mut node =
            Node { alpha: (result.score - width).max(-WIN), beta: (result.score + width).min(WIN), depth, ..ROOT };
        loop {
            let score = search_root(&mut searcher, &mut moves, node, &mut result);
            width *= 2;
            match score {
                _ if searcher.stopped => return SearchResult { nodes: searcher.nodes, ..result },
                _ if score <= node.alpha => (node.alpha, node.depth) = ((score - width).max(-WIN), depth),
                _ if score >= node.beta => {
                    (node.beta, node.depth) = ((score + width).min(WIN), (node.depth - 1).max(depth - 2).max(1))
                }
                _ => break,
            }
        }
        result.depth = depth;
        result.nodes = searcher.nodes;
        let is_certain = result.score.abs() >= WIN_THRESHOLD && depth > 2 * (WIN - result.score.abs()) + 4;
        if !report(&result) || is_certain {
            break;
        }
    }
    result
}

/// Brings the best move to the front, as far as it gets.
fn search_root(searcher: &mut Searcher, moves: &mut [Move], mut node: Node, result: &mut SearchResult) -> i32 {
    let mut best = -WIN;
    for at in 0..moves.len() {
        let reduction = (at > 0).then(|| (at.ilog2() * node.depth.ilog2() / 5) as i32);
        let score = searcher.search_move(moves[at], node, node.depth - 1, reduction);
        if searcher.stopped {
            break;
        }
        best = best.max(score);
        if score > node.alpha {
            moves[..=at].rotate_right(1);
            node.alpha = score;
            result.score = score;
            result.line = [&moves[..1], searcher.pv()].concat();
        }
        if score >= node.beta {
            break;
        }
    }
    best
}
