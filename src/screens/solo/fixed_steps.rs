//! Turns the time between frames into whole ticks, so that a game runs alike at any frame rate.

use std::time::Duration;

use shiziqi_rules::solo::TICKS_PER_SECOND;

/// A frame may be so many ticks late. The rest of a longer stall is dropped, since the player saw none of it.
const MAX_LATE_TICKS: u32 = 15;

/// A running clock.
pub struct FixedSteps {
    began: Duration,
    ticks: u64,
}

impl FixedSteps {
    pub fn start(now: Duration) -> Self {
        Self { began: now, ticks: 0 }
    }

    /// The ticks since the last call, where `expected` is the most that a frame on time would bring.
    pub fn due(&mut self, now: Duration, expected: u32) -> u32 {
        // Rounding puts the frames of a 60 Hz screen midway between ticks, where jitter cannot move them across one.
        let ticks = (now.saturating_sub(self.began).as_secs_f64() * f64::from(TICKS_PER_SECOND)).round() as u64;
        let due = ticks.saturating_sub(self.ticks);
        self.ticks += due;
        due.min((expected + MAX_LATE_TICKS).into()) as u32
    }

    /// How long it is until so many more ticks have passed.
    pub fn until(&self, ticks: u32, now: Duration) -> Duration {
        (self.began + Duration::from_secs(self.ticks + u64::from(ticks)) / TICKS_PER_SECOND).saturating_sub(now)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_jittery_60_hz_screen_gets_one_tick_a_frame_and_a_stall_is_dropped() {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut steps = FixedSteps::start(Duration::ZERO);
        for frame in 1..=600 {
            assert_eq!(steps.due(Duration::from_secs_f64(f64::from(frame) / 60.0 + 0.012 * (rng.f64() - 0.5)), 1), 1);
        }
        assert_eq!(steps.due(Duration::from_secs(100), 1), 16);
        assert_eq!(steps.until(30, Duration::from_secs(100)), Duration::from_millis(500));
    }
}
