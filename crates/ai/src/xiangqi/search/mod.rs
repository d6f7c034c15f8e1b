//! Iterative deepening from the root, on one thread or on several that share a table.

mod exchange;
mod history;
mod path;
mod picker;
mod tree;

use shiziqi_rules::xiangqi::{Move, Point, Xiangqi};

use super::network::Network;
use crate::Stop;
use crate::evaluation::{Limits, WIN, WON};
use crate::memory::{Memory, Packed};
pub use history::History;
use tree::{Node, Tree};

pub const MOST_DEPTH: i32 = 64;

impl Packed for Move {
    const BITS: u32 = 14;
    const SLACK: u64 = 4;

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
pub struct Found {
    /// It has at least the move to play.
    pub line: Vec<Move>,
    pub score: i32,
    pub depth: i32,
    pub nodes: u64,
}

pub type Tools<'a> = (&'a Network, &'a Memory<Move>);

const ROOT: Node = Node { alpha: -WIN, beta: WIN, depth: 0, ply: 0, is_cut: false, without: None };

/// The true score of each move, with so many plies after it and then the captures.
pub fn score_each(game: &Xiangqi, moves: &[Move], tools: Tools, history: &mut History, limits: Limits) -> Vec<i32> {
    let mut tree = Tree::new(game, tools, history, limits);
    moves.iter().map(|&step| tree.score(step, ROOT, limits.depth, None)).collect()
}

/// The best of `moves`, of which there is at least one, on a thread for each history. `report` hears of each depth as it is
/// finished, and says whether to go on.
pub fn search(
    game: &Xiangqi,
    moves: &[Move],
    tools: Tools,
    (own, helpers): (&mut History, &mut [History]),
    limits: Limits,
    report: &mut dyn FnMut(&Found) -> bool,
) -> Found {
    tools.1.age();
    let finished = Stop::new();
    let helping = Limits { stop: &finished, deadline: None, ..limits };
    std::thread::scope(|scope| {
        let help = |(history, number): (_, usize)| {
            // Every other helper takes two plies at a stride, so that the threads spread out.
            let work =
                move || deepen(Tree::new(game, tools, history, helping), moves, helping, 1 + number % 2, &mut |_| true);
            std::thread::Builder::new().stack_size(4 << 20).spawn_scoped(scope, work).ok()
        };
        let helpers: Vec<_> = helpers.iter_mut().zip(0..).filter_map(help).collect();
        let found = deepen(Tree::new(game, tools, own, limits), moves, limits, 1, report);
        finished.raise();
        helpers.into_iter().filter_map(|helper| helper.join().ok()).fold(found, |found, other| {
            let (nodes, is_better) =
                (found.nodes + other.nodes, other.depth > found.depth && other.score > found.score);
            Found { nodes, ..if is_better { other } else { found } }
        })
    })
}

fn deepen(
    mut tree: Tree,
    moves: &[Move],
    limits: Limits,
    stride: usize,
    report: &mut dyn FnMut(&Found) -> bool,
) -> Found {
    let (mut moves, mut found) = (moves.to_vec(), Found { line: vec![moves[0]], score: 0, depth: 0, nodes: 0 });
    for depth in (1..=limits.depth).step_by(stride) {
        tree.root_depth = depth;
        let mut width = if depth < 4 { 2 * WIN } else { 14 + found.score.abs() / 16 };
        let mut node =
            Node { alpha: (found.score - width).max(-WIN), beta: (found.score + width).min(WIN), depth, ..ROOT };
        loop {
            let score = try_root(&mut tree, &mut moves, node, &mut found);
            width *= 2;
            match score {
                _ if tree.is_stopped => return Found { nodes: tree.nodes, ..found },
                _ if score <= node.alpha => (node.alpha, node.depth) = ((score - width).max(-WIN), depth),
                _ if score >= node.beta => {
                    (node.beta, node.depth) = ((score + width).min(WIN), (node.depth - 1).max(depth - 2).max(1))
                }
                _ => break,
            }
        }
        (found.depth, found.nodes) = (depth, tree.nodes);
        let is_certain = found.score.abs() >= WON && depth > 2 * (WIN - found.score.abs()) + 4;
        if !report(&found) || is_certain {
            break;
        }
    }
    found
}

/// Brings the best move to the front, as far as it gets.
fn try_root(tree: &mut Tree, moves: &mut [Move], mut node: Node, found: &mut Found) -> i32 {
    let mut best = -WIN;
    for at in 0..moves.len() {
        let reduction = (at > 0).then(|| (at.ilog2() * node.depth.ilog2() / 5) as i32);
        let score = tree.score(moves[at], node, node.depth - 1, reduction);
        if tree.is_stopped {
            break;
        }
        best = best.max(score);
        if score > node.alpha {
            moves[..=at].rotate_right(1);
            (node.alpha, found.score, found.line) = (score, score, [&moves[..1], tree.line()].concat());
        }
        if score >= node.beta {
            break;
        }
    }
    best
}
