//! What the search leaves out, or looks at less deeply.

use std::sync::LazyLock;

use super::node::{Node, NodeInfo, PLY};
use super::searcher::Searcher;
use crate::evaluation::WIN_THRESHOLD;
use crate::gomoku::board::{Cell, Threat};
use crate::gomoku::network::{MAX_EVAL, PRIOR_SCALE};

/// About what a search lowers a value by on average, or raises it by.
const USUAL_SWING: i32 = 64;

/// The natural logarithm of each index, times [`PLY`].
static LOG: LazyLock<[i32; 512]> =
    LazyLock::new(|| std::array::from_fn(|number| (f64::from(PLY) * (number.max(1) as f64).ln()).round() as i32));

impl Searcher<'_> {
    /// Returns a score if the moves need no search: by futility or razoring, after a null move, or by VCF.
    pub fn prune(&mut self, node: Node, info: NodeInfo) -> Option<i32> {
        let Node { alpha, beta, depth, ply, .. } = node;
        let by = &self.parameters;
        if !info.is_pv && beta.abs() < WIN_THRESHOLD {
            // The sharper the position, the wider the margin.
            let widened = |margin: i32, weight: i32| {
                margin * (64 + (info.swing - USUAL_SWING) * weight / USUAL_SWING).max(8) / 64
            };
            let futility_margin = by.futility_base
                + by.futility_per_ply * depth / PLY
                + by.futility_not_improving * i32::from(!info.is_improving)
                + by.futility_threatened * i32::from(info.is_threatened);
            if depth < 10 * PLY && info.eval - widened(futility_margin, by.futility_swing) >= beta {
                return Some(info.eval.midpoint(beta));
            }
            let razor_margin = by.razor_base + by.razor_per_square * depth * depth / (PLY * PLY);
            if info.eval + widened(razor_margin, by.razor_swing) < beta {
                return Some(self.vcf_score(ply).unwrap_or(info.eval));
            }
            let may_pass = depth >= 2 * PLY && !info.is_threatened && self.board.recent(0).is_some();
            if may_pass && info.eval >= beta + by.null_move_margin {
                let child = node.child(alpha, beta, depth - by.null_move_reduction - depth / 4, false);
                self.board.pass();
                let score = -self.search(child);
                self.board.undo();
                if score >= beta {
                    return Some(score.min(MAX_EVAL.max(beta)));
                }
            }
        }
        if info.entry.is_some() { None } else { self.vcf_score(ply).filter(|&win| win >= beta) }
    }

    /// How many moves a node tries. In the face of an open three, only the policy leaves any out.
    pub fn max_moves(&self, node: Node, info: NodeInfo) -> i32 {
        let by = &self.parameters;
        let sixteenths = by.moves_base + (by.moves_per_ply + by.moves_per_square * node.depth / PLY) * node.depth / PLY;
        match info {
            NodeInfo { is_threatened: true, .. } => i32::MAX,
            NodeInfo { is_improving: true, .. } => sixteenths / 16,
            _ => sixteenths * by.moves_not_improving / (16 * 64),
        }
    }

    /// How far a move's prior may lie below the best, and the move still be searched.
    pub fn max_policy_gap(&self, node: Node, info: NodeInfo) -> i32 {
        let by = &self.parameters;
        by.policy_gap_base
            + by.policy_gap_per_ply * node.depth / PLY
            + by.policy_gap_threatened * i32::from(info.is_threatened)
    }

    /// The depth that a move uses up. A forcing move leaves few replies, and a forced one has few rivals.
    pub fn cost(&self, cell: Cell, info: NodeInfo) -> i32 {
        match (self.board.info(cell).threat(self.board.turn), info.is_threatened) {
            (Threat::None, false) => PLY,
            (Threat::OpenThree | Threat::DoubleThree, false) => self.parameters.three_cost,
            (Threat::None | Threat::OpenThree | Threat::DoubleThree, true) => self.parameters.block_cost,
            (_, false) => self.parameters.four_cost,
            (_, true) => self.parameters.delaying_four_cost,
        }
    }

    /// How much less deeply the move in place `number` is searched at first.
    pub fn reduction(&self, node: Node, info: NodeInfo, number: i32, policy_gap: i32) -> i32 {
        let by = &self.parameters;
        let lateness = LOG[number as usize % 512] * LOG[(node.depth.max(0) / PLY + 1) as usize % 512];
        lateness * by.late_move_reduction / (32 * PLY)
            + policy_gap * by.policy_reduction / (2 * PRIOR_SCALE as i32)
            + by.not_improving_reduction * i32::from(!info.is_improving)
            + (USUAL_SWING - info.swing) * by.swing_reduction / USUAL_SWING
            + if info.is_pv { -by.pv_extension } else { by.cut_reduction * i32::from(node.is_cut) }
    }
}
