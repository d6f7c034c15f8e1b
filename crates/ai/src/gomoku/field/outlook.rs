//! What an empty point knows, packed so that it is worked on in two registers.

use shiziqi_rules::Side;

use super::patterns::Patterns;
use super::{Cell, LINE_OF_SHAPE, Legality, Line, Threat};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Outlook {
    /// By direction, in 16 bits each.
    views: u64,
    /// By side and direction: a [`Line`], in four bits.
    lines: u32,
    threats: [(Threat, Legality); 2],
}

impl Outlook {
    #[inline(always)]
    pub fn view(&self, direction: usize) -> u16 {
        self.views.rotate_right(16 * direction as u32) as u16
    }

    #[inline(always)]
    pub fn views(&self) -> [u16; 4] {
        [self.view(0), self.view(1), self.view(2), self.view(3)]
    }

    #[inline(always)]
    pub fn line(&self, side: Side, direction: usize) -> Line {
        Line::ALL[(self.lines >> (16 * side as usize + 4 * direction) & 15).min(10) as usize]
    }

    #[inline(always)]
    pub fn threat(&self, side: Side) -> Threat {
        self.threats[side as usize].0
    }

    /// For Black.
    #[inline(always)]
    pub fn legality(&self) -> Legality {
        self.threats[Side::Black as usize].1
    }

    /// With one direction changed.
    #[inline(always)]
    pub fn with(&self, direction: usize, view: u16, shapes: [u8; 2], patterns: [&Patterns; 2]) -> Self {
        let (black, white) = (LINE_OF_SHAPE[usize::from(shapes[0]) % 64], LINE_OF_SHAPE[usize::from(shapes[1]) % 64]);
        let views = self.views & !(0xFFFF << (16 * direction)) | u64::from(view) << (16 * direction);
        let lines =
            self.lines & !(0xF_000F << (4 * direction)) | (black as u32 | (white as u32) << 16) << (4 * direction);
        Self { views, lines, threats: [patterns[0].threat(lines as u16), patterns[1].threat((lines >> 16) as u16)] }
    }
}

/// What a move did to one point.
#[derive(Clone, Copy, Default)]
pub struct Change {
    pub before: Outlook,
    pub cell: Cell,
    pub direction: u8,
    pub view: u16,
    pub shapes: [u8; 2],
}
