//! What a player does in card arithmetic, and what comes of it.

use std::fmt;
use std::str::FromStr;

use super::expression::{Expression, Fraction, Sign};
use crate::solo::UnknownInput;

/// Cards by their places in the hand. A pair may be in either order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Play {
    Single(usize),
    Pair(usize, Sign, usize),
}

impl Play {
    pub fn places(self) -> Vec<usize> {
        match self {
            Self::Single(place) => vec![place],
            Self::Pair(one, _, other) => vec![one, other],
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Play(Play),
    /// With no stock left, it passes.
    Draw,
    Hint,
    /// The rest are of 24.
    Answer(Expression),
    Skip,
    NextHand,
    /// In a race of friends, this seat has the answer.
    Claim(bool),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Drew,
    Passed,
    /// By the second seat, if true.
    Made(bool),
    Dealt,
    Skipped,
    Claimed,
    Hinted,
    Refused(Mistake),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    /// What it really makes.
    Value(Fraction),
    /// Drawing is refused while there is a play.
    PlayExists,
    DivisionByZero,
    NotInHand(u8),
    UsedTooOften(u8),
    Unused(u8),
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Play(Play::Single(place)) => write!(f, "{place}"),
            Self::Play(Play::Pair(one, sign, other)) => write!(f, "{one}{}{other}", sign.ascii()),
            Self::Draw => f.write_str("draw"),
            Self::Hint => f.write_str("hint"),
            Self::Answer(expression) => write!(f, "={expression}"),
            Self::Skip => f.write_str("skip"),
            Self::NextHand => f.write_str("next"),
            Self::Claim(is_second) => f.write_str(if *is_second { "right" } else { "left" }),
        }
    }
}

impl FromStr for Input {
    type Err = UnknownInput;

    fn from_str(text: &str) -> Result<Self, UnknownInput> {
        let words = [Self::Draw, Self::Hint, Self::Skip, Self::NextHand, Self::Claim(false), Self::Claim(true)];
        let pair = |sign: Sign| {
            let (one, other) = text.split_once(sign.ascii())?;
            Some(Play::Pair(one.parse().ok()?, sign, other.parse().ok()?))
        };
        let play = || Sign::ALL.into_iter().find_map(pair).or(text.parse().ok().map(Play::Single));
        match text.strip_prefix('=') {
            Some(expression) => expression.parse().ok().map(Self::Answer),
            None => words.into_iter().find(|word| word.to_string() == text).or_else(|| play().map(Self::Play)),
        }
        .ok_or(UnknownInput)
    }
}
