use std::error::Error;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use serde::{Deserialize, Serialize};
use shiziqi_rules::Game;

/// A computer player. Its calls take time, so a window makes them on another thread.
pub trait Opponent<G: Game>: Send + Sync {
    /// An action for the seat to move. `seed` varies the play.
    ///
    /// Once `stop` is raised it returns at once, with a legal action that may be a poor one.
    fn choose(&self, game: &G, seed: u64, stop: &Stop) -> Result<G::Action, NoChoice>;

    /// Whether it would take a draw, sitting at `seat`.
    fn accepts_draw(&self, game: &G, seat: G::Seat, stop: &Stop) -> bool;
}

/// Why an opponent gave no action.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum NoChoice {
    #[error("the game is over")]
    GameOver,
    /// An outside engine misbehaved, and so loses.
    #[error(transparent)]
    Forfeit(Forfeit),
    /// Something that it relies on has broken.
    #[error(transparent)]
    Failed(Box<dyn Error + Send + Sync>),
}

/// How an outside engine misbehaved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Forfeit {
    #[error("the engine could not be started, or refused this game")]
    DidNotStart,
    #[error("the engine crashed")]
    Crashed,
    #[error("the engine did not answer in time")]
    Hung,
    #[error("the engine gave no legal move")]
    IllegalMove,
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
