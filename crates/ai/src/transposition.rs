//! A transposition table. An entry is one word, so threads share it without locks.

use std::marker::PhantomData;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicU8, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use crate::evaluation::WIN_THRESHOLD;

/// The least size of the table that a fixed amount of work makes afresh for each move.
pub const FIXED_WORK_TABLE_BYTES: usize = 1 << 18;
pub const MAX_TABLE_BYTES: usize = 128 << 20;
/// About what a search writes to its table in a millisecond, with room for the next few moves' too.
const BYTES_PER_MILLISECOND: usize = 24 << 10;

/// A move as the table holds it.
pub trait PackedMove: Copy {
    const BITS: u32;
    /// How much shallower a new bound may be than the entry that it replaces. Each generation of age costs an entry 4/3
    /// of this.
    const REPLACEMENT_MARGIN: u64;

    fn pack(self) -> u64;

    /// Unpacks a move. A value with every bit set means no move.
    fn unpack(bits: u64) -> Option<Self>;
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bound {
    Upper = 1,
    Lower = 2,
    Exact = 3,
}

#[derive(Clone, Copy)]
pub struct Entry<M> {
    pub score: i32,
    pub best: Option<M>,
    /// The depth in the search's own units, below 1024.
    pub depth: i32,
    pub bound: Bound,
}

impl<M> Entry<M> {
    /// Whether the entry shows which side of `bar` the true score is on.
    #[inline]
    pub fn settles(&self, bar: i32) -> bool {
        self.bound != if self.score >= bar { Bound::Upper } else { Bound::Lower }
    }
}

/// The table counts a win's plies from the entry's own position, whereas a search counts them from its root.
#[inline]
pub fn score_to_table(score: i32, ply: usize) -> i32 {
    shift_win(score, ply as i32)
}

/// Converts a stored score to one that counts a win's plies from the root, which is `ply` moves back.
#[inline]
pub fn score_from_table(score: i32, ply: usize) -> i32 {
    shift_win(score, -(ply as i32))
}

#[inline]
fn shift_win(score: i32, plies: i32) -> i32 {
    if score.abs() > WIN_THRESHOLD { score + score.signum() * plies } else { score }
}

#[derive(Default)]
#[repr(align(32))]
struct Bucket([AtomicU64; 4]);

/// An entry holds, from its low bits up: the score in 16, the depth in 10, the bound in 2, the generation in 3, the
/// move, and the top of the key.
pub struct TranspositionTable<M> {
    buckets: Vec<Bucket>,
    generation: AtomicU8,
    moves: PhantomData<M>,
}

impl<M: PackedMove> TranspositionTable<M> {
    const KEY: u32 = 31 + M::BITS;
    const NO_MOVE: u64 = (1 << M::BITS) - 1;

    pub fn new(bytes: usize) -> Self {
        let buckets = std::iter::repeat_with(Bucket::default).take((bytes / size_of::<Bucket>()).max(1)).collect();
        Self { buckets, generation: AtomicU8::new(0), moves: PhantomData }
    }

    /// A table for one search of `nodes`.
    pub fn for_nodes(nodes: u64) -> Self {
        Self::new((8 * nodes as usize).clamp(FIXED_WORK_TABLE_BYTES, MAX_TABLE_BYTES))
    }

    /// Starts a new search, whose entries will replace older ones first.
    pub fn next_generation(&self) {
        self.generation.fetch_add(1, Relaxed);
    }

    /// Starts to bring a key's entries into the processor's cache, while other work goes on.
    #[inline]
    pub fn prefetch(&self, key: u64) {
        prefetch_index::prefetch_index(self.bucket(key), 0);
    }

    #[inline]
    pub fn probe(&self, key: u64) -> Option<Entry<M>> {
        let word =
            self.bucket(key).iter().map(|word| word.load(Relaxed)).find(|word| (word ^ key) >> Self::KEY == 0)?;
        let bound = [None, Some(Bound::Upper), Some(Bound::Lower), Some(Bound::Exact)][(word >> 26 & 3) as usize]?;
        let best = M::unpack(word >> 31 & Self::NO_MOVE);
        Some(Entry { score: (word as i16).into(), best, depth: (word >> 16 & 1023) as i32, bound })
    }

    #[inline]
    pub fn store(&self, key: u64, entry: Entry<M>) {
        let generation = u64::from(self.generation.load(Relaxed) & 7);
        let is_same = |word: u64| (word ^ key) >> Self::KEY == 0;
        let priority = |slot: &&AtomicU64| match slot.load(Relaxed) {
            word if is_same(word) => i64::MIN,
            word => {
                let depth = word >> 16 & 1023;
                let age = generation.wrapping_sub(word >> 28) & 7;
                depth as i64 - (M::REPLACEMENT_MARGIN * 4 / 3 * age) as i64
            }
        };
        let Some(slot) = self.bucket(key).iter().min_by_key(priority) else { return };
        let old = slot.load(Relaxed);
        let depth = entry.depth.clamp(0, 1023) as u64;
        if is_same(old) && entry.bound != Bound::Exact && depth + M::REPLACEMENT_MARGIN < old >> 16 & 1023 {
            return;
        }
        let best = entry.best.map_or(if is_same(old) { old >> 31 & Self::NO_MOVE } else { Self::NO_MOVE }, M::pack);
        let high_bits = key >> Self::KEY << Self::KEY | best << 31 | generation << 28 | (entry.bound as u64) << 26;
        slot.store(high_bits | depth << 16 | u64::from(entry.score as u16), Relaxed);
    }

    #[inline]
    fn bucket(&self, key: u64) -> &[AtomicU64; 4] {
        &self.buckets[((u64::from(key as u32) * self.buckets.len() as u64) >> 32) as usize].0
    }
}

/// A transposition table of any layout.
pub trait Table {
    fn new(bytes: usize) -> Self;

    fn bytes(&self) -> usize;
}

impl<M: PackedMove> Table for TranspositionTable<M> {
    fn new(bytes: usize) -> Self {
        Self::new(bytes)
    }

    fn bytes(&self) -> usize {
        self.buckets.len() * size_of::<Bucket>()
    }
}

/// A table that lasts from move to move. Clones share it.
pub struct Persistent<T>(Arc<Mutex<Option<Arc<T>>>>);

pub type PersistentTable<M> = Persistent<TranspositionTable<M>>;

impl<T> Clone for Persistent<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T> Default for Persistent<T> {
    fn default() -> Self {
        Self(Arc::default())
    }
}

impl<T: Table> Persistent<T> {
    /// Returns the table for a search of `time`. Clearing a table is slow, so a short search gets a small one, which is
    /// replaced if the time grows.
    pub fn sized_for(&self, time: Duration, threads: NonZeroUsize, max_bytes: usize) -> Arc<T> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).take_if(|table| table.bytes() > max_bytes);
        self.at_least(time, threads, max_bytes)
    }

    /// The same, but a larger table than `max_bytes` is kept.
    pub fn at_least(&self, time: Duration, threads: NonZeroUsize, max_bytes: usize) -> Arc<T> {
        let wanted = (time.as_millis().min(1 << 16) as usize + 10) * BYTES_PER_MILLISECOND * threads.get().min(4);
        let wanted = wanted.min(max_bytes);
        let mut kept = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        kept.take_if(|table| table.bytes() < wanted / 4);
        kept.get_or_insert_with(|| Arc::new(T::new(wanted))).clone()
    }
}
