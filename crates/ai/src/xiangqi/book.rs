//! Xiangqi's opening book.

use fastrand::Rng;
use shiziqi_rules::xiangqi::{Move, Point, Position, Xiangqi};

use crate::book;

const BOOK: &str = include_str!("../../books/xiangqi.txt");
/// A move that scores this much below the best is never played. It is about 2% of a point.
const MARGIN: i32 = 16;

/// Draws a move of the book from `among`. The book knows nothing of repetitions, so it is left at the first.
pub fn choose(game: &Xiangqi, among: &[Move], rng: &mut Rng) -> Option<Move> {
    let position = game.position();
    if game.repeatable().iter().filter(|&earlier| earlier == position).count() > 1 {
        return None;
    }
    let mut sides = [false, true];
    rng.shuffle(&mut sides);
    let is_mirrored = sides.into_iter().min_by_key(|&is_mirrored| text(position, is_mirrored))?;
    let read = |(name, score): (&str, i32)| {
        let point = |name: Option<&str>| Point::named(name?).map(|at| if is_mirrored { at.mirrored() } else { at });
        Some((Move { from: point(name.get(..2))?, to: point(name.get(2..))? }, score))
    };
    let moves: Vec<_> = book::entry(BOOK, &text(position, is_mirrored)).filter_map(read).collect();
    book::draw(&moves, MARGIN, rng).filter(|mv| among.contains(mv))
}

/// The text that the book lists a position under.
#[cfg(feature = "tuning")]
pub fn listed_as(position: &Position) -> String {
    text(position, false).min(text(position, true))
}

fn text(position: &Position, is_mirrored: bool) -> String {
    if is_mirrored { position.mirrored() } else { *position }.to_string()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use shiziqi_rules::Game;

    use super::*;

    #[test]
    fn its_lines_are_legal_and_varied() {
        let mut rng = Rng::with_seed(1);
        let mut lines = HashSet::new();
        for _ in 0..50 {
            let mut game = Xiangqi::default();
            while let Some(mv) = choose(&game, &game.actions(), &mut rng) {
                game.apply(mv).unwrap();
            }
            assert!(game.moves().len() >= 2, "{:?}", game.moves());
            lines.insert(game.moves().to_vec());
        }
        assert!(lines.len() >= 15, "{lines:?}");
    }

    #[test]
    fn every_first_move_on_either_wing_has_an_answer() {
        for mv in Xiangqi::default().actions() {
            let mut game = Xiangqi::default();
            game.apply(mv).unwrap();
            assert!(choose(&game, &game.actions(), &mut Rng::with_seed(1)).is_some(), "{mv}");
        }
    }

    #[test]
    fn a_move_that_touch_move_forbids_is_not_chosen() {
        let game = Xiangqi::default();
        assert_eq!(choose(&game, &[game.read_action("e0e1").unwrap()], &mut Rng::with_seed(1)), None);
    }
}
