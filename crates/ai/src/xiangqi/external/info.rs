//! An engine's `info` lines, as estimates.

use shiziqi_rules::xiangqi::Xiangqi;

use super::dialect::Dialect;
use crate::driver::SearchResult;
use crate::evaluation::{WIN, WIN_THRESHOLD};
use crate::xiangqi::Estimate;

/// Reads the words of an `info` line, cutting its principal variation at the first illegal move.
pub fn read_info(dialect: Dialect, game: &Xiangqi, words: &[&str]) -> Option<Estimate> {
    let after = |key: &str| words.iter().position(|&word| word == key).map_or(&[][..], |at| &words[at + 1..]);
    let number = |key: &str| after(key).first()?.parse::<i32>().ok();
    if number("multipv").is_some_and(|rank| rank != 1) {
        return None;
    }
    let score = match (number("mate"), number("cp").or(number("score"))) {
        (Some(moves @ 1..), _) => WIN + 1 - 2 * moves.min(400),
        (Some(moves), _) => -WIN - 2 * moves.max(-400),
        (None, score) => score?.clamp(1 - WIN_THRESHOLD, WIN_THRESHOLD - 1),
    };
    let mut position = *game.position();
    let line = after("pv").iter().map_while(|text| {
        let mv = dialect.read_move(text).filter(|&mv| position.check(mv).is_ok())?;
        position = position.after(mv);
        Some(mv)
    });
    let nodes = number("nodes").unwrap_or(0).unsigned_abs().into();
    let result = SearchResult { pv: line.collect(), score, depth: number("depth").unwrap_or(0), nodes };
    Estimate::of(result)
}
