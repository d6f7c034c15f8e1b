use std::time::Duration;

/// The moves that the main time is shared among. Each move takes a share of what is left, so it never runs out.
const MOVES_TO_GO: u32 = 30;
/// Below this the share shrinks too. Each move costs a little besides its search, and a game may have hundreds more.
const SHORT_OF_TIME: Duration = Duration::from_secs(10);
/// Kept back for starting a search, for ending it, and for the answer to arrive.
const RESERVE: Duration = Duration::from_millis(150);

/// The mover's clock, as an opponent is told it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ClockReading {
    /// The main time that is left.
    pub left: Duration,
    /// What is added to the main time after each move.
    pub increment: Duration,
    /// The time for each move once the main time is gone, or zero if there is no byo-yomi.
    pub byoyomi: Duration,
}

impl ClockReading {
    /// A reading with this main time, increment and byo-yomi.
    pub fn new(left: Duration, increment: Duration, byoyomi: Duration) -> Self {
        Self { left, increment, byoyomi }
    }

    /// The longest that this move can take without losing the game or a period of byo-yomi.
    pub fn limit(&self) -> Duration {
        self.left.saturating_add(self.byoyomi)
    }

    /// The reading once the move has taken `elapsed`.
    pub(crate) fn after(self, elapsed: Duration) -> Self {
        let byoyomi = self.byoyomi.saturating_sub(elapsed.saturating_sub(self.left));
        Self { left: self.left.saturating_sub(elapsed), byoyomi, ..self }
    }

    /// The limit, less the time that an answer needs to arrive.
    pub(crate) fn safe_limit(&self) -> Duration {
        self.limit().saturating_sub(RESERVE)
    }

    /// The time that this move can well afford.
    pub fn budget(&self) -> Duration {
        self.budget_over(MOVES_TO_GO)
    }

    /// The budget in a game that may have more than the usual number of moves to go.
    pub(crate) fn budget_over(&self, moves_to_go: u32) -> Duration {
        let renewed = self.increment.saturating_add(self.byoyomi);
        let spare = self.left.saturating_sub(RESERVE);
        let thrift = spare.min(SHORT_OF_TIME).div_duration_f64(SHORT_OF_TIME);
        let share = (spare / moves_to_go.max(MOVES_TO_GO)).mul_f64(thrift).saturating_add(renewed / 2);
        share.min(self.safe_limit() / 2)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn budget(left: u64, increment: u64, byoyomi: u64) -> u128 {
        let [left, increment, byoyomi] = [left, increment, byoyomi].map(Duration::from_millis);
        ClockReading::new(left, increment, byoyomi).budget().as_millis()
    }

    #[test]
    fn a_move_gets_a_share_of_the_main_time_and_half_of_what_is_renewed() {
        assert_eq!(budget(60_150, 0, 0), 2000);
        assert_eq!(budget(60_150, 2000, 0), 3000);
        assert_eq!(budget(0, 0, 10_150), 5000);
    }

    #[test]
    fn a_minute_lasts_400_moves_that_each_overrun_by_two_milliseconds() {
        let mut clock = ClockReading::new(Duration::from_mins(1), Duration::ZERO, Duration::ZERO);
        for _ in 0..400 {
            clock = clock.after(clock.budget() + Duration::from_millis(2));
        }
        assert!(clock.left > RESERVE, "{clock:?}");
    }

    #[test]
    fn time_comes_off_the_main_time_before_the_period() {
        let seconds = Duration::from_secs;
        let clock = ClockReading::new(seconds(2), seconds(0), seconds(30));
        assert_eq!(clock.after(seconds(1)), ClockReading::new(seconds(1), seconds(0), seconds(30)));
        assert_eq!(clock.after(seconds(5)), ClockReading::new(seconds(0), seconds(0), seconds(27)));
    }

    #[test]
    fn an_increment_is_not_spent_before_it_is_given() {
        assert_eq!(budget(350, 5000, 0), 100);
        assert_eq!(budget(100, 5000, 0), 0);
    }
}
