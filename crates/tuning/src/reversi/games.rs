//! The Reversi engine's games, and its book.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result};
use fastrand::Rng;
use shiziqi_ai::openings::play_out;
use shiziqi_ai::reversi::tuning::{PARAMETERS, Weights, listed_as};
use shiziqi_ai::reversi::{Computer, DISC, Estimate, ExternalEngine};
use shiziqi_ai::tuning::Parameter;
use shiziqi_ai::{Level, Opponent, Stop};
use shiziqi_rules::reversi::{Move, Position, Reversi, Square};
use shiziqi_rules::{Game, Side};

use super::train::read_terms;
use crate::games::{Effort, HasBook, Player, Purpose, RecordedMove, Searched, Trainable};

const PASS: u16 = 64;
const BLUNDER_EVERY: u8 = 25;
/// One training game in this many has a handicap.
const HANDICAP_EVERY: u8 = 25;

pub struct ReversiEngine;

pub fn search(computer: &Computer, game: &Reversi) -> Option<Estimate> {
    computer.estimate(game, &Stop::new())
}

pub fn random_start(start: Position, plies: usize, rng: &mut Rng) -> Option<Reversi> {
    play_out(&Reversi::from(start), plies, |game| rng.choice(game.actions())).filter(|game| game.outcome().is_none())
}

impl Trainable for ReversiEngine {
    type Game = Reversi;
    type Weights = Weights;
    const PARAMETERS: &[Parameter] = PARAMETERS;

    fn weights(&self, file: Option<&Path>) -> Result<Weights> {
        file.map_or(Ok(Weights::built_in()), |file| Ok(Weights::of_terms(read_terms(file)?)))
    }

    fn player(weights: &Weights, values: &[i32], effort: Effort) -> Player<Reversi> {
        let master = weights.clone().with_parameters(values).give_to(match effort {
            Effort::Nodes(nodes) => Computer::solver().with_nodes(nodes),
            Effort::Time(time) => Computer::new(Level::Master).with_time(time),
        });
        Box::new(move |game| {
            let estimate = search(&master, game).context("there is no move")?;
            Ok(Searched { best: estimate.best, score: estimate.score })
        })
    }

    fn external_player(program: &str, arguments: &[String], time: Duration) -> Player<Reversi> {
        let engine = ExternalEngine::new(program, arguments, time);
        Box::new(move |game| Ok(Searched { best: engine.choose(game, 0, &Stop::new())?, score: 0 }))
    }

    fn opening(&self, purpose: Purpose, rng: &mut Rng) -> Reversi {
        let judge = Computer::solver().with_nodes(1000);
        loop {
            let start = match purpose {
                Purpose::Match => random_start(Position::default(), 10, rng)
                    .filter(|game| search(&judge, game).is_some_and(|estimate| estimate.score.abs() < 3 * DISC)),
                Purpose::Training => {
                    let corners = if rng.u8(..HANDICAP_EVERY) == 0 { rng.usize(1..=4) } else { 0 };
                    let plies = rng.usize(2..=24).min(rng.usize(2..=24));
                    random_start(Position::with_corners(Side::ALL[rng.usize(..2)], corners), plies, rng)
                }
            };
            if let Some(start) = start {
                return start;
            }
        }
    }

    fn blunder(&self, game: &Reversi, rng: &mut Rng) -> Option<Move> {
        if rng.u8(..BLUNDER_EVERY) == 0 { rng.choice(game.actions()) } else { None }
    }

    /// The last moves cost almost nothing, so every game is played out.
    fn adjudicate(_: &Reversi, _: &[RecordedMove], _: Purpose) -> Option<Option<Side>> {
        None
    }

    fn describe(start: &Reversi) -> String {
        start.to_string()
    }

    fn pack(mv: Move) -> u16 {
        mv.square().map_or(PASS, |square| square.index().into())
    }
}

pub fn unpack(bits: u16) -> Move {
    Square::all().nth(bits.into()).map_or(Move::Pass, Move::Place)
}

impl HasBook for ReversiEngine {
    const MARGIN: i32 = 2 * DISC;
    const PLY_COST: i32 = 25;

    /// Every position up to the fourth move.
    fn roots(&self) -> Result<Vec<Reversi>> {
        let mut roots = vec![Position::default()];
        for empties in (57..=60).rev() {
            let latest = roots.iter().filter(|position| position.empty().len() == empties);
            let next: Vec<_> =
                latest.flat_map(|position| position.moves().filter_map(|at| position.after(at))).collect();
            roots.extend(next);
        }
        Ok(roots.into_iter().map(Reversi::from).collect())
    }

    fn listed_as(game: &Reversi) -> Option<String> {
        Some(listed_as(game.position()))
    }

    fn analyst(game: &Reversi, nodes: u64) -> impl FnMut(&[Move]) -> Option<(Move, i32)> {
        let master = Computer::solver().with_nodes(nodes);
        move |among| master.analyse(game, among, &Stop::new(), &mut |_| ()).map(|found| (found.best, found.score))
    }
}
