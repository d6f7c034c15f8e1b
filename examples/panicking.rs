//! The game with a fault in it, for checking what a player sees of one: its second move panics.

use std::cell::Cell;

use shiziqi::{Platform, Sound, Speaker};

struct Faulty(Cell<bool>);

impl Speaker for Faulty {
    fn play(&self, sound: Sound, _: f32) {
        assert!(sound != Sound::Move || !self.0.replace(true), "the planted fault");
    }

    fn silence(&self) {}
}

fn main() -> std::process::ExitCode {
    shiziqi::run_in(Platform { speaker: Box::new(Faulty(Cell::new(false))), ..Platform::of_this_machine() })
}
