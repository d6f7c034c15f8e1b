//! One row, column or diagonal: its stones, and what each of its empty points shows.

use std::cell::Cell as Slot;

use shiziqi_rules::Side;
use shiziqi_rules::gomoku::Rule;

use super::shapes::{LINE_OF_SHAPE, SHAPES, ShapeTables, WINDOW};

/// The most points on a line.
pub const LENGTH: usize = 20;
const ALL_POINTS: u32 = (1 << LENGTH) - 1;
/// The number of lines that each thread's cache holds is 2 to this power.
const CACHE_BITS: u32 = 13;

thread_local! {
    /// A search meets the same few thousand lines again and again, so each is worked out once.
    static CACHE: Box<[Slot<Line>]> = vec![Slot::default(); 1 << CACHE_BITS].into();
}

/// All that a line's contents depend on: a bit for each black stone, then for each white one, then whether it is
/// diagonal, and the rule. A point that is off the board has both stones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LineKey(u64);

impl LineKey {
    /// The key of an empty line. `on_board` has a bit for each of its points.
    pub fn new(on_board: u32, is_diagonal: bool, rule: Rule) -> Self {
        let edge = u64::from(!on_board & ALL_POINTS);
        // The top bit keeps every key apart from an unused slot of the cache.
        Self(edge | edge << LENGTH | u64::from(is_diagonal) << 40 | (rule as u64) << 41 | 1 << 63)
    }

    #[inline(always)]
    pub fn with_stone(self, side: Side, along: usize) -> Self {
        Self(self.0 | 1 << (LENGTH * side as usize + along))
    }

    /// A bit for each of a side's stones, and for each point that is off the board.
    #[inline(always)]
    pub fn stones(self, side: Side) -> u32 {
        (self.0 >> (LENGTH * side as usize)) as u32 & ALL_POINTS
    }

    /// The window around a point: a side's stones, and what blocks them.
    #[inline(always)]
    pub fn window(self, side: Side, along: usize) -> (u32, u32) {
        let blocked = self.stones(!side);
        // Five points of edge are added at each end.
        ((self.stones(side) & !blocked) << 5 >> along, ((blocked | !ALL_POINTS) << 5 | WINDOW >> 6) >> along)
    }

    #[inline(always)]
    pub fn empty(self) -> u32 {
        !(self.stones(Side::Black) | self.stones(Side::White)) & ALL_POINTS
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(64))]
pub struct Line {
    pub key: LineKey,
    /// By side: the [`threat_class`](super::LineKind::threat_class) of each point, in three bits.
    pub classes: [u64; 2],
    /// The pattern at each point. An occupied point has pattern 0, which is blank.
    pub patterns: [u16; LENGTH],
}

impl Line {
    #[inline(always)]
    pub fn cached(key: LineKey, tables: &[&ShapeTables; 2]) -> Self {
        let index = (key.0.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (64 - CACHE_BITS)) as usize;
        CACHE.with(|cache| {
            if cache[index].get().key != key {
                cache[index].set(Self::compute(key, tables));
            }
            cache[index].get()
        })
    }

    #[cold]
    pub fn compute(key: LineKey, tables: &[&ShapeTables; 2]) -> Self {
        let mut line = Self { key, ..Self::default() };
        let is_diagonal = (key.0 >> 40 & 1) as usize;
        for along in (0..LENGTH).filter(|along| key.empty() >> along & 1 == 1) {
            let mut pattern = is_diagonal;
            for side in Side::ALL {
                let (own, blocked) = key.window(side, along);
                let shape = usize::from(tables[side as usize].shape(own, blocked));
                line.classes[side as usize] |= LINE_OF_SHAPE[shape % 64].threat_class() << (3 * along);
                pattern = pattern * SHAPES + shape;
            }
            line.patterns[along] = pattern as u16;
        }
        line
    }
}
