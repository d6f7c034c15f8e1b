//! Counting the flips on the last empty square, where one side's discs tell where the other's are.

use super::RAYS;

const COLUMN_A: u64 = 0x0101_0101_0101_0101;
/// Multiplying column a by this gathers it into the top byte.
const GATHER_COLUMN: u64 = 0x0102_0408_1020_4080;

/// For each place in a line and each set of a side's discs in it, the flips of a move there if all else is the other's.
static COUNTS: [[u8; 256]; 8] = {
    let mut counts = [[0; 256]; 8];
    let mut at = 0;
    while at < 8 * 256 {
        let place = at / 256;
        let above = (at % 256) >> (place + 1);
        let below = (at % 256) & ((1 << place) - 1);
        let higher = if above == 0 { 0 } else { usize::trailing_zeros(above) };
        let lower = if below == 0 { 0 } else { place as u32 - 1 - usize::ilog2(below) };
        counts[place][at % 256] = (higher + lower) as u8;
        at += 1;
    }
    counts
};

/// The two diagonals through each square.
static DIAGONALS: [[u64; 2]; 64] = {
    let mut diagonals = [[0; 2]; 64];
    let mut square = 0;
    while square < 64 {
        let rays = &RAYS[square];
        diagonals[square] = [rays.higher[1] | rays.lower[1], rays.higher[2] | rays.lower[2]];
        square += 1;
    }
    diagonals
};

/// The discs that the mover would turn over on the last empty square, and those that the other side would.
#[inline(always)]
pub fn last_flip_count(own: u64, square: u32) -> [u8; 2] {
    let square = square as usize % 64;
    let count = |discs: u64| {
        let across = &COUNTS[square % 8];
        let diagonal = |line: usize| across[((discs & DIAGONALS[square][line]).wrapping_mul(COLUMN_A) >> 56) as usize];
        let column = ((discs >> (square % 8)) & COLUMN_A).wrapping_mul(GATHER_COLUMN) >> 56;
        across[usize::from((discs >> (square & 56)) as u8)]
            + COUNTS[square / 8][column as usize]
            + diagonal(0)
            + diagonal(1)
    };
    [count(own), count(!own)]
}
