use std::fmt;
use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::Point;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Colour {
    #[default]
    Red,
    Black,
}

impl Colour {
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    Soldier,
    Advisor,
    Elephant,
    Horse,
    Cannon,
    Chariot,
    General,
}

impl Kind {
    /// From the least valuable.
    pub const ALL: [Self; 7] =
        [Self::Soldier, Self::Advisor, Self::Elephant, Self::Horse, Self::Cannon, Self::Chariot, Self::General];

    /// How many a side starts with.
    pub const fn count(self) -> usize {
        match self {
            Self::Soldier => 5,
            Self::General => 1,
            _ => 2,
        }
    }

    /// Its letter in WXF notation.
    pub const fn letter(self) -> char {
        ['P', 'A', 'E', 'H', 'C', 'R', 'K'][self as usize]
    }

    /// From a letter of either case. `B` and `N` are FEN's for the elephant and the horse.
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    pub colour: Colour,
    pub kind: Kind,
}

impl Piece {
    /// In simplified Chinese.
    pub const fn character(self) -> char {
        let characters = [['兵', '仕', '相', '马', '炮', '车', '帅'], ['卒', '士', '象', '马', '炮', '车', '将']];
        characters[self.colour as usize][self.kind as usize]
    }

    /// Whether it could ever come to this point.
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
