//! The search tree, which all threads share without a lock.

use std::sync::OnceLock;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU32, AtomicU64};

use crate::go::board::At;
use crate::go::parameters::Parameters;
use crate::go::policy::exponential;

/// A won playout, in the units of an edge's sum.
const WIN: f32 = 1024.0;
/// So many visits of a parent wear the priors down as much as one visit of the move itself.
const PARENT_VISITS_PER_VISIT: f32 = 200.0;

/// A move, and what the playouts through it have brought to the side that makes it.
pub struct Edge {
    at: u16,
    /// Its logit, less the best move's.
    logit: f32,
    prior: f32,
    /// What is taken from its value.
    pub penalty: f32,
    /// A visit counts before its result is in, which steers other threads elsewhere.
    visits: AtomicU32,
    sum: AtomicU32,
    /// The weight and the sum of the playouts in which the mover came to play this point, as two `f32`.
    rave: AtomicU64,
    pub child: OnceLock<Node>,
}

pub struct Node(pub Box<[Edge]>);

impl Edge {
    pub fn at(&self) -> At {
        self.at.into()
    }

    pub fn visits(&self) -> u32 {
        self.visits.load(Relaxed)
    }

    /// The mean result, from 0 to 1.
    pub fn value(&self) -> f32 {
        self.sum.load(Relaxed) as f32 / WIN / self.visits().max(1) as f32
    }

    /// Counts a visit, and returns how many came before it.
    pub fn visit(&self) -> u32 {
        self.visits.fetch_add(1, Relaxed)
    }

    pub fn add_result(&self, result: f32) {
        self.sum.fetch_add((result * WIN + 0.5) as u32, Relaxed);
    }

    /// Two threads may lose one another's update, which costs less than keeping them apart.
    pub fn add_rave(&self, weight: f32, result: f32) {
        let (total, sum) = self.rave();
        self.rave
            .store(u64::from((total + weight).to_bits()) << 32 | u64::from((sum + weight * result).to_bits()), Relaxed);
    }

    /// Takes over what an earlier search learned of the same move.
    pub fn inherit(&mut self, earlier: Self) {
        *self = Self { logit: self.logit, prior: self.prior, penalty: self.penalty, ..earlier };
    }

    fn rave(&self) -> (f32, f32) {
        let bits = self.rave.load(Relaxed);
        (f32::from_bits((bits >> 32) as u32), f32::from_bits(bits as u32))
    }
}

impl Node {
    /// Keeps the `most` moves with the highest logits, best first.
    pub fn new(mut rated: Vec<(At, f32)>, most: usize) -> Self {
        rated.sort_unstable_by(|a, b| b.1.total_cmp(&a.1).then(a.0.cmp(&b.0)));
        rated.truncate(most);
        let best = rated.first().map_or(0.0, |&(_, logit)| logit);
        let total: f32 = rated.iter().map(|&(_, logit)| exponential(logit - best)).sum();
        let edge = |(at, logit): (At, f32)| Edge {
            at: at as u16,
            logit: logit - best,
            prior: exponential(logit - best) / total,
            penalty: 0.0,
            visits: AtomicU32::new(0),
            sum: AtomicU32::new(0),
            rave: AtomicU64::new(0),
            child: OnceLock::new(),
        };
        Self(rated.into_iter().map(edge).collect())
    }

    /// The move to try next. `visits` and `value` are the node's own, for the side to move.
    pub fn select(&self, visits: u32, value: f32, parameters: &Parameters) -> Option<&Edge> {
        let rave_prior = parameters.rave_prior.max(1) as f32;
        let per_equivalence = 1.0 / parameters.rave_equivalence.max(1) as f32;
        let prior_weight = parameters.prior_weight as f32 / 1000.0;
        let per_prior_visit = 1.0 / parameters.prior_visits.max(1) as f32;
        let exploration = parameters.exploration as f32 / 100.0 * (visits as f32).sqrt();
        let wear = visits as f32 / PARENT_VISITS_PER_VISIT;
        let mut best = (f32::MIN, None);
        for edge in &self.0 {
            let own = edge.visits() as f32;
            let (rave_weight, rave_sum) = edge.rave();
            let rave_weight = rave_weight + rave_prior;
            // Each of the move's own results outweighs more of RAVE's as those pile up.
            let own_weight = 1.0 + rave_weight * per_equivalence;
            let sum = rave_sum + rave_prior * value + edge.sum.load(Relaxed) as f32 / WIN * own_weight;
            let bias = prior_weight * edge.logit / (1.0 + (own + wear) * per_prior_visit).sqrt();
            let urgency =
                sum / (rave_weight + own * own_weight) + bias + exploration * edge.prior / (1.0 + own) - edge.penalty;
            if urgency > best.0 {
                best = (urgency, Some(edge));
            }
        }
        best.1
    }

    /// The most visited move. Of equals it is the likeliest.
    pub fn best(&self) -> Option<&Edge> {
        self.0.iter().rev().max_by_key(|edge| edge.visits())
    }

    /// The memory of this node's own moves.
    pub fn bytes(&self) -> usize {
        size_of_val(&*self.0)
    }

    /// Drops what lies below each move with fewer than `least` visits, and returns the memory of the rest.
    pub fn prune(&mut self, least: u32) -> usize {
        let below = |edge: &mut Edge| {
            if edge.visits() < least {
                edge.child.take();
            }
            edge.child.get_mut().map_or(0, |child| child.prune(least))
        };
        self.bytes() + self.0.iter_mut().map(below).sum::<usize>()
    }

    /// The subtree after a move.
    pub fn into_child(self, at: At) -> Option<Self> {
        self.0.into_iter().find(|edge| edge.at() == at)?.child.into_inner()
    }
}
