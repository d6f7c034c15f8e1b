//! One thread's state, and how it uses the network, the table and the histories.

use shiziqi_rules::xiangqi::{Move, Position, Xiangqi};

use super::history::{Context, CorrectionKeys, History};
use super::movepick::{MovePicker, Ordering};
use super::node::{DECIDED, Frame, MAX_PLIES, Node, NodeInfo};
use super::path::Path;
use crate::driver::Limits;
use crate::evaluation::WIN_THRESHOLD;
use crate::transposition::{Bound, Entry, TranspositionTable, score_from_table, score_to_table};
use crate::xiangqi::network::{Accumulator, Network, SCALE_ONE, fade};
use crate::xiangqi::parameters::Parameters;

pub struct Searcher<'a> {
    pub path: Path,
    pub parameters: Parameters,
    pub table: &'a TranspositionTable<Move>,
    pub history: &'a mut History,
    pub limits: Limits,
    pub frames: Vec<Frame>,
    /// The depth of the current iteration. No line is extended beyond twice this.
    pub root_depth: i32,
    pub nodes: u64,
    pub stopped: bool,
    network: &'a Network,
    /// By ply, as far as the search has been.
    accumulators: Vec<Accumulator>,
}

impl<'a> Searcher<'a> {
    pub fn new(
        game: &Xiangqi,
        network: &'a Network,
        table: &'a TranspositionTable<Move>,
        history: &'a mut History,
        limits: Limits,
    ) -> Self {
        let position = game.position();
        let mut root = Accumulator::EMPTY;
        let static_eval = root.update(&Accumulator::EMPTY, network, position);
        let mut frames = vec![Frame::default(); MAX_PLIES + 3];
        frames[0].static_eval = (!position.is_in_check()).then_some(static_eval);
        Self {
            path: Path::new(game),
            parameters: network.parameters,
            table,
            history,
            limits,
            frames,
            root_depth: 1,
            nodes: 0,
            stopped: false,
            network,
            accumulators: vec![root],
        }
    }

    /// The play that is expected after the last move that was searched from the root.
    pub fn pv(&self) -> &[Move] {
        &self.frames[1].pv
    }

    pub fn update_pv(&mut self, ply: usize, mv: Move) {
        let rest = self.frames[ply + 1].pv.iter().copied();
        self.frames[ply].pv = std::iter::once(mv).chain(rest).take(MAX_PLIES).collect();
    }

    /// Evaluates a node, unless it is in check or is being searched again without a move.
    #[inline(always)]
    pub fn examine(&mut self, position: &Position, node: Node, entry: Option<Entry<Move>>) -> NodeInfo {
        let ply = node.ply;
        let earlier = |back: usize| self.frames[ply.saturating_sub(back)].piece_to;
        let mut context = Context { earlier: [earlier(0), earlier(1), earlier(3)], ..Context::default() };
        if node.excluded.is_none() {
            self.frames[ply].evaluated_ply = self.frames[ply - 1].evaluated_ply;
            self.frames[ply].static_eval =
                if position.is_in_check() { None } else { Some(self.evaluate(position, ply, &context)) };
        }
        let static_eval = self.frames[ply].static_eval;
        if static_eval.is_some() {
            context.attacked = self.accumulators[ply].features.attacks[!position.turn() as usize].all;
        }
        let two_plies_before = ply.checked_sub(2).and_then(|ply| self.frames[ply].static_eval);
        NodeInfo { entry, static_eval, is_improving: static_eval > two_plies_before, context }
    }

    /// The static evaluation, faded and corrected.
    #[inline(always)]
    fn evaluate(&mut self, position: &Position, ply: usize, context: &Context) -> i32 {
        if self.accumulators.len() <= ply {
            self.accumulators.resize(ply + 4, Accumulator::EMPTY);
        }
        let correction = self.history.correction(CorrectionKeys::of(position, context.earlier));
        let source = std::mem::replace(&mut self.frames[ply].evaluated_ply, ply);
        let (earlier, own) = self.accumulators.split_at_mut(ply);
        let score = own[0].update(&earlier[source], self.network, position);
        // A table needs no correction, and a drawish ending little.
        let Some(scale) = own[0].scale else { return score };
        let correction = correction * i32::from(scale.min(SCALE_ONE)) / i32::from(SCALE_ONE);
        let faded = score * fade(self.path.quiet_plies()) / 200;
        (faded + correction * self.parameters.correction_weight / 4096).clamp(1 - DECIDED, DECIDED - 1)
    }

    #[inline(always)]
    pub fn next_move(&self, picker: &mut MovePicker, position: &Position, ply: usize, info: &NodeInfo) -> Option<Move> {
        let ordering = Ordering {
            history: self.history,
            context: &info.context,
            features: info.static_eval.map(|_| &self.accumulators[ply].features),
            policy: &self.network.policy,
            killer: self.frames[ply].killer,
            parameters: &self.parameters,
        };
        picker.next(position, &ordering)
    }

    /// Sorts the root's moves as any other node's would be tried.
    pub fn order_root_moves(&self, moves: &mut [Move]) {
        let position = self.path.position();
        let entry = self.probe(position, 0);
        let static_eval = self.frames[0].static_eval;
        let info = NodeInfo { entry, static_eval, is_improving: false, context: Context::default() };
        let mut picker = MovePicker::new(position, info.table_move());
        let order: Vec<Move> = std::iter::from_fn(|| self.next_move(&mut picker, position, 0, &info)).collect();
        moves.sort_by_cached_key(|mv| order.iter().position(|ordered| ordered == mv).unwrap_or(usize::MAX));
    }

    /// Rewards the move that cut a node off, at the cost of those that were tried before it.
    pub fn record_cut_off(&mut self, position: &Position, node: Node, info: &NodeInfo, best: Move, failed: &[Move]) {
        let scaled = |per_ply: i32| per_ply * (3 * node.depth - 1).min(30) / 3;
        let is_quiet = position.kind_at(best.to).is_none();
        self.frames[node.ply].cut_offs += 1;
        if is_quiet {
            self.frames[node.ply].killer = Some(best);
        }
        self.history.update(position, best, &info.context, scaled(self.parameters.history_bonus));
        for &mv in failed.iter().filter(|mv| is_quiet || position.kind_at(mv.to).is_some()) {
            self.history.update(position, mv, &info.context, -scaled(self.parameters.history_penalty));
        }
    }

    /// Stores the result of a node's search, and learns from how it differs from what was expected.
    pub fn record_result(&mut self, position: &Position, node: Node, info: &NodeInfo, score: i32, best: Option<Move>) {
        let bound = self.store(position, node, score, best);
        if bound == Bound::Upper
            && let Some(keys) = self.frames[node.ply - 1].quiet_keys
        {
            self.history.update_quiet(keys, self.parameters.unrefuted_bonus * node.depth.min(10));
        }
        let Some(static_eval) = info.static_eval else { return };
        let is_informative = bound != if score > static_eval { Bound::Upper } else { Bound::Lower };
        if is_informative && best.is_none_or(|best| position.kind_at(best.to).is_none()) && score.abs() < DECIDED {
            let keys = CorrectionKeys::of(position, info.context.earlier);
            self.history.update_correction(keys, score - static_eval, node.depth);
        }
    }

    #[inline(always)]
    pub fn probe(&self, position: &Position, ply: usize) -> Option<Entry<Move>> {
        self.table.probe(position.key()).map(|entry| Entry { score: score_from_table(entry.score, ply), ..entry })
    }

    pub fn store(&self, position: &Position, node: Node, score: i32, best: Option<Move>) -> Bound {
        let bound = match score {
            _ if score >= node.beta => Bound::Lower,
            _ if score <= node.alpha => Bound::Upper,
            _ => Bound::Exact,
        };
        // A foul depends on the path to the position, so its score holds for no other visit. Its move is still worth
        // trying.
        let is_a_foul = (DECIDED..WIN_THRESHOLD).contains(&score.abs());
        let entry = if is_a_foul {
            Entry { score: -WIN_THRESHOLD, best, depth: 0, bound: Bound::Lower }
        } else {
            Entry { score: score_to_table(score, node.ply), best, depth: node.depth, bound }
        };
        self.table.store(position.key(), entry);
        bound
    }
}
