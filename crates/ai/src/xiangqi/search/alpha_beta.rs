//! Alpha-beta below the root.

use arrayvec::ArrayVec;
use shiziqi_rules::xiangqi::{Kind, Move, Position, Xiangqi};

use super::history::{Continuation, CorrectionKeys, History, PieceTo};
use super::movepick::MovePicker;
use super::path::{FOUL, Path};
use super::see::{piece_value, see_at_least};
use crate::driver::Limits;
use crate::evaluation::{WIN, WIN_THRESHOLD};
use crate::transposition::{Bound, Entry, TranspositionTable, score_from_table, score_to_table};
use crate::xiangqi::network::Network;

const MAX_PLIES: usize = 100;
/// No evaluation reaches this, so a score beyond it is a win by the rules.
const DECIDED: i32 = FOUL / 2;

pub struct Searcher<'a> {
    path: Path,
    network: &'a Network,
    table: &'a TranspositionTable<Move>,
    history: &'a mut History,
    limits: Limits,
    frames: Vec<Frame>,
    /// The depth of the current iteration. No line is extended beyond twice this.
    pub root_depth: i32,
    pub nodes: u64,
    pub stopped: bool,
}

/// What is kept for each ply of the line that is being searched.
#[derive(Clone, Default)]
struct Frame {
    /// The move that led here, unless that was a pass.
    piece_to: Option<PieceTo>,
    /// The static evaluation, or `None` in check.
    static_eval: Option<i32>,
    killer: Option<Move>,
    pv: ArrayVec<Move, MAX_PLIES>,
}

#[derive(Clone, Copy)]
pub struct Node {
    pub alpha: i32,
    pub beta: i32,
    pub depth: i32,
    pub ply: usize,
    /// Whether the node is expected to fail high.
    pub is_cut: bool,
    /// A move that is left out, to see whether any other will do.
    pub excluded: Option<Move>,
}

impl Node {
    pub const ROOT: Self = Self { alpha: -WIN, beta: WIN, depth: 0, ply: 0, is_cut: false, excluded: None };

    fn is_pv(self) -> bool {
        self.beta - self.alpha > 1
    }

    pub fn child(self, alpha: i32, beta: i32, depth: i32, is_cut: bool) -> Self {
        Self { alpha: -beta, beta: -alpha, depth, ply: self.ply + 1, is_cut, excluded: None }
    }
}

/// What is known of a node before its moves are tried.
#[derive(Clone, Copy)]
struct NodeInfo {
    entry: Option<Entry<Move>>,
    static_eval: Option<i32>,
    is_improving: bool,
}

/// What a search without the table's move showed.
enum Singularity {
    /// The plies to add to the table's move. They may be none, or negative.
    Extend(i32),
    /// Other moves fail high too, so the node ends with this score.
    MultiCut(i32),
}

impl<'a> Searcher<'a> {
    pub fn new(
        game: &Xiangqi,
        network: &'a Network,
        table: &'a TranspositionTable<Move>,
        history: &'a mut History,
        limits: Limits,
    ) -> Self {
        let frames = vec![Frame::default(); MAX_PLIES + 2];
        Self { path: Path::new(game), network, table, history, limits, frames, root_depth: 1, nodes: 0, stopped: false }
    }

    /// The play that is expected after the last move that was searched from the root.
    pub fn pv(&self) -> &[Move] {
        &self.frames[1].pv
    }

    /// The score of a move for its maker. `child` is the node that it leads to.
    #[inline]
    pub fn search_child(&mut self, mv: Move, child: Node) -> i32 {
        let position = self.path.position();
        self.frames[child.ply].piece_to = Some(PieceTo::of(position, mv));
        self.path.push(position.after(mv), position.kind_at(mv.to).is_some(), false);
        let score = -self.search(child);
        self.path.pop();
        score
    }

    fn search(&mut self, mut node: Node) -> i32 {
        let ply = node.ply;
        let position = *self.path.position();
        self.frames[ply].pv.clear();
        self.nodes += 1;
        self.stopped |= self.nodes.is_multiple_of(256) && self.limits.are_reached(self.nodes);
        if let Some(score) = self.path.adjudicate() {
            return score;
        }
        if self.stopped || ply >= MAX_PLIES {
            return 0;
        }
        // No mate from here can be quicker than one that is already known.
        if node.alpha >= WIN - ply as i32 - 1 || node.beta <= ply as i32 - WIN {
            return if node.alpha > 0 { node.alpha } else { node.beta };
        }
        let entry = if node.excluded.is_none() { self.probe(&position, ply) } else { None };
        let is_near_a_draw = self.path.quiet_plies() + 10 >= Xiangqi::MAX_QUIET_PLIES;
        if let Some(entry) = entry
            && entry.depth >= node.depth
            && !node.is_pv()
            && !is_near_a_draw
            && bound_settles(entry, node.beta)
        {
            return entry.score;
        }
        let correction_keys = CorrectionKeys::of(&position);
        let static_eval = match node.excluded {
            Some(_) => self.frames[ply].static_eval,
            None => (!position.is_in_check()).then(|| self.evaluate(&position, correction_keys)),
        };
        let earlier = ply.checked_sub(2).and_then(|ply| self.frames[ply].static_eval);
        let info = NodeInfo { entry, static_eval, is_improving: static_eval > earlier };
        self.frames[ply].static_eval = static_eval;
        self.frames[ply + 1].killer = None;
        if node.depth <= 0 {
            return self.quiescence(&position, node, info);
        }
        if let Some(score) = self.prune(&position, node, info) {
            return score;
        }
        // With no move to try first, a shallower search finds one sooner.
        if node.depth >= 4 && entry.is_none_or(|entry| entry.best.is_none()) && node.excluded.is_none() {
            node.depth -= 1;
        }
        let (score, best) = self.search_moves(&position, node, info);
        if !self.stopped && node.excluded.is_none() {
            let bound = self.store(&position, node, score, best);
            let is_informative =
                |static_eval: i32| if score > static_eval { bound != Bound::Upper } else { bound != Bound::Lower };
            let is_quiet = best.is_none_or(|best| position.kind_at(best.to).is_none()) && score.abs() < DECIDED;
            if let Some(static_eval) = static_eval
                && is_quiet
                && is_informative(static_eval)
            {
                self.history.update_correction(correction_keys, score - static_eval, node.depth);
            }
        }
        score
    }

    /// A score for a node that is so far from the window that its moves need not be searched.
    fn prune(&mut self, position: &Position, node: Node, info: NodeInfo) -> Option<i32> {
        let Node { alpha, beta, depth, ply, .. } = node;
        if node.is_pv() || node.excluded.is_some() || beta.abs() >= DECIDED {
            return None;
        }
        let static_eval = refine_eval(info.static_eval?, info.entry);
        if depth <= 8 && static_eval - 55 * (depth - i32::from(info.is_improving)) - 15 >= beta {
            return Some(static_eval.min(DECIDED - 1).midpoint(beta));
        }
        if depth <= 3 && static_eval + 150 + 170 * depth < alpha {
            let score = self.quiescence(position, Node { depth: 0, ..node }, info);
            return (score <= alpha).then_some(score);
        }
        // A side with only soldiers and guards may well be the worse for having to move.
        let is_mobile = || {
            [Kind::Chariot, Kind::Cannon, Kind::Horse]
                .iter()
                .any(|&kind| !position.pieces(position.turn(), kind).is_empty())
        };
        if depth < 3 || static_eval < beta || self.frames[ply].piece_to.is_none() || !is_mobile() {
            return None;
        }
        self.frames[ply + 1].piece_to = None;
        self.path.push(position.passed(), false, true);
        let reduction = 4 + depth / 4 + ((static_eval - beta) / 150).min(3);
        let score = -self.search(node.child(alpha, beta, depth - reduction, !node.is_cut));
        self.path.pop();
        (score >= beta).then_some(if score < DECIDED { score } else { beta })
    }

    /// The best score, with its move if that is above alpha.
    fn search_moves(&mut self, position: &Position, mut node: Node, info: NodeInfo) -> (i32, Option<Move>) {
        let continuation = self.continuation(node.ply);
        let delicate = position.delicate_points();
        let is_pv = node.is_pv();
        let table_move = info.entry.and_then(|entry| entry.best);
        let mut picker = MovePicker::new(position, table_move, self.frames[node.ply].killer, continuation);
        let mut best_score = -WIN;
        let mut best = None;
        let mut count = 0;
        let mut failed_moves = ArrayVec::<Move, 32>::new();
        while let Some(mv) = picker.next(position, self.history) {
            let is_delicate = delicate.contains(mv.from) || delicate.contains(mv.to);
            if Some(mv) == node.excluded || (is_delicate && !position.is_safe(mv)) {
                continue;
            }
            count += 1;
            let is_quiet = position.kind_at(mv.to).is_none();
            let history_score = if is_quiet { self.history.of_quiet(position, mv, continuation) } else { 0 };
            let gives_check = position.gives_check(mv);
            let reduction =
                late_move_reduction(node.depth, count) + 512 * i32::from(!info.is_improving) - history_score / 10;
            if best_score > -DECIDED {
                picker.skips_quiets |= count >= (5 + node.depth * node.depth) * (2 + i32::from(info.is_improving)) / 3;
                let depth_left = (node.depth - reduction / 1024).max(0);
                let is_futile =
                    info.static_eval.is_some_and(|static_eval| static_eval + 90 + 75 * depth_left <= node.alpha);
                let max_loss = if is_quiet && !gives_check { 25 * depth_left * depth_left } else { 130 * node.depth };
                if (is_quiet && !gives_check && depth_left < 8 && is_futile) || !see_at_least(position, mv, -max_loss) {
                    continue;
                }
            }
            let singularity = match info.entry {
                Some(entry) if Some(mv) == table_move => self.singular_extension(node, entry),
                _ => Singularity::Extend(0),
            };
            let extension = match singularity {
                Singularity::MultiCut(score) => return (score, None),
                Singularity::Extend(0) => {
                    i32::from(gives_check && node.depth <= 2 && self.may_extend(node) && see_at_least(position, mv, 0))
                }
                Singularity::Extend(plies) => plies,
            };
            let reduction =
                reduction + 1024 * (i32::from(node.is_cut) - i32::from(is_pv) - i32::from(gives_check || !is_quiet));
            let score = self.search_move(mv, node, node.depth - 1 + extension, (count > 1).then_some(reduction / 1024));
            if self.stopped {
                break;
            }
            best_score = best_score.max(score);
            if score > node.alpha {
                node.alpha = score;
                best = Some(mv);
                if is_pv {
                    self.update_pv(node.ply, mv);
                }
                if score >= node.beta {
                    self.update_history(position, node, mv, &failed_moves);
                    break;
                }
            } else {
                failed_moves.try_push(mv).ok();
            }
        }
        match count {
            0 if node.excluded.is_some() => (node.alpha, None),
            0 => (node.ply as i32 - WIN, None),
            _ => (best_score, best),
        }
    }

    /// Scores a move by principal variation search. Each move but the first has a `reduction`, and gets the whole
    /// window only once a null window says that it is good.
    pub fn search_move(&mut self, mv: Move, node: Node, depth: i32, reduction: Option<i32>) -> i32 {
        let Node { alpha, beta, .. } = node;
        let Some(reduction) = reduction else {
            return self.search_child(mv, node.child(alpha, beta, depth, !node.is_pv() && !node.is_cut));
        };
        let reduced = (depth - reduction).max(1).min(depth);
        let mut score = self.search_child(mv, node.child(alpha, alpha + 1, reduced, reduced < depth || !node.is_cut));
        if score > alpha && reduced < depth {
            score = self.search_child(mv, node.child(alpha, alpha + 1, depth, !node.is_cut));
        }
        if score > alpha && node.is_pv() {
            score = self.search_child(mv, node.child(alpha, beta, depth, false));
        }
        score
    }

    /// Searches the node without the table's move, which earns an extension if no other move comes near it.
    fn singular_extension(&mut self, node: Node, entry: Entry<Move>) -> Singularity {
        let is_trusted = entry.depth + 3 >= node.depth && entry.bound != Bound::Upper && entry.score.abs() < DECIDED;
        if node.depth < 6 || !is_trusted || !self.may_extend(node) {
            return Singularity::Extend(0);
        }
        let bar = entry.score - 3 * node.depth / 2;
        let others = Node { alpha: bar - 1, beta: bar, depth: (node.depth - 1) / 2, excluded: entry.best, ..node };
        match self.search(others) {
            score if score < bar => Singularity::Extend(1 + i32::from(score < bar - 20 && !node.is_pv())),
            _ if bar >= node.beta => Singularity::MultiCut(bar),
            _ => Singularity::Extend(-i32::from(entry.score >= node.beta || node.is_cut)),
        }
    }

    /// Searches beyond the depth, trying only captures that do not lose, or the ways out of a check.
    fn quiescence(&mut self, position: &Position, mut node: Node, info: NodeInfo) -> i32 {
        let stand_pat = info.static_eval.map(|static_eval| refine_eval(static_eval, info.entry));
        let window = Node { depth: 0, ..node };
        let mut best_score = stand_pat.unwrap_or(node.ply as i32 - WIN);
        let mut best = None;
        if best_score >= node.beta {
            return best_score;
        }
        node.alpha = node.alpha.max(best_score);
        let table_move = info.entry.and_then(|entry| entry.best).filter(|mv| position.kind_at(mv.to).is_some());
        let mut picker = MovePicker::new(position, table_move, None, self.continuation(node.ply));
        picker.skips_quiets = stand_pat.is_some();
        while let Some(mv) = picker.next(position, self.history) {
            if best_score > -DECIDED && picker.has_only_losing_captures() {
                break;
            }
            let is_futile = stand_pat
                .is_some_and(|stand_pat| stand_pat + 150 + 3 * piece_value(position.kind_at(mv.to)) / 2 <= node.alpha);
            if is_futile || !position.is_safe(mv) {
                continue;
            }
            let score = self.search_child(mv, node.child(node.alpha, node.beta, 0, false));
            best_score = best_score.max(score);
            picker.skips_quiets |= best_score > -DECIDED;
            if score > node.alpha {
                node.alpha = score;
                best = Some(mv);
            }
            if score >= node.beta {
                break;
            }
        }
        if !self.stopped {
            self.store(position, window, best_score, best);
        }
        best_score
    }

    /// The static evaluation. It fades as the draw for want of a capture nears, so that the side that is ahead makes
    /// progress.
    fn evaluate(&self, position: &Position, correction_keys: CorrectionKeys) -> i32 {
        let faded = self.network.evaluate(position) * (200 - self.path.quiet_plies().min(120) as i32) / 200;
        (faded + self.history.correction(correction_keys)).clamp(1 - DECIDED, DECIDED - 1)
    }

    fn update_history(&mut self, position: &Position, node: Node, best: Move, failed_moves: &[Move]) {
        let continuation = self.continuation(node.ply);
        let bonus = (180 * node.depth - 60).min(1800);
        let is_quiet = position.kind_at(best.to).is_none();
        if is_quiet {
            self.frames[node.ply].killer = Some(best);
        }
        self.history.update(position, best, continuation, bonus);
        for &mv in failed_moves.iter().filter(|mv| is_quiet || position.kind_at(mv.to).is_some()) {
            self.history.update(position, mv, continuation, -bonus);
        }
    }

    fn may_extend(&self, node: Node) -> bool {
        (node.ply as i32) < 2 * self.root_depth
    }

    fn continuation(&self, ply: usize) -> Continuation {
        [self.frames[ply].piece_to, self.frames[ply.saturating_sub(1)].piece_to]
    }

    fn update_pv(&mut self, ply: usize, mv: Move) {
        let rest = self.frames[ply + 1].pv.iter().copied();
        self.frames[ply].pv = std::iter::once(mv).chain(rest).take(MAX_PLIES).collect();
    }

    fn probe(&self, position: &Position, ply: usize) -> Option<Entry<Move>> {
        self.table.probe(position.key()).map(|entry| Entry { score: score_from_table(entry.score, ply), ..entry })
    }

    fn store(&self, position: &Position, node: Node, score: i32, best: Option<Move>) -> Bound {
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

/// Whether an entry shows which side of `bar` the true score is on.
fn bound_settles(entry: Entry<Move>, bar: i32) -> bool {
    entry.bound == Bound::Exact || (entry.bound == Bound::Lower) == (entry.score >= bar)
}

fn refine_eval(static_eval: i32, entry: Option<Entry<Move>>) -> i32 {
    entry
        .filter(|&entry| bound_settles(entry, static_eval) && entry.score.abs() < DECIDED)
        .map_or(static_eval, |entry| entry.score)
}

/// The reduction of the move that is tried in place `count`, in 1024ths of a ply.
fn late_move_reduction(depth: i32, count: i32) -> i32 {
    // About 16 times the logarithm to base 2.
    let log = |number: i32| (((number as f32).to_bits() >> 19) as i32) - (127 << 4);
    600 + log(depth) * log(count) * 13 / 16
}
