use serde::{Deserialize, Serialize};

use super::expression::Sign;
use crate::doudizhu::Suit;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    pub mode: Mode,
    pub highest: Highest,
    /// 24 always has all four.
    pub signs: Signs,
    /// Without one, practice starts from no cards, as in the original program.
    pub opening_hand: bool,
    pub grade: Grade,
    pub computer: Pace,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            mode: Mode::Practice,
            highest: Highest::Thirteen,
            signs: Signs::default(),
            opening_hand: true,
            grade: Grade::Easy,
            computer: Pace::Easy,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    Practice,
    AgainstComputer,
    /// The rest are of 24.
    FiveHands,
    Timed,
    RaceComputer,
    RaceFriend,
}

impl Mode {
    pub fn is_24(self) -> bool {
        !matches!(self, Self::Practice | Self::AgainstComputer)
    }

    pub fn is_race(self) -> bool {
        matches!(self, Self::RaceComputer | Self::RaceFriend)
    }
}

/// The highest card, and the highest number to be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Highest {
    Five = 5,
    Ten = 10,
    Thirteen = 13,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Signs {
    pub add: bool,
    pub subtract: bool,
    pub multiply: bool,
    pub divide: bool,
}

impl Default for Signs {
    fn default() -> Self {
        Self { add: true, subtract: true, multiply: true, divide: true }
    }
}

impl Signs {
    pub fn iter(self) -> impl Iterator<Item = Sign> {
        let chosen = [self.add, self.subtract, self.multiply, self.divide];
        Sign::ALL.into_iter().filter(move |&sign| chosen[sign as usize])
    }
}

/// How hard a hand of 24 is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Grade {
    Easy,
    Medium,
    Hard,
}

/// How fast the computer is in a race.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pace {
    Easy,
    Medium,
    Hard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Card {
    /// From 1 to 13.
    pub rank: u8,
    pub suit: Suit,
}

impl Card {
    /// Any number will do for the suit.
    pub fn new(rank: u8, suit: usize) -> Self {
        Self { rank, suit: [Suit::Hearts, Suit::Spades, Suit::Diamonds, Suit::Clubs][suit % 4] }
    }
}
