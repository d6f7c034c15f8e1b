//! Go's computer, its estimate of the score, and outside engines. `docs/go.md` says how they work.

mod board;
#[doc(hidden)]
pub mod coach;
mod computer;
mod counting;
mod external;
mod instinct;
mod ownership;
mod parameters;
mod playout;
mod policy;
#[doc(hidden)]
pub mod problems;
mod search;
mod steps;
mod survey;
mod tactics;
#[cfg(feature = "tuning")]
#[doc(hidden)]
pub mod tuning;

pub use computer::Computer;
pub use external::ExternalEngine;
pub use ownership::Ownership;
pub use search::{Estimate, Line};
pub use steps::LADDER;
#[cfg(feature = "tuning")]
pub(crate) use steps::STYLES;
