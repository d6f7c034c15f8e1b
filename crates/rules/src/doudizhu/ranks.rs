//! Cards without their suits, which is all that the rules look at.

use std::fmt;
use std::ops::{Add, Sub};
use std::str::FromStr;

use crate::plain_text;

const LETTERS: &[u8; Rank::COUNT] = b"3456789TJQKA2sb";

/// A card's rank. Ranks display as `3` to `9`, `T`, `J`, `Q`, `K`, `A`, `2`, and `s` and `b` for the jokers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rank(pub(super) u8);

impl Rank {
    /// The number of ranks, the two jokers among them.
    pub const COUNT: usize = 15;
    /// The ace, which is the highest rank that a run may hold.
    pub const ACE: Self = Self(11);
    /// The 2, which ranks above the ace.
    pub const TWO: Self = Self(12);
    /// The lower joker (小王).
    pub const SMALL_JOKER: Self = Self(13);
    /// The higher joker (大王).
    pub const BIG_JOKER: Self = Self(14);

    /// Every rank, from the lowest.
    #[inline]
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..Self::COUNT as u8).map(Self)
    }

    /// The rank's number, from 0 for the 3.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The rank that displays as this letter, in either case.
    pub fn lettered(letter: char) -> Option<Self> {
        Self::all().find(|rank| char::from(LETTERS[rank.index()]).eq_ignore_ascii_case(&letter))
    }

    /// How many cards of this rank the two decks hold.
    #[inline]
    pub const fn copies(self) -> u8 {
        if self.0 > Self::TWO.0 { 2 } else { 8 }
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", char::from(LETTERS[self.index()]))
    }
}

/// How many there are of each rank. It displays and is read as in `55577`.
///
/// Adding past 15 of a rank, or taking what is not there, gives a meaningless answer.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Ranks(u64);

/// Why a text is not some cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadCards {
    /// This character is not a card.
    #[error("{0:?} is not a card: they are 3 to 9, T, J, Q, K, A, 2, and s and b for the jokers")]
    NoSuchCard(char),
    /// There are more cards of this rank than two decks hold.
    #[error("two decks do not hold so many of the {0}")]
    TooMany(Rank),
}

impl Ranks {
    /// No cards.
    pub const NONE: Self = Self(0);
    /// All 108 cards of the two decks.
    pub const DECKS: Self = Self(0x0228_8888_8888_8888);

    /// `count` cards of one rank. `count` is at most 8.
    #[inline]
    pub const fn of(rank: Rank, count: u8) -> Self {
        Self((count as u64 & 15) << (4 * rank.0))
    }

    /// `width` cards of each of `length` ranks from `lowest` up. Ranks beyond the last are left out.
    #[doc(hidden)]
    #[inline]
    pub fn run(lowest: Rank, length: u8, width: u8) -> Self {
        let ones = 0x0111_1111_1111_1111_u64 >> (4 * (15 - length.min(15 - lowest.0)));
        Self((ones * u64::from(width & 15)) << (4 * lowest.0))
    }

    /// The number of cards of one rank.
    #[inline]
    pub const fn count(self, rank: Rank) -> u8 {
        (self.0 >> (4 * rank.0)) as u8 & 15
    }

    /// The number of cards.
    #[inline]
    pub const fn len(self) -> usize {
        const LOW_HALVES: u64 = 0x0F0F_0F0F_0F0F_0F0F;
        (((self.0 & LOW_HALVES) + (self.0 >> 4 & LOW_HALVES)).wrapping_mul(0x0101_0101_0101_0101) >> 56) as usize
    }

    /// Whether there are no cards.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The ranks that are there, from the lowest, each with its count.
    #[inline]
    pub fn groups(mut self) -> impl Iterator<Item = (Rank, u8)> + Clone {
        std::iter::from_fn(move || {
            if self.0 == 0 {
                return None;
            }
            let rank = Rank(self.0.trailing_zeros() as u8 / 4);
            let count = self.count(rank);
            self.0 &= !(15 << (4 * rank.0));
            Some((rank, count))
        })
    }

    /// Whether all of `other` are among these cards.
    #[inline]
    pub fn contains(self, other: Self) -> bool {
        other.groups().all(|(rank, count)| self.count(rank) >= count)
    }
}

/// The sum must have at most 15 of each rank. Otherwise it is meaningless.
impl Add for Ranks {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self(self.0.wrapping_add(other.0) & (u64::MAX >> 4))
    }
}

/// The left side must [contain](Ranks::contains) the right. Otherwise the result is meaningless.
impl Sub for Ranks {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0.wrapping_sub(other.0) & (u64::MAX >> 4))
    }
}

impl fmt::Display for Ranks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.groups().try_for_each(|(rank, count)| f.write_str(&rank.to_string().repeat(count.into())))
    }
}

impl fmt::Debug for Ranks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Order, letter case, spaces and commas do not matter, and a ten may be `10`.
impl FromStr for Ranks {
    type Err = BadCards;

    fn from_str(text: &str) -> Result<Self, BadCards> {
        let letters = plain_text(text).replace("10", "t").replace("小王", "s").replace("大王", "b");
        letters.chars().filter(|&mark| !mark.is_whitespace() && mark != ',').try_fold(Self::NONE, |ranks, letter| {
            let rank = Rank::lettered(letter).ok_or(BadCards::NoSuchCard(letter))?;
            if ranks.count(rank) < rank.copies() { Ok(ranks + Self::of(rank, 1)) } else { Err(BadCards::TooMany(rank)) }
        })
    }
}
