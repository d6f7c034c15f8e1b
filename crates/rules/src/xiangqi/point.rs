use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign, BitXorAssign, Not};

use super::Colour;

/// One of the 90 crossings. It displays as in ICCS: files `a` to `i` from Red's left, and ranks `0` to `9` from Red's side.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point(pub(super) u8);

impl Point {
    /// The number of points on the board.
    pub const COUNT: usize = 90;

    /// The point at this file and rank, which count from 0 at Red's left and Red's side.
    pub const fn at(file: u8, rank: u8) -> Option<Self> {
        if file < 9 && rank < 10 { Some(Self(rank * 9 + file)) } else { None }
    }

    /// Reads a name such as `e0`.
    pub fn named(name: &str) -> Option<Self> {
        let &[file, rank] = name.as_bytes() else { return None };
        Self::at(file.wrapping_sub(b'a'), rank.wrapping_sub(b'0'))
    }

    /// Every point, in the order of [`Self::index`].
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    /// The point's number: `9 × rank + file`.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The file, from 0 at Red's left.
    #[inline]
    pub const fn file(self) -> u8 {
        self.0 % 9
    }

    /// The rank, from 0 at Red's side.
    #[inline]
    pub const fn rank(self) -> u8 {
        self.0 / 9
    }

    /// The point that is to Red what this one is to `colour`: for Black, the board is turned round.
    #[inline]
    pub const fn as_for(self, colour: Colour) -> Self {
        if matches!(colour, Colour::Red) { self } else { Self(89 - self.0) }
    }

    /// The point on the other wing.
    #[inline]
    pub const fn mirrored(self) -> Self {
        Self(self.0 + 8 - 2 * self.file())
    }

    /// Whether the point is on the far side of the river from `colour`.
    #[inline]
    pub const fn is_across_the_river(self, colour: Colour) -> bool {
        self.as_for(colour).0 >= 45
    }

    /// Whether the point is in either side's palace.
    pub const fn is_in_a_palace(self) -> bool {
        matches!((self.file(), self.rank()), (3..=5, 0..=2 | 7..=9))
    }

    /// The points between this and another on its file or rank.
    #[inline]
    pub fn between(self, other: Self) -> Points {
        const FIRST_FILE: u128 = Points::ALL.0 / 511;
        let line = if self.file() == other.file() { FIRST_FILE << self.file() } else { 511 << (9 * self.rank()) };
        Points(line & ((1 << self.0.max(other.0)) - 1) & !((2 << self.0.min(other.0)) - 1))
    }

    pub(super) const fn step(self, across: i8, up: i8) -> Option<Self> {
        Self::at(self.file().wrapping_add_signed(across), self.rank().wrapping_add_signed(up))
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.file()), self.rank())
    }
}

impl fmt::Debug for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A set of points. It iterates in the order of their indices.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Points(pub(super) u128);

impl Points {
    /// The empty set.
    pub const NONE: Self = Self(0);
    /// All 90 points.
    pub const ALL: Self = Self((1 << Point::COUNT) - 1);

    /// The set of one point.
    #[inline]
    pub const fn of(point: Point) -> Self {
        Self(1 << point.0)
    }

    /// The nine points of a side's palace.
    #[inline]
    pub const fn palace(colour: Colour) -> Self {
        const REDS: u128 = 7 << 3 | 7 << 12 | 7 << 21;
        Self(if matches!(colour, Colour::Red) { REDS } else { REDS << 63 })
    }

    /// Whether the set has this point.
    #[inline]
    pub const fn contains(self, point: Point) -> bool {
        self.0 >> point.0 & 1 != 0
    }

    /// Whether the set has no points.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The number of points.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The point with the lowest index.
    #[inline]
    pub const fn first(self) -> Option<Point> {
        if self.is_empty() { None } else { Some(Point(self.0.trailing_zeros() as u8)) }
    }

    /// The points, in the order of their indices.
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = Point> {
        std::iter::from_fn(move || {
            let lowest = self.first()?;
            self.0 &= self.0 - 1;
            Some(lowest)
        })
    }
}

impl BitAnd for Points {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Points {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Points {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl BitXorAssign for Points {
    #[inline]
    fn bitxor_assign(&mut self, other: Self) {
        self.0 ^= other.0;
    }
}

impl Not for Points {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(self.0 ^ Self::ALL.0)
    }
}
