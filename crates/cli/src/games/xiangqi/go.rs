//! How long a `go` command lets the engine think.

use std::time::Duration;

use anyhow::{Context, Result};
use shiziqi_rules::xiangqi::Colour;

const FOR_EVER: Duration = Duration::from_secs(365 * 24 * 3600);

#[derive(Debug, PartialEq, Eq)]
pub struct Go {
    pub time: Duration,
    pub depth: u8,
    pub nodes: u64,
    /// Whether the answer waits for `stop` or `ponderhit`.
    pub is_held: bool,
    /// Whether the time starts only at `ponderhit`.
    pub ponders: bool,
}

impl Go {
    /// `unit` is that of UCCI's `time` and `increment`. UCI's words are read too, and are always in milliseconds.
    pub fn read(words: &[&str], mover: Colour, unit: Duration) -> Result<Self> {
        let number = |key: &str| -> Result<Option<u64>> {
            let Some(at) = words.iter().position(|&word| word == key) else { return Ok(None) };
            let value = words.get(at + 1).copied().unwrap_or_default();
            if value == "infinite" {
                return Ok(None);
            }
            let number: i64 = value.parse().with_context(|| format!("{key} needs a number"))?;
            Ok(Some(number.max(0).unsigned_abs()))
        };
        let time =
            |key, unit: Duration| Ok::<_, anyhow::Error>(number(key)?.map(|count| unit * count.min(1 << 31) as u32));
        let [clock, bonus] = if mover == Colour::Red { ["wtime", "winc"] } else { ["btime", "binc"] };
        let milli = Duration::from_millis(1);
        let increment = time("increment", unit)?.or(time(bonus, milli)?).unwrap_or_default();
        let moves = number("movestogo")?.filter(|&moves| moves > 0).unwrap_or(30).min(30) as u32;
        let share = time("time", unit)?
            .or(time(clock, milli)?)
            .map(|left| (left / moves + increment * 3 / 4).min(left * 9 / 10));
        let time = time("movetime", milli)?.or(share);
        let depth = number("depth")?;
        let nodes = number("nodes")?;
        let ponders = words.contains(&"ponder");
        let is_endless = time.is_none() && depth.is_none() && nodes.is_none();
        Ok(Self {
            // A little is left for the pipes.
            time: time.map_or(FOR_EVER, |time| time - (time / 20).min(Duration::from_millis(50))),
            depth: depth.map_or(u8::MAX, |depth| depth.try_into().unwrap_or(u8::MAX)),
            nodes: nodes.unwrap_or(u64::MAX),
            is_held: ponders || is_endless,
            ponders,
        })
    }

    /// Whether time alone ends the search. Any other is an analysis.
    pub fn is_for_a_game(&self) -> bool {
        self.time != FOR_EVER && self.depth == u8::MAX && self.nodes == u64::MAX
    }

    pub fn search_time(&self) -> Duration {
        if self.ponders { FOR_EVER } else { self.time }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_gets_its_share_of_the_clock_and_never_all_of_it() {
        for (command, unit, milliseconds) in [
            ("movetime 200", 1, 190),
            ("time 60000 increment 0", 1, 1950),
            ("time 60 opptime 1", 1000, 1950),
            ("time 1000 movestogo 1", 1, 855),
            ("time 100 increment 5000", 1, 85),
            ("wtime 1 btime 3000", 1000, 95),
            ("time -5", 1, 0),
        ] {
            let go =
                Go::read(&command.split(' ').collect::<Vec<_>>(), Colour::Black, Duration::from_millis(unit)).unwrap();
            assert_eq!((go.time.as_millis(), go.is_held), (milliseconds, false), "{command}");
        }
    }
}
