//! How a board is cut into blocks, and which edges are exchanged to join their tours.
//!
//! Quarters are joined as in Parberry's method. A long board is halved instead, and a board 3 or 4 wide grows from its
//! first block by a fixed pattern. Only the first block of a board is ever odd by odd.

use super::board::{Board, Square};

/// Steps along a board and across it. On a board that is cut into quarters, they are x and y.
type Offset = (isize, isize);

/// From the top left square of the last part, as are the next three.
const QUARTERS: &[Offset] = &[(-1, -2), (-3, -1), (-1, 0), (-2, 2), (0, 1), (2, 0), (0, -1), (1, -3)];
const HALVES: &[Offset] = &[(-1, 0), (-2, 2), (0, 3), (1, 1)];
const HALVES_MIRRORED: &[Offset] = &[(-1, 3), (-2, 1), (0, 0), (1, 2)];
const HALVES_OF_THREE: &[Offset] = &[(-1, 0), (-2, 2), (0, 1), (0, 2)];

/// The step from its last square to its first is no knight's move, and is the one that its join removes.
const PATTERN_OF_THREE: [&[Offset]; 1] =
    [&[(0, 2), (2, 1), (0, 0), (1, 2), (3, 1), (1, 0), (2, 2), (3, 0), (1, 1), (3, 2), (2, 0), (0, 1)]];
const PATTERN_OF_FOUR: [&[Offset]; 2] =
    [&[(0, 0), (2, 1), (1, 3), (0, 1), (2, 0), (1, 2)], &[(0, 3), (2, 2), (1, 0), (0, 2), (2, 3), (1, 1)]];

/// A rectangle of squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub top: usize,
    pub left: usize,
    pub rows: usize,
    pub columns: usize,
}

/// A ring of squares whose edges are in turn removed and added, which makes one loop of several.
#[derive(Clone, Debug)]
pub struct Exchange(Vec<Square>);

impl Exchange {
    pub fn removed(&self) -> impl Iterator<Item = [Square; 2]> {
        self.0.chunks_exact(2).map(|pair| [pair[0], pair[1]])
    }

    /// Each leads from the end of one removed edge to the start of the next.
    pub fn added(&self) -> impl Iterator<Item = [Square; 2]> {
        (1..self.0.len()).step_by(2).map(|at| [self.0[at], self.0[(at + 1) % self.0.len()]])
    }
}

impl Area {
    pub fn contains(self, (row, column): (usize, usize)) -> bool {
        (self.top..self.top + self.rows).contains(&row) && (self.left..self.left + self.columns).contains(&column)
    }

    pub(super) fn is_first(self) -> bool {
        (self.top, self.left) == (0, 0)
    }

    /// Its parts and the exchanges that join them. A block has none.
    pub(super) fn cut(self, board: Board) -> (Vec<Self>, Vec<Exchange>) {
        let is_upright = self.rows > self.columns;
        let [length, width] = if is_upright { [self.rows, self.columns] } else { [self.columns, self.rows] };
        let halves = |at: Option<usize>, is_upright: bool, joins: &[&[Offset]]| {
            let Some(at) = at else { return (Vec::new(), Vec::new()) };
            let parts = self.halves(at, is_upright);
            (parts.into(), joins.iter().map(|join| Exchange(parts[1].squares(join, is_upright, board))).collect())
        };
        match (strip_width(board), cut_side(length, width), cut_side(width, length)) {
            (3, ..) => halves(self.cut_strip(board), board.rows > board.columns, &[HALVES_OF_THREE]),
            (4, ..) => halves(self.cut_strip(board), board.rows > board.columns, &[HALVES, HALVES_MIRRORED]),
            (_, Some(along), Some(across)) if length < 2 * width => {
                let [row, column] = if is_upright { [along, across] } else { [across, along] };
                let parts = self.halves(row, true).map(|half| half.halves(column, false)).concat();
                let exchange = Exchange(parts[3].squares(QUARTERS, false, board));
                (parts, vec![exchange])
            }
            (_, along, _) => halves(along, is_upright, &[HALVES]),
        }
    }

    /// The loops of a block that a narrow board has grown by. Any other block's tour has to be searched for.
    pub(super) fn pattern(self, board: Board) -> Option<Vec<Vec<Square>>> {
        let loops: &[&[Offset]] = match strip_width(board) {
            3 if !self.is_first() => &PATTERN_OF_THREE,
            4 if !self.is_first() => &PATTERN_OF_FOUR,
            _ => return None,
        };
        Some(loops.iter().map(|offsets| self.squares(offsets, board.rows > board.columns, board)).collect())
    }

    /// The second part is a whole number of patterns, and the first block stays long enough for a tour of its own.
    fn cut_strip(self, board: Board) -> Option<usize> {
        let length = if board.rows > board.columns { self.rows } else { self.columns };
        let (pattern, first_block) = match (strip_width(board), board.closed) {
            (3, true) => (4, 10),
            (3, false) => (4, 7),
            _ => (3, 5),
        };
        let spare = length.saturating_sub(if self.is_first() { first_block } else { pattern }) / pattern;
        (spare > 0).then(|| length - spare.div_ceil(2) * pattern)
    }

    fn halves(self, at: usize, is_upright: bool) -> [Self; 2] {
        if is_upright {
            [Self { rows: at, ..self }, Self { top: self.top + at, rows: self.rows - at, ..self }]
        } else {
            [Self { columns: at, ..self }, Self { left: self.left + at, columns: self.columns - at, ..self }]
        }
    }

    fn squares(self, offsets: &[Offset], is_upright: bool, board: Board) -> Vec<Square> {
        let square = |&(along, across): &Offset| {
            let (right, down) = if is_upright { (across, along) } else { (along, across) };
            self.top.wrapping_add_signed(down) * board.columns + self.left.wrapping_add_signed(right)
        };
        offsets.iter().map(square).collect()
    }
}

fn strip_width(board: Board) -> usize {
    board.rows.min(board.columns)
}

/// Where a side is cut, so that its second part is even. A 5×6 block has too few tours to offer every edge.
fn cut_side(side: usize, other_side: usize) -> Option<usize> {
    let shortest = if other_side == 5 { 8 } else { 6 };
    let at = side / 4 * 2 + side % 2;
    (at.min(side - at) >= shortest).then_some(at)
}
