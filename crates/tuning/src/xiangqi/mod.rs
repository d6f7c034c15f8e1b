//! The Xiangqi engine's evaluation and policy, which come from its own games, its tables of endings, and the puzzles.

mod book;
mod book_draws;
mod endings;
mod games;
mod loss;
mod policy;
mod puzzles;
mod samples;
mod starts;
mod weights;

use anyhow::Result;
use shiziqi_ai::xiangqi::tuning::EVALUATION;

use crate::optimiser::AdamSettings;
use crate::training::{Dataset, Part, TrainArgs, fit};

const VALIDATE_EVERY: usize = 40;

#[derive(clap::Subcommand)]
pub enum Command {
    #[command(flatten)]
    Games(crate::games::Command),
    /// Train on games from self-play. Fresh weights give the pieces their usual values
    Train(TrainArgs),
    /// Solve small endings, and write their tables
    Endings(endings::EndingsArgs),
    /// Look for the named mates in random positions, on one thread, and print a puzzle file with them added
    Puzzles(puzzles::PuzzleArgs),
}

impl Command {
    pub fn run(self) -> Result<()> {
        match self {
            Self::Games(command) => command.run(&games::XiangqiEngine),
            Self::Train(args) => train(&args),
            Self::Endings(args) => endings::run(&args),
            Self::Puzzles(args) => puzzles::run(&args, &mut std::io::stdout()),
        }
    }
}

fn train(args: &TrainArgs) -> Result<()> {
    let mut weights = match &args.from {
        Some(path) => weights::read(path)?,
        None => weights::initial(),
    };
    let (evaluation, policy) = weights.split_at_mut(EVALUATION);
    let settings = AdamSettings { rate: args.rate, warmup_steps: 200, square_rate: 0.002, epsilon: 1e-3 };
    if args.trains(Part::Value) {
        let data = Dataset::read(&args.games, VALIDATE_EVERY, |game| samples::from_game(game, args.lambda))?;
        fit(loss::EvaluationLoss, evaluation, &data, args, settings)?;
    }
    if args.trains(Part::Policy) {
        let data = Dataset::read(&args.games, VALIDATE_EVERY, policy::samples)?;
        fit(policy::PolicyLoss, policy, &data, args, settings)?;
    }
    weights::write(&args.out, &weights)
}
