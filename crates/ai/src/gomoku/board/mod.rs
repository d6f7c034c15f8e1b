//! The board as the engine sees it. Each empty point knows what a stone of either colour would make there, and a move
//! replaces only its own four lines.

mod cell;
mod cell_info;
mod forks;
mod line;
mod shapes;
mod tactics;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use multiversion::multiversion;
use shiziqi_rules::Side;
use shiziqi_rules::gomoku::{Board, Position, Rule};

use crate::differences::{differences, place_of};
use cell::LINES;
pub use cell::{CELLS, Cell, Cells};
pub use cell_info::CellInfo;
pub use forks::{FORK_COUNTS, Forks};
use line::{Line, LineKey};
pub use shapes::{LINE_OF_SHAPE, Legality, LineKind, SHAPES, Threat};
use shapes::{ShapeTables, WINDOW};

/// The number of patterns. A pattern is all that one line shows from an empty point: whether it is diagonal, Black's
/// shape, and White's.
pub const PATTERNS: usize = 2 * SHAPES * SHAPES;

/// The state that is copied for each move, and so needs no working back on undo.
#[derive(Clone, Copy, Default)]
struct PlyState {
    /// By side: a byte for each threat, counting the points that have it.
    counts: [u64; 2],
    /// By side: the points that make a four or better.
    fours: [Cells; 2],
    /// The points that make an open three or better, for either side.
    threatening: Cells,
    /// The points within reach of some stone.
    near: Cells,
    key: u64,
    /// The move that led here. A pass has none.
    stone: Option<Cell>,
    /// The length of the log of replaced threats.
    logged: usize,
}

/// What a stone on one point would threaten.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(8))]
struct PointThreats {
    /// By side: the threat class in each direction, in three bits.
    classes: [u16; 2],
    by_side: [(Threat, Legality); 2],
}

impl PointThreats {
    #[inline(always)]
    fn is_a_threat(self) -> bool {
        self.by_side[0].0 as u8 | self.by_side[1].0 as u8 != Threat::None as u8
    }
}

#[derive(Clone)]
pub struct SearchBoard {
    pub rule: Rule,
    pub size: Board,
    pub turn: Side,
    tables: [&'static ShapeTables; 2],
    lines: Box<[Line; LINES]>,
    threats: Box<[PointThreats; CELLS]>,
    empty: Cells,
    current: PlyState,
    earlier: Vec<PlyState>,
    /// By ply: the four lines that the move from there replaced. It has spare room at its end.
    replaced_lines: Vec<[Line; 4]>,
    replaced_threats: Vec<(Cell, PointThreats)>,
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
            lines: Box::new([Line::default(); LINES]),
            threats: Box::new([PointThreats::default(); CELLS]),
            empty: size.points().map(Cell::of).collect(),
            current: PlyState {
                key: splitmix(1 << 20 | (rule as u64) << 8 | u64::from(size.size())),
                ..PlyState::default()
            },
            earlier: Vec::new(),
            replaced_lines: Vec::new(),
            replaced_threats: Vec::new(),
        };
        for direction in 0..4 {
            let mut on_board = [0_u32; LINES];
            for (line, along) in board.empty.iter().map(|cell| cell.on_line(direction)) {
                on_board[line] |= 1 << along;
            }
            for (line, points) in board.lines.iter_mut().zip(on_board).filter(|&(_, points)| points != 0) {
                *line = Line::cached(LineKey::new(points, direction >= 2, rule), &board.tables);
            }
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
        undo(self);
    }

    #[inline]
    pub fn key(&self) -> u64 {
        if self.turn == Side::Black { self.current.key } else { !self.current.key }
    }

    /// The hash key after a move, which need not be made for it.
    #[inline]
    pub fn key_after(&self, cell: Cell) -> u64 {
        !self.key() ^ self.stone_key(cell)
    }

    #[inline]
    pub fn info(&self, cell: Cell) -> CellInfo<'_> {
        CellInfo { board: self, cell }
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

    /// How many points give `side` an open three or better.
    #[inline]
    pub fn count_all(&self, side: Side) -> u8 {
        (self.current.counts[side as usize].wrapping_mul(0x0101_0101_0101_0101) >> 56) as u8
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

    /// Goes through the moves after the first `since`, and tells `follower` what each did to the patterns.
    #[inline(always)]
    pub fn replay(&mut self, since: usize, follower: &mut impl PatternFollower) {
        let first = since + 1;
        for ply in (first + 1..=self.ply()).rev() {
            self.exchange_lines(ply);
        }
        for ply in first..=self.ply() {
            if ply > first {
                self.exchange_lines(ply);
            }
            if let Some(stone) = self.at(ply).stone {
                self.report_changes(stone, &self.replaced_lines[ply - 1], follower);
            }
            follower.end_move(ply, self.key_at(ply));
        }
    }

    #[inline(always)]
    fn report_changes(&self, stone: Cell, replaced: &[Line; 4], follower: &mut impl PatternFollower) {
        let old_pattern = |direction: usize| replaced[direction].patterns[stone.on_line(direction).1];
        follower.fill([old_pattern(0), old_pattern(1), old_pattern(2), old_pattern(3)]);
        // Two lines fit in a word, and one loop over all four has only one end to mispredict.
        let mut changes = 0_u128;
        for (direction, old) in replaced.iter().enumerate() {
            let (line, along) = stone.on_line(direction);
            let others = differences(&old.patterns, &self.lines[line].patterns) & !(1 << (along % 4 * 16 + along / 4));
            changes |= u128::from(others) << (direction / 2 * 64 + direction % 2 * 8);
        }
        while changes != 0 {
            let bit = changes.trailing_zeros();
            let direction = bit as usize / 64 % 2 * 2 + place_of(bit) / 32;
            let along = place_of(bit) % 32;
            let info = self.info(stone.along(direction, along as i32 - stone.on_line(direction).1 as i32));
            let across = |turn: usize| info.pattern((direction + turn) % 4);
            follower.change(replaced[direction].patterns[along], across(0), [across(1), across(2), across(3)]);
            changes &= changes - 1;
        }
    }

    /// Exchanges the lines through the stone that led to `ply` with those that it replaced.
    #[inline(always)]
    fn exchange_lines(&mut self, ply: usize) {
        if let Some(stone) = self.at(ply).stone {
            for (direction, replaced) in self.replaced_lines[ply - 1].iter_mut().enumerate() {
                std::mem::swap(&mut self.lines[stone.on_line(direction).0], replaced);
            }
        }
    }

    #[inline]
    fn at(&self, ply: usize) -> &PlyState {
        self.earlier.get(ply).unwrap_or(&self.current)
    }

    #[inline]
    fn stone_key(&self, cell: Cell) -> u64 {
        splitmix(u64::from(cell.0) << 1 | self.turn as u64)
    }

    /// The empty points within five of `cell`, as bits of its window.
    #[inline(always)]
    fn gaps(&self, cell: Cell, direction: usize) -> u32 {
        let (line, along) = cell.on_line(direction);
        self.lines[line].key.empty() << 5 >> along & WINDOW
    }

    /// Flips the bits `changes` of a point's threat classes, and counts its new threats.
    #[inline(always)]
    fn change_threats(&mut self, cell: Cell, changes: [u16; 2]) {
        let old = self.threats[cell.index()];
        let mut new = old;
        self.replaced_threats.push((cell, old));
        for (side, change) in changes.into_iter().enumerate() {
            new.classes[side] ^= change;
            new.by_side[side] = self.tables[side].threat(new.classes[side]);
            let before = old.by_side[side].0;
            let after = new.by_side[side].0;
            let one = |threat: Threat| 1_u64 << (8 * threat as u32) & !1;
            self.current.counts[side] = self.current.counts[side].wrapping_add(one(after)).wrapping_sub(one(before));
            self.current.fours[side].toggle_if(cell, (before >= Threat::Four) != (after >= Threat::Four));
        }
        self.current.threatening.toggle_if(cell, old.is_a_threat() != new.is_a_threat());
        self.threats[cell.index()] = new;
    }
}

/// Something that keeps a total over the points' patterns. Its methods are always inlined, so that they take on the
/// caller's instruction set.
pub trait PatternFollower {
    /// A stone filled a point that had these patterns.
    fn fill(&mut self, patterns: [u16; 4]);

    /// One of a point's patterns went from `old` to `new`, and its `others` stayed.
    fn change(&mut self, old: u16, new: u16, others: [u16; 3]);

    /// The move to `ply` has been reported. `key` is the hash key of the stones after it.
    fn end_move(&mut self, ply: usize, key: u64);
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn place(board: &mut SearchBoard, cell: Cell) {
    let ply = board.ply();
    if board.replaced_lines.len() <= ply {
        board.replaced_lines.resize(ply + 16, Default::default());
    }
    board.earlier.push(board.current);
    board.current.stone = Some(cell);
    board.current.key ^= board.stone_key(cell);
    board.current.near = board.current.near | REACH[cell.index()];
    board.empty.toggle(cell);
    // All four lines are fetched before any is used, so that their cache misses overlap.
    for direction in 0..4 {
        let (line, along) = cell.on_line(direction);
        board.replaced_lines[ply][direction] = board.lines[line];
        board.lines[line] = Line::cached(board.lines[line].key.with_stone(board.turn, along), &board.tables);
    }
    for direction in 0..4 {
        let (line, start) = cell.on_line(direction);
        let old = board.replaced_lines[ply][direction].classes;
        let new = board.lines[line].classes;
        let changes = [old[0] ^ new[0], old[1] ^ new[1]];
        let mut left = changes[0] | changes[1];
        while left != 0 {
            let along = left.trailing_zeros() / 3;
            let at_point = |side: usize| (changes[side] >> (3 * along) & 7) as u16;
            let changes = [at_point(0) << (3 * direction), at_point(1) << (3 * direction)];
            board.change_threats(cell.along(direction, along as i32 - start as i32), changes);
            left &= !(7 << (3 * along));
        }
    }
    board.current.logged = board.replaced_threats.len();
    board.turn = !board.turn;
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn undo(board: &mut SearchBoard) {
    let stone = board.current.stone;
    let Some(earlier) = board.earlier.pop() else { return };
    board.turn = !board.turn;
    board.current = earlier;
    let Some(stone) = stone else { return };
    board.empty.toggle(stone);
    for (direction, line) in board.replaced_lines[board.earlier.len()].iter().enumerate() {
        board.lines[stone.on_line(direction).0] = *line;
    }
    for &(cell, threats) in board.replaced_threats[earlier.logged..].iter().rev() {
        board.threats[cell.index()] = threats;
    }
    board.replaced_threats.truncate(earlier.logged);
}
