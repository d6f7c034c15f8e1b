//! The five-in-a-row engine's alpha-beta search.

mod alpha_beta;
mod eval_cache;
mod history;
mod node;
mod pruning;
mod root;
mod searcher;
mod vcf;

use shiziqi_rules::gomoku::Point;

use super::board::{Cell, Cells, SearchBoard, Threat};
use super::network::{Network, SCORE_SCALE};
use crate::Evaluation;
use crate::driver::{self, Limits, Report, SearchResult};
use crate::transposition::{PackedMove, TranspositionTable};
use root::Root;
use searcher::Searcher;
#[cfg(feature = "tuning")]
pub use vcf::find_vcf;

/// What a search found.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Estimate {
    /// The move to play.
    pub best: Point,
    /// The expected play, starting with `best`.
    pub line: Vec<Point>,
    /// How the position stands for the side to move.
    pub prospect: Evaluation,
    /// The last depth finished, in plies.
    pub depth: u8,
    /// The stones placed, in the main search and in threat searches.
    pub nodes: u64,
}

impl Estimate {
    pub(super) fn of(result: &SearchResult<Cell>) -> Option<Self> {
        let line: Vec<Point> = result.pv.iter().filter_map(|cell| cell.point()).collect();
        let prospect = Evaluation::of(result.score, SCORE_SCALE);
        Some(Self { best: *line.first()?, line, prospect, depth: result.depth as u8, nodes: result.nodes })
    }
}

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

/// Lists the moves to choose among with their priors, the likeliest first. A foul is listed only if nothing else is.
pub fn root_moves(board: &mut SearchBoard, network: &Network) -> Vec<(Cell, i32)> {
    let own = board.turn;
    let centre = Cells::from_iter([Cell::of(board.size.centre())]) & board.empty();
    let choices = [
        board.find(own, Threat::Five).into_iter().collect(),
        board.candidates(),
        // The only block is a foul, so the game is lost. Block what can be blocked.
        board.fours(!own),
        board.near(),
        centre,
        board.empty(),
    ];
    let mut legal = choices.into_iter().map(|cells| cells.iter().filter(|&cell| !board.is_forbidden(cell)).collect());
    let cells = legal.find(|cells: &Cells| !cells.is_empty()).unwrap_or(choices[5]);
    let mut moves = Vec::new();
    network.score_moves(board, cells, &mut moves);
    moves.sort_by_key(|&(_, prior)| -prior);
    moves
}

/// Finds the best of `moves`, of which there is at least one. `report` is called for each finished depth.
pub fn search(
    board: &SearchBoard,
    moves: &[Cell],
    network: &Network,
    table: &TranspositionTable<Cell>,
    limits: &Limits,
    threads: usize,
    report: &mut dyn FnMut(&SearchResult<Cell>),
) -> SearchResult<Cell> {
    table.next_generation();
    let start = |board: &SearchBoard, limits| Root::new(Searcher::new(board.clone(), network, table, limits), moves);
    driver::run(board, std::iter::repeat_n(board, threads - 1), limits, start, report)
}

/// What a search for several lines works on.
pub struct LinesSearch<'a> {
    pub board: &'a SearchBoard,
    pub network: &'a Network,
    pub table: &'a TranspositionTable<Cell>,
    pub threads: usize,
}

impl LinesSearch<'_> {
    /// Finds the best `count` lines that start with one of `moves`.
    pub fn run(&self, moves: &[Cell], count: usize, limits: &Limits, report: Report<Cell>) {
        if moves.is_empty() {
            return;
        }
        self.table.next_generation();
        let start = |(), limits| Root::new(Searcher::new(self.board.clone(), self.network, self.table, limits), moves);
        driver::run_multi_pv((), std::iter::repeat_n((), self.threads - 1), limits, count, start, report);
    }
}
