//! An engine's `info` lines, as estimates.

use shiziqi_rules::xiangqi::{Move, Xiangqi};

use super::dialect::Dialect;
use crate::Evaluation;
use crate::driver::SearchResult;
use crate::evaluation::{WIN, WIN_THRESHOLD};
use crate::xiangqi::Estimate;
use crate::xiangqi::network::SCORE_SCALE;

/// Reads the `info` lines of one search.
pub struct InfoReader<'a> {
    dialect: Dialect,
    game: &'a Xiangqi,
    /// The latest line with a score. One with a principal variation is not replaced by one without.
    latest: Option<SearchResult<Move>>,
}

impl<'a> InfoReader<'a> {
    pub fn new(dialect: Dialect, game: &'a Xiangqi) -> Self {
        Self { dialect, game, latest: None }
    }

    /// Takes the words after `info`, and returns their estimate if they have a score and a move.
    pub fn read(&mut self, words: &[&str]) -> Option<Estimate> {
        let (_, result) = self.parse(words).filter(|&(rank, _)| rank == 0)?;
        if !result.pv.is_empty() || self.latest.as_ref().is_none_or(|latest| latest.pv.is_empty()) {
            self.latest = Some(result.clone());
        }
        estimate(self.dialect, result)
    }

    /// The latest score with the move that the engine chose, unless the last estimate was of that move already.
    pub fn finish(self, chosen: Move) -> Option<Estimate> {
        let latest = self.latest.filter(|latest| latest.pv.first() != Some(&chosen))?;
        // A mate that begins with another move is not known to follow from this one.
        let score = if latest.pv.is_empty() { latest.score } else { latest.score.min(WIN_THRESHOLD - 1) };
        estimate(self.dialect, SearchResult { pv: vec![chosen], score, ..latest })
    }

    /// Returns a line's rank, from 0, and the line. Its principal variation is cut at the first illegal move.
    pub fn parse(&self, words: &[&str]) -> Option<(usize, SearchResult<Move>)> {
        // Free text runs to the end of the line.
        let words = words.split(|&word| word == "string" || word == "message").next()?;
        let after = |key: &str| words.iter().position(|&word| word == key).map_or(&[][..], |at| &words[at + 1..]);
        let number = |key: &str| after(key).first()?.parse::<i32>().ok();
        let depth = number("depth").unwrap_or(1);
        // At depth 0 ElephantEye lists the moves of its book, with their weights for scores.
        if depth < 1 {
            return None;
        }
        let rank = usize::try_from(number("multipv").unwrap_or(1)).ok()?.checked_sub(1)?;
        let score = match (number("mate"), number("cp").or(number("score"))) {
            (Some(moves @ 1..), _) => WIN + 1 - 2 * moves.min(400),
            (Some(moves), _) => -WIN - 2 * moves.max(-400),
            (None, score) => score?.clamp(1 - WIN_THRESHOLD, WIN_THRESHOLD - 1),
        };
        let mut position = *self.game.position();
        let line = after("pv").iter().map_while(|text| {
            let mv = self.dialect.read_move(text).filter(|&mv| position.check(mv).is_ok())?;
            position = position.after(mv);
            Some(mv)
        });
        let nodes = after("nodes").first().and_then(|count| count.parse().ok()).unwrap_or(0);
        Some((rank, SearchResult { pv: line.collect(), score, depth, nodes }))
    }
}

pub fn estimate(dialect: Dialect, result: SearchResult<Move>) -> Option<Estimate> {
    // Being a horse up scores 100 in UCCI, and about 250 in our own search.
    let scale = if dialect.is_plain_ucci() { SCORE_SCALE / 2.5 } else { SCORE_SCALE };
    let prospect = Evaluation::of(result.score, scale);
    Some(Estimate { prospect, ..Estimate::of(result)? })
}
