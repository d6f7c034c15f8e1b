//! What the network looks at, and the layout of its weights.
//!
//! The weights are signed bytes: a vector for each feature, then an output vector for each material.

use shiziqi_rules::shiziqi::{Bitboards, Points};

/// The length of each vector.
pub const WIDTH: usize = 32;
/// A weight of 1 is stored as this.
pub const UNIT: i16 = 64;
/// The value at which a hidden sum is clipped.
pub const CEILING: i16 = 127;
/// The number of pairs of stone counts, with two to five stones a side.
pub const MATERIALS: usize = 16;
/// The number of features: each material, and each pattern on each line.
pub const FEATURES: usize = MATERIALS + LINES * PATTERNS;

const LINES: usize = 10;
const PATTERNS: usize = 243;

/// A line's pattern is a number in base three: 1 for the mover's stone, and 2 for the other side's. This gives, for
/// the stones on one rank, their part of each file's pattern in five bytes, and above those the rank's own pattern.
const DIGITS: [[u64; 32]; 5] = {
    let mut table = [[0; 32]; 5];
    let mut at = 0_usize;
    while at < 5 * 32 {
        let rank = at / 32;
        let stones = at % 32;
        if stones > 0 {
            let file = stones.trailing_zeros();
            let stone = 3_u64.pow(rank as u32) << (8 * file) | 3_u64.pow(file) << 40;
            table[rank][stones] = table[rank][stones & (stones - 1)] + stone;
        }
        at += 1;
    }
    table
};

/// The index of the two stone counts, which is also the position's first feature.
#[inline(always)]
pub fn material(stones: Bitboards) -> usize {
    (stones.mover.len().wrapping_sub(2) % 4) * 4 + stones.other.len().wrapping_sub(2) % 4
}

/// The feature of the pattern in the low byte of `pattern`, on a rank (0 to 4) or a file (5 to 9).
#[inline(always)]
fn line_feature(line: usize, pattern: u64) -> usize {
    MATERIALS + line * PATTERNS + usize::from(pattern as u8)
}

/// Calls `visit` with the material, then with the pattern of stones on each rank and each file.
#[inline(always)]
pub fn each_feature(stones: Bitboards, mut visit: impl FnMut(usize)) {
    visit(material(stones));
    let mut files = 0;
    for (rank, digits) in DIGITS.iter().enumerate() {
        let of = |side: Points| digits[(side.bits() >> (5 * rank)) as usize % 32];
        let patterns = of(stones.mover) + 2 * of(stones.other);
        visit(line_feature(rank, patterns >> 40));
        files += patterns;
    }
    for file in 0..5 {
        visit(line_feature(5 + file, files >> (8 * file)));
    }
}
