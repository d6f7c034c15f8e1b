//! Making an engine's lines agree with its move.

use crate::driver::{RankedLines, SearchResult};
use crate::evaluation::WIN_THRESHOLD;

/// Brings the move that the engine chose to the front, with the best line's score. An engine may change its mind in a
/// depth that it never prints. Returns whether the lines have changed.
pub fn put_first<M: Copy + Eq>(ranked: &mut RankedLines<M>, chosen: M) -> bool {
    let Some(best) = ranked.lines().first() else { return false };
    let listed = ranked.rank_of(chosen).map(|rank| &ranked.lines()[rank]);
    // A win that begins with another move is not known to follow from this one.
    let is_outranked = best.score >= WIN_THRESHOLD && listed.is_none_or(|line| line.score < best.score);
    if best.pv[0] == chosen || is_outranked {
        return false;
    }
    let pv = listed.map_or(vec![chosen], |line| line.pv.clone());
    ranked.insert(0, SearchResult { pv, ..*best })
}
