//! The board as the engine sees it. Each empty point knows what a stone of either colour would make there, and a move
//! updates only the points on its four lines.

mod cell;
mod cell_info;
mod shapes;
mod tactics;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use multiversion::multiversion;
use shiziqi_rules::Side;
use shiziqi_rules::gomoku::{Board, Position, Rule};

use cell::CELLS;
pub use cell::{Cell, Cells};
pub use cell_info::{CellInfo, Change};
pub use shapes::{LINE_OF_SHAPE, Legality, LineKind, SHAPES, Threat};
use shapes::{ShapeTables, WINDOW};

/// The number of patterns. A pattern is all that one line shows from an empty point: whether it is diagonal, Black's
/// shape, and White's.
pub const PATTERNS: usize = 2 * SHAPES * SHAPES;

/// Room for one move's changes, which is more than the 40 points on a stone's lines.
const MAX_CHANGES: usize = 64;

/// The state that is copied for each move, and so needs no working back on undo.
#[derive(Clone, Copy, Default)]
struct PlyState {
    /// By side: a byte for each threat, counting the points that have it.
    counts: [u64; 2],
    /// By side: the points that make a four or better.
    fours: [Cells; 2],
    /// The points within reach of some stone.
    near: Cells,
    key: u64,
    /// The move that led here. A pass has none.
    stone: Option<Cell>,
    /// The end of this move's changes, and so the start of the next move's.
    changes: usize,
}

#[derive(Clone)]
pub struct SearchBoard {
    pub rule: Rule,
    pub size: Board,
    pub turn: Side,
    tables: [&'static ShapeTables; 2],
    /// By side, direction and line: a bit for each own stone, from bit 5. `blocks` has the other side's stones and the
    /// edge.
    stones: [[[u32; 64]; 4]; 2],
    blocks: [[[u32; 64]; 4]; 2],
    /// An occupied point keeps what it had when it was filled, which is right again when it is emptied.
    infos: Box<[CellInfo; CELLS]>,
    empty: Cells,
    current: PlyState,
    earlier: Vec<PlyState>,
    /// The changes of every move so far, and then spare room.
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
fn splitmix(number: u64) -> u64 {
    let number = (number + 1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    let number = (number ^ number >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let number = (number ^ number >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    number ^ number >> 31
}

impl SearchBoard {
    /// Sets up `position`. `recent` holds the last stones played, oldest first, as far as they are known.
    pub fn new(position: &Position, recent: &[Cell]) -> Self {
        let rule = position.rule();
        let size = position.board();
        let mut board = Self {
            rule,
            size,
            turn: Side::Black,
            tables: Side::ALL.map(|side| ShapeTables::of(rule, side)),
            stones: [[[0; 64]; 4]; 2],
            blocks: [[[u32::MAX; 64]; 4]; 2],
            infos: Box::new([CellInfo::default(); CELLS]),
            empty: size.points().map(Cell::of).collect(),
            current: PlyState {
                key: splitmix(1 << 20 | (rule as u64) << 8 | u64::from(size.size())),
                ..PlyState::default()
            },
            earlier: Vec::with_capacity(512),
            changes: Vec::new(),
        };
        let every_line = board.empty.iter().flat_map(|cell| (0..4).map(move |direction| (cell, direction)));
        let every_line: Vec<_> =
            every_line.map(|(cell, direction)| (cell, direction, cell.on_line(direction))).collect();
        for &(_, direction, (line, along)) in &every_line {
            for blocks in &mut board.blocks {
                blocks[direction][line] &= !(1 << (along + 5));
            }
        }
        for (cell, direction, (line, along)) in every_line {
            let (pattern, shapes) = board.pattern_at(direction, board.windows(direction, line), along);
            board.infos[cell.index()] = board.info(cell).with(direction, pattern, shapes, board.tables);
        }

        let stones = size.points().filter_map(|point| Some((Cell::of(point), position.stone_at(point)?)));
        let mut stones: Vec<_> = stones.collect();
        stones.sort_by_key(|(cell, _)| recent.iter().position(|played| played == cell));
        for (cell, side) in stones {
            board.turn = side;
            board.place(cell);
        }
        board.turn = position.turn();
        board
    }

    /// Puts a stone of the side to move on an empty cell.
    #[inline]
    pub fn place(&mut self, cell: Cell) {
        place(self, cell);
    }

    #[inline]
    pub fn pass(&mut self) {
        self.earlier.push(self.current);
        self.current.stone = None;
        self.turn = !self.turn;
    }

    /// Takes back a stone or a pass.
    #[inline]
    pub fn undo(&mut self) {
        self.turn = !self.turn;
        if let Some(cell) = self.current.stone {
            self.toggle(cell);
        }
        let end = self.current.changes;
        self.current = self.earlier.pop().unwrap_or_default();
        for change in &self.changes[self.current.changes..end] {
            self.infos[change.cell.index()] = change.before;
        }
    }

    #[inline]
    pub fn key(&self) -> u64 {
        if self.turn == Side::Black { self.current.key } else { !self.current.key }
    }

    #[inline]
    pub fn info(&self, cell: Cell) -> &CellInfo {
        &self.infos[cell.index()]
    }

    #[inline]
    pub fn empty(&self) -> Cells {
        self.empty
    }

    /// The empty points within reach of a stone.
    #[inline]
    pub fn near(&self) -> Cells {
        self.current.near & self.empty
    }

    /// How many points give `side` exactly this threat.
    #[inline]
    pub fn count(&self, side: Side, threat: Threat) -> u8 {
        (self.current.counts[side as usize] >> (8 * threat as u32)) as u8
    }

    /// The points that give `side` a four or better.
    #[inline]
    pub fn fours(&self, side: Side) -> Cells {
        self.current.fours[side as usize]
    }

    /// The stones and passes since the empty board.
    #[inline]
    pub fn ply(&self) -> usize {
        self.earlier.len()
    }

    /// The stone played `back` moves before the last one, unless that was a pass.
    #[inline]
    pub fn recent(&self, back: usize) -> Option<Cell> {
        self.at(self.ply().checked_sub(back)?).stone
    }

    /// The hash key of the stones after `ply` moves.
    #[inline]
    pub fn key_at(&self, ply: usize) -> u64 {
        self.at(ply).key
    }

    /// The point that the move to `ply` filled, and what it did to the others.
    #[inline]
    pub fn changes_at(&self, ply: usize) -> (Option<&CellInfo>, &[Change]) {
        (self.at(ply).stone.map(|cell| self.info(cell)), &self.changes[self.at(ply - 1).changes..self.at(ply).changes])
    }

    #[inline]
    fn at(&self, ply: usize) -> &PlyState {
        self.earlier.get(ply).unwrap_or(&self.current)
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

    /// The gaps whose pattern the mover's stone on `cell` can change. A colour sees no further than the other's stones.
    #[inline(always)]
    fn affected(&self, cell: Cell, direction: usize) -> u32 {
        const WITHIN_TWO: u32 = 0b11011 << 3;
        const WITHIN_FOUR: u32 = WINDOW >> 2 << 1;
        let (line, along) = cell.on_line(direction);
        let (own, blocked) = self.windows(direction, line)[self.turn as usize];
        let short_of = |stones: u32| {
            let above = stones >> along >> 6;
            let below = stones >> along & 31;
            (above.wrapping_sub(1) & !above) << 6 | 31 << (32 - below.leading_zeros()) & 31
        };
        // A stone five points away matters only by making an overline.
        let reach = if self.rule.counts_overline(self.turn) { WITHIN_FOUR } else { WINDOW };
        self.gaps(cell, direction) & (short_of(blocked) & reach | short_of(own) & WITHIN_FOUR | WITHIN_TWO)
    }

    /// The pattern at a point of a line, and each side's shape there.
    #[inline(always)]
    fn pattern_at(&self, direction: usize, [black, white]: [(u32, u32); 2], along: usize) -> (u16, [u8; 2]) {
        let black = usize::from(self.tables[0].shape(black.0 >> along, black.1 >> along));
        let white = usize::from(self.tables[1].shape(white.0 >> along, white.1 >> along));
        (((direction / 2 * SHAPES + black) * SHAPES + white) as u16, [black as u8, white as u8])
    }
}

impl PlyState {
    #[inline(always)]
    fn recount(&mut self, cell: Cell, before: &CellInfo, after: &CellInfo) {
        for side in Side::ALL {
            let before = before.threat(side);
            let after = after.threat(side);
            let one = |threat: Threat| 1_u64 << (8 * threat as u32) & !1;
            self.counts[side as usize] = self.counts[side as usize].wrapping_add(one(after)).wrapping_sub(one(before));
            self.fours[side as usize].toggle_if(cell, (before >= Threat::Four) != (after >= Threat::Four));
        }
    }
}

/// Whether a point changes is too hard to predict, so nothing here branches on it.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn place(board: &mut SearchBoard, cell: Cell) {
    board.earlier.push(board.current);
    board.current.stone = Some(cell);
    board.current.key ^= splitmix(u64::from(cell.0) << 1 | board.turn as u64);
    board.current.near = board.current.near | REACH[cell.index()];
    board.current.recount(cell, &board.infos[cell.index()], &CellInfo::default());
    board.toggle(cell);
    let start = board.current.changes;
    let mut count = 0;
    if board.changes.len() < start + MAX_CHANGES {
        board.changes.resize(2 * start + MAX_CHANGES, Change::default());
    }
    let mut changes = std::mem::take(&mut board.changes);
    let room = &mut changes[start..start + MAX_CHANGES];
    for direction in 0..4 {
        let (line, along) = cell.on_line(direction);
        let mut gaps = board.affected(cell, direction);
        let windows = board.windows(direction, line);
        while gaps != 0 {
            let bit = gaps.trailing_zeros() as usize;
            let cell = cell.along(direction, bit as i32 - 5);
            let (pattern, shapes) = board.pattern_at(direction, windows, along + bit - 5);
            let before = board.infos[cell.index()];
            room[count % MAX_CHANGES] = Change { before, cell, direction: direction as u8, pattern, shapes };
            count += usize::from(before.pattern(direction) != pattern);
            gaps &= gaps - 1;
        }
    }
    for change in &room[..count] {
        let after = change.before.with(change.direction.into(), change.pattern, change.shapes, board.tables);
        board.infos[change.cell.index()] = after;
        board.current.recount(change.cell, &change.before, &after);
    }
    board.changes = changes;
    board.current.changes = start + count;
    board.turn = !board.turn;
}
