//! A match between two files of weights, from even openings, each played with both colours.

use std::time::Duration;

use fastrand::Rng;
use rayon::prelude::*;
use shiziqi_ai::Evaluation;
use shiziqi_ai::gomoku::Computer;
use shiziqi_ai::gomoku::tuning::{Engine, with_weights};
use shiziqi_ai::{Level, Stop};
use shiziqi_rules::Game;
use shiziqi_rules::gomoku::{Action, Gomoku, Rule, Seat};

use crate::{Done, games};

/// A game that lasts this long is called a draw, since few are decided later and they take most of the time.
const MAX_STONES: usize = 90;

/// The first player's points, out of 2.
fn points(players: &[Computer; 2], mut game: Gomoku, seat: Seat) -> Option<u32> {
    while game.stones().len() < MAX_STONES && game.outcome().is_none() {
        let is_first = game.turn() == seat;
        let estimate =
            players[usize::from(!is_first)].analyse(game.position(), game.stones(), &Stop::new(), &mut |_| ())?;
        if let Evaluation::Win(_) = estimate.prospect {
            return Some(2 * u32::from(is_first));
        }
        game.apply(Action::Place(estimate.best)).ok()?;
    }
    Some(game.outcome().and_then(|outcome| outcome.winner).map_or(1, |winner| 2 * u32::from(winner == seat)))
}

pub fn play(rules: &[Rule], weights: &[Vec<u8>; 2], time: Duration, pairs: usize) -> Done {
    let pair = |number: usize| {
        let (rule, mut rng) = (rules[number % rules.len()], Rng::with_seed(1 << 40 | number as u64));
        let start = games::opening(rule, &Engine::new(&weights[1]), (5_000, 0.5), &mut rng);
        let players =
            || weights.each_ref().map(|file| with_weights(Computer::new(Level::Master).with_time(time), file));
        Some([points(&players(), start.clone(), Seat::First)?, points(&players(), start, Seat::Second)?])
    };
    let results: Vec<[u32; 2]> =
        (0..pairs).into_par_iter().map(pair).collect::<Option<_>>().ok_or("a game broke down")?;
    let [wins, draws, losses] = [2, 1, 0].map(|wanted| results.iter().flatten().filter(|&&got| got == wanted).count());
    let shares = || results.iter().map(|[a, b]| f64::from(a + b) / 4.0);
    let share = shares().sum::<f64>() / pairs as f64;
    let margin = 1.96 * shares().map(|of_pair| (of_pair - share).powi(2)).sum::<f64>().sqrt() / pairs as f64;
    println!("{wins} {draws} {losses}: {:.1}% ± {:.1}", 100.0 * share, 100.0 * margin);
    Ok(())
}
