//! Go's playouts and search on one thread, and the memory of a long search:
//! `cargo bench -p shiziqi-ai --features tuning --bench go`. Add `-- SECONDS` for the long search.

use std::time::{Duration, Instant};

use fastrand::Rng;
use shiziqi_ai::go::Computer;
use shiziqi_ai::go::tuning::run_playouts;
use shiziqi_ai::{Level, Stop};
use shiziqi_rules::go::{Go, Position, Rules};

/// The playouts of each run, times the points of its board.
const WORK: usize = 4_000_000;

fn main() {
    for size in [9, 13, 19] {
        let game = Go::new(Position::empty(size), Rules::default());
        let points = game.position().points().len();
        for (name, are_light) in [("light", true), ("real", false)] {
            let count = WORK / points;
            let began = Instant::now();
            let (wins, moves) = run_playouts(&game, count, are_light, &mut Rng::with_seed(1));
            let rate = count as f64 / began.elapsed().as_secs_f64();
            assert!(
                (count / 4..count * 3 / 4).contains(&wins) && moves > count * points,
                "{wins} wins in {moves} moves"
            );
            println!("{size}x{size}: {rate:.0} {name} playouts a second, of {} moves", moves / count);
        }
        search(&game, Duration::from_secs(1));
    }
    if let Some(seconds) = std::env::args().find_map(|word| word.parse().ok()) {
        search(&Go::new(Position::empty(9), Rules::default()), Duration::from_secs(seconds));
    }
}

fn search(game: &Go, time: Duration) {
    let master = Computer::new(Level::Master).with_time(time);
    let began = Instant::now();
    let lines = master.analyse(game, &Stop::new(), &mut |_| ()).map(|estimate| estimate.lines).unwrap_or_default();
    let seconds = began.elapsed().as_secs_f64();
    let playouts: u32 = lines.iter().map(|line| line.visits).sum();
    assert!((0.2..0.8).contains(&lines[0].share), "the empty board is nearly even");
    let megabytes = master.tree_bytes() as f64 / f64::from(1 << 20);
    println!(
        "  a search of {seconds:.0} s: {:.0} playouts a second, a tree of {megabytes:.1} MB",
        f64::from(playouts) / seconds
    );
}
