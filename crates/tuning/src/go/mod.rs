//! The Go engine's policy, which comes from its own games, its search's constants, its puzzles, and its checks.

mod games;
mod puzzles;
mod referee;
mod self_play;
mod train;

use anyhow::Result;

use crate::games::{SelfPlayArgs, sprt, spsa};
use crate::training::TrainArgs;
use games::GoEngine;

#[derive(clap::Args)]
pub struct Args {
    /// The board that games are played on
    #[arg(long, default_value_t = 9, value_parser = clap::value_parser!(u8).range(7..=19))]
    size: u8,
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Play against itself on every core, and add each search's visits to a file
    SelfPlay(SelfPlayArgs),
    /// Train the policy on files from self-play
    Train(TrainArgs),
    /// Play one contestant against another on every core, if asked as a sequential test
    Match(sprt::MatchArgs),
    /// Tune the search's constants by games on every core, and print them
    Spsa(spsa::SpsaArgs),
    /// Make and prove the puzzles, and print them
    Puzzles(puzzles::PuzzleArgs),
    /// Compare legal moves and captures with a GTP program's, over random games
    CheckRules(referee::RefereeArgs),
    /// Compare the counts of finished games with a GTP program's
    CheckCounts(referee::CountArgs),
}

impl Args {
    pub fn run(self) -> Result<()> {
        let engine = GoEngine { size: self.size };
        match self.command {
            Command::SelfPlay(args) => self_play::run(&engine, &args),
            Command::Train(args) => train::run(&args),
            Command::Match(args) => sprt::run(&engine, &args),
            Command::Spsa(args) => spsa::run(&engine, &args),
            Command::Puzzles(args) => puzzles::run(&args, &mut std::io::stdout()),
            Command::CheckRules(args) => referee::check_rules(&args),
            Command::CheckCounts(args) => referee::check_counts(&args),
        }
    }
}
