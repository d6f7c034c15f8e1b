//! When a search must end.

use std::time::Instant;

use crate::Stop;

/// A search ends at whichever of these limits it reaches first.
#[derive(Clone, Debug)]
pub struct Limits {
    /// The last depth to search, in plies.
    pub depth: i32,
    /// The most nodes for each thread. A search polls now and then, so it may run a little over.
    pub nodes: u64,
    pub deadline: Option<Instant>,
    pub stop: Stop,
}

impl Limits {
    /// Limits that only `stop` can reach.
    pub fn until(stop: &Stop) -> Self {
        Self::fixed_work(i32::MAX, u64::MAX, stop)
    }

    /// Limits with no deadline, which give the same result on every machine.
    pub fn fixed_work(depth: i32, nodes: u64, stop: &Stop) -> Self {
        Self { depth, nodes, deadline: None, stop: stop.clone() }
    }

    /// Whether a search that has visited `nodes` must end. This reads the clock, so don't call it at every node.
    pub fn are_reached(&self, nodes: u64) -> bool {
        nodes >= self.nodes || self.stop.is_raised() || self.deadline.is_some_and(|end| Instant::now() >= end)
    }
}
