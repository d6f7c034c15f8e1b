//! Reversi's solver against a plain minimax, its analysis, and its coach.
#![cfg(test)]

use std::collections::HashSet;
use std::mem::discriminant;

use fastrand::Rng;
use shiziqi_ai::reversi::coach::{Reason, advise};
use shiziqi_ai::reversi::{Computer, DISC, Estimate, even_opening};
use shiziqi_ai::{Level, Opponent, Step, Stop};
use shiziqi_rules::Game;
use shiziqi_rules::reversi::{Move, Position, Reversi, Square, Squares};

fn lead(position: Position) -> i32 {
    2 * i32::from(position.score(position.turn())) - 64
}

fn minimax(position: Position) -> i32 {
    let best = position.moves().map(|square| -minimax(position.after(square).unwrap())).max();
    best.unwrap_or_else(|| if position.is_over() { lead(position) } else { -minimax(position.passed()) })
}

fn after(game: &Reversi, moves: &[Move]) -> Reversi {
    let mut game = *game;
    for &mv in moves {
        game.apply(mv).unwrap();
    }
    game
}

/// Random play is lopsided, so it has many passes and early ends.
fn random_endgame(empties: usize, rng: &mut Rng) -> Reversi {
    loop {
        let mut game = Reversi::default();
        while let Some(mv) = rng.choice(game.actions()) {
            if game.position().empty().len() == empties {
                return game;
            }
            game.apply(mv).unwrap();
        }
    }
}

fn every_line(solver: &Computer, game: &Reversi) -> Vec<Estimate> {
    let mut lines = Vec::new();
    solver.analyse_lines(game, usize::MAX, &Stop::new(), &mut |latest| lines = latest);
    lines
}

#[test]
fn every_moves_exact_score_is_that_of_minimax() {
    let mut rng = Rng::with_seed(1);
    // One solver, so that whatever an earlier search left in its table is there for the next.
    let solver = Computer::solver();
    for empties in (1..=9).cycle().take(360) {
        let game = random_endgame(empties, &mut rng);
        let lines = every_line(&solver, &game);
        assert_eq!(lines.len(), game.actions().len(), "{game}");
        for line in lines {
            let expected = -minimax(after(&game, &[line.best]).position()) * DISC;
            assert_eq!((line.score, line.is_exact), (expected, true), "{} in {game}", line.best);
        }
    }
}

#[test]
fn an_exact_line_ends_the_game_with_its_score_on_one_thread_and_on_two() {
    let mut rng = Rng::with_seed(2);
    for empties in (10..=19).cycle().take(30) {
        let game = random_endgame(empties, &mut rng);
        let scores = [1, 2].map(|threads| {
            let solver = Computer::solver().with_threads(threads.try_into().unwrap());
            let solved = solver.estimate(&game, &Stop::new()).unwrap();
            let end = after(&game, &solved.line).position();
            assert!(solved.is_exact && end.is_over(), "{game}");
            assert_eq!(solved.score, (2 * i32::from(end.score(game.turn())) - 64) * DISC, "{game}");
            solved.score
        });
        assert_eq!(scores[0], scores[1], "{game}");
    }
}

#[test]
fn what_a_hurried_search_leaves_in_the_table_spoils_no_exact_score() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..6 {
        let game = random_endgame(19, &mut rng);
        let truth = Computer::solver().estimate(&game, &Stop::new()).unwrap();
        let solver = Computer::solver();
        solver.estimate(&random_endgame(19, &mut rng), &Stop::new());
        for nodes in [100, 3_000, 50_000, u64::MAX] {
            let found = solver.clone().with_nodes(nodes).estimate(&game, &Stop::new()).unwrap();
            assert!(!found.is_exact || found.score == truth.score, "{game} with {nodes} nodes");
            assert!(found.is_exact || nodes < u64::MAX);
        }
    }
}

#[test]
fn an_opening_is_only_estimated_and_a_finished_game_has_no_estimate() {
    let hard = Computer::new(Level::Hard);
    let opening = hard.estimate(&Reversi::default(), &Stop::new()).unwrap();
    assert!(!opening.is_exact && opening.score.abs() < 4 * DISC, "{opening:?}");
    let wipeout: Reversi = format!("XX{} O", "-".repeat(62)).parse().unwrap();
    assert_eq!(hard.estimate(&wipeout, &Stop::new()), None);
}

#[test]
fn the_evaluation_is_within_a_few_discs_of_the_solver() {
    let mut rng = Rng::with_seed(4);
    let error = |_| {
        let game = random_endgame(14, &mut rng);
        let score = |nodes| Computer::solver().with_nodes(nodes).estimate(&game, &Stop::new()).unwrap().score;
        (score(1) - score(u64::MAX)).abs()
    };
    let mean = (0..100).map(error).sum::<i32>() / 100;
    assert!(mean < 7 * DISC, "{mean}");
}

/// Checks a reason by the rules alone.
fn is_true(reason: Reason, game: &Reversi, square: Square, line: &[Move], better: Option<Square>) -> bool {
    let before = game.position();
    let now = before.after(square).unwrap();
    let replies = |square| before.after(square).unwrap().moves();
    let distance = |a: Square, b: Square| a.row().abs_diff(b.row()).max(a.column().abs_diff(b.column()));
    let touches = |corner: Square| before.disc_at(corner).is_none() && distance(corner, square) == 1;
    let is_outside = |disc: &Square, after: Position| after.empty().any(|empty| distance(*disc, empty) == 1);
    let outside = |at| before.flips(at).filter(|disc| is_outside(disc, before.after(at).unwrap())).count();
    let is_gap = |gap: Squares| {
        gap.contains(square)
            && before.empty().all(|other| gap.contains(other) || gap.into_iter().all(|own| distance(own, other) > 1))
    };
    match reason {
        Reason::MustPass => false,
        Reason::OnlyMove => game.actions().len() == 1,
        Reason::OddRegion(gap) => is_gap(gap) && gap.len() % 2 == 1,
        Reason::EvenRegion(gap) => is_gap(gap) && gap.len() % 2 == 0 && !gap.contains(better.unwrap()),
        Reason::Quiet => outside(square) == 0,
        Reason::FlipsOutside { discs, better_discs } => [discs, better_discs] == [square, better.unwrap()].map(outside),
        Reason::CornerCanWait => Square::CORNERS.contains(&square) && !Square::CORNERS.contains(&better.unwrap()),
        Reason::TakesAll => now.discs(now.turn()).is_empty(),
        Reason::LosesAll(reply) => now.after(reply).unwrap().discs(before.turn()).is_empty(),
        Reason::TakesCorner => Square::CORNERS.contains(&square),
        Reason::ForcesPass => now.must_pass(),
        Reason::WinsCorner(corner) => now.moves().all(|reply| now.after(reply).unwrap().moves().contains(corner)),
        Reason::GuardsCorner(corner) => before.passed().moves().contains(corner) && !now.moves().contains(corner),
        Reason::GainsStable(discs) => {
            let mut rng = Rng::with_seed(1);
            let mut game = Reversi::from(now);
            while let Some(mv) = rng.choice(game.actions()) {
                game.apply(mv).unwrap();
            }
            discs.0 & !game.position().discs(before.turn()).0 == 0
        }
        Reason::LastInRegion => is_gap(square.alone()),
        Reason::FewestReplies(left) => {
            left == now.moves() && before.moves().all(|other| replies(other).len() >= left.len())
        }
        Reason::Sound => better.is_none(),
        Reason::GivesCorner(corner) => now.moves().contains(corner) && !replies(better.unwrap()).contains(corner),
        Reason::MissesCorner => Square::CORNERS.contains(&better.unwrap()),
        Reason::LosesCorner(corner) => {
            touches(corner) && after(game, line).position().disc_at(corner) == Some(now.turn())
        }
        Reason::GivesMoves { replies: given, better_replies } => {
            [given, better_replies] == [square, better.unwrap()].map(|square| replies(square).len())
        }
        Reason::BesideCorner(corner) => touches(corner),
        Reason::Worse => better.is_some(),
    }
}

#[test]
fn each_of_the_coachs_reasons_is_true_on_the_board_and_comes_up_in_beginners_games() {
    let mut rng = Rng::with_seed(5);
    let beginner = Computer::of(Step::try_from(4).unwrap());
    // Wipeouts are too rare to wait for.
    let wipeouts = [Reason::TakesAll, Reason::LosesAll(Square::CORNERS[0])];
    let mut seen: HashSet<_> = wipeouts.iter().map(discriminant).collect();
    let kinds_of_reason = 23;
    for played in 0.. {
        if seen.len() == kinds_of_reason {
            break;
        }
        assert!(played < 12, "only {seen:?} came up");
        let mut game = even_opening(&mut rng);
        while let Ok(mv) = beginner.choose(&game, rng.u64(..), &Stop::new()) {
            let advice = advise(&game, mv, &Stop::new()).unwrap();
            let better = advice.better.as_ref().and_then(|better| better.best.square());
            let holds = |square| is_true(advice.reason, &game, square, &advice.line(), better);
            assert!(
                mv.square().map_or(advice.reason == Reason::MustPass, holds),
                "{mv} in {game}: {:?}",
                advice.reason
            );
            assert!(advice.better.is_none_or(|better| better.score > advice.played.score));
            seen.insert(discriminant(&advice.reason));
            game.apply(mv).unwrap();
        }
    }
}

#[test]
fn the_coach_sees_a_wipeout_coming_and_its_score_is_exact() {
    let moves: Vec<Move> = "e6 f4 e3 f6 g5 d6 e7 f5 c5".split(' ').map(|name| name.parse().unwrap()).collect();
    let advice = |ply: usize| advise(&after(&Reversi::default(), &moves[..ply]), moves[ply], &Stop::new()).unwrap();
    assert_eq!(advice(7).reason, Reason::LosesAll(moves[8].square().unwrap()));
    let last = advice(8);
    assert_eq!((last.reason, last.played.score, last.played.is_exact), (Reason::TakesAll, 64 * DISC, true));
}

#[test]
fn a_stopped_coach_says_nothing() {
    let stop = Stop::new();
    stop.raise();
    assert!(advise(&Reversi::default(), "f5".parse().unwrap(), &stop).is_none());
}
