//! The Go engine's matches.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result};
use fastrand::Rng;
use shiziqi_ai::go::tuning::{PARAMETERS, WEIGHTS};
use shiziqi_ai::go::{Computer, ExternalEngine};
use shiziqi_ai::tuning::Parameter;
use shiziqi_ai::{Level, Opponent, Stop};
use shiziqi_rules::go::{Go, Move, Position, Rules};
use shiziqi_rules::{Game, Side};

use crate::files::read_weights;
use crate::games::{Effort, Player, Purpose, RecordedMove, Searched, Trainable};

/// A score is the chance of a win in thousandths, less a half. Both sides must see this much for a game to end early.
const DECISIVE: i16 = 400;
const DECISIVE_PLIES: usize = 4;

pub struct GoEngine {
    pub size: u8,
}

/// `weights` are a file's, or else the built-in ones.
pub fn master(weights: Option<&[u8]>, values: &[i32], effort: Effort) -> Computer {
    let master = Computer::new(Level::Master).with_parameters(values);
    let master = match weights {
        Some(bytes) => master.with_weights(bytes),
        None => master,
    };
    match effort {
        Effort::Nodes(playouts) => master.with_time(Duration::MAX).with_playouts(playouts),
        Effort::Time(time) => master.with_time(time),
    }
}

impl Trainable for GoEngine {
    type Game = Go;
    type Weights = Option<Vec<u8>>;

    const PARAMETERS: &[Parameter] = PARAMETERS;

    fn weights(&self, file: Option<&Path>) -> Result<Option<Vec<u8>>> {
        file.map(|file| read_weights(file, 2 * WEIGHTS)).transpose()
    }

    fn player(weights: &Option<Vec<u8>>, values: &[i32], effort: Effort) -> Player<Go> {
        let master = master(weights.as_deref(), values, effort);
        let mut rng = Rng::new();
        Box::new(move |game| {
            if game.is_counting() {
                return Ok(Searched { best: master.choose(game, 0, &Stop::new())?, score: 0 });
            }
            let estimate = master.teach(game, false, &mut rng).1;
            let line = estimate.lines.first().context("there is no move")?;
            Ok(Searched { best: line.moves[0], score: (1000.0 * line.share) as i32 - 500 })
        })
    }

    fn external_player(program: &str, arguments: &[String], time: Duration) -> Player<Go> {
        let engine = ExternalEngine::new(program, arguments, time);
        Box::new(move |game| Ok(Searched { best: engine.choose(game, 0, &Stop::new())?, score: 0 }))
    }

    /// The search is random enough to vary the games by itself.
    fn opening(&self, _: Purpose, _: &mut Rng) -> Go {
        Go::new(Position::empty(self.size), Rules::default())
    }

    fn blunder(&self, _: &Go, _: &mut Rng) -> Option<Move> {
        None
    }

    fn adjudicate(game: &Go, moves: &[RecordedMove], _: Purpose) -> Option<Option<Side>> {
        let latest = moves.last_chunk::<DECISIVE_PLIES>()?;
        let for_mover = latest.iter().rev().zip([1, -1].into_iter().cycle()).map(|(mv, sign)| mv.score * sign);
        let mut verdicts = [(game.turn(), 1), (!game.turn(), -1)].into_iter();
        verdicts.find(|&(_, sign)| for_mover.clone().all(|score| score * sign >= DECISIVE)).map(|(side, _)| Some(side))
    }

    fn describe(start: &Go) -> String {
        start.position().size().to_string()
    }

    fn pack(mv: Move) -> u16 {
        mv.point().map_or(0x7FFF, |point| u16::from_le_bytes(point.spot()))
    }
}
