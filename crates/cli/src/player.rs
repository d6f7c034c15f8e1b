use std::str::FromStr;
use std::time::Duration;

use shiziqi_ai::shiziqi::{Computer, StoneCounter};
use shiziqi_ai::{Level, Opponent};
use shiziqi_rules::plain_text;
use shiziqi_rules::shiziqi::Shiziqi;

use crate::arguments::SearchOptions;
use crate::tables::Tables;

const DEEPEST_COUNTER: u8 = 12;

/// Who plays, as the command line names them.
#[derive(Clone, Copy)]
pub enum Player {
    Level(Level),
    Perfect,
    StoneCounter { plies: u8 },
}

impl Player {
    pub const NAMES: &str = "beginner, easy, medium, hard, master, perfect, or counter:N for an N-ply stone counter";

    pub fn opponent(self, options: &SearchOptions) -> Box<dyn Opponent<Shiziqi>> {
        match self {
            Self::Perfect => Box::new(Tables::new()),
            Self::Level(level) => {
                let computer = Computer::new(level).with_threads(options.threads());
                Box::new(options.ms.map_or(computer, |ms| computer.with_time(Duration::from_millis(ms))))
            }
            Self::StoneCounter { plies } => Box::new(StoneCounter::new(plies)),
        }
    }
}

impl FromStr for Player {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        match plain_text(name).trim().strip_prefix("counter:") {
            Some(plies) => match plies.parse() {
                Ok(plies @ 1..=DEEPEST_COUNTER) => Ok(Self::StoneCounter { plies }),
                _ => Err(format!("a stone counter looks 1 to {DEEPEST_COUNTER} plies ahead")),
            },
            None if plain_text(name).trim() == "perfect" => Ok(Self::Perfect),
            None => name.parse().map(Self::Level).map_err(|_| format!("a level is {}", Self::NAMES)),
        }
    }
}
