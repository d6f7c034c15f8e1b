//! The transposition table. Threads share it without locks, since an entry is one word.

use std::sync::atomic::{AtomicU64, Ordering};

/// Most entries are from near the leaves, where waiting for main memory costs more than searching again. They have
/// a part of their own, which fits the processor's cache.
const SHALLOW_DEPTH: i32 = 6;
const SHALLOW_SLOTS: usize = 1 << 15;
const DEEP_SLOTS: usize = 1 << 17;
const CHECK_BITS: u32 = 32;
const SCORE_OFFSET: i32 = 1 << 13;

pub const MAX_DEPTH: i32 = 63;

pub struct TranspositionTable(Box<[AtomicU64]>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The score, which must fit in 14 bits.
    pub score: i32,
    pub depth: i32,
    pub is_lower_bound: bool,
    pub is_upper_bound: bool,
    /// The best move, in 10 bits.
    pub mv: u16,
}

impl TranspositionTable {
    pub fn new() -> Self {
        Self((0..SHALLOW_SLOTS + DEEP_SLOTS).map(|_| AtomicU64::new(0)).collect())
    }

    #[inline]
    pub fn probe(&self, key: u64, depth: i32) -> Option<Entry> {
        let (slot, check) = self.slot(key, depth);
        let word = slot.load(Ordering::Relaxed);
        (word >> CHECK_BITS == check && word != 0).then(|| Entry {
            score: (word >> 18 & 0x3fff) as i32 - SCORE_OFFSET,
            depth: (word >> 12 & 0x3f) as i32,
            is_lower_bound: word >> 11 & 1 == 1,
            is_upper_bound: word >> 10 & 1 == 1,
            mv: (word & 0x3ff) as u16,
        })
    }

    #[inline]
    pub fn store(&self, key: u64, entry: Entry) {
        let (slot, check) = self.slot(key, entry.depth);
        let word = check << CHECK_BITS
            | ((entry.score + SCORE_OFFSET) as u64) << 18
            | (entry.depth as u64) << 12
            | u64::from(entry.is_lower_bound) << 11
            | u64::from(entry.is_upper_bound) << 10
            | u64::from(entry.mv);
        slot.store(word, Ordering::Relaxed);
    }

    #[inline]
    fn slot(&self, key: u64, depth: i32) -> (&AtomicU64, u64) {
        let product = u128::from(key) * 0x9E37_79B9_7F4A_7C15;
        let hash = product as u64 ^ (product >> 64) as u64;
        let place = (hash >> 44) as usize;
        let at = if depth <= SHALLOW_DEPTH { place % SHALLOW_SLOTS } else { SHALLOW_SLOTS + place % DEEP_SLOTS };
        (&self.0[at], hash % (1 << CHECK_BITS))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_entry_comes_back_whole_and_only_for_its_own_key() {
        let table = TranspositionTable::new();
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..10_000 {
            let key = rng.u64(..1 << 52);
            let score = rng.i32(-8000..=8000);
            let depth = rng.i32(0..=MAX_DEPTH);
            let mv = rng.u16(..1024);
            let entry = Entry { score, depth, is_lower_bound: rng.bool(), is_upper_bound: rng.bool(), mv };
            table.store(key, entry);
            assert_eq!(table.probe(key, depth), Some(entry));
            assert_eq!(table.probe(key ^ 1 << rng.u32(..52), depth), None);
        }
    }
}
