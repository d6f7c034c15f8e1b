//! The Reversi engine's evaluation, which comes from its own games, and its openings and puzzles.

mod games;
mod openings;
mod puzzles;
mod solve;
mod train;

use anyhow::Result;

use crate::training::TrainArgs;

#[derive(clap::Subcommand)]
pub enum Command {
    #[command(flatten)]
    Games(crate::games::Command),
    /// Train the evaluation on games from self-play
    Train(TrainArgs),
    /// Solve endgames from its own games, and print the work that each contestant needs
    Solve(solve::SolveArgs),
    /// Find random openings that are even, on every core, and print them
    Openings(openings::OpeningsArgs),
    /// Add solved endgames from games between the steps to those of a file, grade them all, and print them
    Puzzles(puzzles::PuzzleArgs),
}

impl Command {
    pub fn run(self) -> Result<()> {
        match self {
            Self::Games(command) => command.run(&games::ReversiEngine),
            Self::Train(args) => train::run(&args),
            Self::Solve(args) => solve::run(&args),
            Self::Openings(args) => openings::run(&args, &mut std::io::stdout()),
            Self::Puzzles(args) => puzzles::run(&args, &mut std::io::stdout()),
        }
    }
}
