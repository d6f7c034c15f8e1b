use std::fmt;

use crate::Spot;

/// One of the 64 squares. It displays as `f5`, with `a1` at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

impl Square {
    /// The corners, in the order in which a handicap gives them: `a1`, `h8`, `h1` and `a8`.
    pub const CORNERS: [Self; 4] = [Self(0), Self(63), Self(7), Self(56)];

    /// The square in a column and a row that are counted from 0, if there is one.
    pub fn new(column: u8, row: u8) -> Option<Self> {
        (column < 8 && row < 8).then(|| Self(8 * row + column))
    }

    /// Every square, from `a1` along the rows.
    pub fn all() -> Squares {
        Squares(u64::MAX)
    }

    /// The square with this name, in either case.
    pub fn named(name: &str) -> Option<Self> {
        let &[column, row] = name.as_bytes() else { return None };
        Self::new(column.to_ascii_lowercase().checked_sub(b'a')?, row.checked_sub(b'1')?)
    }

    /// The square's place in [`Self::all`].
    pub fn index(self) -> u8 {
        self.0
    }

    /// The square's column, from 0 for `a`.
    pub fn column(self) -> u8 {
        self.0 % 8
    }

    /// The square's row, from 0 for the top one.
    pub fn row(self) -> u8 {
        self.0 / 8
    }

    /// The square's column and row, as marks hold them.
    pub fn spot(self) -> Spot {
        [self.column(), self.row()]
    }

    /// The set of this square alone.
    pub fn alone(self) -> Squares {
        Squares(1 << self.0)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.column()), self.row() + 1)
    }
}

/// A set of squares, with a bit for each [index](Square::index). It iterates from `a1` along the rows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Squares(pub u64);

impl Squares {
    /// Whether the set has this square.
    pub fn contains(self, square: Square) -> bool {
        self.0 & square.alone().0 != 0
    }

    /// Whether the set has no square.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }
}

impl Iterator for Squares {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        let first = (self.0 != 0).then(|| Square(self.0.trailing_zeros() as u8));
        self.0 &= self.0.wrapping_sub(1);
        first
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let count = self.0.count_ones() as usize;
        (count, Some(count))
    }
}

impl ExactSizeIterator for Squares {}

impl FromIterator<Square> for Squares {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        Self(squares.into_iter().fold(0, |bits, square| bits | square.alone().0))
    }
}
