//! Makes the engines' weights and the puzzle files. Run it with `--release`. Each game's page in `docs/` has the
//! commands.

mod doudizhu;
mod files;
mod games;
mod go;
mod gomoku;
mod match_runner;
mod math;
mod optimiser;
mod puzzles;
mod reversi;
mod shiziqi;
mod steps;
mod training;
mod xiangqi;

use clap::Parser;

/// Trains the engines' networks, plays weights against each other, and mines puzzles.
#[derive(Parser)]
enum Command {
    /// Shiziqi: learn from the solved game, or mine puzzles from it
    #[command(subcommand)]
    Shiziqi(shiziqi::Command),
    /// Five in a row: self-play, training, matches and puzzles
    Gomoku(gomoku::Args),
    /// Xiangqi: self-play, training, matches and puzzles
    #[command(subcommand)]
    Xiangqi(xiangqi::Command),
    /// Reversi: self-play, training, matches, openings and puzzles
    #[command(subcommand)]
    Reversi(reversi::Command),
    /// Go: self-play, training, matches, puzzles and checks against other programs
    Go(go::Args),
    /// Dou Dizhu: learn by self-play
    #[command(subcommand)]
    Doudizhu(doudizhu::Command),
    /// Place the twenty steps of a game by self-play, and print the ladder
    Ladder(steps::LadderArgs),
    /// Report how some steps' errors are spread, and how long their won games take
    Errors(steps::ErrorsArgs),
    /// Try Match me on players of known strength, at Shiziqi
    MatchMe(steps::match_me::MatchMeArgs),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Shiziqi(command) => command.run(),
        Command::Gomoku(args) => args.run(),
        Command::Xiangqi(command) => command.run(),
        Command::Reversi(command) => command.run(),
        Command::Go(args) => args.run(),
        Command::Doudizhu(command) => command.run(),
        Command::Ladder(args) => steps::ladder(&args),
        Command::Errors(args) => steps::errors(&args),
        Command::MatchMe(args) => steps::match_me::run(&args),
    }
}
