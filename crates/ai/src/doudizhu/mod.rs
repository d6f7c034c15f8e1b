//! Dou Dizhu's computer. `docs/doudizhu.md` says how it plays.
//!
//! It decides from a [`SeatView`](shiziqi_rules::doudizhu::SeatView) alone, and so cannot see another hand.

mod computer;
mod determinise;
mod hand_inference;
mod model;
mod network;
mod observation;
mod plan;
mod policy;
mod rollout;
mod sampling;
mod value;

pub use computer::{Computer, LowestPlay, hints};

/// The networks and their inputs, for `shiziqi-tuning` alone. This module may change in any release.
#[cfg(feature = "tuning")]
pub mod tuning {
    pub use super::hand_inference::SeatHistory;
    pub use super::model::Model;
    pub use super::network::{Accumulator, Features, HIDDEN_1, HIDDEN_2, LAYER_2_ROWS, Network, ONE};
    pub use super::plan::Planner;
    pub use super::policy::{Policy, observation_features, option_features};
    pub use super::rollout::Rollout;
    pub use super::value::ValueNetwork;
}
