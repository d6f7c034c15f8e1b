use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// How hard a computer opponent plays. A level parses from and displays as `beginner`, `easy` and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    /// Plays like a small child, and often overlooks the reply.
    Beginner,
    /// Looks a move or two ahead, and makes frequent mistakes.
    Easy,
    /// Seldom overlooks a direct threat.
    Medium,
    /// Searches properly, for a fixed amount of work.
    Hard,
    /// Plays at full strength, for as long as its time allows.
    Master,
}

/// A name that no [`Level`] has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no level called {0:?}")]
pub struct UnknownLevel(String);

impl Level {
    /// Every level, weakest first.
    pub const ALL: [Self; 5] = [Self::Beginner, Self::Easy, Self::Medium, Self::Hard, Self::Master];
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Beginner => "beginner",
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Master => "master",
        })
    }
}

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(name: &str) -> Result<Self, UnknownLevel> {
        let plain = shiziqi_rules::plain_text(name);
        Self::ALL.into_iter().find(|level| level.to_string() == plain.trim()).ok_or_else(|| UnknownLevel(name.into()))
    }
}
