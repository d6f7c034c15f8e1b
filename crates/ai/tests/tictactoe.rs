//! Tic-tac-toe's levels, against every game and not a sample.
#![cfg(test)]

use std::collections::HashMap;

use shiziqi_ai::tictactoe::{Computer, move_values};
use shiziqi_ai::{Level, Opponent, Stop};
use shiziqi_rules::tictactoe::{Mark, Square, TicTacToe};
use shiziqi_rules::{Game, Value};

/// The moves that a player chooses among, each as likely as the others.
type Policy<'a> = &'a dyn Fn(&TicTacToe) -> Vec<Square>;

fn after(mut game: TicTacToe, square: Square) -> TicTacToe {
    game.apply(square).unwrap();
    game
}

/// The chances that `mark` wins, draws and loses, over every game that the two policies can play.
fn chances(game: TicTacToe, mark: Mark, policies: [Policy; 2], known: &mut HashMap<TicTacToe, [f64; 3]>) -> [f64; 3] {
    if let Some(outcome) = game.outcome() {
        return [Some(mark), None, Some(!mark)].map(|winner| f64::from(u8::from(winner == outcome.winner)));
    }
    if let Some(&chances) = known.get(&game) {
        return chances;
    }
    let moves = policies[usize::from(game.turn() != mark)](&game);
    let mut mean = [0.0; 3];
    for &square in &moves {
        for (mean, chance) in mean.iter_mut().zip(chances(after(game, square), mark, policies, known)) {
            *mean += chance / moves.len() as f64;
        }
    }
    known.insert(game, mean);
    mean
}

/// The first policy's chances, with each side moving first in half the games.
fn meet(policies: [Policy; 2]) -> [f64; 3] {
    let [as_x, as_o] =
        [Mark::X, Mark::O].map(|mark| chances(TicTacToe::default(), mark, policies, &mut HashMap::new()));
    std::array::from_fn(|result| as_x[result].midpoint(as_o[result]))
}

fn level(level: Level) -> impl Fn(&TicTacToe) -> Vec<Square> {
    move |game| Computer::new(level).candidates(game)
}

/// Completes a row of its own when it can, and otherwise plays anywhere.
fn small_child(game: &TicTacToe) -> Vec<Square> {
    let wins = |&square: &Square| after(*game, square).lines(game.turn()).next().is_some();
    let winning: Vec<Square> = game.actions().into_iter().filter(wins).collect();
    if winning.is_empty() { game.actions() } else { winning }
}

#[test]
fn master_loses_no_game_whatever_is_played_against_it() {
    assert_eq!(meet([&level(Level::Master), &TicTacToe::actions])[2], 0.0);
    assert!(meet([&level(Level::Hard), &TicTacToe::actions])[2] > 0.0);
}

#[test]
fn a_small_child_mostly_beats_beginner() {
    let [won, drawn, lost] = meet([&small_child, &level(Level::Beginner)]);
    println!("a child against Beginner: {won:.3} won, {drawn:.3} drawn, {lost:.3} lost");
    assert!(won > 0.6);
}

#[test]
fn each_level_outscores_the_one_below() {
    for pair in Level::ALL.windows(2) {
        let [won, drawn, lost] = meet([&level(pair[1]), &level(pair[0])]);
        println!("{} against {}: {won:.3} won, {drawn:.3} drawn, {lost:.3} lost", pair[1], pair[0]);
        assert!(won > lost);
    }
}

#[test]
fn the_move_that_is_chosen_is_always_a_candidate() {
    let mut rng = fastrand::Rng::with_seed(1);
    for computer in Level::ALL.map(Computer::new).repeat(10) {
        let mut game = TicTacToe::default();
        while let Ok(square) = computer.choose(&game, rng.u64(..), &Stop::new()) {
            assert!(computer.candidates(&game).contains(&square));
            game = after(game, rng.choice(game.actions()).unwrap());
        }
        assert!(game.outcome().is_some());
    }
}

#[test]
fn only_a_corner_answers_the_centre() {
    for (square, value) in move_values(&".../.x./... o".parse().unwrap()) {
        let is_corner = square.file() != 1 && square.rank() != 1;
        assert_eq!(value, if is_corner { Value::Draw } else { Value::Loss(6) }, "{square}");
    }
}

#[test]
fn a_draw_is_declined_only_with_a_win_in_sight() {
    let master = Computer::new(Level::Master);
    for (position, seat, accepts) in [
        (".../.x./... o", Mark::X, true),
        ("xx./.o./..o x", Mark::X, false),
        ("xx./.o./..o x", Mark::O, true),
        ("xo./.x./x.o o", Mark::X, false),
    ] {
        assert_eq!(master.accepts_draw(&position.parse().unwrap(), seat, &Stop::new()), accepts, "{position}");
    }
}
