//! The time that one move may take.

use std::time::{Duration, Instant};

use super::Limits;

/// Turns the time for one move into deadlines. All of them count from when thinking began, so that setting up a
/// search, and any search before it, comes out of the same budget.
#[derive(Clone, Copy, Debug)]
pub struct TimeManager {
    began: Instant,
    budget: Duration,
}

impl TimeManager {
    /// Starts the clock for a move that may take `budget`.
    pub fn start(budget: Duration) -> Self {
        Self { began: Instant::now(), budget }
    }

    /// Returns this clock with its budget cut to `max`, if that is less.
    pub fn at_most(self, max: Duration) -> Self {
        Self { budget: self.budget.min(max), ..self }
    }

    /// Returns this clock with only the first of `parts` equal parts of its budget.
    pub fn divided_by(self, parts: u32) -> Self {
        Self { budget: self.budget / parts, ..self }
    }

    /// Sets the deadline of `limits` to the end of the budget. A budget too long for the clock sets none.
    pub fn limit(self, limits: Limits) -> Limits {
        Limits { deadline: self.began.checked_add(self.budget), ..limits }
    }
}
