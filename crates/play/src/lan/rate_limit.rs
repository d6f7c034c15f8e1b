use std::time::{Duration, Instant};

/// A limit on how often something may happen: a burst at once, and then one in each interval.
#[derive(Clone, Copy, Debug)]
pub struct RateLimit {
    burst: u32,
    interval: Duration,
    /// The time by which everything counted so far is paid off, at one in each interval.
    next_due: Option<Instant>,
}

impl RateLimit {
    pub const fn new(burst: u32, interval: Duration) -> Self {
        Self { burst, interval, next_due: None }
    }

    pub fn allows(&self, now: Instant) -> bool {
        self.next_due.is_none_or(|next_due| next_due <= now + self.interval * (self.burst - 1))
    }

    /// Counts one occurrence if it is allowed, and returns whether it was.
    pub fn take(&mut self, now: Instant) -> bool {
        let is_allowed = self.allows(now);
        if is_allowed {
            self.next_due = Some(self.next_due.map_or(now, |next_due| next_due.max(now)) + self.interval);
        }
        is_allowed
    }

    /// Whether a whole burst is allowed again.
    pub fn is_idle(&self, now: Instant) -> bool {
        self.next_due.is_none_or(|next_due| next_due <= now)
    }
}
