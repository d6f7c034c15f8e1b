//! The twenty steps: what they overlook, what they never do, and that they are in order.
#![cfg(test)]

use std::collections::HashSet;
use std::time::Duration;

use fastrand::Rng;
use shiziqi_ai::{
    ClockReading, Level, Opponent, Step, Stop, Strength, go, gomoku, reversi, shiziqi, tictactoe, xiangqi,
};
use shiziqi_rules::Game;
use shiziqi_rules::go::{Go, Position, Rules};
use shiziqi_rules::gomoku::{Board, Gomoku, Rule};
use shiziqi_rules::reversi::Reversi;
use shiziqi_rules::shiziqi::{Shiziqi, Side};
use shiziqi_rules::tictactoe::TicTacToe;
use shiziqi_rules::xiangqi::Xiangqi;

fn step(number: u8) -> Step {
    number.try_into().unwrap()
}

fn start() -> Shiziqi {
    "wwwww/...../...../...../bbbbb b".parse().unwrap()
}

/// The first player has the seat with the number `seed % 2`.
fn play<G: Game>(start: &G, players: [&dyn Opponent<G>; 2], seed: u64, max_plies: usize) -> G {
    let mut game = start.clone();
    let mut rng = Rng::with_seed(seed);
    for _ in 0..max_plies {
        if game.outcome().is_none() {
            let mover = players[usize::from(game.turn() != G::SEATS[seed as usize % 2])];
            game.apply(mover.choose(&game, rng.u64(..), &Stop::new()).unwrap()).unwrap();
        }
    }
    game
}

/// The first player's score in percent.
fn score<G: Game>(start: &G, players: [&dyn Opponent<G>; 2], games: u64) -> u64 {
    let points = |seed| match play(start, players, seed, 400).outcome().and_then(|outcome| outcome.winner) {
        Some(winner) => 100 * u64::from(winner == G::SEATS[seed as usize % 2]),
        None => 50,
    };
    (0..games).map(points).sum::<u64>() / games
}

/// How often in 200 tries the player makes this move.
fn times_chosen<G: Game>(player: &dyn Opponent<G>, game: &G, action: &str) -> usize {
    let action = game.read_action(action).unwrap();
    (0..200).filter(|&seed| player.choose(game, seed, &Stop::new()).unwrap() == action).count()
}

#[test]
fn a_strength_is_a_number_from_1_to_20_or_a_levels_name() {
    assert_eq!(" ７ ".parse(), Ok(Strength::Step(step(7))));
    assert_eq!("HARD".parse(), Ok(Strength::Level(Level::Hard)));
    for name in ["0", "21", "256", "-1", "7.5", ""] {
        assert!(name.parse::<Strength>().is_err(), "{name}");
    }
    assert_eq!([-3.0, 4.4, 4.6, 99.0, f32::NAN].map(Step::nearest), [1, 4, 5, 20, 1].map(step));
}

#[test]
fn the_named_levels_are_in_order_on_every_ladder() {
    for ladder in [shiziqi::LADDER, gomoku::LADDER, xiangqi::LADDER, tictactoe::LADDER, reversi::LADDER, go::LADDER] {
        assert!(Level::ALL.map(|level| ladder.place(level)).is_sorted_by(|a, b| a < b), "{ladder:?}");
    }
}

#[test]
fn shiziqis_low_steps_each_beat_the_one_below_and_the_first_loses_to_a_greedy_random_player() {
    let computer = |number| shiziqi::Computer::of(step(number));
    assert!(score(&start(), [&computer(1), &shiziqi::StoneCounter::new(1)], 1000) <= 35);
    for number in 2..=8 {
        let score = score(&start(), [&computer(number), &computer(number - 1)], 400);
        assert!((60..=80).contains(&score), "step {number} scores {score}");
    }
}

#[test]
fn three_steps_make_a_clear_difference_in_the_other_games() {
    let board = Gomoku::new(Rule::Renju, Board::Standard);
    assert!(score(&board, [&gomoku::Computer::of(step(5)), &gomoku::Computer::of(step(2))], 40) >= 80);
    let players = [5, 2].map(|number| xiangqi::Computer::of(step(number)));
    assert!(score(&Xiangqi::default(), [&players[0], &players[1]], 20) >= 80);
    for number in [4, 7, 10, 13] {
        let players = [number, number - 3].map(|number| reversi::Computer::of(step(number)));
        assert!(score(&Reversi::default(), [&players[0], &players[1]], 60) >= 80, "step {number}");
    }
}

fn go_board(size: u8) -> Go {
    Go::new(Position::empty(size), Rules::default())
}

#[test]
fn four_of_gos_steps_make_a_clear_difference() {
    for number in [5, 9] {
        let players = [number, number - 4].map(|number| go::Computer::of(step(number)));
        assert!(score(&go_board(9), [&players[0], &players[1]], 10) >= 80, "step {number}");
    }
}

#[test]
fn the_first_step_misses_captures_from_behind_most_and_the_third_takes_them() {
    let forward: Shiziqi = "w...w/...../..bw./.b.../..... b".parse().unwrap();
    let backward: Shiziqi = "w...w/.b.../..bw./...../..... b".parse().unwrap();
    let taken = |number| {
        let player = shiziqi::Computer::of(step(number));
        [times_chosen(&player, &forward, "b2-b3"), times_chosen(&player, &backward, "b4-b3")]
    };
    let [plain, from_behind] = taken(1);
    assert!((110..170).contains(&plain) && from_behind + 30 < plain, "{plain} and {from_behind}");
    for number in 3..=12 {
        assert!(taken(number).iter().all(|&times| times >= 190), "step {number}: {:?}", taken(number));
    }
}

#[test]
fn from_the_third_step_a_five_is_made_and_a_free_chariot_is_taken() {
    let four: Gomoku = "h8 a1 i8 a3 j8 a5 k8 g8".parse().unwrap();
    let chariot: Xiangqi = "4k4/9/9/9/r8/9/9/9/R8/3K5 w".parse().unwrap();
    for number in 3..=6 {
        assert!(times_chosen(&gomoku::Computer::of(step(number)), &four, "l8") >= 194);
        assert!(times_chosen(&xiangqi::Computer::of(step(number)), &chariot, "a1a5") >= 194);
    }
}

#[test]
fn the_third_step_brings_a_won_game_to_an_end_against_good_defence() {
    let won: Shiziqi = "w...w/...../...../...../bb.bb b".parse().unwrap();
    let players: [&dyn Opponent<Shiziqi>; 2] = [&shiziqi::Computer::of(step(3)), &shiziqi::Computer::new(Level::Hard)];
    // It may still throw a game away, but it may not let one drag on.
    let winners: Vec<Side> =
        (0..40).map(|game| play(&won, players, 2 * game, 100).outcome().unwrap().winner.unwrap()).collect();
    assert!(winners.iter().filter(|&&winner| winner == Side::Black).count() >= 25);
}

#[test]
fn openings_vary_and_a_seed_repeats_them() {
    for number in [3, 10, 17] {
        let player = shiziqi::Computer::of(step(number));
        let opening = |seed| play(&start(), [&player; 2], seed, 4).position();
        assert!((0..30).map(opening).collect::<HashSet<_>>().len() >= 20, "step {number}");
        assert_eq!(opening(1), opening(1));
    }
    let player = xiangqi::Computer::of(step(3));
    let opening = |seed| play(&Xiangqi::default(), [&player; 2], seed, 4).position().key();
    assert!((0..30).map(opening).collect::<HashSet<_>>().len() >= 20);
}

#[test]
fn a_step_ignores_masters_time_and_threads() {
    let game = play(&Xiangqi::default(), [&xiangqi::Computer::of(step(9)); 2], 1, 12);
    let plain = xiangqi::Computer::of(step(15));
    let hurried = plain.clone().with_time(Duration::ZERO).with_threads(2.try_into().unwrap());
    for seed in 0..5 {
        assert_eq!(
            plain.choose(&game, seed, &Stop::new()).unwrap(),
            hurried.choose(&game, seed, &Stop::new()).unwrap()
        );
    }
}

#[test]
fn every_step_gives_a_legal_move_with_no_time_left_and_none_once_the_game_is_over() {
    fn check<G: Game>(start: G, of: impl Fn(Strength) -> Box<dyn Opponent<G>>) {
        let weakest = of(Step::FIRST.into());
        let middle = play(&start, [&*weakest; 2], 1, 4);
        let over = (0..).map(|seed| play(&start, [&*weakest; 2], seed, 400)).find(|game| game.outcome().is_some());
        for strength in Step::all().map(Strength::from).chain([Level::Master.into()]) {
            let action = of(strength).choose_with_clock(&middle, ClockReading::default(), 1, &Stop::new()).unwrap();
            assert!(middle.actions().contains(&action), "{strength}");
            assert!(of(strength).choose(over.as_ref().unwrap(), 1, &Stop::new()).is_err(), "{strength}");
        }
    }
    check(start(), |strength| Box::new(shiziqi::Computer::of(strength)));
    check(Gomoku::new(Rule::Renju, Board::Standard), |strength| Box::new(gomoku::Computer::of(strength)));
    check(Xiangqi::default(), |strength| Box::new(xiangqi::Computer::of(strength)));
    check(Reversi::default(), |strength| Box::new(reversi::Computer::of(strength)));
    check(go_board(9), |strength| Box::new(go::Computer::of(strength)));
    check(TicTacToe::default(), |strength| Box::new(tictactoe::Computer::of(strength)));
}
