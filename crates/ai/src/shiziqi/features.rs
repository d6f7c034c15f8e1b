//! What the evaluation looks at, and the layout of its weights. The trainer shares this file.
//!
//! The weights are signed bytes: a vector for each feature, then an output vector for each material.

use shiziqi_rules::shiziqi::{Bitboards, Points};

/// The length of each vector.
pub const WIDTH: usize = 32;
/// A weight of 1 is stored as this.
pub const UNIT: i16 = 64;
/// Where a hidden sum is cut off.
pub const CEILING: i16 = 127;
/// Two to five stones a side.
pub const MATERIALS: usize = 16;
pub const FEATURES: usize = MATERIALS + LINES * PATTERNS;

const LINES: usize = 10;
const PATTERNS: usize = 243;

/// Five bits, read as digits in base three.
const TERNARY: [u8; 32] = {
    let mut table = [0; 32];
    let mut bits = 1;
    while bits < 32 {
        table[bits] = 3 * table[bits / 2] + (bits % 2) as u8;
        bits += 1;
    }
    table
};

/// The stone counts, which are also the first feature.
#[inline(always)]
pub fn material(stones: Bitboards) -> usize {
    (stones.mover.len().wrapping_sub(2) % 4) * 4 + stones.other.len().wrapping_sub(2) % 4
}

/// Calls `visit` with the material, then with the pattern of stones on each rank and each file.
#[inline(always)]
pub fn each_feature(stones: Bitboards, mut visit: impl FnMut(usize)) {
    visit(material(stones));
    for at in 0..5 {
        for (line, read) in [(at, rank as fn(Points, usize) -> u32), (5 + at, file)] {
            let [mine, theirs] = [stones.mover, stones.other].map(|side| TERNARY[read(side, at) as usize % 32]);
            visit(MATERIALS + line * PATTERNS + usize::from(mine) + 2 * usize::from(theirs));
        }
    }
}

#[inline(always)]
fn rank(points: Points, at: usize) -> u32 {
    points.bits() >> (5 * at)
}

/// The product moves bits 0, 5, 10, 15 and 20 side by side, with no carry.
#[inline(always)]
fn file(points: Points, at: usize) -> u32 {
    (points.bits() >> at & 0x0010_8421).wrapping_mul(0x0011_1110) >> 20
}
