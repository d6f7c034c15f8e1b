use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};

/// Bits from one rank to the next, on both boards.
pub(super) const STRIDE: u8 = 5;
pub(super) const RANK_1: u32 = 0b11111;
pub(super) const FILE_A: u32 = 0b00001_00001_00001_00001_00001;
pub(super) const FILE_E: u32 = FILE_A << 4;
const EVERY_POINT: u32 = (1 << 25) - 1;

/// A crossing of two lines, from `a1` to `e5`. Points order alphabetically.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Point(u8);

impl Point {
    /// The point at this file and rank, which count from 0 at Black's left and Black's side.
    pub const fn new(file: u8, rank: u8) -> Option<Self> {
        if file < STRIDE && rank < STRIDE { Some(Self(rank * STRIDE + file)) } else { None }
    }

    #[inline]
    pub(super) const fn at(index: u8) -> Self {
        Self(index)
    }

    /// The point with a name such as `c2`.
    pub fn named(name: &str) -> Option<Self> {
        match *name.as_bytes() {
            [file, rank] => Self::new(file.wrapping_sub(b'a'), rank.wrapping_sub(b'1')),
            _ => None,
        }
    }

    /// The file, from 0 at Black's left.
    #[inline]
    pub const fn file(self) -> u8 {
        self.0 % STRIDE
    }

    /// The rank, from 0 at Black's side.
    #[inline]
    pub const fn rank(self) -> u8 {
        self.0 / STRIDE
    }

    /// The point's bit in [`Points::bits`]: `5 × rank + file`.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl Ord for Point {
    fn cmp(&self, other: &Self) -> std::cmp::Ordering {
        (self.file(), self.rank()).cmp(&(other.file(), other.rank()))
    }
}

impl PartialOrd for Point {
    fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.file()), self.rank() + 1)
    }
}

impl fmt::Debug for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A set of points. It iterates by [`Point::index`].
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Points(u32);

impl Points {
    /// The empty set.
    pub const NONE: Self = Self(0);

    /// The set with these bits, by [`Point::index`]. Bits beyond the 25 points are dropped.
    #[inline]
    pub const fn from_bits(bits: u32) -> Self {
        Self(bits & EVERY_POINT)
    }

    /// The set as bits, by [`Point::index`].
    #[inline]
    pub const fn bits(self) -> u32 {
        self.0
    }

    /// The number of points.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the set has no points.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether the set has this point.
    #[inline]
    pub const fn contains(self, point: Point) -> bool {
        self.0 >> point.0 & 1 == 1
    }

    /// Every point one step from one of these, on the standard board.
    #[inline]
    pub const fn neighbours(self) -> Self {
        Self::from_bits((self.0 & !FILE_E) << 1 | (self.0 & !FILE_A) >> 1 | self.0 << STRIDE | self.0 >> STRIDE)
    }

    /// The points, in the order of their indices.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Point> + Clone {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            (rest != 0).then(|| {
                let lowest = Point(rest.trailing_zeros() as u8);
                rest &= rest - 1;
                lowest
            })
        })
    }
}

impl From<Point> for Points {
    #[inline]
    fn from(point: Point) -> Self {
        Self(1 << point.0)
    }
}

impl FromIterator<Point> for Points {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Self {
        points.into_iter().fold(Self::NONE, |set, point| set | point)
    }
}

impl<T: Into<Self>> BitOr<T> for Points {
    type Output = Self;

    #[inline]
    fn bitor(self, other: T) -> Self {
        Self(self.0 | other.into().0)
    }
}

impl BitAnd for Points {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl<T: Into<Self>> Sub<T> for Points {
    type Output = Self;

    #[inline]
    fn sub(self, other: T) -> Self {
        Self(self.0 & !other.into().0)
    }
}

impl fmt::Debug for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
