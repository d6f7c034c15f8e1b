//! A round of 24: some hands at leisure, against the clock, or in a race.

use super::expression::Expression;
use super::input::{Event, Input, Mistake};
use super::options::{Card, Highest, Mode, Options, Pace};
use super::solver::{grade, hands, solutions};
use crate::solo::{Random, Score, TICKS_PER_SECOND};

const TIMED_TICKS: u32 = 180 * TICKS_PER_SECOND;
/// A friend who has claimed a hand has so long to show it.
const CLAIM_TICKS: u32 = 30 * TICKS_PER_SECOND;
/// Otherwise skipping until a known hand comes would be the best way to play against the clock.
const SKIP_TICKS: u32 = 5 * TICKS_PER_SECOND;

/// A hand that is over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finished {
    pub ranks: [u8; 4],
    /// Who got the point: the second seat, if true.
    pub winner: Option<bool>,
    pub answer: Option<Expression>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Make24 {
    options: Options,
    random: Random,
    /// The hands that have not come yet, of any grade.
    undealt: Vec<[u8; 4]>,
    cards: [Card; 4],
    solutions: Vec<Expression>,
    finished: Vec<Finished>,
    /// Whether the hand on the table is the last of those.
    is_hand_over: bool,
    claim: Option<bool>,
    /// Until the round, a claim or the computer's thinking ends.
    ticks_left: Option<u32>,
    hint_stage: u8,
    hints: u32,
}

impl Make24 {
    /// The hands in a round at leisure, and the points that win a race.
    pub const GOAL: usize = 5;

    pub(super) fn start(options: Options, seed: u64) -> Self {
        let mut round = Self {
            options,
            random: Random::new(seed),
            undealt: Vec::new(),
            cards: [Card::new(1, 0); 4],
            solutions: Vec::new(),
            finished: Vec::new(),
            is_hand_over: false,
            claim: None,
            ticks_left: (options.mode == Mode::Timed).then_some(TIMED_TICKS),
            hint_stage: 0,
            hints: 0,
        };
        round.deal();
        round
    }

    pub fn options(&self) -> Options {
        self.options
    }

    pub fn cards(&self) -> [Card; 4] {
        self.cards
    }

    /// The easiest first.
    pub fn solutions(&self) -> &[Expression] {
        &self.solutions
    }

    pub fn finished(&self) -> &[Finished] {
        &self.finished
    }

    /// How the hand on the table ended, if it has.
    pub fn result(&self) -> Option<&Finished> {
        self.finished.last().filter(|_| self.is_hand_over)
    }

    pub fn points(&self, is_second: bool) -> usize {
        self.finished.iter().filter(|hand| hand.winner == Some(is_second)).count()
    }

    pub fn claim(&self) -> Option<bool> {
        self.claim
    }

    pub fn ticks_left(&self) -> Option<u32> {
        self.ticks_left
    }

    /// From 0 to 3.
    pub fn hint_stage(&self) -> u8 {
        self.hint_stage
    }

    pub fn hints(&self) -> u32 {
        self.hints
    }

    pub fn may_answer(&self) -> bool {
        !self.is_hand_over && (self.claim.is_some() || self.options.mode != Mode::RaceFriend)
    }

    pub fn may_hint(&self) -> bool {
        !self.is_hand_over && self.hint_stage < 3 && self.options.mode != Mode::RaceFriend
    }

    pub(super) fn is_over(&self) -> bool {
        match self.options.mode {
            Mode::Timed => self.ticks_left == Some(0),
            mode if mode.is_race() => self.points(false).max(self.points(true)) >= Self::GOAL,
            _ => self.finished.len() >= Self::GOAL,
        }
    }

    /// A race against the computer is scored, if it is won, by the computer's points.
    pub(super) fn score(&self) -> Option<Score> {
        let value = match self.options.mode {
            Mode::RaceFriend => None,
            Mode::RaceComputer => Some(self.points(true)).filter(|&points| points < Self::GOAL),
            _ => Some(self.points(false)).filter(|&points| points > 0),
        };
        Some(Score { value: value? as u32, is_helped: self.hints > 0 })
    }

    pub(super) fn apply(&mut self, input: &Input) -> Option<Event> {
        match input {
            Input::Answer(answer) if self.may_answer() => Some(match self.mistake(answer) {
                Some(mistake) => Event::Refused(mistake),
                None => self.finish(Some(self.claim == Some(true)), Some(answer.clone())),
            }),
            Input::Skip if !self.is_hand_over => Some(self.give_up()),
            Input::NextHand if self.is_hand_over => {
                self.deal();
                Some(Event::Dealt)
            }
            &Input::Claim(is_second) if !self.is_hand_over && !self.may_answer() => {
                self.claim = Some(is_second);
                self.ticks_left = Some(CLAIM_TICKS);
                Some(Event::Claimed)
            }
            Input::Hint if self.may_hint() => {
                self.hint_stage += 1;
                self.hints += 1;
                Some(Event::Hinted)
            }
            _ => None,
        }
    }

    pub(super) fn tick(&mut self) -> Option<Event> {
        self.ticks_left = self.ticks_left.map(|ticks| ticks.saturating_sub(1));
        (self.ticks_left == Some(0)).then(|| self.give_up())
    }

    fn mistake(&self, answer: &Expression) -> Option<Mistake> {
        let mut unused: Vec<u8> = self.cards.map(|card| card.rank).into();
        for number in answer.numbers() {
            match unused.iter().position(|&rank| rank == number) {
                Some(place) => unused.remove(place),
                None if self.cards.iter().any(|card| card.rank == number) => {
                    return Some(Mistake::UsedTooOften(number));
                }
                None => return Some(Mistake::NotInHand(number)),
            };
        }
        match (unused.first(), answer.value()) {
            (Some(&rank), _) => Some(Mistake::Unused(rank)),
            (None, None) => Some(Mistake::DivisionByZero),
            (None, Some(value)) => (value != 24.into()).then_some(Mistake::Value(value)),
        }
    }

    /// The computer, or the friend who did not claim, gets the point.
    fn give_up(&mut self) -> Event {
        match self.options.mode {
            Mode::RaceComputer => self.finish(Some(true), self.solutions.first().cloned()),
            Mode::Timed => {
                self.ticks_left = self.ticks_left.map(|ticks| ticks.saturating_sub(SKIP_TICKS));
                self.finish(None, None)
            }
            _ => self.finish(self.claim.map(|is_second| !is_second), None),
        }
    }

    fn finish(&mut self, winner: Option<bool>, answer: Option<Expression>) -> Event {
        let event = winner.filter(|_| answer.is_some()).map_or(Event::Skipped, Event::Made);
        self.finished.push(Finished { ranks: self.cards.map(|card| card.rank), winner, answer });
        self.is_hand_over = true;
        self.claim = None;
        self.hint_stage = 0;
        if self.options.mode != Mode::Timed {
            self.ticks_left = None;
        } else if !self.is_over() {
            self.deal();
        }
        event
    }

    fn deal(&mut self) {
        // The cards up to 5 have too few hands of each grade.
        let highest = (self.options.highest as u8).max(Highest::Ten as u8);
        let mut ranks = loop {
            match self.undealt.pop() {
                Some(ranks) if grade(ranks) == Some(self.options.grade) => break ranks,
                Some(_) => {}
                None => {
                    self.undealt.extend(hands(highest));
                    self.random.shuffle(&mut self.undealt);
                }
            }
        };
        self.random.shuffle(&mut ranks);
        let first_suit = self.random.below(4);
        self.cards = std::array::from_fn(|place| Card::new(ranks[place], first_suit + place));
        self.solutions = solutions(ranks);
        self.is_hand_over = false;
        if self.options.mode == Mode::RaceComputer {
            let seconds = match self.options.computer {
                Pace::Easy => 60,
                Pace::Medium => 30,
                Pace::Hard => 12,
            };
            // It takes 1, 1.5 or 2 times as long by the grade, and at random up to twice that.
            let ticks = seconds * TICKS_PER_SECOND * (2 + self.options.grade as u32) / 2;
            self.ticks_left = Some(ticks + self.random.below(ticks as usize) as u32);
        }
    }
}
