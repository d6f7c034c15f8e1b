//! Alpha-beta below the root.

use arrayvec::ArrayVec;
use multiversion::multiversion;
use shiziqi_rules::xiangqi::{Move, Position, Xiangqi};

use super::history::{PieceTo, QuietKeys};
use super::movepick::MovePicker;
use super::node::{DECIDED, MAX_PLIES, Node, NodeInfo};
use super::pruning::Candidate;
use super::searcher::Searcher;
use super::see::see_at_least;
use crate::evaluation::WIN;
use crate::transposition::{Bound, Entry};

/// What a search without the table's move showed.
enum Singularity {
    /// The plies to add to the table's move. They may be none, or negative.
    Extend(i32),
    /// Other moves fail high too, so the node ends with this score.
    MultiCut(i32),
}

impl Searcher<'_> {
    /// The score of a move for its maker. `child` is the node that it leads to.
    #[inline]
    pub fn search_child(&mut self, position: &Position, mv: Move, child: Node) -> i32 {
        search_child(self, position, mv, child)
    }

    /// The score of `position`, which is the last of the path.
    #[inline]
    pub fn search(&mut self, position: &Position, node: Node) -> i32 {
        search(self, position, node)
    }

    #[inline(always)]
    fn search_node(&mut self, position: &Position, mut node: Node) -> i32 {
        let ply = node.ply;
        self.frames[ply].pv.clear();
        self.nodes += 1;
        self.stopped |= self.nodes.is_multiple_of(64) && self.limits.are_reached(self.nodes);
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
        let entry = if node.excluded.is_none() { self.probe(position, ply) } else { None };
        let is_near_a_draw = self.path.quiet_plies() + 10 >= Xiangqi::MAX_QUIET_PLIES;
        if let Some(entry) = entry
            && entry.depth >= node.depth
            && !node.is_pv()
            && !is_near_a_draw
            && entry.settles(node.beta)
        {
            return entry.score;
        }
        let info = self.examine(position, node, entry);
        if node.depth <= 0 || self.is_hopeless(node, &info) {
            self.frames[ply].quiet_keys = None;
            let score = self.quiescence(position, node, &info);
            if node.depth <= 0 || score <= node.alpha {
                return score;
            }
        }
        self.frames[ply + 1].killer = None;
        self.frames[ply + 2].cut_offs = 0;
        if let Some(score) = self.prune_node(position, node, &info) {
            return score;
        }
        // With no move to try first, a shallower search finds one sooner.
        if node.depth >= 4 && info.table_move().is_none() && node.excluded.is_none() {
            node.depth -= 1;
        }
        let (score, best) = self.search_moves(position, node, &info);
        if !self.stopped && node.excluded.is_none() {
            self.record_result(position, node, &info, score, best);
        }
        score
    }

    /// The best score, with its move if that is above alpha.
    #[inline(always)]
    fn search_moves(&mut self, position: &Position, mut node: Node, info: &NodeInfo) -> (i32, Option<Move>) {
        let delicate = position.delicate_points();
        let is_pv = node.is_pv();
        let max_moves = self.max_moves(node, info);
        let mut picker = MovePicker::new(position, info.table_move());
        let mut best_score = -WIN;
        let mut best = None;
        let mut number = 0;
        let mut failed = ArrayVec::<Move, 32>::new();
        while let Some(mv) = self.next_move(&mut picker, position, node.ply, info) {
            let is_delicate = delicate.contains(mv.from) || delicate.contains(mv.to);
            if Some(mv) == node.excluded || (is_delicate && !position.is_safe(mv)) {
                continue;
            }
            number += 1;
            let quiet_keys = position.kind_at(mv.to).is_none().then(|| QuietKeys::of(position, mv, &info.context));
            let history = quiet_keys.map(|keys| self.history.of_quiet(keys));
            let gives_check = position.gives_check(mv);
            let candidate = Candidate { mv, number, history, policy_gap: picker.policy_gap, gives_check };
            if best_score > -DECIDED {
                picker.skips_quiets |= number >= max_moves;
                if self.prunes_move(position, node, info, candidate) {
                    continue;
                }
            }
            let singularity = match info.entry {
                Some(entry) if entry.best == Some(mv) => self.singular_extension(position, node, entry),
                _ => Singularity::Extend(0),
            };
            let extension = match singularity {
                Singularity::MultiCut(score) => return (score, None),
                Singularity::Extend(0) => i32::from(self.is_forcing(position, node, info, candidate)),
                Singularity::Extend(plies) => plies,
            };
            let reduction = (number > 1).then(|| self.reduction(position, node, info, candidate));
            self.frames[node.ply].quiet_keys = quiet_keys;
            let score = self.search_move(position, mv, node, node.depth - 1 + extension, reduction);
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
                    self.record_cut_off(position, node, info, mv, &failed);
                    break;
                }
            } else {
                failed.try_push(mv).ok();
            }
        }
        match number {
            0 if node.excluded.is_some() => (node.alpha, None),
            0 => (node.ply as i32 - WIN, None),
            _ => (best_score, best),
        }
    }

    /// Scores a move by principal variation search. Each move but the first has a `reduction`, and gets the whole
    /// window only once a null window says that it is good.
    pub fn search_move(
        &mut self,
        position: &Position,
        mv: Move,
        node: Node,
        depth: i32,
        reduction: Option<i32>,
    ) -> i32 {
        let Node { alpha, beta, .. } = node;
        let Some(reduction) = reduction else {
            return self.search_child(position, mv, node.child(alpha, beta, depth, !node.is_pv() && !node.is_cut));
        };
        let reduced = (depth - reduction).max(1).min(depth);
        let mut depth = depth;
        let mut score =
            self.search_child(position, mv, node.child(alpha, alpha + 1, reduced, reduced < depth || !node.is_cut));
        if score > alpha && reduced < depth {
            depth += i32::from(score > alpha + self.parameters.deeper_margin && self.may_extend(node));
            score = self.search_child(position, mv, node.child(alpha, alpha + 1, depth, !node.is_cut));
        }
        if score > alpha && node.is_pv() {
            score = self.search_child(position, mv, node.child(alpha, beta, depth, false));
        }
        score
    }

    /// Searches the node without the table's move, which earns an extension if no other move comes near it.
    fn singular_extension(&mut self, position: &Position, node: Node, entry: Entry<Move>) -> Singularity {
        let is_trusted = entry.depth + 3 >= node.depth && entry.bound != Bound::Upper && entry.score.abs() < DECIDED;
        if node.depth < 6 || !is_trusted || !self.may_extend(node) {
            return Singularity::Extend(0);
        }
        let bar = entry.score - self.parameters.singular_margin * node.depth / 16;
        let far_below = bar - self.parameters.double_extension_margin;
        let others = Node { alpha: bar - 1, beta: bar, depth: (node.depth - 1) / 2, excluded: entry.best, ..node };
        match self.search(position, others) {
            score if score < bar => Singularity::Extend(1 + i32::from(score < far_below && !node.is_pv())),
            _ if bar >= node.beta => Singularity::MultiCut(bar),
            _ if entry.score >= node.beta => Singularity::Extend(-2),
            _ => Singularity::Extend(-i32::from(node.is_cut)),
        }
    }

    /// Whether a move costs no depth: a check that loses little, or the only answer to a check.
    #[inline(always)]
    fn is_forcing(&self, position: &Position, node: Node, info: &NodeInfo, candidate: Candidate) -> bool {
        let by = &self.parameters;
        let is_a_sound_check = || candidate.gives_check && see_at_least(position, candidate.mv, -by.sound_check_loss);
        let is_the_only_answer = || {
            if info.static_eval.is_some() || candidate.number > 1 {
                return false;
            }
            let mut picker = MovePicker::new(position, None);
            let moves = std::iter::from_fn(|| self.next_move(&mut picker, position, node.ply, info));
            moves.filter(|&mv| position.is_safe(mv)).nth(1).is_none()
        };
        self.may_extend(node) && (is_a_sound_check() || is_the_only_answer())
    }

    fn may_extend(&self, node: Node) -> bool {
        (node.ply as i32) < 2 * self.root_depth
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt+lzcnt"))]
fn search_child(searcher: &mut Searcher, position: &Position, mv: Move, child: Node) -> i32 {
    let after = position.after(mv);
    searcher.table.prefetch(after.key());
    searcher.frames[child.ply].piece_to = Some(PieceTo::of(position, mv));
    searcher.path.push(&after, position.kind_at(mv.to).is_some(), false);
    let score = -searcher.search(&after, child);
    searcher.path.pop();
    score
}

/// Sets of points are 128 bits wide, and the newer instructions shift and count them much faster.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt+lzcnt"))]
fn search(searcher: &mut Searcher, position: &Position, node: Node) -> i32 {
    searcher.search_node(position, node)
}
