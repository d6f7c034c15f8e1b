//! The engine's internals, for `shiziqi-tuning` and the benchmark alone. This module may change in any release.

use super::Computer;
pub use super::board::Board;
pub use super::book::listed_as;
pub use super::evaluation::{BYTE_ONE, SHARE_ONE, TERMS, Weights, feature_count, features, stage_of, term_shares};
use super::kernel::AnyKernel;
use super::parameters::Parameters;
use crate::driver::Parameter;

pub const PARAMETERS: &[Parameter] = Parameters::ALL;

impl Weights {
    /// Takes the values in the order of [`PARAMETERS`].
    pub fn with_parameters(self, values: &[i32]) -> Self {
        Self { parameters: Parameters::of(values), ..self }
    }

    pub fn give_to(self, mut computer: Computer) -> Computer {
        computer.weights = self;
        computer
    }
}

/// A solver for each kind of move generation that this processor can run, slowest first, with its name.
pub fn solvers() -> Vec<(&'static str, Computer)> {
    let solver = |kernel| {
        let mut solver = Computer::solver();
        solver.kernel = kernel;
        solver
    };
    ["portable", "avx2", "avx512"].into_iter().zip(AnyKernel::available().into_iter().map(solver)).collect()
}
