//! The unit of the solver's bit matrices.

use super::symmetry::SYMMETRIES;

/// The shapes in a tile: one for each bit of a cache line.
pub const TILE: usize = 512;

/// A bit for each shape of a tile. It is plain words, which the compiler turns into the widest vectors allowed.
pub type CacheLine = [u64; TILE / 64];

/// A bit for each placement of a tile's shapes: a [`CacheLine`] for each symmetry.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Block(pub [CacheLine; SYMMETRIES]);

impl Block {
    pub const EMPTY: Self = Self([[0; TILE / 64]; SYMMETRIES]);

    pub const BITS: usize = TILE * SYMMETRIES;

    #[inline(always)]
    pub fn bit(symmetry: usize, column: usize) -> usize {
        symmetry * TILE + column
    }

    #[inline(always)]
    pub fn set(&mut self, bit: usize) {
        *self.word(bit) |= 1 << (bit % 64);
    }

    #[inline(always)]
    pub fn toggle(&mut self, bit: usize) {
        *self.word(bit) ^= 1 << (bit % 64);
    }

    #[inline(always)]
    fn word(&mut self, bit: usize) -> &mut u64 {
        &mut self.0[bit / TILE % SYMMETRIES][bit % TILE / 64]
    }

    #[inline(always)]
    pub fn zip(&self, other: &Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        let mut result = *self;
        for (line, other) in result.0.iter_mut().zip(&other.0) {
            *line = zip(line, other, &combine);
        }
        result
    }

    /// Calls `visit` with each bit that is set.
    #[inline(always)]
    pub fn each_bit(&self, mut visit: impl FnMut(usize)) {
        let words = self.0.as_flattened();
        let mut filled = words.iter().enumerate().fold(0, |filled, (at, &word)| filled | u64::from(word != 0) << at);
        while filled != 0 {
            let at = filled.trailing_zeros() as usize;
            filled &= filled - 1;
            let mut word = words[at];
            while word != 0 {
                visit(at * 64 + word.trailing_zeros() as usize);
                word &= word - 1;
            }
        }
    }
}

#[inline(always)]
pub fn zip(left: &CacheLine, right: &CacheLine, combine: impl Fn(u64, u64) -> u64) -> CacheLine {
    let mut result = *left;
    for (word, &right) in result.iter_mut().zip(right) {
        *word = combine(*word, right);
    }
    result
}
