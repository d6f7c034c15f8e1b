//! What is settled before a game: the rule set, the komi and the handicap.

use std::fmt;

use serde::{Deserialize, Serialize};

/// How a game is won. It displays as `chinese`, `japanese`, `capture1` or `capture3`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum RuleSet {
    /// Living stones and territory count, and no earlier position may come again.
    #[default]
    Chinese,
    /// Territory and prisoners count. A ko may not be taken back at once, and a longer cycle voids the game.
    Japanese,
    /// Capture Go (吃子棋), which the first capture wins.
    CaptureOne,
    /// Capture Go, which the first to have captured three stones wins.
    CaptureThree,
}

impl RuleSet {
    pub(super) const ALL: [Self; 4] = [Self::Chinese, Self::Japanese, Self::CaptureOne, Self::CaptureThree];

    /// The number of captured stones that wins, in Capture Go.
    pub fn captures_to_win(self) -> Option<u16> {
        match self {
            Self::Chinese | Self::Japanese => None,
            Self::CaptureOne => Some(1),
            Self::CaptureThree => Some(3),
        }
    }

    /// The komi of an even game.
    pub fn usual_komi(self) -> Komi {
        match self {
            Self::Chinese => Komi(15),
            Self::Japanese => Komi(13),
            Self::CaptureOne | Self::CaptureThree => Komi(0),
        }
    }
}

impl fmt::Display for RuleSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Chinese => "chinese",
            Self::Japanese => "japanese",
            Self::CaptureOne => "capture1",
            Self::CaptureThree => "capture3",
        })
    }
}

/// The points that White is given for moving second: a whole number of halves. It displays as `7.5`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Komi(i16);

impl Komi {
    /// The komi of a handicap game, which only settles a tie.
    pub const HALF: Self = Self(1);

    /// So many points, if that is a whole number of halves and no more than a board holds.
    pub fn new(points: f32) -> Option<Self> {
        ((2.0 * points).fract() == 0.0 && points.abs() <= 361.0).then_some(Self((2.0 * points) as i16))
    }

    /// The number of points.
    pub fn points(self) -> f32 {
        f32::from(self.0) / 2.0
    }
}

impl fmt::Display for Komi {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.points().fmt(f)
    }
}

/// All that decides how a game is counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Rules {
    /// How the game is won.
    pub set: RuleSet,
    /// White's points for moving second.
    pub komi: Komi,
    /// The handicap stones that Black really placed.
    pub handicap: u16,
}

impl Rules {
    /// The points that White gets for Black's handicap stones, which only the Chinese count would credit to Black.
    pub fn compensation(self) -> u16 {
        if self.set == RuleSet::Chinese { self.handicap } else { 0 }
    }
}

/// An even game with the usual komi.
impl From<RuleSet> for Rules {
    fn from(set: RuleSet) -> Self {
        Self { set, komi: set.usual_komi(), handicap: 0 }
    }
}

impl Default for Rules {
    fn default() -> Self {
        RuleSet::default().into()
    }
}
