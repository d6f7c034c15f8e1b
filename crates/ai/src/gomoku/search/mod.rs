//! Iterative deepening from the root, on one thread or on several that share a table.

mod alpha_beta;
mod vcf;

use shiziqi_rules::gomoku::Point;

use super::board::{Cell, Cells, SearchBoard, Threat};
use super::network::{Network, SCORE_SCALE};
pub use crate::evaluation::{Limits, WIN, WIN_THRESHOLD};
use crate::transposition::PackedMove;
use crate::{Evaluation, Stop};
use alpha_beta::{PLY, Searcher};
#[cfg(feature = "tuning")]
pub use vcf::find_vcf;

pub const MAX_DEPTH: i32 = 60;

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

pub type TranspositionTable = crate::transposition::TranspositionTable<Cell>;

impl PackedMove for Cell {
    const BITS: u32 = 9;
    const REPLACEMENT_MARGIN: u64 = 48;

    #[inline]
    fn pack(self) -> u64 {
        self.0.into()
    }

    #[inline]
    fn unpack(bits: u64) -> Option<Self> {
        (bits != 511).then_some(Self(bits as u16))
    }
}

pub struct SearchResult {
    pub line: Vec<Cell>,
    pub score: i32,
    pub depth: i32,
    pub nodes: u64,
}

impl SearchResult {
    pub fn estimate(&self) -> Option<Estimate> {
        let line = self.line.iter().filter_map(|cell| cell.point()).collect::<Vec<_>>();
        let prospect = Evaluation::of(self.score, SCORE_SCALE);
        Some(Estimate { best: *line.first()?, line, prospect, depth: self.depth as u8, nodes: self.nodes })
    }
}

/// The moves to choose among, the likeliest first, with their worths. A foul is there only if nothing else is.
pub fn root_moves(board: &mut SearchBoard, network: &Network) -> Vec<(Cell, i32)> {
    let own = board.turn;
    let centre = Some(Cell::of(board.size.centre())).filter(|&centre| board.empty().contains(centre));
    let choices = [
        board.find(own, Threat::Five).into_iter().collect(),
        board.candidates(),
        // It is lost, and blocks what it can.
        board.fours(!own),
        board.near(),
        centre.into_iter().collect(),
        board.empty(),
    ];
    let mut legal = choices.into_iter().map(|cells| cells.iter().filter(|&cell| !board.is_forbidden(cell)).collect());
    let cells = legal.find(|cells: &Cells| !cells.is_empty()).unwrap_or(choices[5]);
    let mut moves = Vec::new();
    network.score_moves(board, cells, &mut moves);
    moves.sort_by_key(|&(_, prior)| -prior);
    moves
}

/// The best of `moves`, of which there is at least one. `report` hears of each depth as it is finished.
pub fn search(
    board: &SearchBoard,
    moves: &[Cell],
    (network, table): (&Network, &TranspositionTable),
    (limits, threads): (Limits, usize),
    report: &mut dyn FnMut(&SearchResult),
) -> SearchResult {
    table.next_generation();
    let finished = Stop::new();
    let helping = Limits { stop: &finished, deadline: None, ..limits };
    std::thread::scope(|scope| {
        let help = |number: usize| {
            let work = move || {
                iterative_deepening(
                    &mut Searcher::new(board.clone(), network, table, &helping),
                    moves,
                    &helping,
                    number,
                    &mut |_| (),
                )
            };
            std::thread::Builder::new().stack_size(4 << 20).spawn_scoped(scope, work).ok()
        };
        let helpers: Vec<_> = (1..threads).filter_map(help).collect();
        let mut result =
            iterative_deepening(&mut Searcher::new(board.clone(), network, table, &limits), moves, &limits, 0, report);
        finished.raise();
        for other in helpers.into_iter().filter_map(|helper| helper.join().ok()) {
            let nodes = result.nodes + other.nodes;
            let is_better = other.score > result.score
                && (other.depth > result.depth || other.score >= WIN_THRESHOLD)
                && result.score > -WIN_THRESHOLD;
            result = SearchResult { nodes, ..if is_better { other } else { result } };
        }
        result
    })
}

/// Helpers with odd numbers skip every other depth, so that the threads spread out.
fn iterative_deepening(
    searcher: &mut Searcher,
    moves: &[Cell],
    limits: &Limits,
    helper: usize,
    report: &mut dyn FnMut(&SearchResult),
) -> SearchResult {
    let mut moves = moves.to_vec();
    let mut result = SearchResult { line: vec![moves[0]], score: searcher.evaluate(), depth: 0, nodes: 0 };
    if searcher.board.info(moves[0]).threat(searcher.board.turn) == Threat::Five {
        return SearchResult { score: WIN - 1, ..result };
    }
    let mut decided_for = 0;
    let empty = searcher.board.empty().iter().count() as i32;
    for depth in (1..=limits.depth.min(empty + 1)).step_by(1 + helper % 2) {
        let mut width = if depth < 4 || result.score.abs() >= WIN_THRESHOLD { 2 * WIN } else { 40 };
        let previous_best = moves[0];
        let mut alpha = (result.score - width).max(-WIN);
        let mut beta = (result.score + width).min(WIN);
        let score = loop {
            let score = search_root(searcher, &mut moves, alpha, beta, depth * PLY);
            width = if score.abs() >= WIN_THRESHOLD { 2 * WIN } else { 2 * width };
            match score {
                _ if searcher.stopped => break score,
                _ if score <= alpha => alpha = (score - width).max(-WIN),
                _ if score >= beta => beta = (score + width).min(WIN),
                _ => break score,
            }
        };
        // When all is lost, the move whose loss took longest to see is the likeliest to be let off.
        if score <= -WIN_THRESHOLD && depth > 1 && !searcher.stopped {
            let at = moves.iter().position(|&cell| cell == previous_best).unwrap_or(0);
            moves[..=at].rotate_right(1);
        }
        result.line = searcher.pv(moves[0]);
        if searcher.stopped {
            result.score = if score > alpha { score } else { result.score };
            break;
        }
        result.score = score;
        result.depth = depth;
        result.nodes = searcher.nodes;
        report(&result);
        decided_for += i32::from(score.abs() >= WIN_THRESHOLD);
        if decided_for > 3 || score.abs() >= WIN - 5 {
            break;
        }
    }
    SearchResult { nodes: searcher.nodes, ..result }
}

/// Moves the best to the front, as far as it gets.
fn search_root(searcher: &mut Searcher, moves: &mut [Cell], mut alpha: i32, beta: i32, depth: i32) -> i32 {
    let mut best = -WIN;
    for at in 0..moves.len() {
        let cell = moves[at];
        let deeper = depth - PLY;
        let reduction = if best > -WIN_THRESHOLD { (at.max(1).ilog2() as i32 * depth / 10).min(deeper) } else { 0 };
        let mut score =
            if at == 0 { alpha + 1 } else { searcher.score_move(cell, alpha, alpha + 1, deeper - reduction, 0) };
        if score > alpha && reduction > 0 {
            score = searcher.score_move(cell, alpha, alpha + 1, deeper, 0);
        }
        if score > alpha {
            score = searcher.score_move(cell, alpha, beta, deeper, 0);
        }
        if searcher.stopped {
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
