//! How long tours take to build, and hints to find.

use std::time::{Duration, Instant};

use shiziqi_rules::solo::SoloGame;
use shiziqi_rules::tour::{Board, Construction, Input, Options, Tour, count_tours};

const GAMES: usize = 200;

fn main() {
    println!("board\tms\tns a square");
    for (rows, columns, closed) in [
        (250, 250, true),
        (500, 500, true),
        (1000, 1000, true),
        (2000, 2000, true),
        (999, 1001, false),
        (3, 333_334, true),
        (4, 250_000, false),
        (5, 200_000, true),
    ] {
        time_construction(Board { rows, columns, closed });
    }

    println!("\nboard\tclosed\thints\tmean ms\tworst ms");
    for options in Options::ladder().filter(|options| options.board().squares() > 40) {
        time_hints(options);
    }

    let began = Instant::now();
    assert_eq!(count_tours(Board { rows: 6, columns: 7, closed: true }), 1_067_638);
    println!("\n6×7 has 1,067,638 closed tours, counted in {:.1?}", began.elapsed());
}

fn time_construction(board: Board) {
    let mut times = Vec::new();
    for _ in 0..5 {
        let began = Instant::now();
        let order = Construction::new(board).map(|built| built.order).unwrap_or_default();
        times.push(began.elapsed().as_secs_f64());
        let mut sorted = order.clone();
        sorted.sort_unstable();
        assert!(sorted.into_iter().eq(0..board.squares() as u32));
        assert!(order.windows(2).all(|pair| board.is_leap(pair[0] as usize, pair[1] as usize)));
    }
    times.sort_by(f64::total_cmp);
    println!("{}×{}\t{:.1}\t{:.0}", board.rows, board.columns, times[2] * 1e3, times[2] * 1e9 / board.squares() as f64);
}

/// The player moves at random, and goes back whenever the tour can no longer be finished.
fn time_hints(options: Options) {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut times: Vec<Duration> = Vec::new();
    for _ in 0..GAMES {
        let mut tour = Tour::start(options, 0);
        while let Some(square) = rng.choice(tour.moves()) {
            tour.apply(&Input::Visit(square));
            let began = Instant::now();
            let outlook = tour.outlook();
            times.push(began.elapsed());
            assert_eq!(outlook.tour.len(), options.board().squares());
            tour.apply(&Input::BackTo(outlook.sound_length));
        }
        assert!(tour.is_over());
    }
    let Board { rows, columns, closed } = options.board();
    let mean = times.iter().sum::<Duration>().as_secs_f64() * 1e3 / times.len() as f64;
    let worst = times.iter().max().map_or(0.0, Duration::as_secs_f64) * 1e3;
    println!("{rows}×{columns}\t{closed}\t{}\t{mean:.2}\t{worst:.1}", times.len());
}
