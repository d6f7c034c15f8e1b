use std::time::{Duration, Instant};

/// A limit on how often something may happen: a burst at once, and then one in each interval.
#[derive(Clone, Copy, Debug)]
pub struct Pace {
    burst: u32,
    interval: Duration,
    /// When all that has happened so far would be due, one in each interval.
    booked: Option<Instant>,
}

impl Pace {
    pub const fn new(burst: u32, interval: Duration) -> Self {
        Self { burst, interval, booked: None }
    }

    pub fn allows(&self, now: Instant) -> bool {
        self.booked.is_none_or(|booked| booked <= now + self.interval * (self.burst - 1))
    }

    /// Counts one, if it is allowed.
    pub fn take(&mut self, now: Instant) -> bool {
        let is_allowed = self.allows(now);
        if is_allowed {
            self.booked = Some(self.booked.map_or(now, |booked| booked.max(now)) + self.interval);
        }
        is_allowed
    }

    /// Whether a whole burst is allowed again.
    pub fn is_rested(&self, now: Instant) -> bool {
        self.booked.is_none_or(|booked| booked <= now)
    }
}
