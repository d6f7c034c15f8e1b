//! What the search leaves out, or looks at less deeply.

use shiziqi_rules::xiangqi::{Kind, Move, Position};

use super::movepick::MovePicker;
use super::node::{DECIDED, Node, NodeInfo, PLY};
use super::searcher::Searcher;
use super::see::{piece_value, see_at_least};
use crate::xiangqi::network::policy::PRIOR_SCALE;

/// What is known of a move before it is made.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub mv: Move,
    /// Its place among the node's legal moves, from 1.
    pub number: i32,
    /// Its history, or `None` for a capture.
    pub history: Option<i32>,
    /// How far its prior lies below the highest.
    pub policy_gap: i32,
    pub gives_check: bool,
}

impl Searcher<'_> {
    /// A score for a node that is so far above the window that its moves need not be searched.
    #[inline(always)]
    pub fn prune_node(&mut self, position: &Position, node: Node, info: &NodeInfo) -> Option<i32> {
        let Node { beta, depth, .. } = node;
        let eval = info.eval().filter(|_| !node.is_pv() && node.excluded.is_none() && beta.abs() < DECIDED)?;
        let by = &self.parameters;
        let margin = by.reverse_futility_base + by.reverse_futility_per_ply * (depth - i32::from(info.is_improving));
        if depth <= 10 && eval - margin >= beta {
            return Some(eval.midpoint(beta));
        }
        if depth >= 3
            && eval >= beta
            && let Some(score) = self.null_move(position, node, eval - beta)
        {
            return Some(score);
        }
        if depth >= 4 { self.probcut(position, node, info) } else { None }
    }

    /// Whether a node is so far below the window that only captures are worth trying.
    #[inline(always)]
    pub fn is_hopeless(&self, node: Node, info: &NodeInfo) -> bool {
        let margin = self.parameters.razor_base + self.parameters.razor_per_ply * node.depth;
        let may_prune = node.depth <= 3 && !node.is_pv() && node.excluded.is_none() && node.alpha < DECIDED;
        may_prune && info.eval().is_some_and(|eval| eval + margin < node.alpha)
    }

    /// The score of a pass, if even that reaches beta. The evaluation is `lead` above beta.
    fn null_move(&mut self, position: &Position, node: Node, lead: i32) -> Option<i32> {
        let has = |kind| !position.pieces(position.turn(), kind).is_empty();
        // A side with only soldiers and guards may well be the worse for having to move.
        if self.frames[node.ply].piece_to.is_none() || !(has(Kind::Chariot) || has(Kind::Cannon) || has(Kind::Horse)) {
            return None;
        }
        let by = &self.parameters;
        let reduction =
            by.null_move_base + by.null_move_per_ply * node.depth + by.null_move_per_lead * lead.min(450) / 100;
        let passed = position.passed();
        self.frames[node.ply].quiet_keys = None;
        self.frames[node.ply + 1].piece_to = None;
        self.path.push(&passed, false, true);
        let score = -self.search(&passed, node.child(node.alpha, node.beta, node.depth - reduction / PLY, false));
        self.path.pop();
        (score >= node.beta).then_some(if score < DECIDED { score } else { node.beta })
    }

    /// A score above beta, if a capture is far above it in a much shallower search.
    fn probcut(&mut self, position: &Position, node: Node, info: &NodeInfo) -> Option<i32> {
        let margin = self.parameters.probcut_margin;
        let bar = node.beta + margin;
        if info.entry.is_some_and(|entry| entry.score < bar) {
            return None;
        }
        let mut picker = MovePicker::new(position, None);
        picker.skips_quiets = true;
        self.frames[node.ply].quiet_keys = None;
        while let Some(mv) = self.next_move(&mut picker, position, node.ply, info) {
            if !see_at_least(position, mv, bar - info.static_eval?) || !position.is_safe(mv) {
                continue;
            }
            let mut score = self.search_child(position, mv, node.child(bar - 1, bar, 0, false));
            if score >= bar && node.depth > 4 {
                score = self.search_child(position, mv, node.child(bar - 1, bar, node.depth - 4, !node.is_cut));
            }
            if score >= bar && !self.stopped {
                self.store(position, Node { depth: node.depth - 3, ..node }, score, Some(mv));
                return Some(if score < DECIDED { score - margin } else { score });
            }
        }
        None
    }

    /// How many moves a node tries before it skips the remaining quiet ones.
    #[inline(always)]
    pub fn max_moves(&self, node: Node, info: &NodeInfo) -> i32 {
        let sixteenths = self.parameters.moves_base + self.parameters.moves_per_square * node.depth * node.depth;
        sixteenths * (2 + i32::from(info.is_improving)) / 32
    }

    /// Whether a move is too unpromising to be searched.
    #[inline(always)]
    pub fn prunes_move(&self, position: &Position, node: Node, info: &NodeInfo, candidate: Candidate) -> bool {
        let Candidate { mv, history, policy_gap, gives_check, .. } = candidate;
        let by = &self.parameters;
        let depth_left = (node.depth - self.lateness(node, info, candidate) / PLY).max(0);
        let is_futile = |gain: i32| depth_left < 8 && info.static_eval.is_some_and(|eval| eval + gain <= node.alpha);
        match history {
            _ if gives_check => !see_at_least(position, mv, -by.check_loss_base - by.capture_loss * node.depth),
            None => {
                is_futile(piece_value(position.kind_at(mv.to)) + by.capture_futility_per_ply * (depth_left + 1))
                    || !see_at_least(position, mv, -by.capture_loss * node.depth)
            }
            Some(history) => {
                let attacked = info.context.attacked;
                let may_be_taken = info.static_eval.is_none() || attacked.contains(mv.to) || attacked.contains(mv.from);
                history < -by.history_pruning * node.depth
                    || policy_gap > by.policy_gap_base + by.policy_gap_per_ply * node.depth
                    || is_futile(by.futility_base + by.futility_per_ply * depth_left)
                    || (may_be_taken && !see_at_least(position, mv, -by.quiet_loss * depth_left * depth_left))
            }
        }
    }

    /// The plies by which a move's first search is shortened.
    #[inline(always)]
    pub fn reduction(&self, position: &Position, node: Node, info: &NodeInfo, candidate: Candidate) -> i32 {
        let by = &self.parameters;
        let is_quiet = candidate.history.is_some();
        let expects_a_capture = info.table_move().is_some_and(|mv| position.kind_at(mv.to).is_some());
        let reduction = self.lateness(node, info, candidate)
            + by.cut_reduction * i32::from(node.is_cut)
            + by.table_capture_reduction * i32::from(expects_a_capture && is_quiet)
            + by.refuted_reduction * i32::from(self.frames[node.ply + 1].cut_offs > 3)
            - by.pv_extension * i32::from(node.is_pv())
            - by.check_extension * i32::from(candidate.gives_check)
            - by.capture_extension * i32::from(!is_quiet);
        reduction / PLY
    }

    /// The part of a move's reduction that comes from its place in the order, its prior and its history.
    #[inline(always)]
    fn lateness(&self, node: Node, info: &NodeInfo, candidate: Candidate) -> i32 {
        // About 16 times the logarithm to base 2.
        let log = |number: i32| (((number as f32).to_bits() >> 19) as i32) - (127 << 4);
        let by = &self.parameters;
        by.reduction_base
            + log(node.depth) * log(candidate.number) * by.late_move_reduction / 64
            + candidate.policy_gap * by.policy_reduction / PRIOR_SCALE
            + by.not_improving_reduction * i32::from(!info.is_improving)
            - candidate.history.unwrap_or(0) * by.history_extension / 8192
    }
}
