//! Openings of eight moves that leave the game even, for players who want variety and for matches.

use std::sync::LazyLock;

use fastrand::Rng;
use shiziqi_rules::reversi::{Move, Position, Reversi, Square};

/// `shiziqi-tuning reversi openings` prints them. Each starts with f5. None may be dropped, or a stored game that
/// began from it would count as set up.
const OPENINGS: &str = include_str!("../../books/reversi-openings.txt");

static POSITIONS: LazyLock<Vec<Position>> = LazyLock::new(|| OPENINGS.lines().filter_map(play).collect());

fn squares(moves: &str) -> impl Iterator<Item = Square> {
    (0..moves.len()).step_by(2).filter_map(|at| Square::named(moves.get(at..at + 2)?))
}

fn play(moves: &str) -> Option<Position> {
    squares(moves).try_fold(Position::default(), Position::after)
}

/// Every even opening, of which no two mirror each other.
pub fn even_openings() -> impl Iterator<Item = Reversi> {
    POSITIONS.iter().copied().map(Reversi::from)
}

/// Draws an even opening.
pub fn even_opening(rng: &mut Rng) -> Reversi {
    rng.choice(POSITIONS.iter().copied()).unwrap_or_default().into()
}

/// Whether [`even_opening`] can give this position.
pub fn is_even_opening(position: Position) -> bool {
    POSITIONS.contains(&position)
}

/// The moves that lead to an even opening.
pub fn moves_to_even_opening(position: Position) -> Option<Vec<Move>> {
    let moves = OPENINGS.lines().nth(POSITIONS.iter().position(|&other| other == position)?)?;
    Some(squares(moves).map(Move::Place).collect())
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::reversi::book::listed_as;

    #[test]
    fn every_line_is_legal_and_no_two_mirror_each_other() {
        let distinct: HashSet<String> = POSITIONS.iter().copied().map(listed_as).collect();
        assert_eq!(distinct.len(), OPENINGS.lines().count());
        assert!(distinct.len() >= 500 && POSITIONS.iter().all(|position| position.empty().len() == 52));
    }
}
