//! Matching a game's first moves against a pattern, in any order.
//!
//! A pattern is words, all of which must hold. `h2e2` is a move that was made, and `c9e7|g9e7` is either of two.
//! `!h7e7` is a move that was not made before the last of the others.

use crate::xiangqi::{Move, Point};

/// No later move changes an opening's name.
pub const MAX_ROUNDS: usize = 10;

pub struct FirstMoves(Vec<Move>);

impl FirstMoves {
    pub fn new(moves: &[Move], is_mirrored: bool) -> Self {
        let image = |point: Point| if is_mirrored { point.mirrored() } else { point };
        Self(moves.iter().take(2 * MAX_ROUNDS).map(|mv| Move { from: image(mv.from), to: image(mv.to) }).collect())
    }

    /// Whether the pattern holds within so many moves by each side.
    pub fn fit(&self, pattern: &str, rounds: usize) -> bool {
        let mut wanted = pattern.split_whitespace().filter(|word| !word.starts_with('!'));
        let Some(last) = wanted.try_fold(0, |last, word| Some(last.max(self.ply_of(word)?))) else { return false };
        let mut barred = pattern.split_whitespace().filter_map(|word| word.strip_prefix('!'));
        last < 2 * rounds && barred.all(|word| self.ply_of(word).is_none_or(|ply| ply > last))
    }

    /// When the first of a word's moves was made.
    fn ply_of(&self, word: &str) -> Option<usize> {
        word.split('|').filter_map(read_move).filter_map(|mv| self.0.iter().position(|&made| made == mv)).min()
    }
}

pub fn read_move(text: &str) -> Option<Move> {
    let (from, to) = text.split_at_checked(2)?;
    Some(Move { from: Point::named(from)?, to: Point::named(to)? })
}
