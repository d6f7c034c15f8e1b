//! Analysis, Perfect and the prover, on the small board.
#![cfg(test)]

use std::collections::HashMap;
use std::sync::{Arc, LazyLock};

use fastrand::Rng;
use shiziqi_ai::shiziqi::{Computer, Perfect, Prover, Solution, StoneCounter, Tablebase};
use shiziqi_ai::{Level, Opponent, Stop};
use shiziqi_rules::Game;
use shiziqi_rules::shiziqi::*;

static TABLEBASE: LazyLock<Arc<Tablebase>> =
    LazyLock::new(|| Arc::new(Solution::solve(Board::Small, &Stop::new(), &|_| ()).unwrap().into()));

fn random_position(rng: &mut Rng, black: usize, white: usize) -> Position {
    let mut points: Vec<_> = Board::Small.points().iter().collect();
    rng.shuffle(&mut points);
    let mut take = |stones| points.drain(..stones).collect();
    Position::new(Board::Small, take(black), take(white), Side::Black).unwrap()
}

/// A decided game in which both sides often step back, so that it has repetitions.
fn game_with_repetitions(rng: &mut Rng, black: usize, white: usize) -> Shiziqi {
    loop {
        let mut game = Shiziqi::new(random_position(rng, black, white));
        for _ in 0..rng.usize(6..24) {
            let quiet: Vec<_> = game.actions().into_iter().filter(|mv| mv.captures().is_empty()).collect();
            let own_last = game.moves().iter().rev().nth(1);
            let back =
                quiet.iter().find(|mv| own_last.is_some_and(|last| (last.to(), last.from()) == (mv.from(), mv.to())));
            let goes_back = back.is_some() && rng.u8(..4) > 0;
            let any = rng.choice(&quiet);
            if let Some(&mv) = if goes_back { back } else { any } {
                game.apply(mv).unwrap();
            }
        }
        if game.outcome().is_none() && TABLEBASE.value(&game.position()).unwrap() != Value::Draw {
            return game;
        }
    }
}

/// The slow, obvious way: solve again every position that can be reached without a capture.
fn values_with_history(game: &Shiziqi) -> Vec<(Move, Value)> {
    let mut positions = vec![game.position()];
    let mut numbers = HashMap::from([(game.position(), 0)]);
    let mut exits = Vec::new();
    while let Some(&position) = positions.get(exits.len()) {
        let mut exit = |mv: Move| match position.after(mv).unwrap() {
            next if !mv.captures().is_empty() => Err(TABLEBASE.value(&next).unwrap()),
            next if game.occurrences(&next) >= 2 => Err(Value::Draw),
            next => Ok(*numbers.entry(next).or_insert_with(|| {
                positions.push(next);
                positions.len() - 1
            })),
        };
        exits.push(position.moves().into_iter().map(&mut exit).collect::<Vec<_>>());
    }
    let mut values = vec![Value::Draw; positions.len()];
    let through = |values: &[Value], exit: &Result<usize, Value>| {
        exit.map_or_else(|known| known, |at| values[at]).one_ply_earlier()
    };
    loop {
        let best = |exits: &Vec<_>| exits.iter().map(|exit| through(&values, exit)).max().unwrap_or(Value::Loss(0));
        let next: Vec<Value> = exits.iter().map(best).collect();
        if next == values {
            return game.actions().into_iter().zip(exits[0].iter().map(|exit| through(&values, exit))).collect();
        }
        values = next;
    }
}

#[test]
fn analysis_with_repetitions_equals_solving_the_game_again() {
    let mut rng = Rng::with_seed(1);
    let mut changed_further_on = 0;
    for (black, white) in [(2, 2); 40].into_iter().chain([(3, 2); 12]).chain([(2, 3); 12]) {
        let game = game_with_repetitions(&mut rng, black, white);
        let analysis = TABLEBASE.analyse(&game, &Stop::new()).unwrap();
        assert!(analysis.exact);
        assert_eq!(analysis.moves, values_with_history(&game), "{game:?}");
        let without_history = TABLEBASE.analyse(&Shiziqi::new(game.position()), &Stop::new()).unwrap();
        let is_changed = |&&(mv, value): &&(Move, Value)| without_history.value_of(mv) != Some(value);
        let repeats = |mv| game.occurrences(&game.position().after(mv).unwrap()) == 2;
        changed_further_on += analysis.moves.iter().filter(is_changed).filter(|(mv, _)| !repeats(*mv)).count();
    }
    assert!(changed_further_on > 10, "{changed_further_on}");
}

#[test]
fn perfect_against_itself_ends_a_game_just_as_its_analysis_says() {
    let mut rng = Rng::with_seed(2);
    let perfect = Perfect::new(TABLEBASE.clone());
    for _ in 0..60 {
        let black = rng.usize(2..=4);
        let white = rng.usize(2..=4);
        let mut game = game_with_repetitions(&mut rng, black, white);
        let mover = game.turn();
        let before = game.moves().len();
        let value = TABLEBASE.analyse(&game, &Stop::new()).unwrap().value;
        while game.outcome().is_none() && game.moves().len() < before + 120 {
            game.apply(perfect.choose(&game, rng.u64(..), &Stop::new()).unwrap()).unwrap();
        }
        let plies = (game.moves().len() - before) as u16;
        let winner = game.outcome().and_then(|outcome| outcome.winner);
        assert_eq!(
            winner.map_or(Value::Draw, |side| if side == mover { Value::Win(plies) } else { Value::Loss(plies) }),
            value
        );
    }
}

#[test]
fn perfect_loses_to_nobody_from_the_start_and_traps_a_stone_counter() {
    let perfect = Perfect::new(TABLEBASE.clone());
    let wins_against = |rival: &dyn Opponent<Shiziqi>| {
        let won = |&seed: &u64| {
            let mut game = Shiziqi::new(Position::start(Board::Small, Side::Black));
            let seat = Side::ALL[seed as usize % 2];
            while game.outcome().is_none() && game.moves().len() < 200 {
                let mover = if game.turn() == seat { &perfect } else { rival };
                game.apply(mover.choose(&game, seed * 999 + game.moves().len() as u64, &Stop::new()).unwrap()).unwrap();
            }
            let winner = game.outcome().and_then(|outcome| outcome.winner);
            assert_ne!(winner, Some(!seat));
            winner.is_some()
        };
        (0..10).filter(won).count()
    };
    assert!(wins_against(&StoneCounter::new(6)) >= 9);
    wins_against(&Computer::new(Level::Hard));
}

#[test]
fn perfect_takes_a_draw_unless_it_is_ahead_or_winning() {
    let accepts =
        |game: &str, seat| Perfect::new(TABLEBASE.clone()).accepts_draw(&game.parse().unwrap(), seat, &Stop::new());
    assert!(accepts("wwww/..../..../bbbb b", Side::White));
    assert!(!accepts("w.../.bw./b.../.... b", Side::Black));
    assert!(accepts("w.../.bw./b.../.... b", Side::White));
}

#[test]
fn the_prover_agrees_with_the_tablebase() {
    let mut rng = Rng::with_seed(3);
    let mut prover = Prover::new(&Stop::new());
    let mut wins = 0;
    for _ in 0..600 {
        let black = rng.usize(2..=4);
        let white = rng.usize(2..=4);
        let moves = rng.u8(..6);
        let position = random_position(&mut rng, black, white);
        let analysis = TABLEBASE.analyse(&Shiziqi::new(position), &Stop::new()).unwrap();
        let limit = 2 * u16::from(moves);

        let winning = prover.winning_move(&position, moves).and_then(|mv| analysis.value_of(mv));
        assert_eq!(
            winning.map(|value| value > Value::Win(limit)),
            (analysis.value > Value::Win(limit)).then_some(true)
        );
        wins += usize::from(winning.is_some());

        if let Some((mv, falls)) = prover.defence(&position, moves) {
            let value = analysis.value_of(mv).unwrap();
            assert_eq!((falls, value <= Value::Loss(limit)), (analysis.value <= Value::Loss(limit), falls));
            assert!(!falls || value == analysis.value);
        }
    }
    assert!(wins > 50);
}
