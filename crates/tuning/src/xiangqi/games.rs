//! Self-play and matches, from random but even openings.
//!
//! A self-play game is one line: Red's points out of 2, then the moves. A move that was searched is followed by a colon
//! and its maker's score.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use fastrand::Rng;
use shiziqi_ai::xiangqi::tuning::{Network, with_network};
use shiziqi_ai::xiangqi::{Computer, Estimate};
use shiziqi_ai::{Level, Stop};
use shiziqi_rules::Game;
use shiziqi_rules::xiangqi::{Colour, Move, Xiangqi};

use super::weights::read_bytes;
use crate::match_runner::{self, Decision, MatchArgs, SelfPlayArgs, play_game, points};

/// A game is adjudicated as won once both sides have seen the same one this far ahead.
const WINNING_LEAD: i32 = 1100;
/// A game is adjudicated as drawn after this many plies with no capture, or half as many if it is level.
const STALE_PLIES: u32 = 50;
const LEVEL_LEAD: i32 = 60;

pub fn self_play(args: &SelfPlayArgs) -> Result<()> {
    let computer = player(&read_network(&args.weights)?, args.nodes);
    match_runner::self_play(args, &mut std::io::stdout(), |rng| {
        let start = even_opening(&computer, 450, rng);
        let mut moves: String = start.moves().iter().map(|mv| format!(" {mv}")).collect();
        // One game in six is played to the end, so that the network also learns endings.
        let mut adjudicator = (rng.u8(..6) > 0).then(Adjudicator::default);
        let winner = play_game(start, |game| {
            let estimate = search(&computer, game, &game.actions()).context("there is no move")?;
            moves += &format!(" {}:{}", estimate.best, estimate.score);
            Ok(match &mut adjudicator {
                Some(adjudicator) => adjudicator.decide(game, &estimate),
                None => Decision::Play(estimate.best),
            })
        })?;
        Ok(format!("{}{moves}", points(winner, Colour::Red)))
    })
}

pub fn play_match(args: &MatchArgs, nodes: u64) -> Result<()> {
    let challenger = read_network(&args.challenger)?;
    let baseline = read_network(&args.baseline)?;
    let opening = |_, rng: &mut Rng| even_opening(&player(&baseline, nodes), 120, rng);
    let score = match_runner::play_match(args.pairs, opening, |start, challenger_seat| {
        let challenger = player(&challenger, nodes);
        let baseline = player(&baseline, nodes);
        let mut adjudicator = Adjudicator::default();
        play_game(start, |game| {
            let mover = if game.turn() == challenger_seat { &challenger } else { &baseline };
            let estimate = search(mover, game, &game.actions()).context("there is no move")?;
            Ok(adjudicator.decide(game, &estimate))
        })
    })?;
    println!("{score}");
    Ok(())
}

/// Ends games whose result is no longer in doubt.
#[derive(Default)]
struct Adjudicator {
    /// Red's lead, as the side that moved last saw it.
    last_lead: i32,
}

impl Adjudicator {
    fn decide(&mut self, game: &Xiangqi, estimate: &Estimate) -> Decision<Xiangqi> {
        let lead = if game.turn() == Colour::Red { estimate.score } else { -estimate.score };
        let last_lead = std::mem::replace(&mut self.last_lead, lead);
        let stale_plies = if lead.abs() < LEVEL_LEAD { STALE_PLIES / 2 } else { STALE_PLIES };
        if lead.min(last_lead) > WINNING_LEAD {
            Decision::Adjudicate(Some(Colour::Red))
        } else if lead.max(last_lead) < -WINNING_LEAD {
            Decision::Adjudicate(Some(Colour::Black))
        } else if game.quiet_plies() >= stale_plies {
            Decision::Adjudicate(None)
        } else {
            Decision::Play(estimate.best)
        }
    }
}

fn read_network(path: &Path) -> Result<Arc<Network>> {
    Ok(Arc::new(Network::read(&read_bytes(path)?)))
}

fn player(network: &Arc<Network>, nodes: u64) -> Computer {
    let computer = Computer::new(Level::Master).with_time(Duration::from_secs(3600)).with_work(u8::MAX, nodes);
    with_network(computer, network.clone())
}

fn search(computer: &Computer, game: &Xiangqi, among: &[Move]) -> Option<Estimate> {
    computer.analyse(game, among, &Stop::new(), &mut |_| ())
}

/// Draws openings until neither side leads by `max_lead`. Each move is the best of a few that are picked at random.
fn even_opening(computer: &Computer, max_lead: i32, rng: &mut Rng) -> Xiangqi {
    let shallow = computer.clone().with_work(2, 10_000);
    loop {
        let mut game = Xiangqi::default();
        for _ in 0..rng.u8(4..14) {
            let mut moves = game.actions();
            let picked = rng.usize(1..14);
            rng.shuffle(&mut moves);
            moves.truncate(picked);
            if let Some(estimate) = search(&shallow, &game, &moves) {
                game.apply(estimate.best).ok();
            }
        }
        if search(computer, &game, &game.actions()).is_some_and(|estimate| estimate.score.abs() < max_lead) {
            return game;
        }
    }
}
