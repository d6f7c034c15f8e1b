//! The game with a fault in it, for checking what a player sees of one: its second move panics.

use std::cell::Cell;

use shiziqi::{Sound, Speaker, Surroundings};

struct Faulty(Cell<bool>);

impl Speaker for Faulty {
    fn play(&self, sound: Sound) {
        assert!(sound != Sound::Move || !self.0.replace(true), "the planted fault");
    }

    fn silence(&self) {}
}

fn main() -> std::process::ExitCode {
    shiziqi::run_in(Surroundings { speaker: Box::new(Faulty(Cell::new(false))), ..Surroundings::of_this_machine() })
}
