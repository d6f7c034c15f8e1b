//! Checks what the lessons say. A fact is one of these, where a side is `black` or `white`:
//!
//! | Fact | Meaning |
//! |---|---|
//! | `black has 5` | its discs |
//! | `black holds a1 b1` | these discs are its own |
//! | `black keeps a1 b1` | they are its own, and stable |
//! | `black wins by 4` | with perfect play, or as the game has ended |
//! | `moves at a1 b2`, `3 moves` | all that the side to move has |
//! | `gap at a1 b1` | these empty squares are joined to each other, and to no more |
//! | `only a1 b2 PROPERTY` | just these moves have the [property](has) |

use shiziqi_ai::Stop;
use shiziqi_ai::reversi::ideas::{corner_moves, corner_won_by, empty_corner_beside, region, stable_discs};
use shiziqi_ai::reversi::{Computer, DISC};
use shiziqi_rules::Side;
use shiziqi_rules::reversi::{Position, Reversi, Square, Squares};

/// Fails with what is true instead.
pub fn check(game: &Reversi, fact: &str) -> Result<(), String> {
    let position = game.position();
    let (named, words): (Vec<&str>, Vec<&str>) =
        fact.split_whitespace().partition(|word| Square::named(word).is_some());
    let squares: Squares = named.into_iter().filter_map(Square::named).collect();
    let among = |all: Squares| same(Squares(all.0 & squares.0), squares);
    match words[..] {
        [side, "has", count] => same(position.discs(side_named(side)).len(), number(count)),
        [side, "holds"] => among(position.discs(side_named(side))),
        [side, "keeps"] => among(stable_discs(position, side_named(side))),
        [side, "wins", "by", lead] => same(final_lead(position, side_named(side)), number(lead) as i32),
        ["moves", "at"] => same(position.moves(), squares),
        [count, "moves"] => same(position.moves().len(), number(count)),
        ["gap", "at"] => same(region(position, Iterator::min(squares).unwrap()), squares),
        ["only", ref property @ ..] => {
            same(position.moves().filter(|&square| has(position, square, property)).collect(), squares)
        }
        _ => Err("there is no such fact".into()),
    }
}

fn has(position: Position, square: Square, property: &[&str]) -> bool {
    let side = position.turn();
    let after = position.after(square).unwrap();
    let is_on_an_edge = [square.row(), square.column()].iter().any(|line| [0, 7].contains(line));
    match *property {
        ["flip", least] => position.flips(square).len() >= number(least),
        ["leave", most] => after.moves().len() <= number(most),
        ["take", "a", "corner"] => Square::CORNERS.contains(&square),
        ["give", "no", "corner"] => corner_moves(after).is_empty(),
        ["win", "a", "corner"] => corner_won_by(position, square).is_some(),
        ["avoid", "the", "corners"] => empty_corner_beside(position, square).is_none(),
        ["gain", least, "stable"] => {
            stable_discs(after, side).len() >= stable_discs(position, side).len() + number(least)
        }
        ["stay", "on", "an", "edge"] => {
            is_on_an_edge && after.moves().all(|reply| !after.flips(reply).contains(square))
        }
        ["wedge"] => {
            let is_along_the_edge = |other: &Square| match square.row() {
                0 | 7 => other.row() == square.row(),
                _ => other.column() == square.column(),
            };
            let sides = neighbours(square).filter(is_along_the_edge);
            is_on_an_edge && sides.filter(|&other| after.disc_at(other) == Some(!side)).count() == 2
        }
        ["are", "quiet"] => position.flips(square).flat_map(neighbours).all(|other| after.disc_at(other).is_some()),
        _ => panic!("there is no property called {property:?}"),
    }
}

fn neighbours(square: Square) -> Squares {
    let distance = |other: &Square| other.row().abs_diff(square.row()).max(other.column().abs_diff(square.column()));
    Square::all().filter(|other| distance(other) == 1).collect()
}

fn final_lead(position: Position, side: Side) -> i32 {
    match Computer::solver().estimate(&position.into(), &Stop::new()) {
        Some(solved) if position.turn() == side => solved.score / DISC,
        Some(solved) => -solved.score / DISC,
        None => 2 * i32::from(position.score(side)) - 64,
    }
}

fn same<T: PartialEq + std::fmt::Debug>(found: T, claimed: T) -> Result<(), String> {
    if found == claimed { Ok(()) } else { Err(format!("found {found:?}")) }
}

fn number(word: &str) -> usize {
    word.parse().unwrap()
}

fn side_named(name: &str) -> Side {
    Side::ALL.into_iter().find(|side| side.to_string().to_lowercase() == name).unwrap()
}

#[test]
fn a_false_fact_of_each_kind_is_refused() {
    let game: Reversi = format!("-OXO{} X", "-".repeat(60)).parse().unwrap();
    assert_eq!(check(&game, "only a1 take a corner"), Ok(()));
    for fact in [
        "black has 2",
        "black holds b1",
        "black keeps c1",
        "white wins by 2",
        "moves at a1",
        "3 moves",
        "gap at a1",
        "only a1 flip 2",
        "only a1 e1 take a corner",
        "only a1 avoid the corners",
        "only e1 gain 3 stable",
        "only a1 wedge",
        "only a1 are quiet",
        "black is winning easily",
    ] {
        assert!(check(&game, fact).is_err(), "{fact}");
    }
}
