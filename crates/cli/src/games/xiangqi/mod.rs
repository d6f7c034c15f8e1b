//! Xiangqi on the command line.

mod go;
pub mod ucci;

use std::collections::HashSet;

use anyhow::{Result, bail};
use fastrand::Rng;
use shiziqi_ai::xiangqi::{Computer, ExternalEngine};
use shiziqi_ai::{Level, Opponent, Stop};
use shiziqi_rules::Game;
use shiziqi_rules::xiangqi::{GameTextError, Xiangqi};

use crate::arguments::{BoardName, SearchOptions};
use crate::cli_game::CliGame;
use crate::input;
use crate::player::{Player, external_engine};

/// A longer match repeats them.
const MAX_OPENINGS: usize = 2000;

pub fn start(board: BoardName) -> Result<Xiangqi> {
    match board {
        BoardName::Standard => Ok(Xiangqi::default()),
        _ => bail!("Xiangqi has only its standard board"),
    }
}

impl CliGame for Xiangqi {
    fn read(&self, text: &str) -> Result<Self> {
        Ok(text.parse()?)
    }

    fn read_opening(&self, line: &str) -> Result<Self> {
        self.read(line)
    }

    fn is_skipped(line: &str, is_first: bool) -> bool {
        let is_no_game = matches!(line.parse::<Self>(), Err(GameTextError::Empty));
        line.trim().is_empty() || input::is_comment_or_title(line, is_first && is_no_game, |_| false)
    }

    fn position_text(&self) -> String {
        self.to_string()
    }

    fn perft(&self, depth: u8) -> u64 {
        self.position().perft(depth)
    }

    fn opponent(player: &Player, options: &SearchOptions) -> Result<Box<dyn Opponent<Self>>> {
        Ok(match player {
            Player::Level(level) => {
                let computer = Computer::new(*level).with_threads(options.threads());
                Box::new(options.time().into_iter().fold(computer, Computer::with_time))
            }
            Player::Engine(command) => Box::new(external_engine(command, options, ExternalEngine::new)?),
            other => bail!("{}", other.refusal()),
        })
    }

    /// Three moves each, every one the best of a few drawn at random, after which Hard sees no clear lead.
    fn openings(&self, wanted: usize, rng: &mut Rng) -> Vec<Self> {
        let chooser = Computer::new(Level::Medium);
        let evaluator = Computer::new(Level::Hard);
        let mut seen = HashSet::new();
        let random = |_| {
            let mut game = self.clone();
            for _ in 0..6 {
                let few = rng.choose_multiple(game.actions(), 7);
                game.apply(chooser.play(&game, &few, rng.u64(..), &Stop::new())?).ok()?;
            }
            Some(game)
        };
        let is_even = |game: &Self| {
            let estimate = evaluator.analyse(game, &game.actions(), &Stop::new(), &mut |_| ());
            estimate.is_some_and(|estimate| (0.4..0.6).contains(&estimate.prospect.share()))
        };
        let different = (0..100 * MAX_OPENINGS).filter_map(random).filter(|game| seen.insert(game.position().key()));
        different.filter(is_even).take(wanted.min(MAX_OPENINGS)).collect()
    }
}
