//! The network's weights in floating point, and their file of 16-bit numbers.

use std::path::Path;

use anyhow::Result;
use fastrand::Rng;
use shiziqi_ai::xiangqi::tuning::{
    BIASES, EVALUATION, FEATURES, HIDDEN, INPUT_ONE, LINEAR_ONE, OUTPUT_ONE, OUTPUTS, PIECE_SQUARE, ROW, ROWS,
    SCALE_ONE, SCALES, SCORE_SCALE, WEIGHTS, policy,
};
use shiziqi_rules::xiangqi::Point;

use crate::files::{read_weights, write_weights};

pub type Row = [f32; ROW];

/// Where a row's linear weights start, after its weights into the hidden layer.
pub const LINEAR: usize = 2 * HIDDEN;
/// Where the endings' factors start, after the rows.
pub const FIRST_SCALE: usize = ROWS * ROW;
/// A factor is this many times its weight. Each is seldom seen, and so must learn faster than the other weights.
pub const SCALE_GAIN: f32 = 4.0;

/// Random hidden layers, with linear weights that give each piece its usual value.
pub fn initial() -> Vec<f32> {
    let mut rng = Rng::with_seed(1);
    let mut rows: Vec<Row> = (0..ROWS).map(|_| std::array::from_fn(|_| 0.06 * (rng.f32() - 0.5))).collect();
    for (feature, row) in rows.iter_mut().enumerate() {
        let kind = (feature - PIECE_SQUARE) / Point::COUNT;
        let is_across_the_river = (feature - PIECE_SQUARE) % Point::COUNT >= Point::COUNT / 2;
        let soldier = if is_across_the_river { 150.0 } else { 70.0 };
        let piece_values = [soldier, 150.0, 150.0, 400.0, 430.0, 900.0];
        let worth = piece_values.get(kind).unwrap_or(&0.0) / SCORE_SCALE;
        row[LINEAR..].copy_from_slice(&[worth, worth, 0.0]);
    }
    rows[BIASES][..LINEAR].fill(0.2);
    for output in &mut rows[OUTPUTS][..LINEAR] {
        *output *= 6.0;
    }
    [rows.as_flattened(), &[1.0 / SCALE_GAIN; SCALES], &initial_policy(&mut rng)].concat()
}

fn initial_policy(rng: &mut Rng) -> Vec<f32> {
    let weight = |at: usize| match at / policy::WIDTH {
        policy::BIASES => 0.3,
        row if row > policy::BIASES || row % policy::OTHER_SIDE == FEATURES => 0.0,
        _ => 0.15 * (rng.f32() - 0.5),
    };
    (0..WEIGHTS - EVALUATION).map(weight).collect()
}

pub fn read_bytes(path: &Path) -> Result<Vec<u8>> {
    read_weights(path, WEIGHTS * size_of::<i16>())
}

pub fn read(path: &Path) -> Result<Vec<f32>> {
    let bytes = read_bytes(path)?;
    let numbers = bytes.as_chunks().0.iter().copied().map(i16::from_le_bytes);
    Ok(numbers.enumerate().map(|(at, number)| f32::from(number) / stored_one(at)).collect())
}

pub fn write(path: &Path, weights: &[f32]) -> Result<()> {
    let numbers = weights.iter().enumerate().map(|(at, weight)| (weight * stored_one(at)).round() as i16);
    write_weights(path, &numbers.flat_map(i16::to_le_bytes).collect::<Vec<u8>>())
}

/// What a weight of 1 is stored as, at this place in the file.
fn stored_one(at: usize) -> f32 {
    if at >= EVALUATION {
        policy::ONE.into()
    } else if at >= FIRST_SCALE {
        f32::from(SCALE_ONE) * SCALE_GAIN
    } else if at % ROW >= LINEAR {
        LINEAR_ONE.into()
    } else if at / ROW == OUTPUTS {
        OUTPUT_ONE.into()
    } else {
        INPUT_ONE.into()
    }
}
