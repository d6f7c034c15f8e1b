//! Xiangqi on the command line.

mod go;
pub mod ucci;

use anyhow::{Result, ensure};
use fastrand::Rng;
use shiziqi_ai::xiangqi::{Computer, ExternalEngine};
use shiziqi_ai::{Level, Opponent, Stop};
use shiziqi_rules::Game;
use shiziqi_rules::xiangqi::{GameTextError, Xiangqi};

use crate::arguments::{BoardName, SearchOptions, StartOptions};
use crate::cli_game::CliGame;
use crate::player::Player;
use crate::{input, openings};

pub fn start(options: StartOptions) -> Result<Xiangqi> {
    ensure!(options.board == BoardName::Standard, "Xiangqi has only its standard board");
    Ok(Xiangqi::default())
}

impl CliGame for Xiangqi {
    fn computer(level: Level, options: &SearchOptions) -> Box<dyn Opponent<Self>> {
        Box::new(options.apply_time(Computer::new(level).with_threads(options.threads()), Computer::with_time))
    }

    fn other_player(player: &Player, options: &SearchOptions) -> Result<Box<dyn Opponent<Self>>> {
        player.external_engine(options, ExternalEngine::new)
    }

    fn read(&self, text: &str) -> Result<Self> {
        Ok(text.parse()?)
    }

    fn is_skipped(&self, line: &str, is_first: bool) -> bool {
        let is_no_game = matches!(line.parse::<Self>(), Err(GameTextError::Empty));
        line.trim().is_empty() || input::is_comment_or_title(line, is_first && is_no_game, |_| false)
    }

    fn perft(&self, depth: u8) -> u64 {
        self.position().perft(depth)
    }

    /// Three moves each, every one the best of a few drawn at random, after which Hard sees no clear lead.
    fn openings(&self, wanted: usize, rng: &mut Rng) -> Vec<Self> {
        let chooser = Computer::new(Level::Medium);
        let mut choose = |game: &Self| {
            let few = rng.choose_multiple(game.actions(), 7);
            chooser.play(game, &few, rng.u64(..), &Stop::new())
        };
        let candidates = (0..openings::MAX_TRIES).filter_map(|_| openings::play_out(self, 6, &mut choose));
        let evaluator = Computer::new(Level::Hard);
        let is_even = |game: &Self| {
            let estimate = evaluator.analyse(game, &game.actions(), &Stop::new(), &mut |_| ());
            estimate.is_some_and(|estimate| (0.4..0.6).contains(&estimate.prospect.share()))
        };
        openings::distinct_and_even(candidates, wanted, |game| game.position().key(), is_even)
    }
}
