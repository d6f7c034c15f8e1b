//! Shiziqi's weights and puzzles, both of which come from the solved game.

mod games;
mod openings;
mod puzzles;
mod reasons;
mod samples;
mod train;

use std::path::PathBuf;

use anyhow::{Context, Result};
use fastrand::Rng;
use shiziqi_ai::Stop;
use shiziqi_ai::shiziqi::{Solution, Tablebase};
use shiziqi_rules::shiziqi::{Board, Point, Position, Side};

use crate::files::write_weights;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Solve a board, and train its network on the values
    Train {
        /// Train the small board's network, and not the standard board's
        #[arg(long)]
        small: bool,
        /// How many random positions to learn from
        #[arg(long)]
        samples: usize,
        /// The learning rate
        #[arg(long, default_value_t = 0.004)]
        rate: f32,
        /// Where to write the weights
        #[arg(long)]
        out: PathBuf,
    },
    /// Solve both boards, and add to a file of puzzles
    Puzzles { file: PathBuf },
    /// Count the mistakes of the middle steps that the coach has a concrete reason for
    Reasons {
        /// Play on the small board, and not the standard one
        #[arg(long)]
        small: bool,
        #[arg(long, default_value_t = 500)]
        games: u64,
        /// Where the table is, or is to be built
        #[arg(long)]
        folder: PathBuf,
    },
    /// Solve the standard board, and print unbalanced openings
    Openings {
        /// How many
        #[arg(long, default_value_t = 200)]
        count: usize,
        /// The fewest plies that the win may take
        #[arg(long, default_value_t = 110, value_parser = clap::value_parser!(u16).range(1..=120))]
        plies: u16,
    },
}

impl Command {
    pub fn run(self) -> Result<()> {
        match self {
            Self::Train { small, samples, rate, out } => {
                write_weights(&out, &train::train(solve(board(small))?, samples, rate))
            }
            Self::Puzzles { file } => puzzles::mine(&file),
            Self::Reasons { small, games, folder } => {
                let table = Tablebase::build(&folder, board(small), &Stop::new(), &|_| ())?;
                reasons::measure(&table, games, &mut std::io::stdout())
            }
            Self::Openings { count, plies } => {
                openings::unbalanced(&solve(Board::Standard)?, count, plies, &mut std::io::stdout())
            }
        }
    }
}

fn board(is_small: bool) -> Board {
    if is_small { Board::Small } else { Board::Standard }
}

pub fn solve(board: Board) -> Result<Solution> {
    Solution::solve(board, &Stop::new(), &|_| ()).context("the solver stopped")
}

/// Places this many stones of each side at random, with Black to move.
fn random_position(board: Board, black: usize, white: usize, rng: &mut Rng) -> Option<Position> {
    let mut points: Vec<Point> = board.points().iter().collect();
    rng.shuffle(&mut points);
    let mut take = |stones| points.drain(..stones).collect();
    Position::new(board, take(black), take(white), Side::Black).ok()
}
