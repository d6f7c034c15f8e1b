//! Where each weight is in a network's file, which is a row of little-endian `f32`.

use shiziqi_rules::Side;

use crate::gomoku::board::{Cell, LINE_OF_SHAPE, LineKind, SHAPES, SearchBoard, Threat};

/// The features of a point that the value is worked out from, and the two layers above their sums.
pub const WIDTH: usize = 64;
pub const HIDDEN: usize = 32;
pub const TOP: usize = 16;
/// A point's feature lies between 0 and this.
pub const CEILING: f32 = 2.0;
/// The sums are scaled by this on their way in.
pub const POOLING: f32 = 0.125;
/// The features of a point that its worth as a move is worked out from.
pub const POLICY_WIDTH: usize = 32;

const KINDS: usize = LineKind::ALL.len();
/// A view's vector is the sum of five of these, so that a rare view learns from common ones that are like it.
pub const FACTORS: usize = 2 * SHAPES + KINDS * KINDS + 4 * KINDS;
const OFFSETS: usize = 37;
/// Where a move is from each of the last two stones, and what the other side threatens.
pub const CONTEXTS: usize = 2 * OFFSETS + 3;

/// Each layer has a row for each input, and then a row of biases.
pub const HEAD: usize = (WIDTH + 1) * HIDDEN + (HIDDEN + 1) * TOP + TOP + 1;
/// The factors, then a head for each side to move.
pub const VALUE: usize = FACTORS * WIDTH + 2 * HEAD;
/// For one side to move: the factors, the contexts, and the output's weights.
pub const POLICY: usize = (FACTORS + CONTEXTS + 1) * POLICY_WIDTH;
pub const WEIGHTS: usize = VALUE + 2 * POLICY;

fn lines(pattern: usize) -> [LineKind; 2] {
    [pattern / SHAPES % SHAPES, pattern % SHAPES].map(|shape| LINE_OF_SHAPE[shape])
}

pub fn factors(pattern: usize) -> [usize; 5] {
    let [black, white] = lines(pattern).map(|line| line as usize);
    let by_slant = 2 * SHAPES + KINDS * KINDS + pattern / SHAPES / SHAPES * 2 * KINDS;
    [
        pattern / SHAPES % SHAPES,
        SHAPES + pattern % SHAPES,
        2 * SHAPES + black * KINDS + white,
        by_slant + black,
        by_slant + KINDS + white,
    ]
}

/// A view with no stone in it adds nothing to the value, so that the size of the board does not matter.
pub fn is_blank(pattern: usize) -> bool {
    lines(pattern).iter().all(|&line| line <= LineKind::OpenOne && line != LineKind::Foul)
}

/// The context rows of a field's moves.
pub struct Context {
    /// For each of the last two stones: the step from it to the first cell.
    recent: [usize; 2],
    pub danger: usize,
}

impl Context {
    #[inline]
    pub fn of(board: &SearchBoard) -> Self {
        let other: Side = !board.turn;
        let has = |threat| board.count(other, threat) > 0;
        let danger =
            if has(Threat::OpenFour) { 2 } else { usize::from(has(Threat::FourThree) || has(Threat::DoubleThree)) };
        Self {
            recent: [0, 1].map(|back| board.recent(back).map_or(NO_STONE, |stone| NO_STEP - wide(stone))),
            danger: 2 * OFFSETS + danger,
        }
    }

    #[inline]
    pub fn offsets(&self, cell: Cell) -> [usize; 2] {
        let offset = |back: usize| usize::from(OFFSET_BY_STEP[(self.recent[back] + wide(cell)) % STEPS]);
        [offset(0), OFFSETS + offset(1)]
    }
}

/// A cell's number in rows so long that the difference between two tells how far apart they are each way.
#[inline]
fn wide(cell: Cell) -> usize {
    cell.index() + cell.row() * 20
}

/// The step from a cell to itself.
const NO_STEP: usize = 19 * 40 + 19;
/// Every step from here on stands for a stone that is not known.
const NO_STONE: usize = 2 * NO_STEP + 1;
const STEPS: usize = 4096;

static OFFSET_BY_STEP: [u8; STEPS] = {
    let mut table = [OFFSETS as u8 - 1; STEPS];
    let mut step = 0;
    while step < NO_STONE {
        let across = (step % 40).abs_diff(19);
        let up = (step / 40).abs_diff(19);
        let (far, near) = if across > up { (across, up) } else { (up, across) };
        table[step] = (if far < 5 { far } else { 5 } * 6 + if near < 5 { near } else { 5 }) as u8;
        step += 1;
    }
    table
};
