//! Checks what the lessons say. A fact is one of these, where a side is `black` or `white`:
//!
//! | Fact | Meaning |
//! |---|---|
//! | `D4 has 3 liberties` | its chain has |
//! | `D4 joins F4`, `D4 misses F4` | they are one chain, or two |
//! | `black captured 2` | so far |
//! | `only D4 D5 capture` | just these moves do |
//! | `D4 is suicide`, `D4 is ko` | why the side to move may not play there |
//! | `D4 lives`, `D4 dies` | whoever moves first, and with no ko |
//! | `black surrounds 9` | its territory |
//! | `black has 45` | its points, with any komi, once the marked dead stones are off |

use shiziqi_ai::go::problems::Life;
use shiziqi_rules::Side;
use shiziqi_rules::go::{Go, MoveError, Point, Points};

pub fn holds(game: &Go, fact: &str) -> bool {
    let position = game.position();
    let (named, words): (Vec<&str>, Vec<&str>) = fact.split_whitespace().partition(|word| Point::named(word).is_some());
    let points: Vec<Point> = named.into_iter().filter_map(Point::named).collect();
    let count = game.count(game.dead().unwrap_or_default());
    let captures =
        |&point: &Point| game.check(point).is_ok_and(|after| after.occupied().len() <= position.occupied().len());
    match (&words[..], &points[..]) {
        (["has", number, "liberties"], &[stone]) => {
            position.liberties(position.chain(stone)).len().to_string() == *number
        }
        (["joins"], &[a, b]) => position.chain(a).contains(b),
        (["misses"], &[a, b]) => position.stone_at(a) == position.stone_at(b) && !position.chain(a).contains(b),
        ([side, "captured", number], []) => game.captures(side_named(side)).to_string() == *number,
        (["only", "capture"], _) => {
            position.vacant().iter().filter(captures).collect::<Points>() == points.iter().copied().collect()
        }
        (["is", "suicide"], &[point]) => game.check(point) == Err(MoveError::Suicide(point)),
        (["is", "ko"], &[point]) => game.check(point) == Err(MoveError::Ko(point)),
        (["lives"], &[stone]) => can_wait(game, stone, position.stone_at(stone).unwrap()),
        (["dies"], &[stone]) => can_wait(game, stone, !position.stone_at(stone).unwrap()),
        ([side, "surrounds", number], []) => count.territory[side_named(side) as usize].len().to_string() == *number,
        ([side, "has", number], []) => count.points(side_named(side)).to_string() == *number,
        _ => false,
    }
}

/// Whether `solver` gets its way with a stone's chain even if the other side moves first.
fn can_wait(game: &Go, stone: Point, solver: Side) -> bool {
    let with_turn = |side| Go::new(game.position().with_turn(side), game.rules()).with_marked(stone.alone());
    Life::new(&with_turn(solver)).unwrap().defence(&with_turn(!solver)).1
}

fn side_named(name: &str) -> Side {
    Side::ALL.into_iter().find(|side| side.to_string().to_lowercase() == name).unwrap()
}

#[test]
fn a_false_fact_of_each_kind_is_refused() {
    let game: Go = "...../...../bbbbb/wwwwb/...wb b".parse().unwrap();
    assert!(holds(&game, "A2 has 3 liberties"));
    for fact in [
        "A2 has 2 liberties",
        "A2 joins A3",
        "A2 misses D1",
        "black captured 1",
        "only A1 capture",
        "A1 is suicide",
        "A1 is ko",
        "A2 lives",
        "A2 dies",
        "black surrounds 9",
        "white has 8",
        "black is winning",
    ] {
        assert!(!holds(&game, fact), "{fact}");
    }
}
