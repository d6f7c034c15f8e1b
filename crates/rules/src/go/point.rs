//! Points, and sets of them.

use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};

use crate::Spot;

/// The most lines that a board has each way.
pub const MAX_SIZE: u8 = 19;

/// A row has one spare place, so that a step sideways never reaches the next row.
const STRIDE: u16 = MAX_SIZE as u16 + 1;
const WORDS: usize = 6;
/// The columns' letters, which leave out I.
const LETTERS: &[u8; MAX_SIZE as usize] = b"ABCDEFGHJKLMNOPQRST";

/// A crossing of the largest board. It displays as GTP has it, such as `D4`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point(u16);

impl Point {
    /// The point in this column and row, each counted from 0 at the bottom left.
    pub fn new(column: u8, row: u8) -> Option<Self> {
        (column < MAX_SIZE && row < MAX_SIZE).then(|| Self(u16::from(row) * STRIDE + u16::from(column)))
    }

    /// The point with a name such as `D4`, in either letter case.
    pub fn named(name: &str) -> Option<Self> {
        let (letter, digits) = name.split_at_checked(1)?;
        let column = LETTERS.iter().position(|known| known.eq_ignore_ascii_case(&letter.as_bytes()[0]))?;
        let number: u8 = digits.parse().ok().filter(|_| !digits.starts_with('+'))?;
        Self::new(column as u8, number.checked_sub(1)?)
    }

    /// The letter of each column, from the left.
    pub fn letters() -> impl Iterator<Item = char> {
        LETTERS.iter().copied().map(char::from)
    }

    /// Its column, from 0 at the left.
    pub fn column(self) -> u8 {
        (self.0 % STRIDE) as u8
    }

    /// Its row, from 0 at the bottom.
    pub fn row(self) -> u8 {
        (self.0 / STRIDE) as u8
    }

    /// Its column and row.
    pub fn spot(self) -> Spot {
        [self.column(), self.row()]
    }

    /// The set of just this point.
    #[inline]
    pub fn alone(self) -> Points {
        let mut set = Points::default();
        set.0[usize::from(self.0 / 64)] = 1 << (self.0 % 64);
        set
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(LETTERS[usize::from(self.column())]), self.row() + 1)
    }
}

impl fmt::Debug for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A set of points. It displays as their names with commas between them.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Points([u64; WORDS]);

/// Every point of each size of board.
const BOARDS: [Points; MAX_SIZE as usize + 1] = {
    let mut boards = [Points([0; WORDS]); MAX_SIZE as usize + 1];
    let mut size = 1;
    while size < boards.len() {
        let mut at = 0;
        while at < size * size {
            let bit = at / size * STRIDE as usize + at % size;
            boards[size].0[bit / 64] |= 1 << (bit % 64);
            at += 1;
        }
        size += 1;
    }
    boards
};

impl Points {
    pub(super) fn of_board(size: u8) -> Self {
        BOARDS[usize::from(size)]
    }

    /// Whether it has this point.
    pub fn contains(self, point: Point) -> bool {
        self.0[usize::from(point.0 / 64)] >> (point.0 % 64) & 1 == 1
    }

    /// The number of points.
    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether it has no point.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    /// Whether it has a point that `other` has too.
    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// The first point, row by row from the bottom left.
    pub fn first(self) -> Option<Point> {
        let word = self.0.iter().position(|&word| word != 0)?;
        Some(Point(64 * word as u16 + self.0[word].trailing_zeros() as u16))
    }

    /// Each point, row by row from the bottom left.
    pub fn iter(mut self) -> impl Iterator<Item = Point> {
        std::iter::from_fn(move || {
            let point = self.first()?;
            self.0[usize::from(point.0 / 64)] ^= 1 << (point.0 % 64);
            Some(point)
        })
    }

    /// These points, and those one step from them along a line of the largest board.
    #[inline]
    pub fn grown(self) -> Self {
        let mut grown = self.0;
        for bits in [1, STRIDE] {
            for (word, own) in grown.iter_mut().zip(self.0) {
                *word |= own << bits | own >> bits;
            }
            for at in 1..WORDS {
                grown[at] |= self.0[at - 1] >> (64 - bits);
                grown[at - 1] |= self.0[at] << (64 - bits);
            }
        }
        Self(grown) & Self::of_board(MAX_SIZE)
    }

    /// The points of this set that are joined along the lines to one of `seeds` that it has.
    pub fn joined_to(self, seeds: Self) -> Self {
        let mut joined = seeds & self;
        loop {
            let more = joined.grown() & self;
            if (more - joined).is_empty() {
                return joined;
            }
            joined = more;
        }
    }

    /// The set's connected parts.
    pub fn parts(mut self) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let part = self.joined_to(self.first()?.alone());
            self = self - part;
            Some(part)
        })
    }

    #[inline]
    fn combine(self, other: Self, words: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|at| words(self.0[at], other.0[at])))
    }
}

impl BitOr for Points {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        self.combine(other, |own, other| own | other)
    }
}

impl BitAnd for Points {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        self.combine(other, |own, other| own & other)
    }
}

impl Sub for Points {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.combine(other, |own, other| own & !other)
    }
}

impl FromIterator<Point> for Points {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Self {
        points.into_iter().map(Point::alone).collect()
    }
}

impl FromIterator<Points> for Points {
    fn from_iter<I: IntoIterator<Item = Points>>(sets: I) -> Self {
        sets.into_iter().fold(Self::default(), BitOr::bitor)
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.iter().map(|point| point.to_string()).collect::<Vec<_>>().join(","))
    }
}

impl fmt::Debug for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{self}]")
    }
}
