use shiziqi_ai::Stop;
use shiziqi_ai::reversi::coach::advise;
use shiziqi_ai::reversi::ideas::PuzzleIdea;
use shiziqi_rules::Game;
use shiziqi_rules::reversi::{Move, Reversi};

use super::claims;
use crate::screens::board::course::{Aim, Goal, HasCourse, checks};

fn winning_moves(game: &Reversi) -> Vec<Move> {
    let wins = |&mv: &Move| {
        let mut after = *game;
        after.apply(mv).unwrap();
        match after.outcome() {
            Some(end) => end.winner == Some(game.turn()),
            None => after.defence(Aim::Win, u8::MAX, &Stop::new()).unwrap().1,
        }
    };
    game.actions().into_iter().filter(wins).collect()
}

#[test]
fn in_each_puzzle_just_one_move_wins_and_it_shows_the_idea() {
    let puzzles = checks::puzzles::<Reversi>();
    for puzzle in &puzzles {
        let first = checks::prove(&puzzle.game, &puzzle.goal)[0];
        assert!(winning_moves(&puzzle.game) == [first] && puzzle.game.actions().len() > 1, "{}", puzzle.name);
        let idea = PuzzleIdea::of(puzzle.game.position(), first.square().unwrap());
        assert_eq!(idea.unwrap().tag(), puzzle.idea.tag, "{}", puzzle.name);
    }
    for idea in Reversi::ideas() {
        assert!(puzzles.iter().filter(|puzzle| puzzle.idea == idea).count() >= 20, "{}", idea.tag);
    }
}

#[test]
fn every_claim_of_the_lessons_holds() {
    let pages = checks::lessons::<Reversi>(|game, fact| {
        claims::check(game, fact).inspect_err(|truth| println!("{fact}: {truth}")).is_ok()
    });
    for page in pages {
        assert!(!page.claims.is_empty(), "a page of {} claims nothing", page.lesson);
        match &page.goal {
            Some(Goal::Play(right)) if *right != page.start.actions() => {
                // A page accepts all the moves that do what it asks, and the coach finds fault with none of them.
                let listed = right.iter().map(|mv| format!("{mv} ")).collect::<String>();
                let is_complete = |claim: &String| claim.starts_with(&format!(": only {listed}"));
                assert!(page.claims.iter().any(is_complete), "{}: {listed}", page.lesson);
                let is_sound = |&mv: &Move| advise(&page.start, mv, &Stop::new()).unwrap().better.is_none();
                assert!(right.iter().all(is_sound), "{}: {listed}", page.lesson);
            }
            Some(Goal::WinGame) => assert_eq!(winning_moves(&page.start).len(), 1, "{}", page.lesson),
            _ => {}
        }
    }
}
