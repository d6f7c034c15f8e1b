//! The patterns and threats at a point.

use shiziqi_rules::Side;

use super::{Cell, LINE_OF_SHAPE, Legality, LineKind, SHAPES, SearchBoard, Threat};

/// What a stone would make on a point. An occupied point shows nothing.
#[derive(Clone, Copy)]
pub struct CellInfo<'a> {
    pub(super) board: &'a SearchBoard,
    pub(super) cell: Cell,
}

impl CellInfo<'_> {
    #[inline(always)]
    pub fn pattern(self, direction: usize) -> u16 {
        let (line, along) = self.cell.on_line(direction);
        self.board.lines[line].patterns[along]
    }

    #[cfg(any(test, feature = "tuning"))]
    pub fn patterns(self) -> [u16; 4] {
        [self.pattern(0), self.pattern(1), self.pattern(2), self.pattern(3)]
    }

    #[inline(always)]
    pub fn line(self, side: Side, direction: usize) -> LineKind {
        let pattern = usize::from(self.pattern(direction));
        LINE_OF_SHAPE[if side == Side::Black { pattern / SHAPES } else { pattern } % SHAPES]
    }

    #[inline(always)]
    pub fn threat(self, side: Side) -> Threat {
        self.board.threats[self.cell.index()].by_side[side as usize].0
    }

    /// Whether Black may play here.
    #[inline(always)]
    pub fn legality(self) -> Legality {
        self.board.threats[self.cell.index()].by_side[Side::Black as usize].1
    }
}
