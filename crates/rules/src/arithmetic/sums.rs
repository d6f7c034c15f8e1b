//! Making a number with one card or two, alone or in turns with the computer.

use std::cmp::Ordering;
use std::fmt;

use super::expression::{Fraction, Sign};
use super::input::{Event, Input, Mistake, Play};
use super::options::{Card, Mode, Options};
use crate::solo::{Random, Score};

const DECK: usize = 52;
const OPENING_HAND: usize = 5;
/// The computer takes so many ticks over each draw and each play, so that a child can follow it.
const COMPUTER_TICKS: u32 = 120;

/// A play as it is written out. A subtraction or a division has the larger number first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sum {
    pub first: u8,
    pub rest: Option<(Sign, u8)>,
}

impl Sum {
    pub fn value(self) -> Fraction {
        let first = Fraction::from(i32::from(self.first));
        self.rest.and_then(|(sign, second)| sign.apply(first, i32::from(second).into())).unwrap_or(first)
    }
}

impl fmt::Display for Sum {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.rest {
            Some((sign, second)) => write!(f, "{} {} {second}", self.first, sign.symbol()),
            None => write!(f, "{}", self.first),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sums {
    options: Options,
    random: Random,
    stock: Vec<Card>,
    /// The player's, and the computer's.
    hands: [Vec<Card>; 2],
    is_computers_turn: bool,
    target: u8,
    /// What each seat did in its last turn. `None` is a pass.
    last_turns: [Option<Option<Sum>>; 2],
    passes: u8,
    waited: u32,
    draws: u32,
    hint_stage: u8,
    hints: u32,
    /// How the player has done against the computer or the stock.
    outcome: Option<Ordering>,
}

impl Sums {
    pub(super) fn start(options: Options, seed: u64) -> Self {
        let mut random = Random::new(seed);
        let highest = options.highest as usize;
        // Fewer ranks come more often, so that the stock lasts as long.
        let card = |at: usize| Card::new((at % highest + 1) as u8, at / highest);
        let mut stock: Vec<Card> = (0..DECK / highest * highest).map(card).collect();
        random.shuffle(&mut stock);
        let has_rival = options.mode == Mode::AgainstComputer;
        let hands = [options.opening_hand || has_rival, has_rival]
            .map(|is_dealt| stock.split_off(stock.len() - if is_dealt { OPENING_HAND } else { 0 }));
        let target = random.below(highest) as u8 + 1;
        Self {
            options,
            random,
            stock,
            hands,
            is_computers_turn: false,
            target,
            last_turns: [None; 2],
            passes: 0,
            waited: 0,
            draws: 0,
            hint_stage: 0,
            hints: 0,
            outcome: None,
        }
    }

    pub fn options(&self) -> Options {
        self.options
    }

    pub fn target(&self) -> u8 {
        self.target
    }

    pub fn hand(&self, is_computers: bool) -> &[Card] {
        &self.hands[usize::from(is_computers)]
    }

    pub fn stock(&self) -> usize {
        self.stock.len()
    }

    pub fn is_computers_turn(&self) -> bool {
        self.is_computers_turn
    }

    /// The sum of a seat's last turn, or `Some(None)` if it passed.
    pub fn last_turn(&self, is_computers: bool) -> Option<Option<Sum>> {
        self.last_turns[usize::from(is_computers)]
    }

    pub fn draws(&self) -> u32 {
        self.draws
    }

    /// From 0 to 3.
    pub fn hint_stage(&self) -> u8 {
        self.hint_stage
    }

    pub fn hints(&self) -> u32 {
        self.hints
    }

    /// `Greater` is a win for the player.
    pub fn outcome(&self) -> Option<Ordering> {
        self.outcome
    }

    /// `None` unless the play is of different cards of the hand in turn, with one of the chosen signs.
    pub fn sum(&self, play: Play) -> Option<Sum> {
        let rank = |place: usize| Some(self.hand(self.is_computers_turn).get(place)?.rank);
        match play {
            Play::Single(place) => Some(Sum { first: rank(place)?, rest: None }),
            Play::Pair(one, sign, other) if one != other && self.options.signs.iter().any(|chosen| chosen == sign) => {
                let mut ranks = [rank(one)?, rank(other)?];
                if sign.is_inverse() && ranks[0] < ranks[1] {
                    ranks.reverse();
                }
                Some(Sum { first: ranks[0], rest: Some((sign, ranks[1])) })
            }
            Play::Pair(..) => None,
        }
    }

    /// Every play of the hand in turn. The best is last: pairs come after single cards, and high cards after low ones.
    pub fn plays(&self) -> Vec<Play> {
        let hand = self.hand(self.is_computers_turn);
        let mut plays: Vec<Play> = (0..hand.len()).map(Play::Single).collect();
        for other in 0..hand.len() {
            plays.extend((0..other).flat_map(|one| Sign::ALL.map(|sign| Play::Pair(one, sign, other))));
        }
        plays.retain(|&play| self.sum(play).is_some_and(|sum| sum.value() == i32::from(self.target).into()));
        plays.sort_by_cached_key(|play| {
            let places = play.places();
            (places.len(), places.iter().map(|&place| hand[place].rank).sum::<u8>())
        });
        plays
    }

    pub(super) fn apply(&mut self, input: &Input) -> Option<Event> {
        match *input {
            _ if self.is_computers_turn => None,
            Input::Play(play) => self.play(play),
            Input::Draw if !self.plays().is_empty() => Some(Event::Refused(Mistake::PlayExists)),
            Input::Draw => Some(self.draw()),
            Input::Hint if self.hint_stage < if self.plays().is_empty() { 1 } else { 3 } => {
                self.hint_stage += 1;
                self.hints += 1;
                Some(Event::Hinted)
            }
            _ => None,
        }
    }

    pub(super) fn tick(&mut self) -> Option<Event> {
        self.waited = if self.is_computers_turn { self.waited + 1 } else { 0 };
        if self.waited < COMPUTER_TICKS {
            return None;
        }
        self.waited = 0;
        match self.plays().pop() {
            Some(best) => self.play(best),
            None => Some(self.draw()),
        }
    }

    pub(super) fn score(&self) -> Option<Score> {
        (self.outcome == Some(Ordering::Greater)).then_some(Score { value: self.draws, is_helped: false })
    }

    fn play(&mut self, play: Play) -> Option<Event> {
        let sum = self.sum(play)?;
        if sum.value() != i32::from(self.target).into() {
            return Some(Event::Refused(Mistake::Value(sum.value())));
        }
        let is_computer = self.is_computers_turn;
        let hand = &mut self.hands[usize::from(is_computer)];
        *hand = (0..hand.len()).filter(|place| !play.places().contains(place)).map(|place| hand[place]).collect();
        if hand.is_empty() {
            self.outcome = Some(if is_computer { Ordering::Less } else { Ordering::Greater });
        }
        self.passes = 0;
        self.end_turn(Some(sum));
        Some(Event::Made(is_computer))
    }

    fn draw(&mut self) -> Event {
        let Some(card) = self.stock.pop() else {
            self.passes += 1;
            if self.passes == 2 {
                self.outcome = Some(self.hands[1].len().cmp(&self.hands[0].len()));
            }
            self.end_turn(None);
            return Event::Passed;
        };
        self.hands[usize::from(self.is_computers_turn)].push(card);
        self.draws += u32::from(!self.is_computers_turn);
        self.hint_stage = 0;
        self.lose_if_stuck();
        Event::Drew
    }

    fn end_turn(&mut self, sum: Option<Sum>) {
        self.last_turns[usize::from(self.is_computers_turn)] = Some(sum);
        self.hint_stage = 0;
        self.waited = 0;
        if self.outcome.is_none() {
            self.is_computers_turn ^= self.options.mode == Mode::AgainstComputer;
            self.target = self.random.below(self.options.highest as usize) as u8 + 1;
            self.lose_if_stuck();
        }
    }

    fn lose_if_stuck(&mut self) {
        if self.options.mode == Mode::Practice && self.stock.is_empty() && self.plays().is_empty() {
            self.outcome = Some(Ordering::Less);
        }
    }
}
