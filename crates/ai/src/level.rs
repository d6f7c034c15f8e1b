use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// How hard a searching opponent plays. It reads and displays as `beginner`, `easy` and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    Beginner,
    Easy,
    Medium,
    Hard,
    Master,
}

/// A name that no [`Level`] has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no level called {0:?}")]
pub struct UnknownLevel(String);

impl Level {
    /// Weakest first.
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
