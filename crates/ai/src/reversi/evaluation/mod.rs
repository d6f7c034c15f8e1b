//! The evaluation: the final lead that a position promises, as a sum of weights for its patterns and its counts of moves.
//!
//! A feature has eight terms, which each stage of the game mixes in its own [shares](term_shares). The file holds each
//! term of every feature as a signed byte, term by term, deflated.

mod patterns;
#[cfg(test)]
mod tests;

use std::sync::{Arc, LazyLock, OnceLock};

use super::DISC;
use super::board::Board;
use super::kernel::Kernel;
use super::parameters::Parameters;
use patterns::{LAYOUT, Layout, PLACEMENTS, TABLE_LENGTH, TABLES, table_of};

/// The terms of one feature.
pub const TERMS: usize = 8;
/// One disc, in the file's bytes.
pub const BYTE_ONE: i32 = 16;
/// The share of a term that counts in full.
pub const SHARE_ONE: i32 = 25;
/// More moves than the last of these count as that.
const MOVE_COUNTS: usize = 24;
const STAGES: usize = 32;
/// No estimate is as large as a wipeout.
const MAX_ESTIMATE: i32 = 63 * DISC;

pub struct Evaluator {
    layout: &'static Layout,
    terms: Vec<u8>,
    /// Each is worked out when the game first reaches it.
    stages: [OnceLock<Stage>; STAGES],
}

struct Stage {
    patterns: Box<[[i16; TABLE_LENGTH]; TABLES]>,
    /// For the mover's count of moves, and the other side's.
    moves: [[i16; MOVE_COUNTS]; 2],
}

/// An evaluation, with the constants that it is searched with.
#[derive(Clone)]
pub struct Weights {
    pub(super) evaluator: Arc<Evaluator>,
    pub(super) parameters: Parameters,
}

impl Weights {
    /// The weights and constants of this build.
    pub fn built_in() -> Self {
        static BUILT_IN: LazyLock<Weights> = LazyLock::new(|| {
            let file = include_bytes!("../../../weights/reversi.bin");
            Weights::of_terms(miniz_oxide::inflate::decompress_to_vec(file).unwrap_or_default())
        });
        BUILT_IN.clone()
    }

    /// Takes the file's bytes, once inflated.
    pub fn of_terms(mut terms: Vec<u8>) -> Self {
        terms.resize(TERMS * feature_count(), 0);
        let evaluator = Evaluator { layout: &LAYOUT, terms, stages: Default::default() };
        Self { evaluator: Arc::new(evaluator), parameters: Parameters::TUNED }
    }
}

impl Evaluator {
    /// The mover's expected lead, which is exact if the game is over.
    #[inline(always)]
    pub fn evaluate(&self, kernel: impl Kernel, board: Board) -> i32 {
        self.evaluate_with(board, [kernel.moves(board), kernel.moves(board.passed())])
    }

    /// The same, given the mover's moves and the other side's.
    #[inline(always)]
    pub fn evaluate_with(&self, board: Board, moves: [u64; 2]) -> i32 {
        if moves[0] | moves[1] == 0 {
            return board.final_margin() * DISC;
        }
        let number = stage_of(board.empties());
        let stage = self.stages[number].get_or_init(|| self.stage(number));
        let entries = self.layout.entries(board).0;
        let mut sum = i32::from(stage.moves[0][move_count(moves[0])]) + i32::from(stage.moves[1][move_count(moves[1])]);
        for (lane, &entry) in entries[..PLACEMENTS].iter().enumerate() {
            sum = sum.wrapping_add(stage.patterns[table_of(lane)][usize::from(entry)].into());
        }
        (sum / (BYTE_ONE * SHARE_ONE / DISC)).clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
    }

    #[cold]
    fn stage(&self, number: usize) -> Stage {
        let mut weights = vec![0_i16; feature_count()];
        for (bytes, share) in self.terms.chunks(weights.len()).zip(term_shares(number)).filter(|&(_, share)| share != 0)
        {
            for (weight, byte) in weights.iter_mut().zip(bytes) {
                *weight = weight.wrapping_add(i16::from(byte.cast_signed()).wrapping_mul(share as i16));
            }
        }
        let mut patterns = boxed([0; TABLE_LENGTH]);
        for (entry, &feature) in patterns.as_flattened_mut().iter_mut().zip(&self.layout.features) {
            *entry = weights[feature as usize];
        }
        let moves = [0, 1].map(|side| std::array::from_fn(|count| weights[move_feature(side, count)]));
        Stage { patterns, moves }
    }
}

/// An array of copies, built on the heap since a thread's stack may be too small for it.
fn boxed<T: Clone, const N: usize>(item: T) -> Box<[T; N]> {
    vec![item; N].try_into().unwrap_or_else(|_| unreachable!("the vector has the array's length"))
}

/// The arrangements of all patterns, and the counts of moves.
pub fn feature_count() -> usize {
    LAYOUT.feature_count + 2 * MOVE_COUNTS
}

fn move_feature(side: usize, count: usize) -> usize {
    LAYOUT.feature_count + side * MOVE_COUNTS + count
}

#[inline(always)]
fn move_count(moves: u64) -> usize {
    (moves.count_ones() as usize).min(MOVE_COUNTS - 1)
}

/// A stage has two counts of empty squares that are both even or both odd, since the last move is worth much.
#[inline(always)]
pub fn stage_of(empties: i32) -> usize {
    let empties = empties as usize;
    (empties / 4 * 2 + empties % 2) % STAGES
}

/// The first term always counts, and the second has the sign of the parity. The other six peak ten moves apart.
pub fn term_shares(stage: usize) -> [i32; TERMS] {
    let empties = (stage / 2 * 4 + stage % 2 + 1).clamp(4, 54) as i32;
    std::array::from_fn(|term| match term as i32 {
        0 => SHARE_ONE,
        1 => (SHARE_ONE - empties / 3) * if stage % 2 == 1 { 1 } else { -1 },
        term => (10 - (empties - (10 * term - 16)).abs()).max(0) * SHARE_ONE / 10,
    })
}

/// The features whose weights [`Evaluator::evaluate`] adds up.
#[cfg(any(test, feature = "tuning"))]
#[inline(always)]
pub fn features(board: Board) -> [u32; PLACEMENTS + 2] {
    let layout = &*LAYOUT;
    let entries = layout.entries(board).0;
    let moves = [board, board.passed()].map(|board| move_count(super::kernel::Portable.moves(board)));
    std::array::from_fn(|lane| match lane.checked_sub(PLACEMENTS) {
        Some(side) => move_feature(side, moves[side]) as u32,
        None => layout.features[table_of(lane) * TABLE_LENGTH + usize::from(entries[lane])],
    })
}
