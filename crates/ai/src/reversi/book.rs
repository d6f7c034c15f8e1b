//! Reversi's opening book.

use fastrand::Rng;
use shiziqi_rules::reversi::{Move, Position, Square};

use super::DISC;
use super::symmetry::Symmetry;
use crate::book;

const BOOK: &str = include_str!("../../books/reversi.txt");
/// A move that scores this much below the best is never played.
const MARGIN: i32 = 2 * DISC;

/// Draws a move of the book, if it has the position.
pub fn choose(position: Position, rng: &mut Rng) -> Option<Move> {
    let mut symmetries: Vec<Symmetry> = Symmetry::all().collect();
    rng.shuffle(&mut symmetries);
    let symmetry = symmetries.into_iter().min_by_key(|symmetry| symmetry.position(position).to_string())?;
    let read = |(name, score): (&str, i32)| Some((Move::Place(symmetry.square(Square::named(name)?)), score));
    let moves: Vec<_> = book::entry(BOOK, &listed_as(position)).filter_map(read).collect();
    book::draw(&moves, MARGIN, rng)
}

/// The text that the book lists a position under, which is the same for all its turns and mirror images.
pub fn listed_as(position: Position) -> String {
    Symmetry::all().map(|symmetry| symmetry.position(position).to_string()).min().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use shiziqi_rules::Game;
    use shiziqi_rules::reversi::Reversi;

    use super::*;

    #[test]
    fn its_lines_are_legal_and_varied() {
        let mut rng = Rng::with_seed(1);
        let mut ends = HashSet::new();
        for _ in 0..100 {
            let mut game = Reversi::default();
            while let Some(mv) = choose(game.position(), &mut rng) {
                game.apply(mv).unwrap();
            }
            assert!(game.position().empty().len() <= 56, "{game}");
            ends.insert(listed_as(game.position()));
        }
        assert!(ends.len() >= 10, "{ends:?}");
    }
}
