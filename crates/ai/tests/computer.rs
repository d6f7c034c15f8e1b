#![cfg(test)]

use std::num::NonZeroUsize;
use std::time::Duration;

use fastrand::Rng;
use shiziqi_ai::shiziqi::{Computer, Solution, StoneCounter};
use shiziqi_ai::{Level, NoChoice, Opponent, Stop};
use shiziqi_rules::Game;
use shiziqi_rules::shiziqi::*;

const START: &str = "wwwww/...../...../...../bbbbb b";

fn choice(level: Level, game: &str, seed: u64) -> String {
    let computer = Computer::new(level).with_time(Duration::from_millis(20));
    computer.choose(&game.parse().unwrap(), seed, &Stop::new()).unwrap().to_string()
}

/// Positions from random games on the small board.
fn random_walk(count: usize) -> Vec<Position> {
    let mut rng = Rng::with_seed(1);
    let start = Position::start(Board::Small, Side::Black);
    let next = |position: &Position| Some(rng.choice(position.moves()).map_or(start, |mv| position.after(mv).unwrap()));
    std::iter::successors(Some(start), next).take(count).collect()
}

#[test]
fn every_level_takes_a_win_in_one_by_capture_or_by_blockade() {
    for (level, seed) in Level::ALL.into_iter().flat_map(|level| (0..10).map(move |seed| (level, seed))) {
        assert_eq!(choice(level, "w..../...../..bw./.b.../..... b", seed), "b2-b3xd3");
        assert_eq!(choice(level, "...../b..../...../wb.../wb... b", seed), "a4-a3");
    }
}

#[test]
fn master_finds_the_shortest_win() {
    let solution = Solution::solve(Board::Small, &Stop::new(), &|_| ()).unwrap();
    // The search ends by itself once it has a proof, so the time is never reached.
    let master = Computer::new(Level::Master).with_time(Duration::from_secs(600));
    let short_wins = random_walk(3000).into_iter().filter(|position| solution.value(position) >= Some(Value::Win(11)));
    let short_wins: Vec<_> = short_wins.take(150).collect();
    assert_eq!(short_wins.len(), 150);
    for (position, threads) in short_wins.into_iter().zip([1, 1, 2].into_iter().cycle()) {
        let master = master.with_threads(NonZeroUsize::new(threads).unwrap());
        let estimate = master.think(&Shiziqi::new(position), 1, &Stop::new()).unwrap();
        let after = solution.value(&position.after(estimate.best).unwrap()).map(Value::one_ply_earlier);
        assert_eq!((estimate.forced, after), (solution.value(&position), solution.value(&position)), "{position}");
    }
}

#[test]
fn a_losing_side_takes_a_third_repetition_and_a_winning_side_avoids_it() {
    let shuffle = "a1-a2 e5-e4 a2-a1 e4-e5 a1-a2 e5-e4 a2-a1";
    for seed in 0..5 {
        assert_eq!(choice(Level::Hard, &format!("w...w/...../...../...../bbbbb b moves {shuffle}"), seed), "e4-e5");
        assert_ne!(choice(Level::Hard, &format!("wwwww/...../...../...../b...b b moves {shuffle}"), seed), "e4-e5");
    }
}

#[test]
fn levels_below_master_do_the_same_work_whatever_the_time() {
    let game = START.parse().unwrap();
    for level in Level::ALL.into_iter().filter(|&level| level < Level::Master) {
        let think = |time| Computer::new(level).with_time(time).think(&game, 7, &Stop::new());
        assert_eq!(think(Duration::ZERO), think(Duration::from_secs(60)));
    }
}

#[test]
fn every_level_varies_its_first_move() {
    for level in Level::ALL {
        assert!((1..30).any(|seed| choice(level, START, seed) != choice(level, START, 0)), "{level}");
    }
}

#[test]
fn a_stopped_search_ends_within_a_few_nodes_with_a_legal_move() {
    let game: Shiziqi = START.parse().unwrap();
    let stop = Stop::new();
    stop.raise();
    let estimate = Computer::new(Level::Master).with_time(Duration::MAX).think(&game, 1, &stop).unwrap();
    assert!(game.actions().contains(&estimate.best) && estimate.nodes < 2000, "{estimate:?}");
}

#[test]
fn there_is_a_legal_move_unless_the_game_is_over() {
    let opponents: [&dyn Opponent<Shiziqi>; 3] =
        [&Computer::new(Level::Beginner), &Computer::new(Level::Medium), &StoneCounter::new(3)];
    for (position, opponent) in random_walk(900).into_iter().zip(opponents.into_iter().cycle()) {
        match opponent.choose(&Shiziqi::new(position), 1, &Stop::new()) {
            Ok(mv) => assert!(position.moves().contains(&mv)),
            Err(cause) => assert!(matches!(cause, NoChoice::GameOver) && position.outcome().is_some()),
        }
    }
}

#[test]
fn a_draw_is_accepted_unless_it_is_ahead_or_sees_a_win() {
    let accepts =
        |game: &str, seat| Computer::new(Level::Hard).accepts_draw(&game.parse().unwrap(), seat, &Stop::new());
    assert!(accepts(START, Side::White));
    assert!(accepts("wwww./...../...../...../bbbbb b", Side::White));
    assert!(!accepts("wwwww/...../...../...../bbbb. b", Side::White));
    assert!(!accepts("w..../...../..bw./.b.../..... b", Side::Black));
    assert!(accepts("w..../...../..bw./.b.../..... b", Side::White));
}
