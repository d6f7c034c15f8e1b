//! The five-in-a-row search's speed on one thread and on two: `cargo bench -p shiziqi-ai --bench gomoku`.

use std::error::Error;
use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use shiziqi_ai::gomoku::Computer;
use shiziqi_ai::{Level, Stop};
use shiziqi_rules::Game;
use shiziqi_rules::gomoku::{Action, Gomoku};

const OPENINGS: [&str; 3] = ["freestyle h8 h9 j10 i7 g9", "standard h8 i9 j10 i7 i8", "renju h8 h9 j10 i7 g9"];
const MOVES: usize = 24;

fn main() -> Result<(), Box<dyn Error>> {
    [1, 2].into_iter().filter_map(NonZeroUsize::new).try_for_each(measure)
}

/// Master plays on from each opening against itself, so the positions run from quiet to sharp.
fn measure(threads: NonZeroUsize) -> Result<(), Box<dyn Error>> {
    for opening in OPENINGS {
        let mut game = opening.parse::<Gomoku>()?;
        let master = Computer::new(Level::Master).with_time(Duration::from_millis(100)).with_threads(threads);
        let began = Instant::now();
        let mut nodes = 0;
        let mut depths = Vec::new();
        while depths.len() < MOVES && game.outcome().is_none() {
            let estimate =
                master.analyse(game.position(), game.stones(), &Stop::new(), &mut |_| ()).ok_or("no move")?;
            assert!(game.actions().contains(&Action::Place(estimate.best)));
            game.apply(Action::Place(estimate.best))?;
            nodes += estimate.nodes;
            depths.push(estimate.depth);
        }
        depths.sort_unstable();
        let rule = game.position().rule();
        let speed = nodes as f64 / began.elapsed().as_secs_f64() / 1e6;
        println!(
            "{rule} on {threads}: {speed:.2} million nodes a second, and a median depth of {} in 0.1 s",
            depths[depths.len() / 2]
        );
    }
    Ok(())
}
