//! One thread's state, and how it uses the network, the caches and the table.

use super::eval_cache::EvalCache;
use super::history::History;
use super::node::{MAX_PLIES, Node, NodeInfo};
use super::vcf::find_vcf;
use crate::driver::Limits;
use crate::evaluation::WIN;
use crate::gomoku::board::{Cell, SearchBoard, Threat};
use crate::gomoku::network::{Accumulator, MAX_EVAL, Network, Value};
use crate::gomoku::parameters::Parameters;
use crate::transposition::{Entry, TranspositionTable};

const MAX_PV_LENGTH: usize = 30;

pub struct Searcher<'a> {
    pub board: SearchBoard,
    pub parameters: Parameters,
    pub nodes: u64,
    pub stopped: bool,
    /// The depth of the current iteration, in plies. No line is extended beyond three times this.
    pub root_plies: usize,
    pub network: &'a Network,
    accumulator: Accumulator,
    pub eval_cache: EvalCache,
    pub table: &'a TranspositionTable<Cell>,
    pub history: History,
    pub limits: Limits,
    pub next_check: u64,
    /// Lists of moves that no node is using, kept so that nodes need not allocate.
    pub spare_lists: Vec<Vec<(Cell, i32)>>,
    /// By ply: the network's value.
    pub static_evals: [i32; MAX_PLIES + 1],
}

impl<'a> Searcher<'a> {
    pub fn new(board: SearchBoard, network: &'a Network, table: &'a TranspositionTable<Cell>, limits: Limits) -> Self {
        Self {
            board,
            parameters: network.parameters,
            nodes: 0,
            stopped: false,
            root_plies: 1,
            network,
            accumulator: Accumulator::default(),
            eval_cache: EvalCache::for_nodes(limits.nodes),
            table,
            history: History::new(),
            limits,
            next_check: 0,
            spare_lists: Vec::new(),
            static_evals: [0; MAX_PLIES + 1],
        }
    }

    pub fn evaluate(&mut self) -> Value {
        self.accumulator.value(&self.network.value, &mut self.board)
    }

    /// The same, for a position in which nothing is decided or forced.
    pub fn cached_eval(&mut self) -> Value {
        let key = self.board.key();
        if let Some(cached) = self.eval_cache.get(key) {
            return cached.value;
        }
        let value = self.evaluate();
        self.eval_cache.insert(key, value);
        value
    }

    pub fn examine(&mut self, Node { beta, ply, .. }: Node, entry: Option<Entry<Cell>>, is_pv: bool) -> NodeInfo {
        let value = self.cached_eval();
        let static_eval = value.score.into();
        self.static_evals[ply] = static_eval;
        let refined = entry.filter(|&entry| entry.settles(static_eval));
        let eval = refined.map_or(static_eval, |entry| entry.score.clamp(-MAX_EVAL, MAX_EVAL));
        NodeInfo {
            entry,
            eval,
            swing: if eval >= beta { value.fall } else { value.rise }.into(),
            is_pv,
            is_improving: ply >= 2 && static_eval > self.static_evals[ply - 2],
            is_threatened: self.board.count(!self.board.turn, Threat::OpenFour) > 0,
        }
    }

    pub fn vcf_score(&mut self, ply: usize) -> Option<i32> {
        let key = self.board.key();
        if self.eval_cache.get(key).is_some_and(|cached| cached.has_no_vcf()) {
            return None;
        }
        let win = find_vcf(&mut self.board, &mut self.nodes);
        if win.is_none() {
            self.eval_cache.note_no_vcf(key);
        }
        win.map(|plies| WIN - ply as i32 - plies)
    }

    /// The principal variation that the table expects after `first`.
    pub fn pv(&mut self, first: Cell) -> Vec<Cell> {
        let mut pv = Vec::new();
        let mut next = Some(first);
        while let Some(cell) = next.filter(|&cell| self.board.empty().contains(cell) && !self.board.is_forbidden(cell))
        {
            let mover = self.board.turn;
            let has_won = self.board.info(cell).threat(mover) == Threat::Five;
            self.board.place(cell);
            pv.push(cell);
            let forced = [(!mover, Threat::Five), (mover, Threat::Five), (!mover, Threat::OpenFour)];
            let forced = forced.into_iter().find_map(|(side, threat)| self.board.find(side, threat));
            if has_won || pv.len() == MAX_PV_LENGTH {
                break;
            }
            next = forced.or_else(|| self.table.probe(self.board.key())?.best);
        }
        for _ in &pv {
            self.board.undo();
        }
        pv
    }
}
