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
    /// Both boards.
    pub const ALL: [Self; 2] = [Self::Standard, Self::Small];

    /// The points along one edge, which is also the stones that a side starts with.
    #[inline]
    pub const fn size(self) -> u8 {
        match self {
            Self::Standard => 5,
            Self::Small => 4,
        }
    }

    /// Every point of the board.
    #[inline]
    pub const fn points(self) -> Points {
        Points::from_bits(match self {
            Self::Standard => 0b11111_11111_11111_11111_11111,
            Self::Small => 0b00000_01111_01111_01111_01111,
        })
    }
}
