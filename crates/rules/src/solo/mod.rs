//! What the games for one share: a pure step, and the record that replays it.

mod random;
mod record;

use std::fmt::Display;
use std::str::FromStr;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub use random::Random;
pub use record::{Playback, Run, SoloRecord};

/// Time passes in fixed steps, so many to a second.
pub const TICKS_PER_SECOND: u32 = 60;

/// A game whose whole course follows from its options, its seed, and the tick of each input.
pub trait SoloGame: Clone + Send + 'static {
    /// The game's name in files.
    const NAME: &'static str;
    type Options: Copy + Default + PartialEq + Serialize + DeserializeOwned + Send;
    /// Its text has no spaces.
    type Input: Clone + PartialEq + Display + FromStr + Send;
    type Event;

    fn start(options: Self::Options, seed: u64) -> Self;

    /// Takes an input between two ticks. One that the rules refuse changes nothing.
    fn apply(&mut self, input: &Self::Input) -> Vec<Self::Event>;

    fn tick(&mut self) -> Vec<Self::Event>;

    fn is_over(&self) -> bool;

    /// The score of a game that is over, if it has earned one.
    fn score(&self) -> Option<Score>;

    /// Whether a higher [`Score::value`] is better than a lower.
    fn is_more_better(options: Self::Options) -> bool;
}

/// Of two equal scores, the quicker is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Score {
    pub value: u32,
    /// It ranks below every score without hints.
    pub is_helped: bool,
}

/// A text that is none of a game's inputs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UnknownInput;
