use std::cmp::Ordering;
use std::fmt;

/// What a position is worth to the side to move, with the plies to the end when the winner hurries and the loser
/// delays. A greater value is a better one. It displays as `win 9`, `loss 6` or `draw`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    /// A win in this many plies.
    Win(u16),
    /// Neither side can force a win.
    Draw,
    /// A loss in this many plies.
    Loss(u16),
}

impl Value {
    /// The value of the move that led here, to the side that made it.
    pub fn one_ply_earlier(self) -> Self {
        match self {
            Self::Win(plies) => Self::Loss(plies.saturating_add(1)),
            Self::Draw => Self::Draw,
            Self::Loss(plies) => Self::Win(plies.saturating_add(1)),
        }
    }

    /// The distance as players count it, in their own moves: `win 9` is a win in 5.
    pub fn own_moves(self) -> Option<u16> {
        match self {
            Self::Win(plies) | Self::Loss(plies) => Some(plies.div_ceil(2)),
            Self::Draw => None,
        }
    }

    /// 1 for a win, 0 for a draw and -1 for a loss, whatever the distance.
    pub fn sign(self) -> i8 {
        self.cmp(&Self::Draw) as i8
    }

    fn sort_key(self) -> i32 {
        const BEYOND_ANY_DISTANCE: i32 = 1 << 16;
        match self {
            Self::Win(plies) => BEYOND_ANY_DISTANCE - i32::from(plies),
            Self::Draw => 0,
            Self::Loss(plies) => i32::from(plies) - BEYOND_ANY_DISTANCE,
        }
    }
}

impl Ord for Value {
    fn cmp(&self, other: &Self) -> Ordering {
        self.sort_key().cmp(&other.sort_key())
    }
}

impl PartialOrd for Value {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Win(plies) => write!(f, "win {plies}"),
            Self::Draw => f.write_str("draw"),
            Self::Loss(plies) => write!(f, "loss {plies}"),
        }
    }
}
