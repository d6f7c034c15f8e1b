//! A position as the search sees it: two sets of discs, with no colours.

use shiziqi_rules::reversi::Position;

pub const CORNERS: u64 = 0x8100_0000_0000_0081;
pub const EDGES: u64 = 0xFF81_8181_8181_81FF;
/// Columns b to g. A step sideways from here stays in its row.
pub const INNER_COLUMNS: u64 = 0x7E7E_7E7E_7E7E_7E7E;

/// The discs, with a bit for each square.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Board {
    /// The discs of the side to move.
    pub own: u64,
    /// The other side's.
    pub other: u64,
}

impl From<Position> for Board {
    fn from(position: Position) -> Self {
        Self { own: position.discs(position.turn()).0, other: position.discs(!position.turn()).0 }
    }
}

impl Board {
    /// The empty squares.
    #[inline(always)]
    pub fn empty(self) -> u64 {
        !(self.own | self.other)
    }

    /// How many squares are empty.
    #[inline(always)]
    pub fn empties(self) -> i32 {
        self.empty().count_ones() as i32
    }

    /// The board after a move on `square` that turns `flips` over.
    #[inline(always)]
    pub fn after(self, square: u32, flips: u64) -> Self {
        Self { own: self.other ^ flips, other: self.own | flips | 1 << square }
    }

    /// The same discs, with the other side to move.
    #[inline(always)]
    pub fn passed(self) -> Self {
        Self { own: self.other, other: self.own }
    }

    /// The mover's lead in discs if the game ends here.
    #[inline(always)]
    pub fn final_margin(self) -> i32 {
        let lead = self.own.count_ones() as i32 - self.other.count_ones() as i32;
        lead + lead.signum() * self.empties()
    }

    /// Folds two wide products, so that every disc bears on every bit.
    #[inline(always)]
    pub fn key(self) -> u64 {
        let fold = |bits: u64, factor: u64| {
            let product = u128::from(bits) * u128::from(factor);
            product as u64 ^ (product >> 64) as u64
        };
        fold(fold(self.own, 0x9E37_79B9_7F4A_7C15) ^ self.other, 0xD1B5_4A32_D192_ED03)
    }
}

/// The squares of a set, lowest first.
#[inline(always)]
pub fn squares(mut set: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(
        #[inline(always)]
        move || {
            let first = (set != 0).then(|| set.trailing_zeros());
            set &= set.wrapping_sub(1);
            first
        },
    )
}

/// A set with every square beside it.
#[inline(always)]
pub fn with_neighbours(set: u64) -> u64 {
    let in_rows = set | (set << 1 & 0xFEFE_FEFE_FEFE_FEFE) | (set >> 1 & 0x7F7F_7F7F_7F7F_7F7F);
    in_rows | in_rows << 8 | in_rows >> 8
}
