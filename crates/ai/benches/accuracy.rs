//! How often each opponent keeps the value in critical positions: those not lost, where at most half of the moves
//! keep it. `cargo bench -p shiziqi-ai --bench accuracy [-- FILE]`
//!
//! The positions are the first column of FILE, or else random ones with three to five stones a side.

use std::error::Error;
use std::time::Duration;

use fastrand::Rng;
use shiziqi_ai::shiziqi::{Computer, Solution, StoneCounter};
use shiziqi_ai::{Level, Opponent, Stop};
use shiziqi_rules::shiziqi::{Board, Move, Point, Position, Shiziqi, Side};

const RANDOM_POSITIONS: usize = 500;

fn main() -> Result<(), Box<dyn Error>> {
    let solutions: Vec<Solution> =
        Board::ALL.into_iter().filter_map(|board| Solution::solve(board, &Stop::new(), &|_| ())).collect();
    let sign = |position: &Position| solutions.iter().find_map(|solution| Some(solution.value(position)?.sign()));
    let critical = |position: Position| {
        let keeps = |mv: &Move| position.after(*mv).ok().and_then(|next| sign(&next)).map(|s| -s) == sign(&position);
        let keeping: Vec<Move> = position.moves().into_iter().filter(keeps).collect();
        (sign(&position) >= Some(0) && 2 * keeping.len() <= position.moves().len()).then_some((position, keeping))
    };
    let mut rng = Rng::with_seed(2);
    let cases: Vec<_> = match std::env::args().skip(1).find(|argument| !argument.starts_with('-')) {
        Some(file) => {
            let text = std::fs::read_to_string(file)?;
            text.lines().filter_map(|line| line.split('\t').next()?.parse().ok()).filter_map(critical).collect()
        }
        None => std::iter::from_fn(|| random_position(&mut rng)).filter_map(critical).take(RANDOM_POSITIONS).collect(),
    };
    assert!(!cases.is_empty(), "no critical position");

    let master = Computer::new(Level::Master).with_time(Duration::from_millis(200));
    let opponents: [(&str, &dyn Opponent<Shiziqi>); 4] = [
        ("six-ply stone counter", &StoneCounter::new(6)),
        ("nine-ply stone counter", &StoneCounter::new(9)),
        ("Hard", &Computer::new(Level::Hard)),
        ("Master at 200 ms", &master),
    ];
    for (name, opponent) in opponents {
        let mut kept = 0;
        for (position, keeping) in &cases {
            kept += usize::from(keeping.contains(&opponent.choose(&Shiziqi::new(*position), 1, &Stop::new())?));
        }
        println!("{name}: {kept} of {} ({:.1}%)", cases.len(), 100.0 * kept as f64 / cases.len() as f64);
    }
    Ok(())
}

fn random_position(rng: &mut Rng) -> Option<Position> {
    let mut points: Vec<Point> = Board::Standard.points().iter().collect();
    rng.shuffle(&mut points);
    let mut take = || points.drain(..rng.usize(3..=5)).collect();
    Position::new(Board::Standard, take(), take(), Side::Black).ok()
}
