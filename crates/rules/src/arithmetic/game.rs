use super::input::{Event, Input};
use super::make24::Make24;
use super::options::{Mode, Options};
use super::sums::Sums;
use crate::solo::{Score, SoloGame};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CardArithmetic {
    Sums(Sums),
    Make24(Make24),
}

impl CardArithmetic {
    pub fn options(&self) -> Options {
        match self {
            Self::Sums(sums) => sums.options(),
            Self::Make24(round) => round.options(),
        }
    }
}

impl SoloGame for CardArithmetic {
    const NAME: &'static str = "arithmetic";
    type Options = Options;
    type Input = Input;
    type Event = Event;

    fn start(options: Options, seed: u64) -> Self {
        if options.mode.is_24() {
            Self::Make24(Make24::start(options, seed))
        } else {
            Self::Sums(Sums::start(options, seed))
        }
    }

    fn apply(&mut self, input: &Input) -> Vec<Event> {
        Vec::from_iter(match self {
            Self::Sums(sums) => sums.apply(input),
            Self::Make24(round) => round.apply(input),
        })
    }

    fn tick(&mut self) -> Vec<Event> {
        Vec::from_iter(match self {
            Self::Sums(sums) => sums.tick(),
            Self::Make24(round) => round.tick(),
        })
    }

    fn is_over(&self) -> bool {
        match self {
            Self::Sums(sums) => sums.outcome().is_some(),
            Self::Make24(round) => round.is_over(),
        }
    }

    fn score(&self) -> Option<Score> {
        match self {
            Self::Sums(sums) => sums.score(),
            Self::Make24(round) => round.score().filter(|_| round.is_over()),
        }
    }

    fn is_more_better(options: Options) -> bool {
        matches!(options.mode, Mode::FiveHands | Mode::Timed)
    }
}
