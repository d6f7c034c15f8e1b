//! Reversi's computer and endgame solver. `docs/reversi.md` says how they work.

mod board;
mod book;
#[doc(hidden)]
pub mod coach;
mod computer;
mod evaluation;
mod external;
#[doc(hidden)]
pub mod ideas;
mod kernel;
mod learner;
mod openings;
mod parameters;
mod search;
mod stability;
mod steps;
mod symmetry;
#[cfg(feature = "tuning")]
#[doc(hidden)]
pub mod tuning;

pub use computer::{Computer, Estimate};
pub use external::ExternalEngine;
#[doc(hidden)]
pub use openings::{even_opening, even_openings, is_even_opening, moves_to_even_opening};
pub use steps::LADDER;
#[cfg(feature = "tuning")]
pub(crate) use steps::STYLES;

/// A lead of one disc at the end of the game, in the units of a score.
pub const DISC: i32 = 100;
