//! Reversi's transposition table. It keeps a whole key, both bounds and the selectivity, so that a score from it is
//! called exact only if it is.

use std::sync::atomic::{AtomicU8, AtomicU64, Ordering::Relaxed};

use super::node::{MAX_SCORE, Node, Reach};
use crate::transposition::Table as SizedTable;

pub const NO_SQUARE: u8 = 64;
const BUSY_SLOTS: usize = 1 << 10;

#[derive(Clone, Copy)]
pub struct Entry {
    pub lower: i32,
    pub upper: i32,
    pub best: u8,
    pub reach: Reach,
}

impl Entry {
    /// The score to return from `node`, if the entry puts it outside the window.
    #[inline(always)]
    pub fn cutoff(&self, node: Node) -> Option<i32> {
        match self.reach.covers(node.reach) {
            true if self.lower >= node.beta => Some(self.lower),
            true if self.upper <= node.alpha => Some(self.upper),
            _ => None,
        }
    }

    #[inline(always)]
    fn pack(self, generation: u8) -> u64 {
        let high = u32::from_le_bytes([self.best, self.reach.selectivity, self.reach.depth as u8, generation]);
        u64::from(high) << 32 | u64::from(self.upper as u16) << 16 | u64::from(self.lower as u16)
    }

    #[inline(always)]
    fn unpack(word: u64) -> Self {
        let [.., best, selectivity, depth, _] = word.to_le_bytes();
        let reach = Reach { depth: depth.into(), selectivity };
        Self { lower: (word as i16).into(), upper: ((word >> 16) as i16).into(), best, reach }
    }
}

/// The key is stored mixed with the entry, so that half of another thread's write matches nothing.
#[derive(Default)]
struct Slot {
    mixed_key: AtomicU64,
    entry: AtomicU64,
}

#[derive(Default)]
#[repr(align(64))]
struct Bucket([Slot; 4]);

pub struct Table {
    buckets: Vec<Bucket>,
    generation: AtomicU8,
    /// The keys of positions that some thread is searching now.
    busy: Vec<AtomicU64>,
}

impl SizedTable for Table {
    fn new(bytes: usize) -> Self {
        let buckets = std::iter::repeat_with(Bucket::default).take((bytes / size_of::<Bucket>()).max(1)).collect();
        let busy = std::iter::repeat_with(AtomicU64::default).take(BUSY_SLOTS).collect();
        Self { buckets, generation: AtomicU8::new(0), busy }
    }

    fn bytes(&self) -> usize {
        self.buckets.len() * size_of::<Bucket>()
    }
}

impl Table {
    /// Starts a new search, whose entries will replace older ones first.
    pub fn next_generation(&self) {
        self.generation.fetch_add(1, Relaxed);
    }

    #[inline(always)]
    pub fn prefetch(&self, key: u64) {
        prefetch_index::prefetch_index(self.bucket(key), 0);
    }

    #[inline(always)]
    pub fn probe(&self, key: u64) -> Option<Entry> {
        for slot in self.bucket(key) {
            let word = slot.entry.load(Relaxed);
            if slot.mixed_key.load(Relaxed) ^ word == key && word != 0 {
                return Some(Entry::unpack(word));
            }
        }
        None
    }

    /// Records that a search of `node` returned `score`.
    #[inline(always)]
    pub fn store(&self, key: u64, node: Node, score: i32, best: u8) {
        let generation = self.generation.load(Relaxed);
        let mut entry = Entry {
            lower: if score > node.alpha { score } else { -MAX_SCORE },
            upper: if score < node.beta { score } else { MAX_SCORE },
            best,
            reach: node.reach,
        };
        let bucket = self.bucket(key);
        let mut chosen = &bucket[0];
        let mut least_worth = u64::MAX;
        for slot in bucket {
            let word = slot.entry.load(Relaxed);
            if slot.mixed_key.load(Relaxed) ^ word == key && word != 0 {
                entry = merged(Entry::unpack(word), entry);
                chosen = slot;
                break;
            }
            // The depth and then the selectivity, with 8 plies more for this generation.
            let worth = (word >> 40 & 0xFFFF) + (u64::from((word >> 56) as u8 == generation) << 11);
            if worth < least_worth {
                least_worth = worth;
                chosen = slot;
            }
        }
        let word = entry.pack(generation);
        chosen.entry.store(word, Relaxed);
        chosen.mixed_key.store(key ^ word, Relaxed);
    }

    pub fn is_busy(&self, key: u64) -> bool {
        self.busy[key as usize % BUSY_SLOTS].load(Relaxed) == key
    }

    pub fn set_busy(&self, key: u64, is_busy: bool) {
        self.busy[key as usize % BUSY_SLOTS].store(if is_busy { key } else { 0 }, Relaxed);
    }

    #[inline(always)]
    fn bucket(&self, key: u64) -> &[Slot; 4] {
        &self.buckets[(((key >> 32) * self.buckets.len() as u64) >> 32) as usize].0
    }
}

#[inline(always)]
fn merged(old: Entry, new: Entry) -> Entry {
    // A search that failed low has found no good move.
    let best = if new.lower == -MAX_SCORE && old.best != NO_SQUARE { old.best } else { new.best };
    if old.reach == new.reach && old.lower <= new.upper && new.lower <= old.upper {
        Entry { lower: old.lower.max(new.lower), upper: old.upper.min(new.upper), best, ..new }
    } else if old.reach > new.reach {
        old
    } else {
        Entry { best, ..new }
    }
}
