//! The patterns and threats at an empty point, packed so that they fit in two registers.

use shiziqi_rules::Side;

use super::shapes::ShapeTables;
use super::{Cell, LINE_OF_SHAPE, Legality, LineKind, Threat};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellInfo {
    /// The pattern in each direction, in 16 bits each.
    patterns: u64,
    /// By side and direction: a [`LineKind`], in four bits.
    lines: u32,
    threats: [(Threat, Legality); 2],
}

impl CellInfo {
    #[inline(always)]
    pub fn pattern(&self, direction: usize) -> u16 {
        self.patterns.rotate_right(16 * direction as u32) as u16
    }

    #[inline(always)]
    pub fn patterns(&self) -> [u16; 4] {
        [self.pattern(0), self.pattern(1), self.pattern(2), self.pattern(3)]
    }

    #[inline(always)]
    pub fn line(&self, side: Side, direction: usize) -> LineKind {
        LineKind::ALL[(self.lines >> (16 * side as usize + 4 * direction) & 15).min(10) as usize]
    }

    #[inline(always)]
    pub fn threat(&self, side: Side) -> Threat {
        self.threats[side as usize].0
    }

    /// Whether Black may play here.
    #[inline(always)]
    pub fn legality(&self) -> Legality {
        self.threats[Side::Black as usize].1
    }

    /// Returns this with the pattern and the shapes of one direction replaced.
    #[inline(always)]
    pub fn with(&self, direction: usize, pattern: u16, shapes: [u8; 2], tables: [&ShapeTables; 2]) -> Self {
        let black = LINE_OF_SHAPE[usize::from(shapes[0]) % 64];
        let white = LINE_OF_SHAPE[usize::from(shapes[1]) % 64];
        let patterns = self.patterns & !(0xFFFF << (16 * direction)) | u64::from(pattern) << (16 * direction);
        let lines =
            self.lines & !(0xF_000F << (4 * direction)) | (black as u32 | (white as u32) << 16) << (4 * direction);
        Self { patterns, lines, threats: [tables[0].threat(lines as u16), tables[1].threat((lines >> 16) as u16)] }
    }
}

/// What a move did to one point.
#[derive(Clone, Copy, Default)]
pub struct Change {
    pub before: CellInfo,
    pub cell: Cell,
    pub direction: u8,
    pub pattern: u16,
    pub shapes: [u8; 2],
}
