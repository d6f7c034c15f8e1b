//! Games of an engine against itself, to train on.

use std::fs::File;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::Result;
use fastrand::Rng;

use super::contestant::OwnEngine;
use super::{Effort, GameRecord, Purpose, Trainable};

#[derive(clap::Args)]
pub struct SelfPlayArgs {
    /// `built-in` or a file of weights, with any `,constant=value` after it
    player: String,
    /// The file that the games are added to
    #[arg(long)]
    out: PathBuf,
    /// The nodes to search for each move
    #[arg(long)]
    nodes: u64,
    /// No game is begun after this many seconds
    #[arg(long)]
    seconds: u64,
    /// Give each run its own seed, or it plays the same games
    #[arg(long)]
    seed: u32,
}

impl SelfPlayArgs {
    /// Calls `play` on every core until the time is up, with the file to add a game to.
    pub fn repeat<T: Trainable>(
        &self,
        engine: &T,
        play: impl Fn(&OwnEngine<T>, Effort, &File, &mut Rng) -> Result<()> + Sync,
    ) -> Result<()> {
        let own = OwnEngine::named(engine, &self.player)?;
        let file = GameRecord::open(&self.out)?;
        let began = Instant::now();
        let results = rayon::broadcast(|thread| {
            let mut rng = Rng::with_seed((thread.index() as u64) << 48 | u64::from(self.seed));
            loop {
                play(&own, Effort::Nodes(self.nodes), &file, &mut rng)?;
                if began.elapsed() >= Duration::from_secs(self.seconds) {
                    return Ok(());
                }
            }
        });
        results.into_iter().collect()
    }
}

pub fn run<T: Trainable>(engine: &T, args: &SelfPlayArgs) -> Result<()> {
    args.repeat(engine, |own, effort, file, rng| {
        let start = engine.opening(Purpose::Training, rng);
        engine.play(start, &mut [own.player(effort)], Purpose::Training, rng)?.0.append_to(file)
    })
}
