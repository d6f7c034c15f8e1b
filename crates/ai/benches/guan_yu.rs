//! How the scripted players fare at Guan Yu's five passes, over 100 seeds: `cargo bench -p shiziqi-ai --bench guan_yu`.

use shiziqi_ai::guan_yu::{Style, play};
use shiziqi_rules::guan_yu::{Difficulty, Journey, Options, PASS_COUNT};
use shiziqi_rules::solo::{SoloGame, TICKS_PER_SECOND};

fn main() {
    println!("player, difficulty: first gate with no retry, finished, with no retry; means of those who finished");
    for (name, style) in [("cutter", Style::CUTTER), ("learner", Style::LEARNER), ("expert", Style::EXPERT)] {
        for difficulty in Difficulty::ALL {
            let games: Vec<Journey> =
                (1..=100).map(|seed| play(Options { difficulty, pass: 0 }, seed, style).game().clone()).collect();
            let first_gates = games.iter().filter(|game| game.results().first().is_some_and(|pass| pass.falls == 0));
            let finished: Vec<&Journey> = games.iter().filter(|game| game.is_over()).collect();
            let clean = finished.iter().filter(|game| game.falls() == 0).count();
            let mean = |value: &dyn Fn(&Journey) -> u32| {
                f64::from(finished.iter().map(|game| value(game)).sum::<u32>()) / finished.len().max(1) as f64
            };
            let hits: Vec<f64> = (0..PASS_COUNT).map(|pass| mean(&|game| game.results()[pass].hits_taken)).collect();
            println!(
                "{name}, {difficulty:?}: {}, {}, {clean}; {:.1} minutes, {:.1} falls, hits in each pass {hits:.1?}",
                first_gates.count(),
                finished.len(),
                mean(&Journey::ticks) / f64::from(60 * TICKS_PER_SECOND),
                mean(&Journey::falls),
            );
        }
    }
}
