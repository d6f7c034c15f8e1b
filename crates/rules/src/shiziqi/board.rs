use std::fmt;
use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::Points;

/// Which board is played on. The small one is the lower left corner of the standard one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Board {
    /// 5×5 points, five stones a side.
    #[default]
    Standard,
    /// 4×4 points, four stones a side (四棋).
    Small,
}

impl Board {
    pub const ALL: [Self; 2] = [Self::Standard, Self::Small];

    /// The points along one edge, which is also the stones that a side starts with.
    #[inline]
    pub const fn size(self) -> u8 {
        match self {
            Self::Standard => 5,
            Self::Small => 4,
        }
    }

    #[inline]
    pub const fn points(self) -> Points {
        Points::from_bits(match self {
            Self::Standard => 0b11111_11111_11111_11111_11111,
            Self::Small => 0b00000_01111_01111_01111_01111,
        })
    }
}

/// A player, named by the colour of the stones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    #[default]
    Black,
    White,
}

impl Side {
    pub const ALL: [Self; 2] = [Self::Black, Self::White];
}

impl Not for Side {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
        }
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Black => "Black",
            Self::White => "White",
        })
    }
}
