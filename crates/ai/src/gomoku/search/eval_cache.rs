//! The values of the positions that one thread has seen lately. The same stones come about in many orders, and a leaf
//! that is found here need not even be set up.

use crate::gomoku::network::Value;

const ENTRIES: usize = 1 << 15;
/// The bit of an entry's check that stands for [`CachedEval::has_no_vcf`]. This keeps an entry to eight bytes.
const NO_VCF: u32 = 1;

#[derive(Clone, Copy, Default)]
pub struct CachedEval {
    check: u32,
    pub value: Value,
}

impl CachedEval {
    /// Whether a search for a win by fours has been made, and found none.
    pub fn has_no_vcf(self) -> bool {
        self.check & NO_VCF != 0
    }
}

/// It holds only positions in which nothing is decided or forced.
pub struct EvalCache(Vec<CachedEval>);

impl EvalCache {
    /// A short search gets a small cache, which is quicker to clear.
    pub fn for_nodes(nodes: u64) -> Self {
        Self(vec![CachedEval::default(); (nodes.min(ENTRIES as u64) as usize).next_power_of_two()])
    }

    #[inline]
    pub fn get(&self, key: u64) -> Option<CachedEval> {
        Some(self.0[self.index(key)]).filter(|entry| entry.check & !NO_VCF == check(key))
    }

    #[inline]
    pub fn insert(&mut self, key: u64, value: Value) {
        let index = self.index(key);
        self.0[index] = CachedEval { check: check(key), value };
    }

    #[inline]
    pub fn note_no_vcf(&mut self, key: u64) {
        let index = self.index(key);
        self.0[index].check |= NO_VCF * u32::from(self.0[index].check == check(key));
    }

    #[inline]
    fn index(&self, key: u64) -> usize {
        key as usize & (self.0.len() - 1)
    }
}

/// It is never 0, which an unused entry has.
#[inline]
fn check(key: u64) -> u32 {
    (key >> 32) as u32 & !NO_VCF | 2
}
