//! How far and how surely a position is searched, and in which window.

use crate::reversi::DISC;

/// Beyond every score.
pub const MAX_SCORE: i32 = 65 * DISC;
/// The selectivity at which no move is left out.
pub const EXACT: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Reach {
    /// In discs put down, so a pass costs none. It is never more than the empty squares.
    pub depth: i32,
    /// From 0, which cuts most, to [`EXACT`].
    pub selectivity: u8,
}

impl Reach {
    pub fn selective(depth: i32) -> Self {
        Self { depth, selectivity: 0 }
    }

    #[inline(always)]
    pub fn covers(self, other: Self) -> bool {
        self.depth >= other.depth && self.selectivity >= other.selectivity
    }

    /// The searches of a position in their order: deeper and deeper, then to the end with fewer and fewer cuts.
    pub fn schedule(empties: i32) -> Vec<Self> {
        // A search to the end costs about as much as one that stops this far short of it.
        const ENDGAME_LEAP: i32 = 11;
        let deepest = (empties - ENDGAME_LEAP).max(empties / 2 - 2).max(1).min(empties - 1);
        let selectivities: &[u8] = match empties {
            ..19 => &[EXACT],
            19..24 => &[0, EXACT],
            24..28 => &[0, 1, EXACT],
            _ => &[0, 1, 2, EXACT],
        };
        let to_the_end = selectivities.iter().map(|&selectivity| Self { depth: empties, selectivity });
        (1..=deepest).map(Self::selective).chain(to_the_end).collect()
    }
}

#[derive(Clone, Copy)]
pub struct Node {
    pub alpha: i32,
    pub beta: i32,
    pub reach: Reach,
}

impl Node {
    /// The null window that asks whether the score is above `alpha`.
    #[inline(always)]
    pub fn above(alpha: i32, reach: Reach) -> Self {
        Self { alpha, beta: alpha + 1, reach }
    }

    #[inline(always)]
    pub fn is_pv(self) -> bool {
        self.beta - self.alpha > 1
    }

    #[inline(always)]
    pub fn after_pass(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha, ..self }
    }

    #[inline(always)]
    pub fn after_move(self) -> Self {
        Self { reach: Reach { depth: self.reach.depth - 1, ..self.reach }, ..self.after_pass() }
    }
}
