//! The clocks that `time_settings` and `time_left` describe.

use std::time::Duration;

use anyhow::Result;
use shiziqi_ai::ClockReading;
use shiziqi_rules::Side;

use super::{number, side};

#[derive(Default)]
pub struct Clocks {
    /// What each game's clocks start at, if it has any.
    settings: Option<ClockReading>,
    readings: [Option<ClockReading>; 2],
}

impl Clocks {
    pub fn set_up(&mut self, [main, period, stones]: [&str; 3]) -> Result<()> {
        let stones = number(stones)?;
        let period = seconds(period)?;
        let clock = ClockReading::new(seconds(main)?, Duration::ZERO, period.checked_div(stones).unwrap_or_default());
        // A period with no stones means that there is no limit.
        self.settings = (!clock.limit().is_zero() && (stones > 0 || period.is_zero())).then_some(clock);
        self.restart();
        Ok(())
    }

    pub fn set_left(&mut self, [colour, time, stones]: [&str; 3]) -> Result<()> {
        let time = seconds(time)?;
        let period = self.settings.unwrap_or_default().byoyomi;
        self.readings[side(colour)? as usize] = Some(match time.checked_div(number(stones)?) {
            Some(each) => ClockReading::new(Duration::ZERO, Duration::ZERO, each),
            None => ClockReading::new(time, Duration::ZERO, period),
        });
        Ok(())
    }

    pub fn restart(&mut self) {
        self.readings = [self.settings; 2];
    }

    pub fn reading(&self, side: Side) -> Option<ClockReading> {
        self.readings[side as usize]
    }
}

fn seconds(text: &str) -> Result<Duration> {
    Ok(Duration::from_secs(number(text)?.into()))
}
