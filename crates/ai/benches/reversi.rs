//! Reversi's solver on the FFO endgames of `../shared`, with every answer checked:
//! `cargo bench -p shiziqi-ai --features tuning --bench reversi -- FIRST LAST THREADS`.
//!
//! Without the numbers it solves 40 to 44 on one thread, with each kind of move generation that the processor has.

use std::error::Error;
use std::num::NonZeroUsize;
use std::time::Instant;

use shiziqi_ai::Stop;
use shiziqi_ai::reversi::tuning::solvers;
use shiziqi_ai::reversi::{Computer, DISC};
use shiziqi_rules::reversi::Reversi;

const ENDGAMES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/reference/reversi/ffo.tsv");

fn main() -> Result<(), Box<dyn Error>> {
    let table = std::fs::read_to_string(ENDGAMES).map_err(|cause| format!("{ENDGAMES}: {cause}"))?;
    let rows: Vec<&str> = table.lines().collect();
    let numbers: Vec<NonZeroUsize> = std::env::args().filter_map(|word| word.parse().ok()).collect();
    if let [first, last, threads] = numbers[..] {
        let rows = rows.get(first.get()..=last.get()).ok_or("there are no such endgames")?;
        return solve_all(rows, || Computer::solver().with_threads(threads));
    }
    for (at, (name, _)) in solvers().into_iter().enumerate() {
        println!("{name}");
        solve_all(&rows[40..=44], || solvers().remove(at).1)?;
    }
    Ok(())
}

/// Each endgame gets a new solver, so its time includes making and clearing the table.
fn solve_all(rows: &[&str], new_solver: impl Fn() -> Computer) -> Result<(), Box<dyn Error>> {
    let began = Instant::now();
    let mut nodes = 0;
    for row in rows {
        let [number, board, side, score, best] = row.split('\t').collect::<Vec<_>>()[..] else {
            return Err(format!("{row} does not have five fields").into());
        };
        let game: Reversi = format!("{board} {side}").parse()?;
        let this_began = Instant::now();
        let solved = new_solver().estimate(&game, &Stop::new()).ok_or("no move")?;
        assert!(solved.is_exact && solved.score == score.parse::<i32>()? * DISC, "{number}: {solved:?}");
        assert!(best.contains(&solved.best.to_string()), "{number}: {solved:?}");
        report(number, solved.nodes, this_began);
        nodes += solved.nodes;
    }
    report("all", nodes, began);
    Ok(())
}

fn report(name: &str, nodes: u64, began: Instant) {
    let seconds = began.elapsed().as_secs_f64();
    let millions = nodes as f64 / 1e6;
    println!("{name:>4}: {seconds:6.2} s, {millions:7.1} million nodes, {:.1} million a second", millions / seconds);
}
