//! Reversi's search, which ends as an exact solver once it reaches the last square.

mod alpha_beta;
mod endgame;
mod last_squares;
mod movepick;
mod node;
mod pruning;
mod root;
mod searcher;
mod table;

use shiziqi_rules::reversi::{Move, Position};

use crate::driver::{self, Limits, Report, SearchResult};
pub use node::{EXACT, Reach};
use root::Root;
use searcher::Searcher;
pub use searcher::Shared;
pub use table::Table;

impl<'a> Shared<'a> {
    /// Finds the best of some legal moves, of which there is at least one. `report` is called for each finished search
    /// of the [schedule](Reach::schedule).
    pub fn search(
        self,
        position: Position,
        moves: &[Move],
        limits: &Limits,
        report: &mut dyn FnMut(&SearchResult<Move>),
    ) -> SearchResult<Move> {
        self.table.next_generation();
        driver::run((), vec![(); self.threads - 1], limits, |(), limits| self.root(position, moves, limits), report)
    }

    /// Finds the best `count` lines.
    pub fn search_lines(self, position: Position, moves: &[Move], count: usize, limits: &Limits, report: Report<Move>) {
        self.table.next_generation();
        let start = |(), limits| self.root(position, moves, limits);
        driver::run_multi_pv((), vec![(); self.threads - 1], limits, count, start, report);
    }

    fn root(self, position: Position, moves: &[Move], limits: Limits) -> Root<'a> {
        Root::new(Searcher::new(self, position.empty().len() as i32, limits), position, moves)
    }
}
