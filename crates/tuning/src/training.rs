//! Supervised training on files of self-play games, in shuffled batches that the cores share.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use rayon::prelude::*;

use crate::games::GameRecord;
use crate::math::add_scaled;
use crate::optimiser::{Adam, AdamSettings};

#[derive(clap::Args)]
pub struct TrainArgs {
    /// The weights to start from; without this, training starts afresh
    #[arg(long)]
    pub from: Option<PathBuf>,
    /// Where to write the new weights
    #[arg(long)]
    pub out: PathBuf,
    /// How many times to go through the games
    #[arg(long)]
    pub epochs: usize,
    /// The learning rate
    #[arg(long, default_value_t = 0.002)]
    pub rate: f32,
    /// How much of a position's target comes from the positions after it, and not from its own search
    #[arg(long, default_value_t = 0.7)]
    pub lambda: f32,
    /// The weight decay, as a multiple of the game's usual one
    #[arg(long, default_value_t = 1.0)]
    pub decay: f32,
    /// Train only this, and keep the other's weights
    #[arg(long)]
    pub only: Option<Part>,
    /// Files written by self-play
    pub games: Vec<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Part {
    Value,
    Policy,
}

impl TrainArgs {
    pub fn trains(&self, part: Part) -> bool {
        self.only.is_none_or(|only| only == part)
    }
}

pub struct Dataset<S> {
    training: Vec<S>,
    /// Samples from games that are never trained on, which show whether the network is only memorising.
    validation: Vec<S>,
}

impl<S: Send> Dataset<S> {
    /// Turns each game of the files into samples, and holds one game in `validate_every` back for validation.
    pub fn read(
        files: &[PathBuf],
        validate_every: usize,
        samples: impl Fn(&GameRecord) -> Result<Vec<S>> + Sync,
    ) -> Result<Self> {
        let mut dataset = Self { training: Vec::new(), validation: Vec::new() };
        for file in files {
            let games: Result<Vec<_>> = GameRecord::read_all(file)?.par_iter().map(&samples).collect();
            dataset.add(games.with_context(|| file.display().to_string())?, validate_every);
        }
        Ok(dataset)
    }

    /// Takes each game's samples, and holds one game in `validate_every` back for validation.
    pub fn of_games(games: Vec<Vec<S>>, validate_every: usize) -> Self {
        let mut dataset = Self { training: Vec::new(), validation: Vec::new() };
        dataset.add(games, validate_every);
        dataset
    }

    fn add(&mut self, games: Vec<Vec<S>>, validate_every: usize) {
        for (number, game) in games.into_iter().enumerate() {
            if number % validate_every == 0 {
                self.validation.extend(game);
            } else {
                self.training.extend(game);
            }
        }
    }
}

/// A sample as it is shown to a network once.
pub struct Example<'a, S> {
    pub sample: &'a S,
    /// Whether to apply the game's symmetry to it first. This is true for a random half of the training examples.
    pub flipped: bool,
}

/// A network's loss, as a function of its weights. Each thread has a clone.
pub trait Objective: Clone + Send {
    type Sample: Sync;
    const NAME: &'static str;
    const BATCH_SIZE: usize;

    /// Returns the sum of the batch's losses, and adds their gradients to `gradients`.
    fn loss(&mut self, batch: &[Example<Self::Sample>], weights: &[f32], gradients: &mut [f32]) -> f32;

    /// Applies any bounds after a step, and the weight decay for this learning rate.
    fn regularise(weights: &mut [f32], rate: f32);
}

/// An objective and its gradients for each thread.
struct Workers<O>(Vec<(O, Vec<f32>)>);

impl<O: Objective> Workers<O> {
    /// Returns the sum of the examples' losses. Each worker takes a share, and adds to its own gradients.
    fn loss(&mut self, examples: &[Example<O::Sample>], weights: &[f32]) -> f64 {
        let shares = examples.par_chunks(examples.len().div_ceil(self.0.len()));
        let loss = |((objective, gradients), share): (&mut (O, Vec<f32>), _)| objective.loss(share, weights, gradients);
        self.0.par_iter_mut().zip(shares).map(loss).sum::<f32>().into()
    }

    /// Moves every worker's gradients into the first one's, and returns those.
    fn gather(&mut self) -> &mut [f32] {
        let (first, others) = self.0.split_at_mut(1);
        for (_, gradients) in others {
            add_scaled(&mut first[0].1, gradients, 1.0);
            gradients.fill(0.0);
        }
        &mut first[0].1
    }
}

/// Trains `weights`, and prints the mean losses at the start and after each epoch.
pub fn fit<O: Objective>(
    objective: O,
    weights: &mut [f32],
    data: &Dataset<O::Sample>,
    args: &TrainArgs,
    settings: AdamSettings,
) -> Result<()> {
    ensure!(args.epochs == 0 || !data.training.is_empty(), "the games have no positions to train on");
    let mut rng = Rng::with_seed(2);
    let mut workers = Workers(vec![(objective, vec![0.0; weights.len()]); rayon::current_num_threads()]);
    let mut adam = Adam::new(settings, weights.len(), args.epochs * data.training.len().div_ceil(O::BATCH_SIZE));
    let validation: Vec<_> = data.validation.iter().map(|sample| Example { sample, flipped: false }).collect();
    let validate = |workers: &mut Workers<O>, weights: &[f32]| {
        let loss: f64 = validation.chunks(O::BATCH_SIZE).map(|batch| workers.loss(batch, weights)).sum();
        // The validation games must not reach the next step.
        workers.gather().fill(0.0);
        loss
    };
    eprintln!("{}: loss {:.5} at the start", O::NAME, validate(&mut workers, weights) / validation.len() as f64);
    for epoch in 1..=args.epochs {
        let mut examples: Vec<_> = data.training.iter().map(|sample| Example { sample, flipped: rng.bool() }).collect();
        rng.shuffle(&mut examples);
        let mut loss = 0.0;
        for batch in examples.chunks(O::BATCH_SIZE) {
            loss += workers.loss(batch, weights);
            let rate = adam.step(weights, workers.gather());
            O::regularise(weights, rate * args.decay);
        }

        let validation_loss = validate(&mut workers, weights);
        eprintln!(
            "{}, epoch {epoch}: loss {:.5} on {} positions, and {:.5} on {} held back",
            O::NAME,
            loss / examples.len() as f64,
            examples.len(),
            validation_loss / validation.len() as f64,
            validation.len(),
        );
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Fits one weight to the mean of the samples.
    #[derive(Clone)]
    struct Mean;

    impl Objective for Mean {
        type Sample = f32;
        const NAME: &'static str = "mean";
        const BATCH_SIZE: usize = 2;

        fn loss(&mut self, batch: &[Example<f32>], weights: &[f32], gradients: &mut [f32]) -> f32 {
            let errors = batch.iter().map(|example| weights[0] - example.sample);
            gradients[0] += errors.clone().sum::<f32>();
            errors.map(|error| error * error).sum()
        }

        fn regularise(_: &mut [f32], _: f32) {}
    }

    #[test]
    fn every_game_is_trained_on_but_those_held_back() {
        let path = tempfile::NamedTempFile::new().unwrap().into_temp_path();
        let file = GameRecord::open(&path).unwrap();
        for start in ["1000", "1", "3", "1000", "2", "2", "1000"] {
            GameRecord { start: start.into(), first_seats_points: 1, moves: Vec::new() }.append_to(&file).unwrap();
        }
        let games = vec![path.to_path_buf()];
        let args = TrainArgs {
            from: None,
            out: PathBuf::new(),
            epochs: 100,
            rate: 0.05,
            lambda: 0.0,
            decay: 0.0,
            only: None,
            games,
        };
        let data = Dataset::read(&args.games, 3, |game| Ok(vec![game.start.parse::<f32>()?])).unwrap();
        let mut weights = [0.0];
        let settings = AdamSettings { rate: 0.05, warmup_steps: 1, square_rate: 0.002, epsilon: 1e-4 };
        fit(Mean, &mut weights, &data, &args, settings).unwrap();
        assert!((weights[0] - 2.0).abs() < 0.05, "{weights:?}");
    }
}
