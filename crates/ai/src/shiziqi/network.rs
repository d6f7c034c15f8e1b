//! The static evaluation: a small network over the patterns on a position's lines. `shiziqi-tuning` makes the weights.

use std::sync::OnceLock;

use multiversion::multiversion;
use shiziqi_rules::shiziqi::{Bitboards, Board};

use super::features::{CEILING, FEATURES, MATERIALS, UNIT, WIDTH, each_feature, material};

/// The evaluation of a position that is as good as won.
pub const CERTAIN: i32 = 1024;

type Weights = [u8; (FEATURES + MATERIALS) * WIDTH];

#[derive(Clone, Copy)]
#[repr(align(32))]
struct Vector([i8; WIDTH]);

pub struct Network {
    /// The features' vectors, then the outputs'.
    vectors: Box<[Vector; FEATURES + MATERIALS]>,
}

impl Network {
    pub fn of(board: Board) -> &'static Self {
        static BOTH: [OnceLock<Network>; 2] = [const { OnceLock::new() }; 2];
        BOTH[board as usize].get_or_init(|| {
            Self::new(match board {
                Board::Standard => include_bytes!("../../weights/standard.bin"),
                Board::Small => include_bytes!("../../weights/small.bin"),
            })
        })
    }

    fn new(weights: &Weights) -> Self {
        let mut vectors = Box::new([Vector([0; WIDTH]); FEATURES + MATERIALS]);
        for (vector, bytes) in vectors.iter_mut().zip(weights.as_chunks::<WIDTH>().0) {
            *vector = Vector(bytes.map(u8::cast_signed));
        }
        Self { vectors }
    }

    /// The score for the side to move, within about [`CERTAIN`] either way. Both sides must have at least two stones.
    #[inline]
    pub fn evaluate(&self, stones: Bitboards) -> i32 {
        forward(&self.vectors, stones)
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn forward(vectors: &[Vector; FEATURES + MATERIALS], stones: Bitboards) -> i32 {
    let mut hidden = [0_i16; WIDTH];
    each_feature(
        stones,
        #[inline(always)]
        |feature| {
            for (sum, weight) in hidden.iter_mut().zip(vectors[feature].0) {
                *sum = sum.wrapping_add(weight.into());
            }
        },
    );
    let weighted = hidden.iter().zip(vectors[FEATURES + material(stones)].0);
    let sum: i32 = weighted.map(|(&sum, weight)| i32::from(sum.clamp(0, CEILING)) * i32::from(weight)).sum();
    sum / (i32::from(UNIT * UNIT) / CERTAIN)
}
