//! Supervised training on files of self-play games, in shuffled batches.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use fastrand::Rng;

use crate::files::read_games;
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
    /// Files written by self-play
    pub games: Vec<PathBuf>,
}

pub struct Dataset<S> {
    training: Vec<S>,
    /// Samples from games that are never trained on, which show whether the network is only memorising.
    validation: Vec<S>,
}

impl<S> Dataset<S> {
    /// Turns each line of the files into samples, and holds one game in `validate_every` back for validation.
    pub fn read(files: &[PathBuf], validate_every: usize, samples: impl Fn(&str) -> Result<Vec<S>>) -> Result<Self> {
        let mut dataset = Self { training: Vec::new(), validation: Vec::new() };
        for file in files {
            for (number, game) in read_games(file, &samples)?.into_iter().enumerate() {
                if number % validate_every == 0 {
                    dataset.validation.extend(game);
                } else {
                    dataset.training.extend(game);
                }
            }
        }
        Ok(dataset)
    }
}

/// A sample as it is shown to a network once.
pub struct Example<'a, S> {
    pub sample: &'a S,
    /// Whether to apply the game's symmetry to it first. This is true for a random half of the training examples.
    pub flipped: bool,
}

/// A network's loss, as a function of its weights.
pub trait Objective {
    type Sample;
    const NAME: &'static str;
    const BATCH_SIZE: usize;

    /// Returns the sum of the batch's losses, and adds their gradients to `gradients`.
    fn loss(&mut self, batch: &[Example<Self::Sample>], weights: &[f32], gradients: &mut [f32]) -> f32;

    /// Applies weight decay and any bounds, after a step at this learning rate.
    fn regularise(weights: &mut [f32], rate: f32);
}

/// Trains `weights`, and prints the mean losses after each epoch.
pub fn fit<O: Objective>(
    mut objective: O,
    weights: &mut [f32],
    data: &Dataset<O::Sample>,
    epochs: usize,
    settings: AdamSettings,
) -> Result<()> {
    ensure!(epochs == 0 || !data.training.is_empty(), "the games have no positions to train on");
    let mut rng = Rng::with_seed(2);
    let mut gradients = vec![0.0; weights.len()];
    let mut adam = Adam::new(settings, weights.len(), epochs * data.training.len().div_ceil(O::BATCH_SIZE));
    let validation: Vec<_> = data.validation.iter().map(|sample| Example { sample, flipped: false }).collect();
    for epoch in 1..=epochs {
        let mut examples: Vec<_> = data.training.iter().map(|sample| Example { sample, flipped: rng.bool() }).collect();
        rng.shuffle(&mut examples);
        let mut loss = 0.0;
        for batch in examples.chunks(O::BATCH_SIZE) {
            loss += f64::from(objective.loss(batch, weights, &mut gradients));
            let rate = adam.step(weights, &mut gradients);
            O::regularise(weights, rate);
        }

        let batches = validation.chunks(O::BATCH_SIZE);
        let validation_loss: f64 = batches.map(|batch| f64::from(objective.loss(batch, weights, &mut gradients))).sum();
        // The validation games must not reach the next step.
        gradients.fill(0.0);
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
    fn neither_a_game_held_back_nor_an_unfinished_line_is_trained_on() {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, "1000\n1\n3\n1000\n2\n2\n1000\n10").unwrap();
        let data = Dataset::read(&[file.path().into()], 3, |line| Ok(vec![line.parse::<f32>()?])).unwrap();
        let mut weights = [0.0];
        let settings = AdamSettings { rate: 0.05, warmup_steps: 1, square_rate: 0.002, epsilon: 1e-4 };
        fit(Mean, &mut weights, &data, 100, settings).unwrap();
        assert!((weights[0] - 2.0).abs() < 0.05, "{weights:?}");
    }
}
