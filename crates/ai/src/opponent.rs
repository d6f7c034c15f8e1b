use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use shiziqi_rules::Game;

/// A computer player. Its calls take time, so a window makes them on another thread.
pub trait Opponent<G: Game>: Send + Sync {
    /// An action for the seat to move, or `None` if the game is over. `seed` varies the play.
    ///
    /// Once `stop` is raised it returns at once, with a legal action that may be a poor one.
    fn choose(&self, game: &G, seed: u64, stop: &Stop) -> Option<G::Action>;

    /// Whether it would take a draw, sitting at `seat`.
    fn accepts_draw(&self, game: &G, seat: G::Seat, stop: &Stop) -> bool;
}

/// Tells work on another thread to end. Clones share one signal.
#[derive(Clone, Debug, Default)]
pub struct Stop(Arc<AtomicBool>);

impl Stop {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn raise(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn is_raised(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}
