//! The value and the policy: two small networks over line patterns, trained on the engine's own games.

pub mod layout;
mod policy;
#[cfg(test)]
mod tests;
mod value;

use std::array::from_fn;
use std::sync::{Arc, OnceLock};

use shiziqi_rules::gomoku::Rule;

use super::board::{Cell, Cells, SearchBoard};
use super::parameters::Parameters;
use layout::{POLICY, VALUE};
pub use policy::PRIOR_SCALE;
use policy::Policy;
use value::ValueNetwork;
pub use value::{Accumulator, MAX_EVAL, SCORE_SCALE, Value};

/// Freestyle's and standard's weights, and then Renju's.
const FILES: [&[u8]; 2] = [include_bytes!("../../../weights/gomoku.bin"), include_bytes!("../../../weights/renju.bin")];

#[derive(Clone)]
pub struct Network {
    pub value: ValueNetwork,
    policies: [Policy; 2],
    /// The search's constants, which are tuned for these weights.
    pub parameters: Parameters,
}

impl Network {
    pub fn of(rule: Rule) -> Arc<Self> {
        static NETWORKS: [OnceLock<Arc<Network>>; 2] = [const { OnceLock::new() }; 2];
        let which = usize::from(rule == Rule::Renju);
        NETWORKS[which].get_or_init(|| Arc::new(Self::read(FILES[which]))).clone()
    }

    /// Reads a file of weights. Any that it lacks are 0.
    pub fn read(file: &[u8]) -> Self {
        let weights = layout::read_weights(file);
        Self {
            value: ValueNetwork::new(&weights),
            policies: from_fn(|side| Policy::new(&weights[VALUE + side * POLICY..])),
            parameters: Parameters::TUNED,
        }
    }

    /// Adds each of `cells` to `moves`, with its prior for the side to move.
    #[inline]
    pub fn score_moves(&self, board: &SearchBoard, cells: Cells, moves: &mut Vec<(Cell, i32)>) {
        self.policies[board.turn as usize].score_moves(board, cells, moves);
    }
}
