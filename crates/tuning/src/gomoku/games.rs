//! Self-play. A game is a line: the rule, then each move as `h8`, or as `h8,i9,0.53` with the best move and its score.

use std::io::Write;
use std::time::{Duration, Instant};

use fastrand::Rng;
use shiziqi_ai::gomoku::tuning::{Engine, TrainingBoard};
use shiziqi_rules::Game;
use shiziqi_rules::gomoku::{Action, Board, Gomoku, Point, Rule};

use crate::Done;

/// Long drawn games would otherwise give most of the positions.
const MAX_STONES: usize = 110;
/// A search meets mostly bad moves, so the games need some too.
const BLUNDERS_IN_100: u8 = 7;

pub struct Played {
    pub rule: Rule,
    /// Each with the search's choice and the log of the mover's odds, unless it is part of the opening.
    pub moves: Vec<(Point, Option<(Point, f32)>)>,
}

/// A few stones close together, anywhere on the board, after which the log of the odds is within `evenness` of 0.
pub fn opening(rule: Rule, engine: &Engine, (nodes, evenness): (u64, f32), rng: &mut Rng) -> Gomoku {
    for tries in 0_u16.. {
        let mut game = Gomoku::new(rule, Board::Standard);
        let (spread, reach) = (*rng.choice(&[2, 4, 6]).unwrap_or(&2), rng.i32(2..=4));
        let [right, up] = [(); 2].map(|()| rng.i32(-spread..=spread));
        for _ in 0..rng.usize(2..=9) {
            let point = Board::Standard.centre().moved(right + rng.i32(-reach..=reach), up + rng.i32(-reach..=reach));
            point.map(|point| game.apply(Action::Place(point)));
        }
        let mut training_board = TrainingBoard::new(game.position());
        let mut is_even = |nodes| {
            training_board.search(engine, nodes).is_some_and(|(_, odds)| odds.abs() < evenness + f32::from(tries / 100))
        };
        if game.outcome().is_none() && is_even(nodes / 10) && is_even(nodes) {
            return game;
        }
    }
    Gomoku::new(rule, Board::Standard)
}

pub fn play(rules: &[Rule], weights: &[u8], nodes: u64, time: Duration, seed: u64) -> Done {
    let (engine, mut rng, began) = (Engine::new(weights), Rng::with_seed(seed), Instant::now());
    for &rule in rules.iter().cycle().take_while(|_| began.elapsed() < time) {
        let start = opening(rule, &engine, (nodes / 2, 1.5), &mut rng);
        let mut training_board = TrainingBoard::new(Gomoku::new(rule, Board::Standard).position());
        let mut line = rule.to_string();
        for &stone in start.stones() {
            training_board.play(stone);
            line += &format!(" {stone}");
        }
        for _ in start.stones().len()..MAX_STONES {
            let Some((best, odds)) = training_board.search(&engine, nodes) else { break };
            let likely = training_board.moves(&engine);
            let blunder = likely[(rng.f32().powi(3) * likely.len().min(30) as f32) as usize];
            let played = if rng.u8(..100) < BLUNDERS_IN_100 { blunder } else { best };
            line += &format!(" {played},{best},{odds:.2}");
            if training_board.decided().is_some() {
                break;
            }
            training_board.play(played);
        }
        writeln!(std::io::stdout(), "{line}")?;
    }
    Ok(())
}

pub fn read(file: &str) -> Done<Vec<Played>> {
    let read_move = |word: &str| -> Done<_> {
        Ok(match word.split(',').collect::<Vec<_>>()[..] {
            [played, best, odds] => (played.parse()?, Some((best.parse()?, odds.parse()?))),
            _ => (word.parse()?, None),
        })
    };
    let read_game = |line: &str| {
        let (rule, moves) = line.split_once(' ').ok_or("a game has no moves")?;
        Ok(Played { rule: crate::rules(rule)?[0], moves: moves.split(' ').map(read_move).collect::<Done<_>>()? })
    };
    std::fs::read_to_string(file)?.lines().map(read_game).collect()
}
