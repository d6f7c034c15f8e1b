//! Alpha-beta below the root.

use arrayvec::ArrayVec;
use shiziqi_rules::xiangqi::{Kind, Move, Position, Xiangqi};

use super::exchange::{gains, worth};
use super::history::{Arrival, Context, History, Likeness};
use super::path::{FOUL, Path};
use super::picker::Picker;
use crate::evaluation::{Limits, WIN, WIN_THRESHOLD};
use crate::transposition::{Bound, Entry, TranspositionTable};
use crate::xiangqi::network::Network;

const MAX_PLIES: usize = 100;
/// No evaluation reaches this, so a score beyond it is a win by the rules.
const DECIDED: i32 = FOUL / 2;

pub struct Searcher<'a> {
    path: Path,
    network: &'a Network,
    table: &'a TranspositionTable<Move>,
    history: &'a mut History,
    limits: Limits<'a>,
    frames: Vec<Frame>,
    /// No line is extended beyond twice this.
    pub root_depth: i32,
    pub nodes: u64,
    pub is_stopped: bool,
}

/// What is kept for each ply of the line that is being searched.
#[derive(Clone, Default)]
struct Frame {
    /// The move that led here, unless that was a pass.
    arrival: Option<Arrival>,
    /// `None` in check.
    evaluation: Option<i32>,
    killer: Option<Move>,
    line: ArrayVec<Move, MAX_PLIES>,
}

#[derive(Clone, Copy)]
pub struct Node {
    pub alpha: i32,
    pub beta: i32,
    pub depth: i32,
    pub ply: usize,
    /// Whether it is expected to fail high.
    pub is_cut: bool,
    /// A move that is left out, to see whether any other will do.
    pub without: Option<Move>,
}

impl Node {
    fn is_pv(self) -> bool {
        self.beta - self.alpha > 1
    }

    pub fn child(self, alpha: i32, beta: i32, depth: i32, is_cut: bool) -> Self {
        Self { alpha: -beta, beta: -alpha, depth, ply: self.ply + 1, is_cut, without: None }
    }
}

/// What is known of a node before its moves are tried.
#[derive(Clone, Copy)]
struct Outlook {
    entry: Option<Entry<Move>>,
    evaluation: Option<i32>,
    is_improving: bool,
}

impl<'a> Searcher<'a> {
    pub fn new(
        game: &Xiangqi,
        tools: (&'a Network, &'a TranspositionTable<Move>),
        history: &'a mut History,
        limits: Limits<'a>,
    ) -> Self {
        let ((network, table), frames) = (tools, vec![Frame::default(); MAX_PLIES + 2]);
        Self {
            path: Path::new(game),
            network,
            table,
            history,
            limits,
            frames,
            root_depth: 1,
            nodes: 0,
            is_stopped: false,
        }
    }

    /// The play that is expected after the last move that was searched from the root.
    pub fn line(&self) -> &[Move] {
        &self.frames[1].line
    }

    /// The score of a move for its maker. `child` is the node that it leads to.
    #[inline]
    pub fn after(&mut self, step: Move, child: Node) -> i32 {
        let position = self.path.position();
        self.frames[child.ply].arrival = Some(Arrival::of(position, step));
        self.path.push(position.after(step), position.kind_at(step.to).is_some(), false);
        let score = -self.search(child);
        self.path.pop();
        score
    }

    fn search(&mut self, mut node: Node) -> i32 {
        let (ply, position) = (node.ply, *self.path.position());
        self.frames[ply].line.clear();
        self.nodes += 1;
        self.is_stopped |= self.nodes.is_multiple_of(256) && self.limits.are_reached(self.nodes);
        if let Some(score) = self.path.verdict().or((self.is_stopped || ply >= MAX_PLIES).then_some(0)) {
            return score;
        }
        // No mate from here can be quicker than one that is already known.
        if node.alpha >= WIN - ply as i32 - 1 || node.beta <= ply as i32 - WIN {
            return if node.alpha > 0 { node.alpha } else { node.beta };
        }
        let entry = self.probe(&position, ply).filter(|_| node.without.is_none());
        let is_near_a_draw = self.path.quiet_plies() + 10 >= Xiangqi::MOST_QUIET_PLIES;
        if let Some(entry) = entry.filter(|entry| entry.depth >= node.depth && !node.is_pv() && !is_near_a_draw)
            && tells(entry, node.beta)
        {
            return entry.score;
        }
        let likeness = Likeness::of(&position);
        let evaluation = match node.without {
            Some(_) => self.frames[ply].evaluation,
            None => (!position.is_in_check()).then(|| self.evaluate(&position, likeness)),
        };
        let earlier = ply.checked_sub(2).and_then(|ply| self.frames[ply].evaluation);
        let outlook = Outlook { entry, evaluation, is_improving: evaluation > earlier };
        (self.frames[ply].evaluation, self.frames[ply + 1].killer) = (evaluation, None);
        if node.depth <= 0 {
            return self.quiescence(&position, node, outlook);
        }
        if let Some(score) = self.prune(&position, node, outlook) {
            return score;
        }
        // With no move to try first, a shallower search finds one sooner.
        node.depth -=
            i32::from(node.depth >= 4 && entry.is_none_or(|entry| entry.best.is_none()) && node.without.is_none());
        let (score, best) = self.search_moves(&position, node, outlook);
        if !self.is_stopped && node.without.is_none() {
            let bound = self.store(&position, node, score, best);
            let is_telling = |guess: &i32| if score > *guess { bound != Bound::Upper } else { bound != Bound::Lower };
            let is_quiet = best.is_none_or(|best| position.kind_at(best.to).is_none()) && score.abs() < DECIDED;
            if let Some(guess) = evaluation.filter(|_| is_quiet).filter(is_telling) {
                self.history.correct(likeness, score - guess, node.depth);
            }
        }
        score
    }

    /// A score for a node that is so far from the window that its moves need not be searched.
    fn prune(&mut self, position: &Position, node: Node, outlook: Outlook) -> Option<i32> {
        let Node { alpha, beta, depth, ply, .. } = node;
        let evaluation =
            outlook.evaluation.filter(|_| !node.is_pv() && node.without.is_none() && beta.abs() < DECIDED)?;
        let guess = refined(evaluation, outlook.entry);
        if depth <= 8 && guess - 55 * (depth - i32::from(outlook.is_improving)) - 15 >= beta {
            return Some(guess.min(DECIDED - 1).midpoint(beta));
        }
        if depth <= 3 && guess + 150 + 170 * depth < alpha {
            let score = self.quiescence(position, Node { depth: 0, ..node }, outlook);
            return (score <= alpha).then_some(score);
        }
        // A side with only soldiers and guards may well be the worse for having to move.
        let is_mobile = || {
            [Kind::Chariot, Kind::Cannon, Kind::Horse]
                .iter()
                .any(|&kind| !position.pieces(position.turn(), kind).is_empty())
        };
        if depth < 3 || guess < beta || self.frames[ply].arrival.is_none() || !is_mobile() {
            return None;
        }
        self.frames[ply + 1].arrival = None;
        self.path.push(position.passed(), false, true);
        let reduction = 4 + depth / 4 + ((guess - beta) / 150).min(3);
        let score = -self.search(node.child(alpha, beta, depth - reduction, !node.is_cut));
        self.path.pop();
        (score >= beta).then_some(if score < DECIDED { score } else { beta })
    }

    /// The best score, with its move if that is above alpha.
    fn search_moves(&mut self, position: &Position, mut node: Node, outlook: Outlook) -> (i32, Option<Move>) {
        let (context, delicate, is_pv) = (self.context(node.ply), position.delicate_points(), node.is_pv());
        let table_move = outlook.entry.and_then(|entry| entry.best);
        let mut picker = Picker::new(position, table_move, self.frames[node.ply].killer, context);
        let (mut best_score, mut best, mut count) = (-WIN, None, 0);
        let mut failures = ArrayVec::<Move, 32>::new();
        while let Some(step) = picker.next(position, self.history) {
            let is_delicate = delicate.contains(step.from) || delicate.contains(step.to);
            if Some(step) == node.without || (is_delicate && !position.is_safe(step)) {
                continue;
            }
            count += 1;
            let is_quiet = position.kind_at(step.to).is_none();
            let record = if is_quiet { self.history.of_quiet(position, step, context) } else { 0 };
            let gives_check = position.gives_check(step);
            let lateness = reduction(node.depth, count) + 512 * i32::from(!outlook.is_improving) - record / 10;
            if best_score > -DECIDED {
                picker.skips_quiets |=
                    count >= (5 + node.depth * node.depth) * (2 + i32::from(outlook.is_improving)) / 3;
                let depth_left = (node.depth - lateness / 1024).max(0);
                let is_futile = outlook.evaluation.is_some_and(|guess| guess + 90 + 75 * depth_left <= node.alpha);
                let most_lost = if is_quiet && !gives_check { 25 * depth_left * depth_left } else { 130 * node.depth };
                if (is_quiet && !gives_check && depth_left < 8 && is_futile) || !gains(position, step, -most_lost) {
                    continue;
                }
            }
            let extension =
                match outlook.entry.filter(|_| Some(step) == table_move).map(|entry| self.singularity(node, entry)) {
                    Some(Err(score)) => return (score, None),
                    Some(Ok(plies)) if plies != 0 => plies,
                    _ => i32::from(gives_check && node.depth <= 2 && self.may_extend(node) && gains(position, step, 0)),
                };
            let lateness =
                lateness + 1024 * (i32::from(node.is_cut) - i32::from(is_pv) - i32::from(gives_check || !is_quiet));
            let score = self.score(step, node, node.depth - 1 + extension, (count > 1).then_some(lateness / 1024));
            if self.is_stopped {
                break;
            }
            best_score = best_score.max(score);
            if score > node.alpha {
                (node.alpha, best) = (score, Some(step));
                if is_pv {
                    self.extend_line(node.ply, step);
                }
                if score >= node.beta {
                    self.learn(position, node, step, &failures);
                    break;
                }
            } else {
                failures.try_push(step).ok();
            }
        }
        match count {
            0 if node.without.is_some() => (node.alpha, None),
            0 => (node.ply as i32 - WIN, None),
            _ => (best_score, best),
        }
    }

    /// A move that is not the first has a reduction, and gets the whole window only once a narrow search says that it is good.
    pub fn score(&mut self, step: Move, node: Node, depth: i32, reduction: Option<i32>) -> i32 {
        let Node { alpha, beta, .. } = node;
        let Some(reduction) = reduction else {
            return self.after(step, node.child(alpha, beta, depth, !node.is_pv() && !node.is_cut));
        };
        let reduced = (depth - reduction).max(1).min(depth);
        let mut score = self.after(step, node.child(alpha, alpha + 1, reduced, reduced < depth || !node.is_cut));
        if score > alpha && reduced < depth {
            score = self.after(step, node.child(alpha, alpha + 1, depth, !node.is_cut));
        }
        if score > alpha && node.is_pv() {
            score = self.after(step, node.child(alpha, beta, depth, false));
        }
        score
    }

    /// The plies to add to the remembered move, which earns them if no other comes near it. If even the others are
    /// enough to end the node, the error is its score.
    fn singularity(&mut self, node: Node, entry: Entry<Move>) -> Result<i32, i32> {
        let is_trusted = entry.depth + 3 >= node.depth && entry.bound != Bound::Upper && entry.score.abs() < DECIDED;
        if node.depth < 6 || !is_trusted || !self.may_extend(node) {
            return Ok(0);
        }
        let bar = entry.score - 3 * node.depth / 2;
        match self.search(Node { alpha: bar - 1, beta: bar, depth: (node.depth - 1) / 2, without: entry.best, ..node })
        {
            score if score < bar => Ok(1 + i32::from(score < bar - 20 && !node.is_pv())),
            _ if bar >= node.beta => Err(bar),
            _ => Ok(-i32::from(entry.score >= node.beta || node.is_cut)),
        }
    }

    /// Beyond the depth, only captures that do not lose are tried, or the ways out of a check.
    fn quiescence(&mut self, position: &Position, mut node: Node, outlook: Outlook) -> i32 {
        let standing = outlook.evaluation.map(|evaluation| refined(evaluation, outlook.entry));
        let (window, mut best_score, mut best) =
            (Node { depth: 0, ..node }, standing.unwrap_or(node.ply as i32 - WIN), None);
        if best_score >= node.beta {
            return best_score;
        }
        node.alpha = node.alpha.max(best_score);
        let table_move = outlook.entry.and_then(|entry| entry.best).filter(|step| position.kind_at(step.to).is_some());
        let mut picker = Picker::new(position, table_move, None, self.context(node.ply));
        picker.skips_quiets = standing.is_some();
        while let Some(step) = picker.next(position, self.history) {
            if best_score > -DECIDED && picker.has_only_losing_captures() {
                break;
            }
            let is_futile = standing
                .is_some_and(|standing| standing + 150 + 3 * worth(position.kind_at(step.to)) / 2 <= node.alpha);
            if is_futile || !position.is_safe(step) {
                continue;
            }
            let score = self.after(step, node.child(node.alpha, node.beta, 0, false));
            best_score = best_score.max(score);
            picker.skips_quiets |= best_score > -DECIDED;
            if score > node.alpha {
                (node.alpha, best) = (score, Some(step));
            }
            if score >= node.beta {
                break;
            }
        }
        if !self.is_stopped {
            self.store(position, window, best_score, best);
        }
        best_score
    }

    /// It fades as the draw for want of a capture draws near, so that the side that is ahead gets on with it.
    fn evaluate(&self, position: &Position, likeness: Likeness) -> i32 {
        let faded = self.network.evaluate(position) * (200 - self.path.quiet_plies().min(120) as i32) / 200;
        (faded + self.history.correction(likeness)).clamp(1 - DECIDED, DECIDED - 1)
    }

    fn learn(&mut self, position: &Position, node: Node, best: Move, failures: &[Move]) {
        let (context, bonus, is_quiet) =
            (self.context(node.ply), (180 * node.depth - 60).min(1800), position.kind_at(best.to).is_none());
        if is_quiet {
            self.frames[node.ply].killer = Some(best);
        }
        self.history.reward(position, best, context, bonus);
        for &step in failures.iter().filter(|step| is_quiet || position.kind_at(step.to).is_some()) {
            self.history.reward(position, step, context, -bonus);
        }
    }

    fn may_extend(&self, node: Node) -> bool {
        (node.ply as i32) < 2 * self.root_depth
    }

    fn context(&self, ply: usize) -> Context {
        [self.frames[ply].arrival, self.frames[ply.saturating_sub(1)].arrival]
    }

    fn extend_line(&mut self, ply: usize, step: Move) {
        let rest = self.frames[ply + 1].line.iter().copied();
        self.frames[ply].line = std::iter::once(step).chain(rest).take(MAX_PLIES).collect();
    }

    /// The table counts a mate's plies from the position, and the search from the root.
    fn probe(&self, position: &Position, ply: usize) -> Option<Entry<Move>> {
        self.table.probe(position.key()).map(|entry| Entry { score: shifted(entry.score, -(ply as i32)), ..entry })
    }

    fn store(&self, position: &Position, node: Node, score: i32, best: Option<Move>) -> Bound {
        let bound = match score {
            _ if score >= node.beta => Bound::Lower,
            _ if score <= node.alpha => Bound::Upper,
            _ => Bound::Exact,
        };
        // A foul comes of the way here, so its score holds for no other visit. Its move is still worth trying.
        let is_a_foul = (DECIDED..WIN_THRESHOLD).contains(&score.abs());
        let entry = match is_a_foul {
            true => Entry { score: -WIN_THRESHOLD, best, depth: 0, bound: Bound::Lower },
            false => Entry { score: shifted(score, node.ply as i32), best, depth: node.depth, bound },
        };
        self.table.store(position.key(), entry);
        bound
    }
}

fn shifted(score: i32, plies: i32) -> i32 {
    if score.abs() > WIN_THRESHOLD { score + score.signum() * plies } else { score }
}

/// Whether an entry shows which side of `bar` the true score is on.
fn tells(entry: Entry<Move>, bar: i32) -> bool {
    entry.bound == Bound::Exact || (entry.bound == Bound::Lower) == (entry.score >= bar)
}

fn refined(evaluation: i32, entry: Option<Entry<Move>>) -> i32 {
    entry
        .filter(|&entry| tells(entry, evaluation) && entry.score.abs() < DECIDED)
        .map_or(evaluation, |entry| entry.score)
}

/// In 1024ths of a ply, for the move that is tried in this place.
fn reduction(depth: i32, count: i32) -> i32 {
    // About 16 times the logarithm to base 2.
    let log = |number: i32| (((number as f32).to_bits() >> 19) as i32) - (127 << 4);
    600 + log(depth) * log(count) * 13 / 16
}
