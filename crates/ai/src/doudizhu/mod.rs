//! Dou Dizhu's computer. `docs/doudizhu.md` says how it plays.
//!
//! It decides from a [`SeatView`](shiziqi_rules::doudizhu::SeatView) alone, and so cannot see another hand.

mod computer;
mod guess;
mod instinct;
mod judge;
mod network;
mod plan;
mod sampling;
mod situation;
mod skill;
mod tells;
mod trial;

pub use computer::{Computer, LowestPlay, hints};

/// For the tuning tool alone. It may change in any release.
#[cfg(feature = "tuning")]
pub mod tuning {
    pub use super::instinct::{Instinct, option_facts, situation_facts};
    pub use super::judge::Judge;
    pub use super::network::{Facts, NARROW, Network, ONE, Sums, UPPER_ROWS, WIDE, sigmoid};
    pub use super::plan::Planner;
    pub use super::skill::Skill;
    pub use super::tells::Conduct;
    pub use super::trial::Trial;
}
