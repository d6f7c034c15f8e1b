use std::fmt;
use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::Point;

/// One of the two sides.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Colour {
    /// The side that moves first, from ranks 0 to 4.
    #[default]
    Red,
    /// The side that moves second, from ranks 5 to 9.
    Black,
}

impl Colour {
    /// Both sides, Red first.
    pub const ALL: [Self; 2] = [Self::Red, Self::Black];
}

impl Not for Colour {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        if self == Self::Red { Self::Black } else { Self::Red }
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

/// A kind of piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    /// 兵 or 卒: steps ahead, and also sideways beyond the river.
    Soldier,
    /// 仕 or 士: steps diagonally within the palace.
    Advisor,
    /// 相 or 象: goes two points diagonally, on its own side of the river.
    Elephant,
    /// 马: goes one point straight and then one diagonally.
    Horse,
    /// 炮: slides along a line, and captures over exactly one piece.
    Cannon,
    /// 车: slides along a line.
    Chariot,
    /// 帅 or 将: steps along a line within the palace.
    General,
}

impl Kind {
    /// Every kind, from the least valuable.
    pub const ALL: [Self; 7] =
        [Self::Soldier, Self::Advisor, Self::Elephant, Self::Horse, Self::Cannon, Self::Chariot, Self::General];

    /// How many pieces of this kind a side starts with.
    pub const fn count(self) -> usize {
        match self {
            Self::Soldier => 5,
            Self::General => 1,
            _ => 2,
        }
    }

    /// The kind's letter in WXF notation.
    pub const fn letter(self) -> char {
        ['P', 'A', 'E', 'H', 'C', 'R', 'K'][self as usize]
    }

    /// The kind with this letter, in either case. `B` and `N` are FEN's for the elephant and the horse.
    pub(super) fn lettered(letter: char) -> Option<Self> {
        match letter.to_ascii_uppercase() {
            'B' => Some(Self::Elephant),
            'N' => Some(Self::Horse),
            letter => Self::ALL.into_iter().find(|kind| kind.letter() == letter),
        }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&format!("{self:?}").to_lowercase())
    }
}

/// A piece of one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    /// The side that the piece belongs to.
    pub colour: Colour,
    /// The kind of piece.
    pub kind: Kind,
}

impl Piece {
    /// The character on the piece, in simplified Chinese.
    pub const fn character(self) -> char {
        let characters = [['兵', '仕', '相', '马', '炮', '车', '帅'], ['卒', '士', '象', '马', '炮', '车', '将']];
        characters[self.colour as usize][self.kind as usize]
    }

    /// Whether this piece could ever come to the point.
    pub fn may_stand_at(self, point: Point) -> bool {
        let own = point.as_for(self.colour);
        let file = own.file();
        let rank = own.rank();
        match self.kind {
            Kind::General => matches!((file, rank), (3..=5, 0..=2)),
            Kind::Advisor => matches!((file, rank), (3 | 5, 0 | 2) | (4, 1)),
            Kind::Elephant => matches!((file, rank), (2 | 6, 0 | 4) | (0 | 4 | 8, 2)),
            Kind::Soldier => rank >= 5 || (rank >= 3 && file.is_multiple_of(2)),
            Kind::Horse | Kind::Cannon | Kind::Chariot => true,
        }
    }
}
