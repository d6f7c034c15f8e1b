//! The best few lines of a position, as a search finds them one by one.

use std::cmp::Reverse;

use super::SearchResult;

/// At most so many lines, best first, each with a different first move.
pub struct RankedLines<M> {
    lines: Vec<SearchResult<M>>,
    count: usize,
}

impl<M: Copy + Eq> RankedLines<M> {
    pub fn new(count: usize) -> Self {
        Self { lines: Vec::new(), count }
    }

    pub fn lines(&self) -> &[SearchResult<M>] {
        &self.lines
    }

    /// The place of the line that starts with `mv`, from 0.
    pub fn rank_of(&self, mv: M) -> Option<usize> {
        self.lines.iter().position(|line| line.pv[0] == mv)
    }

    /// Takes `line` as the best but for the first `rank` lines. Returns `false`, and changes nothing, if it has no move,
    /// repeats the move of one of those, or ranks too low to be kept.
    pub fn insert(&mut self, rank: usize, line: SearchResult<M>) -> bool {
        let Some(&first) = line.pv.first() else { return false };
        if rank >= self.count || self.rank_of(first).is_some_and(|known| known < rank) {
            return false;
        }
        self.lines.retain(|old| old.pv[0] != first);
        let rank = rank.min(self.lines.len());
        // The lines below are from an earlier depth, and their moves have just been found to be no better than this.
        for old in &mut self.lines[rank..] {
            old.score = old.score.min(line.score);
        }
        self.lines.insert(rank, line);
        self.lines.truncate(self.count);
        // A search of fewer moves can see further, and so score above the one before it.
        self.lines.sort_by_key(|line| Reverse(line.score));
        true
    }
}
