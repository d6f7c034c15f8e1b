//! The engine's internals, for `shiziqi-tuning` alone. This module may change in any release.

use std::sync::Arc;

use super::Computer;
pub use super::book::listed_as;
pub use super::endings::{BLOCK, Material, PLIES_PER_GRADE};
use super::network::Network;
pub use super::network::features::{FEATURES, Features, MAX_PHASE, NO_FEATURE, PIECE_SQUARE};
pub use super::network::move_features::{CAUSES, MoveFeatures, each_quiet_move};
pub use super::network::policy;
pub use super::network::scale::{SCALES, scale_index};
pub use super::network::{
    BIASES, EVALUATION, HIDDEN, INPUT_ONE, LINEAR_ONE, OUTPUT_ONE, OUTPUTS, ROW, ROWS, SCALE_ONE, SCORE_SCALE, WEIGHTS,
    fade,
};
use super::parameters::Parameters;
use crate::driver::Parameter;

pub const PARAMETERS: &[Parameter] = Parameters::ALL;

/// A network, with the constants that it is searched with.
#[derive(Clone)]
pub struct Weights(Arc<Network>);

impl Weights {
    pub fn built_in() -> Self {
        Self(Network::built_in())
    }

    pub fn read(file: &[u8]) -> Self {
        Self(Arc::new(Network::read(file)))
    }

    /// Takes the values in the order of [`PARAMETERS`].
    pub fn with_parameters(mut self, values: &[i32]) -> Self {
        Arc::make_mut(&mut self.0).parameters = Parameters::of(values);
        self
    }

    pub fn give_to(self, mut computer: Computer) -> Computer {
        computer.network = self.0;
        computer
    }
}
