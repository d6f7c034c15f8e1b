//! Alpha-beta on one thread. Each move's prior decides how deeply it is searched.

use super::node::{MAX_PLIES, Node, NodeInfo, PLY};
use super::searcher::Searcher;
use crate::evaluation::{WIN, WIN_THRESHOLD};
use crate::gomoku::board::{Cell, Threat};
use crate::gomoku::network::MAX_EVAL;
use crate::transposition::{Bound, Entry, score_from_table, score_to_table};

/// The table's move, in a search of a node's moves.
#[derive(Clone, Copy)]
enum TableMove {
    /// It is tried first, with this much more depth.
    First { extension: i32 },
    /// It is left out, to see whether any other will do.
    Excluded,
}

impl Searcher<'_> {
    /// Scores `cell` for the side to move. `child` is the node that it leads to.
    fn score_move(&mut self, cell: Cell, child: Node) -> i32 {
        let key = self.board.key_after(cell);
        self.nodes += 1;
        if child.depth > 0 {
            self.table.prefetch(key);
        } else if let Some(cached) = self.eval_cache.get(key)
            && (cached.has_no_vcf() || i32::from(cached.value.score) >= child.beta)
        {
            return -i32::from(cached.value.score);
        }
        self.board.place(cell);
        let score = -self.search(child);
        self.board.undo();
        score
    }

    pub fn search(&mut self, mut node: Node) -> i32 {
        let Node { alpha, beta, depth, ply, .. } = node;
        if self.nodes >= self.next_check {
            self.stopped = self.stopped || self.limits.are_reached(self.nodes);
            self.next_check = self.nodes + 64;
        }
        if let Some(end) = self.board.forced_result() {
            return end.signum() * (WIN - ply as i32 - end.abs());
        }
        if self.stopped || ply >= MAX_PLIES || self.board.empty().is_empty() {
            return 0;
        }
        if let Some(block) = self.board.find(!self.board.turn, Threat::Five) {
            self.static_evals[ply] = self.static_evals[ply.saturating_sub(2)];
            return self.score_move(block, node.child(alpha, beta, depth, !node.is_cut));
        }
        // No win from here can be quicker than one that is already known.
        if alpha >= WIN - ply as i32 - 3 {
            return alpha;
        }
        if depth <= 0 {
            let static_eval = self.cached_eval().score.into();
            return if static_eval >= beta { static_eval } else { self.vcf_score(ply).unwrap_or(static_eval) };
        }

        let key = self.board.key();
        let is_pv = beta - alpha > 1;
        let entry = self.table.probe(key).map(|entry| Entry { score: score_from_table(entry.score, ply), ..entry });
        if let Some(entry) = entry
            && !is_pv
            && (entry.depth + self.parameters.table_tolerance >= depth || entry.score.abs() >= WIN_THRESHOLD)
            && entry.settles(beta)
        {
            return entry.score;
        }
        let info = self.examine(node, entry, is_pv);
        if let Some(score) = self.prune(node, info) {
            return score;
        }
        if entry.is_none_or(|entry| entry.best.is_none()) && depth >= 4 * PLY {
            node.depth -= self.parameters.no_table_move_reduction;
        }
        // A line that has not been the principal one for some depths is seldom worth the whole depth at once.
        if is_pv && let Some(entry) = entry {
            let shortfall = (node.depth - entry.depth - PLY).clamp(0, node.depth);
            node.depth -= shortfall * self.parameters.stale_pv_reduction.min(48) / 64;
        }
        let (score, best) = match self.singular_bar(node, info) {
            None => self.search_moves(node, info, TableMove::First { extension: 0 }),
            Some(bar) => self.search_singular(node, info, bar),
        };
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

    /// The score that another move must reach for the table's not to be singular, if that is worth finding out.
    fn singular_bar(&self, node: Node, info: NodeInfo) -> Option<i32> {
        let entry = info.entry.filter(|entry| entry.best.is_some() && entry.bound != Bound::Upper)?;
        let is_trusted = entry.depth + 3 * PLY >= node.depth && entry.score.abs() < MAX_EVAL;
        let is_worth_it = node.depth >= self.parameters.singular_depth && node.ply < 3 * self.root_plies;
        (is_trusted && is_worth_it).then(|| entry.score - self.parameters.singular_margin * node.depth / PLY)
    }

    /// Searches a node whose table move gains depth if no other move reaches `bar`.
    fn search_singular(&mut self, node: Node, info: NodeInfo, bar: i32) -> (i32, Option<Cell>) {
        let others = Node { alpha: bar - 1, beta: bar, depth: node.depth / 2, ..node };
        let (score, _) = self.search_moves(others, NodeInfo { is_pv: false, ..info }, TableMove::Excluded);
        // Two moves fail high, so one of them very likely holds.
        if score >= bar && bar >= node.beta && !info.is_pv {
            return (bar, None);
        }
        let by = &self.parameters;
        let extension = match bar - score {
            lead if lead > by.double_extension_margin && !info.is_pv => by.singular_extension + by.double_extension,
            1.. => by.singular_extension,
            _ if info.eval >= node.beta => -by.rivalled_reduction,
            _ => 0,
        };
        self.search_moves(node, info, TableMove::First { extension })
    }

    /// Returns the best score, and its move if that is above alpha. The table's move is tried before the others are
    /// even listed.
    fn search_moves(&mut self, mut node: Node, info: NodeInfo, table_move: TableMove) -> (i32, Option<Cell>) {
        let by = &self.parameters;
        let plies = node.depth / PLY;
        let max_moves = self.max_moves(node, info);
        let max_policy_gap = self.max_policy_gap(node, info);
        if node.is_cut && !info.is_pv && info.eval >= node.beta + by.fail_high_margin {
            node.depth -= by.fail_high_reduction;
        }
        let candidates = self.board.candidates();
        let mut moves = self.spare_lists.pop().unwrap_or_default();
        let mut extension = 0;
        moves.clear();
        let first = info.entry.and_then(|entry| entry.best).filter(|&cell| candidates.contains(cell));
        if let (Some(first), TableMove::First { extension: earned }) = (first, table_move) {
            moves.push((first, i32::MAX));
            extension = earned;
        }
        let unlisted = moves.len();
        let mut best_score = -WIN + node.ply as i32 + 4;
        let mut best = None;
        let mut top_prior = i32::MIN;
        let mut tried = 0;
        for next in 0.. {
            if next == unlisted {
                self.network.score_moves(&self.board, candidates, &mut moves);
                self.history.adjust(&self.board, info.is_threatened, &mut moves[next..], &self.parameters);
                if let Some(at) = moves[next..].iter().position(|&(cell, _)| Some(cell) == first) {
                    top_prior = moves.swap_remove(next + at).1 - self.parameters.table_prior_discount;
                }
            }
            // No move is left out while all so far lose, so a win that is found is a true one.
            let may_prune = best_score > -WIN_THRESHOLD;
            if next == moves.len() || (may_prune && tried >= max_moves) {
                break;
            }
            let (cell, prior) = pick_best(&mut moves[next..]);
            if next == unlisted {
                top_prior = top_prior.max(prior);
            }
            let policy_gap = top_prior.saturating_sub(prior).max(0);
            if may_prune && policy_gap > max_policy_gap {
                break;
            }
            if self.board.is_forbidden(cell) {
                continue;
            }
            tried += 1;
            let depth = node.depth - self.cost(cell, info) + std::mem::take(&mut extension);
            let reduction = (tried > 1).then(|| self.reduction(node, info, tried, policy_gap));
            let score = self.search_move(cell, node, info.is_pv, depth, reduction);
            if self.stopped {
                break;
            }
            best_score = best_score.max(score);
            if score >= node.beta {
                self.history.record_cut_off(&self.board, info.is_threatened, &moves[..=next], plies);
                best = Some(cell);
                break;
            }
            if score > node.alpha {
                node.alpha = score;
                best = Some(cell);
                if node.depth > 2 * PLY && score.abs() < MAX_EVAL {
                    node.depth -= self.parameters.raised_alpha_reduction;
                }
            }
        }
        self.spare_lists.push(moves);
        // With nothing near left to play, and no threat to meet, the stones that remain decide nothing.
        (if tried == 0 && !info.is_threatened { 0 } else { best_score }, best)
    }

    /// Scores a move by principal variation search. Each move but the first has a `reduction`, and is searched in full
    /// only if it surprises.
    pub fn search_move(&mut self, cell: Cell, node: Node, is_pv: bool, depth: i32, reduction: Option<i32>) -> i32 {
        let Node { alpha, beta, .. } = node;
        let mut depth = depth;
        if let Some(reduction) = reduction {
            if reduction > 0 && depth > 0 {
                let score = self.score_move(cell, node.child(alpha, alpha + 1, depth - reduction, true));
                if score <= alpha {
                    return score;
                }
                if score > alpha + self.parameters.deeper_margin && reduction > PLY && node.ply < 2 * self.root_plies {
                    depth += self.parameters.deeper_extension;
                }
            }
            let score = self.score_move(cell, node.child(alpha, alpha + 1, depth, !node.is_cut));
            if score <= alpha || !is_pv {
                return score;
            }
        }
        self.score_move(cell, node.child(alpha, beta, depth, !is_pv && !node.is_cut))
    }
}

/// Brings the move with the highest prior to the front. Most nodes need only a move or two, so the rest are never
/// sorted.
fn pick_best(moves: &mut [(Cell, i32)]) -> (Cell, i32) {
    // The prior and the place go in one number, so that finding the greatest needs no branch.
    let ranks = moves.iter().zip(0..).map(|(&(_, prior), at)| prior.min(1 << 20) * 512 + 511 - at);
    moves.swap(0, ranks.max().map_or(0, |rank| 511 - (rank & 511) as usize));
    moves[0]
}
