//! The solver beside the plain one that is its baseline: `cargo bench -p shiziqi-ai --bench solver`.
//!
//! The baseline takes minutes. `-- --alone` leaves it out.

use std::error::Error;
use std::hint::black_box;
use std::time::Instant;

use rayon::prelude::*;
use shiziqi_ai::Stop;
use shiziqi_ai::shiziqi::Solution;
use shiziqi_rules::shiziqi::Board;

const POSITIONS: u64 = 1_599_235_770;

fn main() -> Result<(), Box<dyn Error>> {
    let began = Instant::now();
    let solution = Solution::solve(Board::Standard, &Stop::new(), &|_| ()).ok_or("the solver stopped")?;
    let fast = began.elapsed().as_secs_f64();
    println!("solver: {fast:.1} s on {} threads", rayon::current_num_threads());
    if let Some(peak) =
        std::fs::read_to_string("/proc/self/status").unwrap_or_default().lines().find(|line| line.starts_with("VmHWM"))
    {
        println!("peak memory: {}", peak.trim_start_matches("VmHWM:").trim());
    }
    assert_eq!(solution.census().iter().map(|row| row.wins + row.draws + row.losses).sum::<u64>(), POSITIONS);
    println!("memory, read and written in place: {:.1} GB/s", bandwidth());

    if !std::env::args().any(|argument| argument == "--alone") {
        let began = Instant::now();
        let baseline = Solution::solve_plainly(Board::Standard);
        let plain = began.elapsed().as_secs_f64();
        assert!(baseline == solution, "the two solvers disagree");
        println!("baseline: {plain:.0} s on one thread, with the same values: {:.1} times as long", plain / fast);
    }
    Ok(())
}

/// The bytes that all threads together can read and write back in a second, counting both ways.
fn bandwidth() -> f64 {
    const PASSES: u32 = 10;
    let mut words = vec![1_u64; 1 << 26];
    let began = Instant::now();
    for _ in 0..PASSES {
        black_box(&mut words).par_chunks_mut(1 << 16).for_each(|chunk| chunk.iter_mut().for_each(|word| *word ^= 3));
    }
    2.0 * f64::from(PASSES) * size_of_val(&words[..]) as f64 / began.elapsed().as_secs_f64() / 1e9
}
