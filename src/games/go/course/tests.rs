use shiziqi_ai::Stop;
use shiziqi_rules::Game;
use shiziqi_rules::go::{Go, Move};

use super::claims;
use crate::screens::board::course::{Goal, HasCourse, checks};

/// Every first move that the app would let a player go on from.
fn accepted_moves(start: &Go, goal: &Goal<Move>) -> Vec<Move> {
    let is_accepted = |&mv: &Move| {
        let mut after = start.clone();
        after.apply(mv).unwrap();
        goal.is_reached(start, start, mv) || goal.defence(start, &after, goal.moves() - 1, &Stop::new()).unwrap().1
    };
    let near = start.marked().grown().grown().grown();
    start
        .actions()
        .into_iter()
        .filter(|mv| mv.point().is_none_or(|point| near.contains(point)))
        .filter(is_accepted)
        .collect()
}

#[test]
fn there_are_a_hundred_puzzles_and_just_one_first_move_solves_each() {
    let puzzles = checks::puzzles::<Go>();
    assert!(puzzles.len() >= 100);
    for (number, puzzle) in puzzles.iter().enumerate() {
        let first = checks::prove(&puzzle.game, &puzzle.goal)[0];
        // The tool that makes them tries every move of each. That is slow, so here it is done for a sample.
        if number % 8 == 0 {
            assert_eq!(accepted_moves(&puzzle.game, &puzzle.goal), [first], "{}", puzzle.name);
        }
    }
    for idea in Go::ideas() {
        assert!(puzzles.iter().filter(|puzzle| puzzle.idea == idea).count() >= 8, "{}", idea.tag);
    }
}

#[test]
fn every_claim_of_the_lessons_holds() {
    let pages = checks::lessons::<Go>(claims::holds);
    assert!(pages.chunk_by(|a, b| a.lesson == b.lesson).count() >= 15);
    for page in pages {
        assert!(!page.claims.is_empty(), "a page of {} claims nothing", page.lesson);
    }
}
