//! Right answers from outside the project. They live in a `shared` folder beside the checkout.
#![cfg(test)]

use shiziqi_rules::Game;
use shiziqi_rules::shiziqi::*;

fn rows(file: &str) -> Vec<Vec<String>> {
    let path = format!("{}/../../../shared/reference/shiziqi/{file}", env!("CARGO_MANIFEST_DIR"));
    let text = std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("{path}: {error}"));
    text.lines()
        .filter(|line| !line.starts_with('#'))
        .map(|line| line.split('\t').map(String::from).collect())
        .collect()
}

#[test]
#[ignore = "reads ../shared"]
fn perft_equals_the_reference() {
    let rows = rows("perft.tsv");
    assert_eq!(rows.len(), 40);
    for row in rows {
        assert_eq!(perft(&row[0].parse().unwrap(), row[1].parse().unwrap()).to_string(), row[2], "{row:?}");
    }
}

#[test]
#[ignore = "reads ../shared"]
fn every_move_list_equals_the_reference() {
    let rows = rows("values.tsv");
    assert_eq!(rows.len(), 3277);
    for row in rows {
        let ours: Vec<_> = row[0].parse::<Position>().unwrap().moves().iter().map(Move::to_string).collect();
        let theirs: Vec<_> = row[2].split_whitespace().map(|entry| entry.split_once('=').unwrap().0).collect();
        assert_eq!(ours, theirs, "{}", row[0]);
    }
}

#[test]
#[ignore = "reads ../shared"]
fn the_public_games_replay_move_for_move() {
    let rows = rows("public-games.tsv");
    assert_eq!(rows.len(), 13);
    let mut past_a_repetition = 0;
    for row in rows {
        let game: Shiziqi = format!("{} moves {}", row[0], row[1]).parse().unwrap();
        assert_eq!(game.moves().iter().map(Move::to_string).collect::<Vec<_>>().join(" "), row[1]);
        assert_eq!(game.position().to_string(), row[2]);
        assert!(game.outcome().unwrap().winner.is_some());
        past_a_repetition += usize::from((0..game.moves().len()).any(|plies| game.rewound(plies).outcome().is_some()));
    }
    assert_eq!(past_a_repetition, 4);
}
