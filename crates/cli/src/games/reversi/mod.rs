//! Reversi on the command line.

mod gtp;

use std::io::Write;

use anyhow::{Result, ensure};
use fastrand::Rng;
use shiziqi_ai::reversi::{Computer, DISC, ExternalEngine};
use shiziqi_ai::{Opponent, Stop, Strength, openings};
use shiziqi_rules::reversi::{GameTextError, Reversi};
use shiziqi_rules::{Notation, TreeGame};

use crate::arguments::{BoardName, SearchOptions, StartOptions, Threads};
use crate::cli_game::CliGame;
use crate::input;
use crate::player::Player;
use crate::stderr::report;

/// Each empty square more takes about three times as long, and this many take minutes.
const SLOW_EMPTIES: usize = 28;

pub fn start(options: StartOptions) -> Result<Reversi> {
    ensure!(options.board == BoardName::Standard, "Reversi has only its standard board");
    Ok(Reversi::default())
}

fn computer(strength: Strength, options: &SearchOptions) -> Computer {
    options.apply_time(Computer::of(strength).with_threads(options.threads()), Computer::with_time)
}

impl CliGame for Reversi {
    fn computer(strength: Strength, options: &SearchOptions) -> Box<dyn Opponent<Self>> {
        Box::new(computer(strength, options))
    }

    fn other_player(player: &Player, options: &SearchOptions) -> Result<Box<dyn Opponent<Self>>> {
        player.external_engine(options, ExternalEngine::new)
    }

    fn analyse(&self, positions: &[String], threads: Threads, out: &mut dyn Write) -> Result<()> {
        let solver = Computer::solver().with_threads(threads.count());
        input::answer_each(self, positions, out, |game| {
            let position = game.position();
            if position.empty().len() > SLOW_EMPTIES && !position.is_over() {
                report!(
                    "note: {} empty squares may take hours or far longer to solve; `best` gives a move at once",
                    position.empty().len()
                );
            }
            Ok(match solver.estimate(game, &Stop::new()) {
                Some(solved) => format!("{game}\t{}\t{}", solved.score / DISC, solved.best),
                None => format!("{game}\t{}\tnone", 2 * i32::from(position.score(position.turn())) - 64),
            })
        })
    }

    fn serve_gtp(&self, strength: Strength, options: &SearchOptions, out: &mut dyn Write) -> Result<()> {
        crate::gtp::serve(gtp::Engine::new(computer(strength, options), options.seed()), out)
    }

    /// A position, moves from the start, or both.
    fn read(&self, text: &str) -> Result<Self> {
        let mut games = Self::read_list(text)?;
        ensure!(games.len() == 1, "it holds {} games", games.len());
        let parsed = games.remove(0);
        let mut game = parsed.start;
        parsed.actions.into_iter().try_for_each(|mv| game.follow(mv))?;
        Ok(game)
    }

    fn is_skipped(&self, line: &str, is_first: bool) -> bool {
        let is_no_game = matches!(Self::read_list(line), Err(GameTextError::Empty));
        line.trim().is_empty()
            || line.starts_with('%')
            || input::is_comment_or_title(line, is_first && is_no_game, |_| false)
    }

    fn perft(&self, depth: u8) -> u64 {
        self.position().perft(depth.into())
    }

    fn openings(&self, wanted: usize, rng: &mut Rng) -> Vec<Self> {
        openings::for_reversi(wanted, rng)
    }
}
