//! How likely each move is to be best, before any playout: a small network over a move's features.

pub mod features;

use std::sync::{Arc, LazyLock};

use multiversion::multiversion;

use super::board::{At, Board, PASS};
use super::ownership::Ownership;
use features::{FEATURES, Sight, base_logits};

/// The width of each feature's row. The first lane goes straight to the logit, and the rest are the hidden layer.
pub const LANES: usize = 32;
/// A file holds each feature's row and then the output's, as little-endian 16-bit numbers with this for 1.
pub const WEIGHT_ONE: f32 = 4096.0;

/// In Capture Go, what is added to the logit of a capture, and of a move that extends a chain in atari.
const CAPTURE_LOGIT: f32 = 9.0;
const ESCAPE_LOGIT: f32 = 4.0;
const PASS_LOGIT: f32 = -3.0;

static BUILT_IN: LazyLock<Policy> = LazyLock::new(|| Policy::of_bytes(include_bytes!("../../../weights/go.bin")));

#[derive(Clone)]
pub struct Policy {
    rows: Arc<[[f32; LANES]]>,
}

impl Policy {
    pub fn built_in() -> Self {
        BUILT_IN.clone()
    }

    /// What a file lacks is zero, so no bytes at all give the features' base logits alone.
    pub fn of_bytes(bytes: &[u8]) -> Self {
        let mut rows = vec![[0.0; LANES]; FEATURES + 1];
        for (weight, pair) in rows.as_flattened_mut().iter_mut().zip(bytes.as_chunks().0) {
            *weight = f32::from(i16::from_le_bytes(*pair)) / WEIGHT_ONE;
        }
        for (row, base) in rows.iter_mut().zip(base_logits()) {
            row[0] += base;
        }
        Self { rows: rows.into() }
    }

    /// Each of some legal moves with its logit.
    pub(super) fn rate(
        &self,
        board: &Board,
        ownership: &Ownership,
        is_for_captures: bool,
        moves: impl Iterator<Item = At>,
    ) -> Vec<(At, f32)> {
        let sight = Sight::new(board, ownership);
        let urgency = |at: At| -> f32 {
            let in_atari = board.chains_beside(at).into_iter().filter(|&head| board.chain(head).liberties == 1);
            in_atari.map(|head| if board.cell(head) == board.turn { ESCAPE_LOGIT } else { CAPTURE_LOGIT }).sum()
        };
        let logit_of = |at: At| match at {
            PASS => PASS_LOGIT,
            _ => logit(&self.rows, &sight.features(at).0) + if is_for_captures { urgency(at) } else { 0.0 },
        };
        moves.map(|at| (at, logit_of(at))).collect()
    }
}

/// The sums keep their order on every processor, so that a step plays the same move everywhere.
#[multiversion(targets("x86_64+avx2"))]
fn logit(rows: &[[f32; LANES]], features: &[u16]) -> f32 {
    let mut sums = [0.0_f32; LANES];
    for &feature in features {
        for (sum, weight) in sums.iter_mut().zip(&rows[usize::from(feature)]) {
            *sum += weight;
        }
    }
    let hidden = sums.iter().zip(&rows[FEATURES]).skip(1).map(|(sum, weight)| sum.max(0.0) * weight);
    sums[0] + hidden.sum::<f32>()
}

/// Nearly `e` to a power that is not above 0. The library's own differs in its last bit from one system to another.
pub fn exponential(power: f32) -> f32 {
    (0..8).fold(1.0 + power.max(-30.0) / 256.0, |value, _| value * value)
}
