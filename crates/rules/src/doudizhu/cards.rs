//! Cards with their suits, as they are dealt and drawn.

use std::fmt;
use std::str::FromStr;

use super::{BadCards, Rank, Ranks};
use crate::plain_text;

const FACES: usize = 54;

/// A card's suit, which has no bearing on the play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Suit {
    /// ♦, written `d`.
    Diamonds,
    /// ♣, written `c`.
    Clubs,
    /// ♥, written `h`.
    Hearts,
    /// ♠, written `s`.
    Spades,
}

/// One of the 54 faces, each of which the two decks hold twice. It displays as in `Ts`, or as `sj` or `bj` for a joker.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card(u8);

impl Card {
    /// The card's rank.
    pub fn rank(self) -> Rank {
        Rank(if self.0 < 53 { self.0 / 4 } else { 14 })
    }

    /// The card's suit, or `None` for a joker.
    pub fn suit(self) -> Option<Suit> {
        (self.0 < 52).then(|| [Suit::Diamonds, Suit::Clubs, Suit::Hearts, Suit::Spades][usize::from(self.0 % 4)])
    }

    fn suit_letter(self) -> char {
        self.suit().map_or('j', |suit| ['d', 'c', 'h', 's'][suit as usize])
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.rank(), self.suit_letter())
    }
}

/// Some of the 108 cards. It displays and is read as in `5d5h5h7c7s`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Cards([u8; FACES]);

impl Cards {
    /// No cards.
    pub const NONE: Self = Self([0; FACES]);
    /// All 108 cards of the two decks.
    pub const DECKS: Self = Self([2; FACES]);

    /// The cards, from the lowest.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = Card> + use<> {
        let counts = self.0;
        (0..FACES as u8).flat_map(move |face| std::iter::repeat_n(Card(face), counts[usize::from(face)].into()))
    }

    /// The number of cards.
    pub fn len(&self) -> usize {
        self.0.iter().map(|&count| usize::from(count)).sum()
    }

    /// Whether there are no cards.
    pub fn is_empty(&self) -> bool {
        *self == Self::NONE
    }

    /// The cards without their suits.
    pub fn ranks(&self) -> Ranks {
        (0..).zip(self.0).fold(Ranks::NONE, |ranks, (face, count)| ranks + Ranks::of(Card(face).rank(), count))
    }

    /// These cards less `other`, or `None` unless all of `other` are here.
    pub fn without(mut self, other: &Self) -> Option<Self> {
        for (count, taken) in self.0.iter_mut().zip(other.0) {
            *count = count.checked_sub(taken)?;
        }
        Some(self)
    }

    /// Picks cards that have these ranks, as far as there are any.
    pub fn pick(&self, mut ranks: Ranks) -> Self {
        let mut picked = Self::NONE;
        for card in self.iter() {
            if ranks.count(card.rank()) > 0 {
                ranks = ranks - Ranks::of(card.rank(), 1);
                picked.0[usize::from(card.0)] += 1;
            }
        }
        picked
    }
}

/// Two decks hold each face twice, so any further copy is left out.
impl FromIterator<Card> for Cards {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        let mut counts = [0; FACES];
        for Card(face) in cards {
            counts[usize::from(face)] = (counts[usize::from(face)] + 1).min(2);
        }
        Self(counts)
    }
}

impl fmt::Display for Cards {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|card| write!(f, "{card}"))
    }
}

impl fmt::Debug for Cards {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Cards {
    type Err = BadCards;

    fn from_str(text: &str) -> Result<Self, BadCards> {
        let plain = plain_text(text);
        let mut counts = [0; FACES];
        let mut marks = plain.trim().chars();
        while let Some(letter) = marks.next() {
            let rank = Rank::lettered(letter);
            let suit = marks.next();
            let mut faces = (0..FACES as u8).map(Card);
            let card = faces.find(|card| Some(card.rank()) == rank && Some(card.suit_letter()) == suit);
            let Card(face) = card.ok_or(BadCards::NoSuchCard(letter))?;
            counts[usize::from(face)] += 1;
            if counts[usize::from(face)] > 2 {
                return Err(BadCards::TooMany(Card(face).rank()));
            }
        }
        Ok(Self(counts))
    }
}
