//! One thread's state.

use arrayvec::ArrayVec;

use super::endgame::Endgame;
use super::node::Node;
use super::table::Table;
use crate::driver::Limits;
use crate::reversi::board::Board;
use crate::reversi::evaluation::{Evaluator, Weights};
use crate::reversi::kernel::{AnyKernel, with_kernel};
use crate::reversi::parameters::Parameters;

/// The nodes between two looks at the clock.
const POLL_INTERVAL: u64 = 4096;
const MAX_CACHE_LENGTH: u64 = 1 << 14;

/// What the threads of one search share.
#[derive(Clone, Copy)]
pub struct Shared<'a> {
    pub weights: &'a Weights,
    pub table: &'a Table,
    pub kernel: AnyKernel,
    pub threads: usize,
}

pub struct Searcher<'a> {
    pub evaluator: &'a Evaluator,
    pub parameters: Parameters,
    pub table: &'a Table,
    kernel: AnyKernel,
    pub has_helpers: bool,
    /// It also counts the nodes of the whole search.
    pub endgame: Endgame,
    /// For each number of empty squares, the best play from the last such position that had an open window.
    pub lines: Vec<ArrayVec<u8, 64>>,
    limits: Limits,
    next_poll: u64,
    pub stopped: bool,
}

impl<'a> Searcher<'a> {
    pub fn new(shared: Shared<'a>, empties: i32, limits: Limits) -> Self {
        let cache_length = (limits.nodes / 32).min(1 << empties.min(32)).min(MAX_CACHE_LENGTH);
        Self {
            evaluator: &shared.weights.evaluator,
            parameters: shared.weights.parameters,
            table: shared.table,
            kernel: shared.kernel,
            has_helpers: shared.threads > 1,
            endgame: Endgame::new(cache_length as usize),
            lines: vec![ArrayVec::new(); empties as usize + 1],
            limits,
            next_poll: 0,
            stopped: false,
        }
    }

    /// Searches with the kernel that was chosen. The score means nothing once the search has stopped.
    pub fn search_any(&mut self, board: Board, node: Node) -> i32 {
        with_kernel!(self.kernel, kernel => self.search(kernel, board, node))
    }

    #[inline(always)]
    pub fn count_node(&mut self) {
        self.endgame.nodes += 1;
    }

    #[inline(always)]
    pub fn poll(&mut self) {
        if self.endgame.nodes >= self.next_poll {
            self.next_poll = (self.endgame.nodes + POLL_INTERVAL).min(self.limits.nodes);
            self.stopped |= self.limits.are_reached(self.endgame.nodes);
        }
    }

    /// Makes a move and the best play after it the best play from a position with `empties`.
    pub fn extend_line(&mut self, empties: i32, square: u32) {
        let mut line = self.lines[empties as usize - 1].clone();
        line.insert(0, square as u8);
        self.lines[empties as usize] = line;
    }
}
