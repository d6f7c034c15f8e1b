//! The search's speed on one core, and how soon it obeys a stop: `cargo bench -p shiziqi-ai --bench search`.

use std::error::Error;
use std::time::{Duration, Instant};

use shiziqi_ai::shiziqi::Computer;
use shiziqi_ai::{Level, Stop};
use shiziqi_rules::Game;
use shiziqi_rules::shiziqi::Shiziqi;

const POSITIONS: [&str; 5] = [
    "wwwww/...../...../...../bbbbb b",
    "w.w.w/.w.w./...../.bb../b..bb b",
    "..w../ww.w./b...w/.bb../...bb w",
    ".w.../..ww./w..../.bb.b/..b.. b",
    "wwww/..../..../bbbb b",
];

fn main() -> Result<(), Box<dyn Error>> {
    let master = Computer::new(Level::Master);
    let mut nodes = 0;
    let mut spent = Duration::ZERO;
    let mut longest = Duration::ZERO;
    let mut slowest_stop = Duration::ZERO;
    for text in POSITIONS {
        let game: Shiziqi = text.parse()?;
        let began = Instant::now();
        let estimate = master.think(&game, 1, &Stop::new()).ok_or("no move")?;
        let took = began.elapsed();
        assert!(game.actions().contains(&estimate.best));
        println!("{text:32} depth {:2}, {:5.1} million nodes a second", estimate.depth, rate(estimate.nodes, took));
        nodes += estimate.nodes;
        spent += took;
        longest = longest.max(took);
        slowest_stop = slowest_stop.max(time_to_stop(&master, &game));
    }
    println!("overall: {:.1} million nodes a second", rate(nodes, spent));
    println!("longest move: {longest:.0?}; slowest stop: {slowest_stop:.1?}");
    Ok(())
}

fn rate(nodes: u64, took: Duration) -> f64 {
    nodes as f64 / took.as_secs_f64() / 1e6
}

fn time_to_stop(computer: &Computer, game: &Shiziqi) -> Duration {
    let stop = Stop::new();
    let raised = std::thread::scope(|scope| {
        scope.spawn(|| computer.think(game, 1, &stop));
        std::thread::sleep(Duration::from_millis(100));
        stop.raise();
        Instant::now()
    });
    raised.elapsed()
}
