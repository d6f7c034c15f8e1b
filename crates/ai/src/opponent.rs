use std::error::Error;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use serde::{Deserialize, Serialize};
use shiziqi_rules::Game;

use crate::ClockReading;

/// A computer player. Its calls take time, so a window makes them on another thread.
pub trait Opponent<G: Game>: Send + Sync {
    /// Chooses an action for the seat to move. `seed` varies the play.
    ///
    /// Once `stop` is raised this returns at once, with a legal action that may be a poor one.
    fn choose(&self, game: &G, seed: u64, stop: &Stop) -> Result<G::Action, NoChoice>;

    /// Chooses an action in a game with a clock. By default the clock is ignored.
    fn choose_with_clock(&self, game: &G, _clock: ClockReading, seed: u64, stop: &Stop) -> Result<G::Action, NoChoice> {
        self.choose(game, seed, stop)
    }

    /// Chooses an action, on the clock if there is one, or returns `None` to resign. By default it never resigns.
    fn choose_or_resign(
        &self,
        game: &G,
        clock: Option<ClockReading>,
        seed: u64,
        stop: &Stop,
    ) -> Result<Option<G::Action>, NoChoice> {
        match clock {
            Some(clock) => self.choose_with_clock(game, clock, seed, stop).map(Some),
            None => self.choose(game, seed, stop).map(Some),
        }
    }

    /// Whether this opponent would take a draw, sitting at `seat`.
    fn accepts_draw(&self, game: &G, seat: G::Seat, stop: &Stop) -> bool;

    /// What an external engine printed last, as one short line to quote beside its [`Forfeit`].
    ///
    /// This returns at once, even while the engine thinks. A built-in opponent prints nothing.
    fn last_output(&self) -> Option<String> {
        None
    }
}

/// Why an opponent gave no action.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum NoChoice {
    /// The game is over, so there is nothing to choose.
    #[error("the game is over")]
    GameOver,
    /// An external engine misbehaved, and so loses.
    #[error(transparent)]
    Forfeit(Forfeit),
    /// Something that the opponent relies on has broken, such as a tablebase file.
    #[error(transparent)]
    Failed(Box<dyn Error + Send + Sync>),
}

/// How an external engine misbehaved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Forfeit {
    /// The engine could not be started, or refused the game.
    #[error("the engine could not be started, or refused this game")]
    DidNotStart,
    /// The engine's process ended or closed its output.
    #[error("the engine crashed")]
    Crashed,
    /// The engine did not answer in time.
    #[error("the engine did not answer in time")]
    Hung,
    /// The engine's answer was not a legal move.
    #[error("the engine gave no legal move")]
    IllegalMove,
}

/// Tells work on another thread to end. Clones share one signal.
#[derive(Clone, Debug, Default)]
pub struct Stop(Arc<AtomicBool>);

impl Stop {
    /// Makes a signal that has not been raised.
    pub fn new() -> Self {
        Self::default()
    }

    /// Asks all work that watches this signal to end. A signal cannot be lowered again.
    pub fn raise(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether this signal, or any clone of it, has been raised.
    pub fn is_raised(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}
