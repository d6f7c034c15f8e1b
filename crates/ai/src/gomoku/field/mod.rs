//! The board as the engine sees it. Each empty point knows what a stone of either colour would make there, and a move
//! updates only the points on its four lines.

mod cell;
mod outlook;
mod patterns;
mod tactics;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use multiversion::multiversion;
use shiziqi_rules::Side;
use shiziqi_rules::gomoku::{Board, Position, Rule};

use cell::CELLS;
pub use cell::{Cell, Cells};
pub use outlook::{Change, Outlook};
pub use patterns::{LINE_OF_SHAPE, Legality, Line, SHAPES, Threat};
use patterns::{Patterns, WINDOW};

/// A view is all that one line shows from an empty point: whether it is diagonal, Black's shape, and White's.
pub const VIEWS: usize = 2 * SHAPES * SHAPES;

/// More than the 40 points on a stone's lines.
const MAX_CHANGES: usize = 64;

/// All that is copied for a move, and not worked back on undo.
#[derive(Clone, Copy, Default)]
struct Ply {
    /// By side: a byte for each threat, counting the points that have it.
    counts: [u64; 2],
    /// By side: the points that make a four or better.
    fours: [Cells; 2],
    /// Within reach of some stone.
    near: Cells,
    key: u64,
    /// The move that led here. A pass has none.
    stone: Option<Cell>,
    /// The end of its changes, and so the start of the next move's.
    changes: usize,
}

#[derive(Clone)]
pub struct Field {
    pub rule: Rule,
    pub board: Board,
    pub turn: Side,
    patterns: [&'static Patterns; 2],
    /// By side, direction and line: a bit for each stone, from bit 5. In `blocks`, the other side's and the edge.
    stones: [[[u32; 64]; 4]; 2],
    blocks: [[[u32; 64]; 4]; 2],
    /// An occupied point keeps what it had when it was filled, which is right again when it is emptied.
    outlooks: Box<[Outlook; CELLS]>,
    empty: Cells,
    now: Ply,
    earlier: Vec<Ply>,
    /// Those of every move so far, and then spare room.
    changes: Vec<Change>,
}

/// By cell: the points that a stone there brings into play.
static REACH: LazyLock<Vec<Cells>> = LazyLock::new(|| {
    let reach = |from: Cell| {
        let is_near = |to: &Cell| matches!(from.distance(*to), (0..=2, 0..=2) | (0 | 3, 0 | 3));
        (from.0.saturating_sub(63)..(from.0 + 64).min(400)).map(Cell).filter(is_near).collect()
    };
    (0..CELLS as u16).map(Cell).map(reach).collect()
});

#[inline]
fn mixed(number: u64) -> u64 {
    let number = (number + 1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    let number = (number ^ number >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let number = (number ^ number >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    number ^ number >> 31
}

impl Field {
    /// `recent` are the last stones played, oldest first, as far as they are known.
    pub fn new(position: &Position, recent: &[Cell]) -> Self {
        let (rule, board) = (position.rule(), position.board());
        let mut field = Self {
            rule,
            board,
            turn: Side::Black,
            patterns: Side::ALL.map(|side| Patterns::of(rule, side)),
            stones: [[[0; 64]; 4]; 2],
            blocks: [[[u32::MAX; 64]; 4]; 2],
            outlooks: Box::new([Outlook::default(); CELLS]),
            empty: board.points().map(Cell::of).collect(),
            now: Ply { key: mixed(1 << 20 | (rule as u64) << 8 | u64::from(board.size())), ..Ply::default() },
            earlier: Vec::with_capacity(512),
            changes: Vec::new(),
        };
        let every_line = field.empty.iter().flat_map(|cell| (0..4).map(move |direction| (cell, direction)));
        let every_line: Vec<_> =
            every_line.map(|(cell, direction)| (cell, direction, cell.on_line(direction))).collect();
        for &(_, direction, (line, along)) in &every_line {
            field.blocks.iter_mut().for_each(|blocks| blocks[direction][line] &= !(1 << (along + 5)));
        }
        for (cell, direction, (line, along)) in every_line {
            let (view, shapes) = field.look(direction, field.windows(direction, line), along);
            field.outlooks[cell.index()] = field.outlook(cell).with(direction, view, shapes, field.patterns);
        }

        let stones = board.points().filter_map(|point| Some((Cell::of(point), position.stone_at(point)?)));
        let mut stones: Vec<_> = stones.collect();
        stones.sort_by_key(|(cell, _)| recent.iter().position(|played| played == cell));
        for (cell, side) in stones {
            field.turn = side;
            field.place(cell);
        }
        field.turn = position.turn();
        field
    }

    /// Puts a stone of the side to move on an empty cell.
    #[inline]
    pub fn place(&mut self, cell: Cell) {
        place(self, cell);
    }

    #[inline]
    pub fn pass(&mut self) {
        self.earlier.push(self.now);
        (self.now.stone, self.turn) = (None, !self.turn);
    }

    /// Takes back a stone or a pass.
    #[inline]
    pub fn undo(&mut self) {
        self.turn = !self.turn;
        if let Some(cell) = self.now.stone {
            self.toggle(cell);
        }
        let end = self.now.changes;
        self.now = self.earlier.pop().unwrap_or_default();
        for change in &self.changes[self.now.changes..end] {
            self.outlooks[change.cell.index()] = change.before;
        }
    }

    #[inline]
    pub fn key(&self) -> u64 {
        if self.turn == Side::Black { self.now.key } else { !self.now.key }
    }

    #[inline]
    pub fn outlook(&self, cell: Cell) -> &Outlook {
        &self.outlooks[cell.index()]
    }

    #[inline]
    pub fn empty(&self) -> Cells {
        self.empty
    }

    /// The empty points within reach of a stone.
    #[inline]
    pub fn near(&self) -> Cells {
        self.now.near & self.empty
    }

    /// How many points give `side` exactly this threat.
    #[inline]
    pub fn count(&self, side: Side, threat: Threat) -> u8 {
        (self.now.counts[side as usize] >> (8 * threat as u32)) as u8
    }

    /// The points that give `side` a four or better.
    #[inline]
    pub fn fours(&self, side: Side) -> Cells {
        self.now.fours[side as usize]
    }

    /// The stones and passes since the empty board.
    #[inline]
    pub fn ply(&self) -> usize {
        self.earlier.len()
    }

    /// The stone of the last move, for 0, or of one before it.
    #[inline]
    pub fn recent(&self, back: usize) -> Option<Cell> {
        self.at(self.ply().checked_sub(back)?).stone
    }

    /// Tells the stones after `ply` moves from any others.
    #[inline]
    pub fn key_at(&self, ply: usize) -> u64 {
        self.at(ply).key
    }

    /// The point that the move to `ply` filled, and what it did to the others.
    #[inline]
    pub fn changes_at(&self, ply: usize) -> (Option<&Outlook>, &[Change]) {
        (
            self.at(ply).stone.map(|cell| self.outlook(cell)),
            &self.changes[self.at(ply - 1).changes..self.at(ply).changes],
        )
    }

    #[inline]
    fn at(&self, ply: usize) -> &Ply {
        self.earlier.get(ply).unwrap_or(&self.now)
    }

    #[inline(always)]
    fn toggle(&mut self, cell: Cell) {
        self.empty.toggle(cell);
        for direction in 0..4 {
            let (line, along) = cell.on_line(direction);
            self.stones[self.turn as usize][direction][line % 64] ^= 1 << (along + 5);
            self.blocks[!self.turn as usize][direction][line % 64] ^= 1 << (along + 5);
        }
    }

    /// By side: one line's own stones and its blocks.
    #[inline(always)]
    fn windows(&self, direction: usize, line: usize) -> [(u32, u32); 2] {
        [0, 1].map(|side| (self.stones[side][direction][line % 64], self.blocks[side][direction][line % 64]))
    }

    /// The empty points within five of `cell`, as bits of its window.
    #[inline(always)]
    fn gaps(&self, cell: Cell, direction: usize) -> u32 {
        let (line, along) = cell.on_line(direction);
        let [(own, blocked), _] = self.windows(direction, line);
        !(own | blocked) >> along & WINDOW
    }

    /// The gaps whose view the mover's stone on `cell` can change. A colour sees no further than the other's stones.
    #[inline(always)]
    fn affected(&self, cell: Cell, direction: usize) -> u32 {
        const WITHIN_TWO: u32 = 0b11011 << 3;
        const WITHIN_FOUR: u32 = WINDOW >> 2 << 1;
        let (line, along) = cell.on_line(direction);
        let (own, blocked) = self.windows(direction, line)[self.turn as usize];
        let short_of = |stones: u32| {
            let (above, below) = (stones >> along >> 6, stones >> along & 31);
            (above.wrapping_sub(1) & !above) << 6 | 31 << (32 - below.leading_zeros()) & 31
        };
        // A stone five points away matters only by making an overline.
        let reach = if self.rule.counts_overline(self.turn) { WITHIN_FOUR } else { WINDOW };
        self.gaps(cell, direction) & (short_of(blocked) & reach | short_of(own) & WITHIN_FOUR | WITHIN_TWO)
    }

    /// The view from a point of a line, and each side's shape there.
    #[inline(always)]
    fn look(&self, direction: usize, [black, white]: [(u32, u32); 2], along: usize) -> (u16, [u8; 2]) {
        let black = usize::from(self.patterns[0].shape(black.0 >> along, black.1 >> along));
        let white = usize::from(self.patterns[1].shape(white.0 >> along, white.1 >> along));
        (((direction / 2 * SHAPES + black) * SHAPES + white) as u16, [black as u8, white as u8])
    }
}

impl Ply {
    #[inline(always)]
    fn recount(&mut self, cell: Cell, before: &Outlook, after: &Outlook) {
        for side in Side::ALL {
            let (before, after) = (before.threat(side), after.threat(side));
            let one = |threat: Threat| 1_u64 << (8 * threat as u32) & !1;
            self.counts[side as usize] = self.counts[side as usize].wrapping_add(one(after)).wrapping_sub(one(before));
            self.fours[side as usize].toggle_if(cell, (before >= Threat::Four) != (after >= Threat::Four));
        }
    }
}

/// Whether a point changes is too hard to predict, so nothing here branches on it.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn place(field: &mut Field, cell: Cell) {
    field.earlier.push(field.now);
    field.now.stone = Some(cell);
    field.now.key ^= mixed(u64::from(cell.0) << 1 | field.turn as u64);
    field.now.near = field.now.near | REACH[cell.index()];
    field.now.recount(cell, &field.outlooks[cell.index()], &Outlook::default());
    field.toggle(cell);
    let (start, mut count) = (field.now.changes, 0);
    if field.changes.len() < start + MAX_CHANGES {
        field.changes.resize(2 * start + MAX_CHANGES, Change::default());
    }
    let mut changes = std::mem::take(&mut field.changes);
    let room = &mut changes[start..start + MAX_CHANGES];
    for direction in 0..4 {
        let ((line, along), mut gaps) = (cell.on_line(direction), field.affected(cell, direction));
        let windows = field.windows(direction, line);
        while gaps != 0 {
            let bit = gaps.trailing_zeros() as usize;
            let (cell, (view, shapes)) =
                (cell.along(direction, bit as i32 - 5), field.look(direction, windows, along + bit - 5));
            let before = field.outlooks[cell.index()];
            room[count % MAX_CHANGES] = Change { before, cell, direction: direction as u8, view, shapes };
            count += usize::from(before.view(direction) != view);
            gaps &= gaps - 1;
        }
    }
    for change in &room[..count] {
        let after = change.before.with(change.direction.into(), change.view, change.shapes, field.patterns);
        field.outlooks[change.cell.index()] = after;
        field.now.recount(change.cell, &change.before, &after);
    }
    (field.changes, field.now.changes, field.turn) = (changes, start + count, !field.turn);
}
