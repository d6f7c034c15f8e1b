//! The network's weights in floating point, and their file of 16-bit numbers.

use std::path::Path;

use anyhow::Result;
use fastrand::Rng;
use shiziqi_ai::xiangqi::tuning::{
    FEATURES, HIDDEN, INPUT_ONE, LINEAR_ONE, OUTPUT_ONE, PIECE_SQUARE, ROW, ROWS, SCORE_SCALE,
};
use shiziqi_rules::xiangqi::Point;

use crate::files::{read_weights, write_weights};

pub type Row = [f32; ROW];

/// The two rows that follow those of the features.
pub const BIASES: usize = FEATURES;
pub const OUTPUTS: usize = FEATURES + 1;
/// Where a row's two linear weights start, after its weights into the hidden layer.
pub const LINEAR: usize = 2 * HIDDEN;

/// A random hidden layer, with linear weights that give each piece its usual value.
pub fn initial() -> Vec<Row> {
    let mut rng = Rng::with_seed(1);
    let mut rows: Vec<Row> = (0..ROWS).map(|_| std::array::from_fn(|_| 0.06 * (rng.f32() - 0.5))).collect();
    for (feature, row) in rows.iter_mut().enumerate() {
        let kind = (feature - PIECE_SQUARE) / Point::COUNT;
        let is_across_the_river = (feature - PIECE_SQUARE) % Point::COUNT >= Point::COUNT / 2;
        let soldier = if is_across_the_river { 150.0 } else { 70.0 };
        let piece_values = [soldier, 150.0, 150.0, 400.0, 430.0, 900.0];
        row[LINEAR..].fill(piece_values.get(kind).unwrap_or(&0.0) / SCORE_SCALE);
    }
    rows[BIASES][..HIDDEN].fill(0.2);
    for output in &mut rows[OUTPUTS][..LINEAR] {
        *output *= 6.0;
    }
    rows
}

pub fn read_bytes(path: &Path) -> Result<Vec<u8>> {
    read_weights(path, ROWS * ROW * size_of::<i16>())
}

pub fn read(path: &Path) -> Result<Vec<Row>> {
    let bytes = read_bytes(path)?;
    let numbers = bytes.as_chunks().0;
    let weight = |at: usize| f32::from(i16::from_le_bytes(numbers[at])) / scale(at);
    Ok((0..ROWS).map(|row| std::array::from_fn(|lane| weight(row * ROW + lane))).collect())
}

pub fn write(path: &Path, rows: &[Row]) -> Result<()> {
    let numbers = rows.as_flattened().iter().enumerate().map(|(at, weight)| (weight * scale(at)).round() as i16);
    write_weights(path, &numbers.flat_map(i16::to_le_bytes).collect::<Vec<u8>>())
}

/// What a weight of 1 is stored as, at this place in the file.
fn scale(at: usize) -> f32 {
    if at % ROW >= LINEAR {
        LINEAR_ONE.into()
    } else if at / ROW == OUTPUTS {
        OUTPUT_ONE.into()
    } else {
        INPUT_ONE.into()
    }
}
