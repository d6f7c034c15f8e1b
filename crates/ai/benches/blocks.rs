//! The bot plays falling blocks through the game's own buttons, with a tick after each, until it has 100,000 lines.

use std::time::Instant;

use shiziqi_ai::blocks::plan;
use shiziqi_rules::blocks::{Blocks, Input, Mode, Options};
use shiziqi_rules::solo::SoloGame;

const LINES: u32 = 100_000;

fn main() {
    println!("seed\tlines\tpieces\thighest row\tseconds");
    for seed in 1..=10 {
        let began = Instant::now();
        let mut game = Blocks::start(Options { mode: Mode::Slow, first_level: 1 }, seed);
        let mut pieces = 0;
        let mut highest = 0;
        while game.lines() < LINES && !game.is_over() {
            for button in plan(&game).buttons {
                game.apply(&Input::Press(button));
                game.apply(&Input::Release(button));
                game.tick();
            }
            pieces += 1;
            highest = highest.max(game.field().rows().iter().filter(|&&row| row != 0).count());
        }
        println!("{seed}\t{}\t{pieces}\t{highest}\t{:.1}", game.lines(), began.elapsed().as_secs_f64());
        assert!(game.lines() >= LINES);
    }
}
