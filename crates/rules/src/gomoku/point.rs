use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::MoveError;
use crate::plain_text;

/// Which board is played on. It displays as `15x15`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Board {
    /// 15×15 points.
    #[default]
    Standard,
    /// 20×20 points.
    Large,
}

impl Board {
    /// The board with `size` points along an edge, if there is one.
    pub fn of_size(size: u32) -> Option<Self> {
        [Self::Standard, Self::Large].into_iter().find(|board| u32::from(board.size()) == size)
    }

    /// The points along one edge.
    pub const fn size(self) -> u8 {
        match self {
            Self::Standard => 15,
            Self::Large => 20,
        }
    }

    /// Whether the point is on this board.
    pub fn contains(self, point: Point) -> bool {
        point.column.max(point.row) < self.size()
    }

    /// Every point of the board, column by column.
    pub fn points(self) -> impl Iterator<Item = Point> {
        (0..self.size()).flat_map(move |column| (0..self.size()).map(move |row| Point { column, row }))
    }

    /// The middle point: `h8`, or on the large board `k10`.
    pub fn centre(self) -> Point {
        Point { column: self.size() / 2, row: (self.size() - 1) / 2 }
    }

    /// The point at these coordinates, which count from 0 at the top left, as in files and engines.
    pub fn from_top_left(self, across: i32, down: i32) -> Option<Point> {
        let top_left = Point { column: 0, row: self.size() - 1 };
        top_left.moved(across, down.checked_neg()?).filter(|&point| self.contains(point))
    }

    /// A point's coordinates across and down, from 0 at the top left.
    pub fn to_top_left(self, point: Point) -> (u8, u8) {
        (point.column, (self.size() - 1).saturating_sub(point.row))
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}x{0}", self.size())
    }
}

/// A crossing of two lines, such as `h8`. Columns run from `a` on the left, and rows from 1 at the bottom.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Point {
    column: u8,
    row: u8,
}

/// Across, up, and the two diagonals.
pub(super) const DIRECTIONS: [(i32, i32); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

impl Point {
    /// The point at this column and row, both from 0, or `None` if no board has it.
    pub fn new(column: u8, row: u8) -> Option<Self> {
        Some(Self { column, row }).filter(|&point| Board::Large.contains(point))
    }

    /// The column, from 0 on the left.
    pub const fn column(self) -> u8 {
        self.column
    }

    /// The row, from 0 at the bottom.
    pub const fn row(self) -> u8 {
        self.row
    }

    /// The point this far right and up, or `None` if no board has it.
    pub fn moved(self, right: i32, up: i32) -> Option<Self> {
        let shifted = |line: u8, by: i32| u8::try_from(by.checked_add(line.into())?).ok();
        Self::new(shifted(self.column, right)?, shifted(self.row, up)?)
    }

    /// How far right and up this point is from `origin`.
    pub(super) fn offset_from(self, origin: Self) -> (i32, i32) {
        (i32::from(self.column) - i32::from(origin.column), i32::from(self.row) - i32::from(origin.row))
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.column), self.row + 1)
    }
}

impl fmt::Debug for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Point {
    type Err = MoveError;

    fn from_str(text: &str) -> Result<Self, MoveError> {
        match plain_text(text).trim().as_bytes() {
            [letter @ b'a'..=b'z', digits @ ..] if !digits.is_empty() && digits.iter().all(u8::is_ascii_digit) => {
                let number =
                    digits.iter().fold(0_u8, |number, digit| number.saturating_mul(10).saturating_add(digit - b'0'));
                number.checked_sub(1).and_then(|row| Self::new(letter - b'a', row)).ok_or(MoveError::OffBoard)
            }
            _ => Err(MoveError::Syntax),
        }
    }
}
