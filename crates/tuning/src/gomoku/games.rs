//! Self-play and matches, from random but even openings.

use std::time::Duration;

use anyhow::{Context, Result};
use fastrand::Rng;
use shiziqi_ai::gomoku::Computer;
use shiziqi_ai::gomoku::tuning::{Engine, TrainingBoard, with_weights};
use shiziqi_ai::{Evaluation, Level, Stop};
use shiziqi_rules::Game;
use shiziqi_rules::gomoku::{Action, Board, Gomoku, Rule};

use super::read_weights;
use super::record::{GameRecord, RecordedMove};
use crate::match_runner::{self, Decision, MatchArgs, SelfPlayArgs, play_game};

/// Long drawn games would otherwise give most of the training positions.
const MAX_SELF_PLAY_STONES: usize = 110;
/// A match game this long is called a draw, since few are decided later and they take most of the time.
const MAX_MATCH_STONES: usize = 90;
/// A search meets mostly bad moves, so the games need some too.
const BLUNDER_PERCENT: u8 = 7;

pub fn self_play(args: &SelfPlayArgs, rules: &[Rule]) -> Result<()> {
    let engine = Engine::new(&read_weights(&args.weights)?);
    let mut rules = rules.iter().cycle();
    match_runner::self_play(args, &mut std::io::stdout(), |rng| {
        let rule = *rules.next().context("no rule was given")?;
        Ok(self_play_game(rule, &engine, args.nodes, rng)?.to_string())
    })
}

fn self_play_game(rule: Rule, engine: &Engine, nodes: u64, rng: &mut Rng) -> Result<GameRecord> {
    let start = even_opening(rule, engine, nodes / 2, 1.5, rng);
    let mut board = TrainingBoard::new(Gomoku::new(rule, Board::Standard).position());
    let mut moves = Vec::new();
    for &played in start.stones() {
        board.play(played);
        moves.push(RecordedMove { played, searched: None });
    }
    // Training goes by the scores alone, so a game that is ended early needs no winner.
    play_game(start, |game| {
        if game.stones().len() >= MAX_SELF_PLAY_STONES {
            return Ok(Decision::Adjudicate(None));
        }
        let (best, log_odds) = board.search(engine, nodes).context("the board is full")?;
        let likely = board.moves(engine);
        let blunder = likely[(rng.f32().powi(3) * likely.len().min(30) as f32) as usize];
        let played = if rng.u8(..100) < BLUNDER_PERCENT { blunder } else { best };
        moves.push(RecordedMove { played, searched: Some((best, log_odds)) });
        if board.is_decided() {
            return Ok(Decision::Adjudicate(None));
        }
        board.play(played);
        Ok(Decision::Play(Action::Place(played)))
    })?;
    Ok(GameRecord { rule, moves })
}

pub fn play_match(args: &MatchArgs, rules: &[Rule], move_time: Duration) -> Result<()> {
    let challenger = read_weights(&args.challenger)?;
    let baseline = read_weights(&args.baseline)?;
    let opening =
        |pair: usize, rng: &mut Rng| even_opening(rules[pair % rules.len()], &Engine::new(&baseline), 5_000, 0.5, rng);
    let score = match_runner::play_match(args.pairs, opening, |start, challenger_seat| {
        let [challenger, baseline] = [&challenger, &baseline]
            .map(|weights| with_weights(Computer::new(Level::Master).with_time(move_time), weights));
        play_game(start, |game| match_move(if game.turn() == challenger_seat { &challenger } else { &baseline }, game))
    })?;
    println!("{score}");
    Ok(())
}

fn match_move(player: &Computer, game: &Gomoku) -> Result<Decision<Gomoku>> {
    if game.stones().len() >= MAX_MATCH_STONES {
        return Ok(Decision::Adjudicate(None));
    }
    let estimate =
        player.analyse(game.position(), game.stones(), &Stop::new(), &mut |_| ()).context("the board is full")?;
    Ok(match estimate.prospect {
        Evaluation::Win(_) => Decision::Adjudicate(Some(game.turn())),
        _ => Decision::Play(Action::Place(estimate.best)),
    })
}

/// Draws openings until a search of `nodes` finds one whose log-odds are within `max_log_odds` of even.
fn even_opening(rule: Rule, engine: &Engine, nodes: u64, max_log_odds: f32, rng: &mut Rng) -> Gomoku {
    let mut tries = 0;
    loop {
        let game = random_opening(rule, rng);
        // Untrained weights may find nothing even, so the bar is lowered now and then.
        let bar = max_log_odds + (tries / 100) as f32;
        let mut board = TrainingBoard::new(game.position());
        let mut is_even = |nodes| board.search(engine, nodes).is_some_and(|(_, log_odds)| log_odds.abs() < bar);
        if game.outcome().is_none() && is_even(nodes / 10) && is_even(nodes) {
            return game;
        }
        tries += 1;
    }
}

/// A few stones close together, anywhere on the board.
fn random_opening(rule: Rule, rng: &mut Rng) -> Gomoku {
    let mut game = Gomoku::new(rule, Board::Standard);
    let spread = [2, 4, 6][rng.usize(..3)];
    let reach = rng.i32(2..=4);
    let right = rng.i32(-spread..=spread);
    let up = rng.i32(-spread..=spread);
    for _ in 0..rng.usize(2..=9) {
        let point = Board::Standard.centre().moved(right + rng.i32(-reach..=reach), up + rng.i32(-reach..=reach));
        if let Some(point) = point {
            // A stone that the rules refuse is simply left out.
            game.apply(Action::Place(point)).ok();
        }
    }
    game
}
