//! Alpha-beta on one thread. Each move's prior decides how deeply it is searched.

use std::sync::LazyLock;

use super::vcf::find_vcf;
use crate::driver::Limits;
use crate::evaluation::{WIN, WIN_THRESHOLD};
use crate::gomoku::board::{Cell, SearchBoard, Threat};
use crate::gomoku::network::{Accumulator, Network, PRIOR_SCALE};
use crate::transposition::{Bound, Entry, TranspositionTable, score_from_table, score_to_table};

/// One ply, in the fractional units that depths are counted in.
pub const PLY: i32 = 16;
const MAX_PLIES: usize = 160;
const MAX_PV_LENGTH: usize = 30;
/// The bound on a static evaluation, which keeps it well short of a forced win.
const MAX_EVAL: i32 = 4000;

/// For each ply left, the most that the other side's reply is expected to take off a score.
const FUTILITY_MARGIN: i32 = 80;
/// The most that a quiet move is expected to add, for each unit of the square of the plies left.
const RAZOR_MARGIN: i32 = 100;
/// How far a move's prior may lie below the best, and the move still be searched: a base, and more for each ply left.
const MAX_POLICY_GAP: [i32; 2] = [600, 170];
/// The depth that a move loses for each factor of e by which it is less likely than the likeliest.
const POLICY_REDUCTION: i32 = 7;

/// The natural logarithm of each index, times [`PLY`].
static LOG: LazyLock<[i32; 512]> =
    LazyLock::new(|| std::array::from_fn(|number| (f64::from(PLY) * (number.max(1) as f64).ln()).round() as i32));

pub struct Searcher<'a> {
    pub board: SearchBoard,
    pub nodes: u64,
    pub stopped: bool,
    network: &'a Network,
    accumulator: Accumulator,
    table: &'a TranspositionTable<Cell>,
    limits: Limits,
    next_check: u64,
    /// A list of moves for each ply, kept so that nodes need not allocate.
    move_lists: Vec<Vec<(Cell, i32)>>,
    /// By ply: the network's value.
    static_evals: [i32; MAX_PLIES + 1],
}

/// What is the same for all the moves of one node.
#[derive(Clone, Copy)]
struct Node {
    depth: i32,
    ply: usize,
    is_pv: bool,
    is_threatened: bool,
}

impl<'a> Searcher<'a> {
    pub fn new(board: SearchBoard, network: &'a Network, table: &'a TranspositionTable<Cell>, limits: Limits) -> Self {
        Self {
            board,
            nodes: 0,
            stopped: false,
            network,
            accumulator: Accumulator::new(),
            table,
            limits,
            next_check: 0,
            move_lists: vec![Vec::new(); MAX_PLIES + 1],
            static_evals: [0; MAX_PLIES + 1],
        }
    }

    pub fn evaluate(&mut self) -> i32 {
        self.accumulator.value(self.network, &self.board).clamp(-MAX_EVAL, MAX_EVAL)
    }

    /// Scores `cell` for the side to move, which is at `ply`. `depth` is what is left after the move.
    pub fn score_move(&mut self, cell: Cell, alpha: i32, beta: i32, depth: i32, ply: usize) -> i32 {
        self.board.place(cell);
        self.nodes += 1;
        let score = -self.search(-beta, -alpha, depth, ply + 1);
        self.board.undo();
        score
    }

    fn search(&mut self, alpha: i32, beta: i32, depth: i32, ply: usize) -> i32 {
        if self.nodes >= self.next_check {
            self.stopped = self.stopped || self.limits.are_reached(self.nodes);
            self.next_check = self.nodes + 256;
        }
        if let Some(end) = self.board.forced_result() {
            return end.signum() * (WIN - ply as i32 - end.abs());
        }
        if self.stopped || ply >= MAX_PLIES || self.board.empty().is_empty() {
            return 0;
        }
        if let Some(block) = self.board.find(!self.board.turn, Threat::Five) {
            self.static_evals[ply] = self.static_evals[ply.saturating_sub(2)];
            return self.score_move(block, alpha, beta, depth, ply);
        }
        // No win from here can be quicker than one that is already known.
        if alpha >= WIN - ply as i32 - 3 {
            return alpha;
        }
        if depth <= 0 {
            let static_eval = self.evaluate();
            return if static_eval >= beta { static_eval } else { self.vcf_score(ply).unwrap_or(static_eval) };
        }

        let is_threatened = self.board.count(!self.board.turn, Threat::OpenFour) > 0;
        let mut node = Node { depth, ply, is_pv: beta - alpha > 1, is_threatened };
        let key = self.board.key();
        let table_entry =
            self.table.probe(key).map(|entry| Entry { score: score_from_table(entry.score, ply), ..entry });
        if let Some(score) = self.prune(node, table_entry, beta) {
            return score;
        }
        let first = table_entry.and_then(|entry| entry.best);
        if first.is_none() && depth >= 4 * PLY {
            node.depth -= PLY / 2;
        }
        let (score, best) = self.search_moves(node, first, alpha, beta);
        if !self.stopped {
            let bound = match best {
                _ if score >= beta => Bound::Lower,
                Some(_) => Bound::Exact,
                None => Bound::Upper,
            };
            self.table.store(key, Entry { score: score_to_table(score, ply), best, depth: node.depth, bound });
        }
        score
    }

    /// Returns a score if the moves need no search: from the table, by futility or razoring, after a null move, or by
    /// VCF.
    fn prune(&mut self, node: Node, table_entry: Option<Entry<Cell>>, beta: i32) -> Option<i32> {
        let Node { depth, ply, is_pv, is_threatened } = node;
        let settles =
            |entry: &Entry<Cell>, bar: i32| entry.bound != if entry.score >= bar { Bound::Upper } else { Bound::Lower };
        let is_deep_enough = |entry: &Entry<Cell>| entry.depth >= depth || entry.score.abs() >= WIN_THRESHOLD;
        if let Some(entry) = table_entry.filter(|entry| !is_pv && is_deep_enough(entry) && settles(entry, beta)) {
            return Some(entry.score);
        }
        let static_eval = self.evaluate();
        self.static_evals[ply] = static_eval;
        let is_improving = ply >= 2 && static_eval > self.static_evals[ply - 2];
        let static_eval = table_entry
            .filter(|entry| settles(entry, static_eval))
            .map_or(static_eval, |entry| entry.score.clamp(-MAX_EVAL, MAX_EVAL));
        if !is_pv && beta.abs() < WIN_THRESHOLD {
            let reach = depth + if is_improving { PLY / 2 } else { PLY };
            if depth < 8 * PLY && static_eval - FUTILITY_MARGIN * reach / PLY >= beta {
                return Some(static_eval.midpoint(beta));
            }
            if static_eval + RAZOR_MARGIN + RAZOR_MARGIN * depth * depth / (PLY * PLY) < beta {
                return Some(self.vcf_score(ply).unwrap_or(static_eval));
            }
            if static_eval >= beta && depth >= 2 * PLY && !is_threatened && self.board.recent(0).is_some() {
                self.board.pass();
                let score = -self.search(-beta, 1 - beta, depth - 3 * PLY - depth / 4, ply + 1);
                self.board.undo();
                if score >= beta {
                    return Some(score.min(MAX_EVAL.max(beta)));
                }
            }
        }
        if table_entry.is_some() { None } else { self.vcf_score(ply).filter(|&win| win >= beta) }
    }

    fn vcf_score(&mut self, ply: usize) -> Option<i32> {
        find_vcf(&mut self.board, &mut self.nodes).map(|plies| WIN - ply as i32 - plies)
    }

    /// Returns the best score, and its move if that is above `alpha`. `first` is tried before the others are even
    /// listed.
    fn search_moves(&mut self, node: Node, first: Option<Cell>, mut alpha: i32, beta: i32) -> (i32, Option<Cell>) {
        let Node { depth, ply, is_threatened, .. } = node;
        let mut candidates = self.board.candidates();
        let mut moves = std::mem::take(&mut self.move_lists[ply]);
        let mut best_score = -WIN + ply as i32 + 4;
        let mut best = None;
        moves.clear();
        if let Some(first) = first.filter(|&cell| candidates.contains(cell)) {
            candidates.toggle(first);
            moves.push((first, i32::MAX));
        }
        let unlisted = moves.len();
        let mut top_prior = 0;
        let mut tried = 0;
        let max_moves = 2 + depth / PLY + 9 * depth * depth / (16 * PLY * PLY);
        let max_policy_gap = MAX_POLICY_GAP[0] + MAX_POLICY_GAP[1] * depth / PLY;
        for next in 0.. {
            if next == unlisted {
                self.network.score_moves(&self.board, candidates, &mut moves);
            }
            // No move is left out while all so far lose, so a win that is found is a true one.
            let may_prune = best_score > -WIN_THRESHOLD && !is_threatened;
            if next == moves.len() || (may_prune && tried >= max_moves) {
                break;
            }
            let (cell, prior) = pick_best(&mut moves[next..]);
            if next == unlisted {
                top_prior = prior;
            }
            let policy_gap = top_prior.saturating_sub(prior).max(0);
            if may_prune && policy_gap > max_policy_gap {
                break;
            }
            if self.board.is_forbidden(cell) {
                continue;
            }
            tried += 1;
            let score = self.search_move(node, cell, tried, policy_gap, alpha, beta);
            best_score = best_score.max(score);
            if score > alpha {
                alpha = score;
                best = Some(cell);
            }
            if score >= beta || self.stopped {
                break;
            }
        }
        self.move_lists[ply] = moves;
        // With nothing near left to play, and no threat to meet, the stones that remain decide nothing.
        (if tried == 0 && !is_threatened { 0 } else { best_score }, best)
    }

    /// Every move but the first is tried cheaply, and again in full only if it surprises.
    fn search_move(&mut self, node: Node, cell: Cell, number: i32, policy_gap: i32, alpha: i32, beta: i32) -> i32 {
        // A block of an open three has few rivals, and so costs no depth.
        let is_block = node.is_threatened && self.board.info(cell).threat(self.board.turn) < Threat::Four;
        let depth = if is_block { node.depth } else { node.depth - PLY };
        if number > 1 {
            let late_move_reduction =
                LOG[number as usize % 512] * LOG[(node.depth / PLY + 1) as usize % 512] * 9 / (16 * PLY);
            let reduction =
                late_move_reduction + policy_gap * POLICY_REDUCTION / PRIOR_SCALE as i32 - PLY * i32::from(node.is_pv);
            if reduction > 0 && depth > 0 {
                let score = self.score_move(cell, alpha, alpha + 1, depth - reduction, node.ply);
                if score <= alpha {
                    return score;
                }
            }
            let score = self.score_move(cell, alpha, alpha + 1, depth, node.ply);
            if score <= alpha || !node.is_pv {
                return score;
            }
        }
        self.score_move(cell, alpha, beta, depth, node.ply)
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

/// Brings the move with the highest prior to the front. Most nodes need only a move or two, so the rest are never
/// sorted.
fn pick_best(moves: &mut [(Cell, i32)]) -> (Cell, i32) {
    let top = moves.iter().map(|&(_, prior)| prior).max();
    moves.swap(0, moves.iter().position(|&(_, prior)| Some(prior) == top).unwrap_or(0));
    moves[0]
}
