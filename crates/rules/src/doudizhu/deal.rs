use std::fmt;

use super::{Cards, Kind, Multiplier, Play, Scoring, SeatView, Series, Settlement};
use crate::{Game, Outcome, plain_text};

pub(super) const HAND: usize = 25;
pub(super) const KEPT: usize = 8;

/// A place at the table. Play goes round in the order of their numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Seat(u8);

impl Seat {
    /// The four seats, in the order of play.
    pub const ALL: [Self; 4] = [Self(0), Self(1), Self(2), Self(3)];

    /// The seat's number, from 0 to 3.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The seat whose turn comes `turns` turns after this one's.
    #[inline]
    pub const fn after(self, turns: usize) -> Self {
        Self((self.0 + (turns % 4) as u8) % 4)
    }
}

/// What a seat does on its turn. An action displays as `pass`, `bid:2`, or the cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Declines to bid or to play.
    Pass,
    /// Bids 1, 2 or 3 to be the landlord.
    Bid(u8),
    /// Plays these cards.
    Play(Cards),
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Pass => f.write_str("pass"),
            Self::Bid(bid) => write!(f, "bid:{bid}"),
            Self::Play(cards) => write!(f, "{cards}"),
        }
    }
}

/// Why a deal ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// The outcome's winner is the seat that ran out of cards. Its allies win with it.
    WentOut,
    /// All four seats passed in the bidding.
    NoBid,
}

/// Why an action, or the text of one, was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The text is not an action.
    #[error("it is not pass, a bid such as bid:2, or cards such as 5d5h")]
    Syntax,
    /// The deal is over.
    #[error("the deal is over")]
    GameOver,
    /// Cards were played during the bidding, or a bid was made after it.
    #[error("bids come first, and cards only after them")]
    WrongStage,
    /// The bid is not from 1 to 3, or not higher than the last.
    #[error("a bid is 1, 2 or 3, and higher than any before it")]
    LowBid,
    /// The seat on lead tried to pass.
    #[error("whoever leads must play")]
    MustLead,
    /// The cards are not all in the hand.
    #[error("those cards are not in that hand")]
    NotHeld,
    /// The cards are not a play of any kind.
    #[error("those cards make no play")]
    NoPlay,
    /// The cards are not a bomb, and differ in kind or length from this last play.
    #[error("only a bomb, or a {} of {} cards, can follow", .0.kind(), .0.ranks().len())]
    OtherKind(Play),
    /// The cards do not beat this last play.
    #[error("it must be higher than {}", .0.ranks())]
    TooLow(Play),
}

/// One deal, from the bidding to the last card. Some hands may be hidden, as they are in a guest's copy.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal {
    pub(super) series: Series,
    pub(super) first: Seat,
    /// The four hands as they were dealt, then the kept cards.
    pub(super) dealt: [Option<Cards>; 5],
    pub(super) log: Vec<(Seat, Action)>,
    hands: [Option<Cards>; 4],
    counts: [usize; 4],
    /// The cards that may be in a hidden hand.
    unseen: Cards,
    best_bid: Option<(Seat, u8)>,
    landlord: Option<Seat>,
    last_play: Option<(Seat, Play)>,
    turn: Seat,
}

impl Deal {
    /// Deals shuffled cards and draws the first bidder. `random` must give evenly spread numbers.
    pub fn shuffled(series: Series, random: &mut dyn FnMut() -> u64) -> Self {
        let mut pack: Vec<_> = Cards::DECKS.iter().collect();
        for last in (1..pack.len()).rev() {
            pack.swap(last, (random() % (last as u64 + 1)) as usize);
        }
        let dealt = std::array::from_fn(|part| Some(pack[part * HAND..].iter().copied().take(HAND).collect()));
        Self::of(series, Seat(0).after(random() as usize), dealt)
    }

    /// A deal of these cards. No card may be in `dealt` more often than in the decks.
    pub(super) fn of(series: Series, first: Seat, dealt: [Option<Cards>; 5]) -> Self {
        let hands = Seat::ALL.map(|seat| dealt[seat.index()]);
        let unseen = hands.iter().flatten().fold(Cards::DECKS, |rest, hand| rest.without(hand).unwrap_or(rest));

        Self {
            series,
            first,
            dealt,
            log: Vec::new(),
            hands,
            counts: [HAND; 4],
            unseen,
            best_bid: None,
            landlord: None,
            last_play: None,
            turn: first,
        }
    }

    /// All that a seat may know, and nothing more. `None` if its own hand is hidden.
    pub fn view(&self, seat: Seat) -> Option<SeatView> {
        SeatView::of(self, seat)
    }

    /// The cards that a seat holds now, or `None` if they are hidden.
    pub fn hand(&self, seat: Seat) -> Option<Cards> {
        self.hands[seat.index()]
    }

    /// How many cards a seat holds now.
    pub fn cards_left(&self, seat: Seat) -> usize {
        self.counts[seat.index()]
    }

    /// The eight cards, once the landlord has taken them.
    pub fn kept(&self) -> Option<Cards> {
        if self.landlord.is_some() { self.dealt[4] } else { None }
    }

    /// The landlord's seat, or `None` until the bidding is over.
    pub fn landlord(&self) -> Option<Seat> {
        self.landlord
    }

    /// The highest bid so far, or 0.
    pub fn bid(&self) -> u8 {
        self.best_bid.map_or(0, |(_, bid)| bid)
    }

    /// The play that must be beaten, and who made it. `None` on a lead.
    pub fn to_beat(&self) -> Option<(Seat, Play)> {
        self.last_play.filter(|&(seat, _)| seat != self.turn)
    }

    /// Every action so far, with the seat that took it.
    pub fn log(&self) -> &[(Seat, Action)] {
        &self.log
    }

    /// The log from the landlord's first lead.
    pub fn play_log(&self) -> &[(Seat, Action)] {
        &self.log[self.log.iter().position(|(_, action)| matches!(action, Action::Play(_))).unwrap_or(self.log.len())..]
    }

    /// The series as it stands: before this deal, until it is over.
    pub fn series(&self) -> Series {
        if self.outcome().is_some() { self.series.after(self.settlement()) } else { self.series }
    }

    /// The multipliers that apply so far, in the order that they came.
    pub fn multipliers(&self) -> Vec<Multiplier> {
        let plays = self.log.iter().filter_map(|&(seat, action)| match action {
            Action::Play(cards) => Some((seat, Play::of(cards.ranks())?)),
            _ => None,
        });
        let all = plays.clone().count();
        let landlords = plays.clone().filter(|&(seat, _)| Some(seat) == self.landlord).count();
        let spring = match self.gone_out().map(|seat| Some(seat) == self.landlord) {
            Some(true) if landlords == all => Some(Multiplier::Spring),
            Some(false) if landlords == 1 => Some(Multiplier::CounterSpring),
            _ => None,
        };
        plays.filter_map(|(_, play)| Multiplier::of(play)).chain(spring).collect()
    }

    /// The product of the [`Self::multipliers`].
    pub fn multiplier(&self) -> i64 {
        self.multipliers().into_iter().map(Multiplier::factor).product()
    }

    /// What each seat gains, or `None` until a seat has gone out.
    pub fn settlement(&self) -> Option<Settlement> {
        let winner = self.gone_out()?;
        let stake = i64::from(self.bid()) * self.multiplier();
        let gain = |seat| {
            let has_won = self.are_allies(seat, winner);
            let stakes = if Some(seat) == self.landlord { 3 * stake } else { stake };
            match (self.series.scoring, has_won) {
                (Scoring::Stakes, true) => stakes,
                (Scoring::Stakes, false) => -stakes,
                (Scoring::Points, true) => 10,
                (Scoring::Points, false) => 3,
            }
        };
        Some(Settlement { has_landlord_won: Some(winner) == self.landlord, stake, gains: Seat::ALL.map(gain) })
    }

    /// Whether the seat to move may take this action.
    pub fn check(&self, action: Action) -> Result<(), Refusal> {
        match (action, self.landlord, self.to_beat()) {
            _ if self.outcome().is_some() => Err(Refusal::GameOver),
            (Action::Bid(bid), None, _) if bid > self.bid() && bid <= 3 => Ok(()),
            (Action::Bid(_), None, _) => Err(Refusal::LowBid),
            (Action::Bid(_), Some(_), _) | (Action::Play(_), None, _) => Err(Refusal::WrongStage),
            (Action::Pass, Some(_), None) => Err(Refusal::MustLead),
            (Action::Pass, ..) => Ok(()),
            (Action::Play(cards), _, last) => {
                let is_held = self.hand(self.turn).unwrap_or(self.unseen).without(&cards).is_some();
                if !is_held || cards.len() > self.cards_left(self.turn) {
                    return Err(Refusal::NotHeld);
                }
                let play = Play::of(cards.ranks()).ok_or(Refusal::NoPlay)?;
                let is_comparable =
                    |last: Play| play.is_a_bomb() || (play.kind(), cards.len()) == (last.kind(), last.ranks().len());
                match last.map(|(_, last)| last).filter(|&last| !play.beats(last)) {
                    Some(last) if is_comparable(last) || last.kind() == Kind::KingBomb => Err(Refusal::TooLow(last)),
                    Some(last) => Err(Refusal::OtherKind(last)),
                    None => Ok(()),
                }
            }
        }
    }

    fn gone_out(&self) -> Option<Seat> {
        Seat::ALL.into_iter().find(|&seat| self.cards_left(seat) == 0)
    }

    fn make_landlord(&mut self, seat: Seat) {
        self.landlord = Some(seat);
        self.turn = seat;
        self.counts[seat.index()] += KEPT;
        if let Some(hand) = &mut self.hands[seat.index()]
            && let Some(kept) = self.dealt[4]
        {
            *hand = hand.iter().chain(kept.iter()).collect();
            self.unseen = self.unseen.without(&kept).unwrap_or(self.unseen);
        }
    }
}

impl Game for Deal {
    type Seat = Seat;
    type Action = Action;
    type Ending = Ending;
    type Refusal = Refusal;

    const SEATS: &'static [Seat] = &Seat::ALL;

    fn turn(&self) -> Seat {
        self.turn
    }

    /// Of plays that differ only in their suits, one is given. A hidden hand gives none.
    fn actions(&self) -> Vec<Action> {
        let hand = match self.hand(self.turn) {
            Some(hand) if self.landlord.is_some() => hand,
            _ => Cards::NONE,
        };
        let plays = Play::all_in(hand.ranks(), self.to_beat().map(|(_, play)| play));
        let others = [Action::Pass, Action::Bid(1), Action::Bid(2), Action::Bid(3)];
        let all = others.into_iter().chain(plays.into_iter().map(|play| Action::Play(hand.pick(play.ranks()))));
        all.filter(|&action| self.check(action).is_ok()).collect()
    }

    fn apply(&mut self, action: Action) -> Result<(), Refusal> {
        self.check(action)?;
        let seat = self.turn;
        self.log.push((seat, action));
        self.turn = seat.after(1);
        match action {
            Action::Pass => {}
            Action::Bid(bid) => self.best_bid = Some((seat, bid)),
            Action::Play(cards) => {
                let source = self.hands[seat.index()].as_mut().unwrap_or(&mut self.unseen);
                *source = source.without(&cards).ok_or(Refusal::NotHeld)?;
                self.counts[seat.index()] -= cards.len();
                self.last_play = Play::of(cards.ranks()).map(|play| (seat, play));
            }
        }
        if self.landlord.is_none()
            && let Some((bidder, bid)) = self.best_bid
            && (bid == 3 || self.log.len() == 4)
        {
            self.make_landlord(bidder);
        }
        Ok(())
    }

    fn outcome(&self) -> Option<Outcome<Seat, Ending>> {
        if let Some(seat) = self.gone_out() {
            return Some(Outcome { winner: Some(seat), ending: Ending::WentOut });
        }
        let has_no_bid = self.landlord.is_none() && self.log.len() == 4;
        has_no_bid.then_some(Outcome { winner: None, ending: Ending::NoBid })
    }

    fn read_action(&self, text: &str) -> Result<Action, Refusal> {
        let plain = plain_text(text);
        let action = match plain.trim().strip_prefix("bid:") {
            Some(bid) => Action::Bid(bid.parse().map_err(|_| Refusal::Syntax)?),
            None if plain.trim() == "pass" => Action::Pass,
            None => Action::Play(plain.parse().map_err(|_| Refusal::Syntax)?),
        };
        self.check(action)?;
        Ok(action)
    }

    fn are_allies(&self, a: Seat, b: Seat) -> bool {
        a == b || self.landlord.is_some_and(|landlord| a != landlord && b != landlord)
    }

    fn seen_by(&self, seat: Seat, now: &Self) -> Self {
        let is_seen =
            |part: usize| now.outcome().is_some() || part == seat.index() || (part == 4 && now.landlord.is_some());
        let dealt = std::array::from_fn(|part| if is_seen(part) { self.dealt[part] } else { None });
        Self::of(self.series, self.first, dealt)
    }

    /// After the last deal of a series, another series begins.
    fn dealt_again(&self, now: &Self, random: &mut dyn FnMut() -> u64) -> Self {
        let series = now.series();
        Self::shuffled(if series.is_over() { Series::new(series.scoring, series.length) } else { series }, random)
    }
}
