//! Iterative deepening from the root, on one thread or on several that share a table.

mod fours;
mod tree;

use shiziqi_rules::gomoku::Point;

use super::field::{Cell, Cells, Field, Threat};
use super::network::{Network, SCORE_SCALE};
pub use crate::evaluation::{Limits, WIN, WON};
use crate::memory::Packed;
use crate::{Evaluation, Stop};
#[cfg(feature = "tuning")]
pub use fours::win_by_fours;
use tree::{PLY, Tree};

pub const MOST_DEPTH: i32 = 60;

/// What a search found.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Estimate {
    pub best: Point,
    /// The play that it expects, starting with `best`.
    pub line: Vec<Point>,
    /// For the side to move.
    pub prospect: Evaluation,
    pub depth: u8,
    /// The stones that it placed, in the main search and in threat searches.
    pub nodes: u64,
}

pub type Memory = crate::memory::Memory<Cell>;

impl Packed for Cell {
    const BITS: u32 = 9;
    const SLACK: u64 = 48;

    #[inline]
    fn pack(self) -> u64 {
        self.0.into()
    }

    #[inline]
    fn unpack(bits: u64) -> Option<Self> {
        (bits != 511).then_some(Self(bits as u16))
    }
}

pub struct Found {
    pub line: Vec<Cell>,
    pub score: i32,
    pub depth: i32,
    pub nodes: u64,
}

impl Found {
    pub fn estimate(&self) -> Option<Estimate> {
        let (line, prospect) = (
            self.line.iter().filter_map(|cell| cell.point()).collect::<Vec<_>>(),
            Evaluation::of(self.score, SCORE_SCALE),
        );
        Some(Estimate { best: *line.first()?, line, prospect, depth: self.depth as u8, nodes: self.nodes })
    }
}

/// The moves to choose among, the likeliest first, with their worths. A foul is there only if nothing else is.
pub fn root_moves(field: &mut Field, network: &Network) -> Vec<(Cell, i32)> {
    let own = field.turn;
    let centre = Some(Cell::of(field.board.centre())).filter(|&centre| field.empty().contains(centre));
    let choices = [
        field.find(own, Threat::Five).into_iter().collect(),
        field.candidates(),
        // It is lost, and blocks what it can.
        field.fours(!own),
        field.near(),
        centre.into_iter().collect(),
        field.empty(),
    ];
    let fair = choices.into_iter().map(|cells| cells.iter().filter(|&cell| !field.is_forbidden(cell)).collect());
    let cells = { fair }.find(|cells: &Cells| !cells.is_empty()).unwrap_or(choices[5]);
    let mut moves = Vec::new();
    network.weigh(field, cells, &mut moves);
    moves.sort_by_key(|&(_, worth)| -worth);
    moves
}

/// The best of `moves`, of which there is at least one. `report` hears of each depth as it is finished.
pub fn search(
    field: &Field,
    moves: &[Cell],
    (network, memory): (&Network, &Memory),
    (limits, threads): (Limits, usize),
    report: &mut dyn FnMut(&Found),
) -> Found {
    memory.age();
    let finished = Stop::new();
    let helping = Limits { stop: &finished, deadline: None, ..limits };
    std::thread::scope(|scope| {
        let help = |number: usize| {
            let work = move || {
                deepen(&mut Tree::new(field.clone(), network, memory, &helping), moves, &helping, number, &mut |_| ())
            };
            std::thread::Builder::new().stack_size(4 << 20).spawn_scoped(scope, work).ok()
        };
        let helpers: Vec<_> = (1..threads).filter_map(help).collect();
        let mut found = deepen(&mut Tree::new(field.clone(), network, memory, &limits), moves, &limits, 0, report);
        finished.raise();
        for other in helpers.into_iter().filter_map(|helper| helper.join().ok()) {
            let nodes = found.nodes + other.nodes;
            let is_better =
                other.score > found.score && (other.depth > found.depth || other.score >= WON) && found.score > -WON;
            found = Found { nodes, ..if is_better { other } else { found } };
        }
        found
    })
}

/// Helpers with odd numbers skip every other depth, so that the threads spread out.
fn deepen(tree: &mut Tree, moves: &[Cell], limits: &Limits, helper: usize, report: &mut dyn FnMut(&Found)) -> Found {
    let mut moves = moves.to_vec();
    let mut found = Found { line: vec![moves[0]], score: tree.guess(), depth: 0, nodes: 0 };
    if tree.field.outlook(moves[0]).threat(tree.field.turn) == Threat::Five {
        return Found { score: WIN - 1, ..found };
    }
    let (mut decided_for, empty) = (0, tree.field.empty().iter().count() as i32);
    for depth in (1..=limits.depth.min(empty + 1)).step_by(1 + helper % 2) {
        let (mut width, favourite) = (if depth < 4 || found.score.abs() >= WON { 2 * WIN } else { 40 }, moves[0]);
        let (mut alpha, mut beta) = ((found.score - width).max(-WIN), (found.score + width).min(WIN));
        let score = loop {
            let score = try_root(tree, &mut moves, alpha, beta, depth * PLY);
            width = if score.abs() >= WON { 2 * WIN } else { 2 * width };
            match score {
                _ if tree.stopped => break score,
                _ if score <= alpha => alpha = (score - width).max(-WIN),
                _ if score >= beta => beta = (score + width).min(WIN),
                _ => break score,
            }
        };
        // When all is lost, the move whose loss took longest to see is the likeliest to be let off.
        if score <= -WON && depth > 1 && !tree.stopped {
            let at = moves.iter().position(|&cell| cell == favourite).unwrap_or(0);
            moves[..=at].rotate_right(1);
        }
        found.line = tree.line(moves[0]);
        if tree.stopped {
            found.score = if score > alpha { score } else { found.score };
            break;
        }
        (found.score, found.depth, found.nodes) = (score, depth, tree.nodes);
        report(&found);
        decided_for += i32::from(score.abs() >= WON);
        if decided_for > 3 || score.abs() >= WIN - 5 {
            break;
        }
    }
    Found { nodes: tree.nodes, ..found }
}

/// Moves the best to the front, as far as it gets.
fn try_root(tree: &mut Tree, moves: &mut [Cell], mut alpha: i32, beta: i32, depth: i32) -> i32 {
    let mut best = -WIN;
    for at in 0..moves.len() {
        let (cell, deeper) = (moves[at], depth - PLY);
        let reduction = if best > -WON { (at.max(1).ilog2() as i32 * depth / 10).min(deeper) } else { 0 };
        let mut score = if at == 0 { alpha + 1 } else { tree.after(cell, alpha, alpha + 1, deeper - reduction, 0) };
        if score > alpha && reduction > 0 {
            score = tree.after(cell, alpha, alpha + 1, deeper, 0);
        }
        if score > alpha {
            score = tree.after(cell, alpha, beta, deeper, 0);
        }
        if tree.stopped {
            break;
        }
        best = best.max(score);
        if score > alpha {
            moves[..=at].rotate_right(1);
            alpha = score;
        }
        if score >= beta {
            break;
        }
    }
    best
}
