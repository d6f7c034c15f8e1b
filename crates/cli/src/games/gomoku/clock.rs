//! How long the engine may think, by what its manager has said.

use std::time::Duration;

pub struct Clock {
    pub turn_ms: u64,
    /// The time for the whole game. 0 is no limit, whatever time is said to be left.
    pub match_ms: Option<u64>,
    stated_left_ms: Option<u64>,
    /// The time used since the time left was last stated, or else since the game began.
    spent_ms: u64,
}

impl Default for Clock {
    fn default() -> Self {
        Self { turn_ms: 1000, match_ms: None, stated_left_ms: None, spent_ms: 0 }
    }
}

impl Clock {
    pub fn set_time_left(&mut self, left_ms: u64) {
        self.stated_left_ms = Some(left_ms);
        self.spent_ms = 0;
    }

    /// Starts a new game. A time left that was stated since the last move belongs to the new game.
    pub fn restart(&mut self) {
        if self.spent_ms > 0 {
            self.stated_left_ms = None;
        }
        self.spent_ms = 0;
    }

    pub fn spend(&mut self, time: Duration) {
        self.spent_ms += time.as_millis() as u64 + 1;
    }

    /// A little short of the turn's limit, and a share of the match's that leaves time for a long game.
    pub fn time_for_a_move(&self, stones: usize) -> Duration {
        let for_the_turn = self.turn_ms.saturating_sub((self.turn_ms / 20).clamp(15, 250));
        let left = if self.match_ms == Some(0) { None } else { self.stated_left_ms.or(self.match_ms) };
        let share = |left: u64| left.saturating_sub(self.spent_ms + 100) / (14 + stones as u64 / 4);
        Duration::from_millis(left.map_or(for_the_turn, |left| for_the_turn.min(share(left))))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_left_that_comes_before_the_start_counts_for_that_game_only() {
        let mut clock = Clock::default();
        clock.set_time_left(380);
        clock.restart();
        assert_eq!(clock.time_for_a_move(0).as_millis(), 20);
        clock.spend(Duration::from_millis(20));
        clock.restart();
        assert_eq!(clock.time_for_a_move(0).as_millis(), 950);
    }

    #[test]
    fn the_longest_game_fits_in_the_match_time_without_being_told_what_is_left() {
        let mut clock = Clock { turn_ms: 30_000, match_ms: Some(180_000), ..Clock::default() };
        for stones in (0..400).step_by(2) {
            clock.spend(clock.time_for_a_move(stones));
        }
        assert!((150_000..180_000).contains(&clock.spent_ms), "{}", clock.spent_ms);
        clock.match_ms = Some(0);
        assert_eq!(clock.time_for_a_move(0).as_millis(), 29_750);
    }
}
