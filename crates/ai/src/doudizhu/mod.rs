//! Dou Dizhu's computer. `docs/doudizhu.md` says how it plays.
//!
//! It decides from a [`SeatView`](shiziqi_rules::doudizhu::SeatView) alone, and so cannot see another hand.

mod computer;
mod instinct;
mod plan;
mod sampling;
mod trial;

pub use computer::{Computer, LowestPlay, hints};

/// For the tuning tool alone. It may change in any release.
#[cfg(feature = "tuning")]
pub mod tuning {
    pub use super::instinct::{Candidate, FEATURES, Instinct, Weights};
    pub use super::plan::Planner;
    pub use super::trial::Trial;
}
