//! Makes the five-in-a-row engine's networks and puzzles from its own games. See docs/gomoku-engine.md.

mod contest;
mod games;
mod learning;
mod policy;
mod puzzles;
mod value;

use std::error::Error;
use std::time::Duration;

use shiziqi_rules::gomoku::Rule;

type Done<T = ()> = Result<T, Box<dyn Error + Send + Sync>>;

const USAGE: &str = "usage:
  play RULES WEIGHTS NODES SECONDS SEED > GAMES   play against itself, on one thread
  train FROM TO EPOCHS RATE GAMES...              learn from games; FROM may be missing, for random weights
  match RULES A B MILLISECONDS PAIRS              play one file of weights against another, on two threads
  puzzles GAMES > PUZZLES                         find and prove move-limited puzzles
RULES is freestyle, standard or renju, or several with commas between.";

fn rules(names: &str) -> Done<Vec<Rule>> {
    let named = |name| Rule::ALL.into_iter().find(|rule| rule.to_string() == name).ok_or(USAGE.into());
    names.split(',').map(named).collect()
}

fn main() -> Done {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["play", names, weights, nodes, seconds, seed] => {
            let time = Duration::from_secs(seconds.parse()?);
            games::play(&rules(names)?, &std::fs::read(weights)?, nodes.parse()?, time, seed.parse()?)
        }
        ["train", from, to, epochs, rate, ref files @ ..] => {
            learning::train(from, to, epochs.parse()?, rate.parse()?, files)
        }
        ["match", names, a, b, milliseconds, pairs] => {
            let (weights, time) =
                ([std::fs::read(a)?, std::fs::read(b)?], Duration::from_millis(milliseconds.parse()?));
            contest::play(&rules(names)?, &weights, time, pairs.parse()?)
        }
        ["puzzles", file] => puzzles::mine(&games::read(file)?),
        _ => Err(USAGE.into()),
    }
}
