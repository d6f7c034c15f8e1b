//! Where each weight is in a network's file, which is a row of little-endian 16-bit numbers.

use shiziqi_rules::Side;

use crate::gomoku::board::{Cell, FORK_COUNTS, Forks, LINE_OF_SHAPE, LineKind, SHAPES, SearchBoard, Threat};

/// The number of features of a point that the value is computed from.
pub const WIDTH: usize = 64;
/// The number of units in a value head's first layer.
pub const HIDDEN: usize = 32;
/// The number of units in a value head's second layer.
pub const TOP: usize = 16;
/// The number of a value head's outputs: the score, and how far a search is expected to lower it and to raise it.
pub const OUTPUTS: usize = 3;
/// A point's feature lies between 0 and this.
pub const CEILING: f32 = 2.0;
/// The sums are scaled by this on their way in.
pub const POOLING: f32 = 0.125;
/// A layer's inputs are cut off at this.
pub const MAX_ACTIVATION: f32 = 16.0;
/// The bound on the weights of a value head's first two layers.
#[cfg(feature = "tuning")]
pub const MAX_LAYER_WEIGHT: f32 = 1.99;
/// The stored value of a weight of 1.
pub const STORED_ONE: f32 = 1024.0;
/// The number of features of a point that its prior as a move is computed from.
pub const POLICY_WIDTH: usize = 32;

const KINDS: usize = LineKind::ALL.len();
/// The number of factors. A pattern's vector is the sum of five, so that a rare pattern learns from common ones like
/// it.
pub const FACTORS: usize = 2 * SHAPES + KINDS * KINDS + 4 * KINDS;
const OFFSETS: usize = 37;
/// The number of context rows: where a move is from each of the last two stones, what the sides threaten, and the
/// forks that the move sets up or prevents.
pub const CONTEXTS: usize = FIRST_FORKS + FORK_COUNTS;
const FIRST_FORKS: usize = 2 * OFFSETS + 3 * ACTIVITIES * ACTIVITIES;
/// The number of grades of how many threats a side could make.
const ACTIVITIES: usize = 5;

/// The size of a value head. Each of its layers has a row for each input, and then a row of biases. Each output is
/// a layer of its own.
pub const HEAD: usize = (WIDTH + 1) * HIDDEN + (HIDDEN + 1) * TOP + OUTPUTS * (TOP + 1);
/// The size of the value network: the factors, then a head for each side to move.
pub const VALUE: usize = FACTORS * WIDTH + 2 * HEAD;
/// The size of the policy for one side to move: the factors, the contexts, and the output's weights.
pub const POLICY: usize = (FACTORS + CONTEXTS + 1) * POLICY_WIDTH;
/// The number of weights in a file: the value network, then a policy for each side to move.
pub const WEIGHTS: usize = VALUE + 2 * POLICY;

/// The weights in a file. Any that it lacks are 0.
pub fn read_weights(file: &[u8]) -> Vec<f32> {
    let stored = file.as_chunks().0.iter().map(|&bytes| f32::from(i16::from_le_bytes(bytes)) / STORED_ONE);
    stored.chain(std::iter::repeat(0.0)).take(WEIGHTS).collect()
}

/// The nearest 16-bit number.
pub fn quantise(number: f32) -> i16 {
    (number + 0.5_f32.copysign(number)) as i16
}

/// A vector of weights, as the engine holds it.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Row<const N: usize>(pub [i16; N]);

impl<const N: usize> Row<N> {
    /// The sum of the rows `parts` of `weights`. `units` has the integer that stands for 1 in each place.
    pub fn sum(weights: &[f32], parts: &[usize], units: [f32; N]) -> Self {
        let mut sum = [0.0; N];
        for part in parts {
            for (sum, weight) in sum.iter_mut().zip(&weights[part * N..]) {
                *sum += weight;
            }
        }
        // Up to eight rows are added, and must not overflow.
        Self(std::array::from_fn(|at| quantise(sum[at] * units[at]).clamp(-4095, 4095)))
    }
}

fn lines(pattern: usize) -> [LineKind; 2] {
    [pattern / SHAPES % SHAPES, pattern % SHAPES].map(|shape| LINE_OF_SHAPE[shape])
}

/// The five factors whose vectors add up to a pattern's.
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

/// Whether a pattern has no stone in it. Such a pattern adds nothing to the value, so that the board's size does not
/// matter.
pub fn is_blank(pattern: usize) -> bool {
    lines(pattern).iter().all(|&line| line <= LineKind::OpenOne && line != LineKind::Foul)
}

/// What the policy knows of a position, beyond each move's own patterns.
pub struct Context {
    /// For each of the last two stones: the offset from that stone to the first cell.
    recent: [usize; 2],
    /// The context row for what the other side threatens, and for how many threats each side could make.
    pub threats: usize,
    forks: Forks,
}

impl Context {
    /// The context of the side to move.
    #[inline(always)]
    pub fn of(board: &SearchBoard) -> Self {
        let other: Side = !board.turn;
        let has = |threat| board.count(other, threat) > 0;
        let danger =
            if has(Threat::OpenFour) { 2 } else { usize::from(has(Threat::FourThree) || has(Threat::DoubleThree)) };
        let activity =
            |side| [0, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3].get(usize::from(board.count_all(side))).unwrap_or(&4);
        Self {
            recent: [0, 1].map(|back| board.recent(back).map_or(NO_STONE, |stone| NO_STEP - wide(stone))),
            threats: 2 * OFFSETS + (danger * ACTIVITIES + activity(board.turn)) * ACTIVITIES + activity(other),
            forks: Forks::of(board),
        }
    }

    /// The context rows for where `cell` is from each of the last two stones, and for its forks.
    #[inline(always)]
    pub fn rows(&self, cell: Cell) -> [usize; 3] {
        let offset = |back: usize| usize::from(OFFSET_BY_STEP[(self.recent[back] + wide(cell)) % STEPS]);
        [offset(0), OFFSETS + offset(1), FIRST_FORKS + self.forks.at(cell)]
    }
}

/// A cell's number in rows so long that the difference between two tells how far apart they are each way.
#[inline]
fn wide(cell: Cell) -> usize {
    cell.index() + cell.row() * 20
}

/// The offset from a cell to itself.
const NO_STEP: usize = 19 * 40 + 19;
/// Every offset from this one up stands for a stone that is not known.
const NO_STONE: usize = 2 * NO_STEP + 1;
const STEPS: usize = 4096;

static OFFSET_BY_STEP: [u8; STEPS] = {
    let mut table = [OFFSETS as u8 - 1; STEPS];
    let mut step = 0;
    while step < NO_STONE {
        let across = (step % 40).abs_diff(19);
        let up = (step / 40).abs_diff(19);
        let (far, near) = if across > up { (across, up) } else { (up, across) };
        let far = if far < 5 { far } else { 5 };
        let near = if near < 5 { near } else { 5 };
        table[step] = (far * 6 + near) as u8;
        step += 1;
    }
    table
};
