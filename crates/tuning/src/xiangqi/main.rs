//! Makes the Xiangqi engine's evaluation from its own games. See docs/xiangqi.md.

mod games;
mod learning;

use std::error::Error;
use std::sync::Arc;
use std::time::Duration;

use shiziqi_ai::xiangqi::tuning::Network;

type Done<T = ()> = Result<T, Box<dyn Error + Send + Sync>>;

const USAGE: &str = "usage:
  play WEIGHTS NODES SECONDS SEED > GAMES   play against itself, on one thread
  train FROM TO EPOCHS RATE GAMES...        learn from games; FROM may be missing, for the pieces' usual worths
  match A B NODES PAIRS                     play one file of weights against another";

fn network(file: &str) -> Done<Arc<Network>> {
    Ok(Arc::new(Network::read(&std::fs::read(file)?)))
}

fn main() -> Done {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["play", weights, nodes, seconds, seed] => {
            games::self_play(&network(weights)?, nodes.parse()?, Duration::from_secs(seconds.parse()?), seed.parse()?)
        }
        ["train", from, to, epochs, rate, ref files @ ..] => {
            learning::train(from, to, epochs.parse()?, rate.parse()?, files)
        }
        ["match", a, b, nodes, pairs] => games::contest(&[network(a)?, network(b)?], nodes.parse()?, pairs.parse()?),
        _ => Err(USAGE.into()),
    }
}
