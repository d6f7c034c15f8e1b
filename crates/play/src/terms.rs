use serde::{Deserialize, Serialize};
use shiziqi_ai::{Level, Step};

use crate::TimeControl;

/// What was settled before a game began.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Terms {
    /// Tells this game from every other, so that it is rated only once.
    pub id: u64,
    /// The local date and time, such as `2026-03-01 14:05`.
    pub began: String,
    /// The players, in the order of the game's seats. A seat beyond the list is a guest's.
    pub players: Vec<Player>,
    /// Each seat's time for the whole game, or 0 for no clock.
    pub minutes: u16,
    /// Each seat's clock, if `minutes` cannot describe them. Unless this is empty, `minutes` is not used.
    pub clocks: Vec<TimeControl>,
    /// Whether the start is odds that one player gives the other.
    pub handicap: bool,
    /// Whether Match me chose the opponent for an even game. Its loss counts for the [step](crate::StepRating) even if
    /// it had help.
    pub is_matched: bool,
    /// Whether the game leaves its players' [points](crate::Ratings) as they are, though a named level is one of them.
    pub earns_no_points: bool,
    /// The settings that bear on the rules and that the start position does not hold, such as `touch_move`.
    /// Each game names its own.
    pub rule_settings: Vec<String>,
}

impl Terms {
    /// Terms with this id, date, list of players and clock.
    pub fn new(id: u64, began: String, players: Vec<Player>, minutes: u16) -> Self {
        Self { id, began, players, minutes, ..Self::default() }
    }

    /// The clock of the seat with this number.
    pub fn time_control(&self, seat: usize) -> TimeControl {
        if self.clocks.is_empty() {
            TimeControl::minutes(self.minutes)
        } else {
            self.clocks.get(seat).copied().unwrap_or_default()
        }
    }
}

/// Who has a seat.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Player {
    /// A person with no profile.
    Guest,
    /// A person with a profile on this computer.
    Named(Profile),
    /// The built-in computer, at this level.
    Computer(Level),
    /// Shiziqi's solved table.
    Perfect,
    /// An outside program, by name. A record never says where a program is, so opening one runs nothing.
    Engine(String),
    /// A person at another computer, with the rating that it stated.
    Remote {
        /// The name that the other computer stated.
        name: String,
        /// The rating that the other computer stated, if any.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        rating: Option<u16>,
    },
    /// The built-in computer, at this step.
    Step(Step),
    /// A pupil in a school meet, by name.
    Entrant(String),
}

impl Player {
    /// Whether this is a person rather than a program.
    pub fn is_person(&self) -> bool {
        matches!(self, Self::Guest | Self::Named(_) | Self::Remote { .. } | Self::Entrant(_))
    }
}

/// A person who keeps a rating. The rating follows the id, so the name can change.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Profile {
    /// Tells this profile from every other.
    pub id: u64,
    /// The name that is shown.
    pub name: String,
}
