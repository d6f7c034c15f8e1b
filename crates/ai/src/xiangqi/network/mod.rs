//! The static evaluation. Each feature has linear weights, and also feeds a small hidden layer. The sums are updated
//! from those of an earlier position, by the few features that differ.

pub mod features;
pub mod move_features;
pub mod policy;
pub mod scale;
#[cfg(test)]
pub mod tests;

use std::sync::{Arc, LazyLock};

use multiversion::multiversion;
use shiziqi_rules::xiangqi::{Colour, Position};

use super::endings;
use super::parameters::Parameters;
use crate::differences::{differences, place_of};
use features::{FEATURES, Features, MAX_PHASE};
use policy::Policy;
use scale::{SCALES, scale_index};

/// A score of this much means odds of e to 1.
pub const SCORE_SCALE: f32 = 200.0;
/// The number of hidden units for each side.
pub const HIDDEN: usize = 64;
/// The number of a feature's linear weights: its worth in the opening, its worth in the ending, and what it adds to the
/// worth of having the move.
pub const LINEAR: usize = 3;
/// The length of a feature's row: its weights into its own side's units and the other side's, then its linear weights.
pub const ROW: usize = 2 * HIDDEN + LINEAR;
/// The row of the hidden units' biases, with the mover's first.
pub const BIASES: usize = FEATURES;
/// The row of the hidden units' output weights, with the mover's first.
pub const OUTPUTS: usize = FEATURES + 1;
/// The number of rows.
pub const ROWS: usize = FEATURES + 2;
/// The number of the evaluation's weights: the rows, and then the factors of [`scale`].
pub const EVALUATION: usize = ROWS * ROW + SCALES;
/// The little-endian 16-bit numbers in a file: the evaluation's weights, and then the policy's.
#[cfg(feature = "tuning")]
pub const WEIGHTS: usize = EVALUATION + policy::ROWS * policy::WIDTH;
/// The stored value of an input weight of 1.
pub const INPUT_ONE: i16 = 255;
/// The stored value of an output weight of 1.
pub const OUTPUT_ONE: i16 = 64;
/// The stored value of a linear weight of 1.
pub const LINEAR_ONE: i16 = 8 * SCORE_SCALE as i16;
/// The stored value of a factor of 1.
pub const SCALE_ONE: i16 = 128;

/// The 200ths of a score that are left after so many plies with no capture. The side that is ahead thus makes progress.
pub fn fade(quiet_plies: u32) -> i32 {
    200 - quiet_plies.min(120) as i32
}

/// A number for each hidden unit of two sides.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Lanes([[i16; HIDDEN]; 2]);

/// The evaluation's weights, and the policy's.
#[derive(Clone)]
pub struct Network {
    /// By feature. The last, which stands for none, is all zeros.
    lanes: Vec<Lanes>,
    linear: Vec<[i16; LINEAR]>,
    biases: Lanes,
    outputs: Lanes,
    scales: Vec<i16>,
    pub(super) policy: Policy,
    /// The search's constants, which are tuned for these weights.
    pub(super) parameters: Parameters,
}

/// A position's features, and the sums of their weights.
#[derive(Clone, Copy)]
pub struct Accumulator {
    pub features: Features,
    /// The factor that the score was scaled by, out of [`SCALE_ONE`], or `None` if a table gave the score.
    pub scale: Option<i16>,
    /// By colour: the inputs of its hidden units.
    sums: Lanes,
    /// By colour: the sums of its features' linear weights.
    linear: [[i32; LINEAR]; 2],
}

impl Network {
    /// The network that is embedded in the program.
    pub fn built_in() -> Arc<Self> {
        static NETWORK: LazyLock<Arc<Network>> =
            LazyLock::new(|| Arc::new(Network::read(include_bytes!("../../../weights/xiangqi.bin"))));
        NETWORK.clone()
    }

    /// Reads a file of weights. Any that it is too short for are 0.
    pub fn read(file: &[u8]) -> Self {
        use std::array::from_fn;
        let number = |at: usize| file.as_chunks().0.get(at).map_or(0, |&bytes| i16::from_le_bytes(bytes));
        let lanes = |row: usize| Lanes(from_fn(|side| from_fn(|unit| number(row * ROW + side * HIDDEN + unit))));
        let linear = |row: usize| from_fn(|at| number(row * ROW + 2 * HIDDEN + at));
        Self {
            lanes: (0..FEATURES).map(lanes).chain([Accumulator::EMPTY.sums]).collect(),
            linear: (0..FEATURES).map(linear).chain([[0; LINEAR]]).collect(),
            biases: lanes(BIASES),
            outputs: lanes(OUTPUTS),
            scales: (ROWS * ROW..EVALUATION).map(number).collect(),
            policy: Policy::read(|at| number(EVALUATION + at)),
            parameters: Parameters::TUNED,
        }
    }

    /// The score for the side to move, worked out afresh.
    pub fn evaluate(&self, position: &Position) -> i32 {
        { Accumulator::EMPTY }.update(&Accumulator::EMPTY, self, position)
    }
}

impl Accumulator {
    /// That of an empty board.
    pub const EMPTY: Self =
        Self { features: Features::NONE, scale: None, sums: Lanes([[0; HIDDEN]; 2]), linear: [[0; LINEAR]; 2] };

    /// Makes this the accumulator of `position`, and returns the score for the side to move. `earlier` may be that of
    /// any position, but the nearer the quicker.
    #[inline]
    pub fn update(&mut self, earlier: &Self, network: &Network, position: &Position) -> i32 {
        let score = update_with_vectors(self, earlier, network, position);
        let known = if self.features.phase <= endings::MAX_PHASE { endings::score(position, score) } else { None };
        self.scale = self.scale.filter(|_| known.is_none());
        known.unwrap_or(score)
    }

    /// The network's score, in whatever instructions the caller is compiled for.
    #[inline(always)]
    fn compute(&mut self, earlier: &Self, network: &Network, position: &Position) -> i32 {
        self.features.find(position);
        self.sums = earlier.sums;
        self.linear = earlier.linear;
        self.exchange_features(Colour::Red, earlier, network);
        self.exchange_features(Colour::Black, earlier, network);

        let score = self.linear_score(position.turn()) + self.hidden_score(position.turn(), network);
        let leader = if score > 0 { position.turn() } else { !position.turn() };
        let scale = scale_index(position, leader).map_or(SCALE_ONE, |at| network.scales[at]);
        self.scale = Some(scale);
        score * i32::from(scale) / i32::from(SCALE_ONE)
    }

    /// Takes out the weights of a side's earlier features that have gone, and adds those of its new ones.
    #[inline(always)]
    fn exchange_features(&mut self, colour: Colour, earlier: &Self, network: &Network) {
        let side = colour as usize;
        let old = &earlier.features.slots[side];
        let new = &self.features.slots[side];
        let mut changed = differences(old, new);
        let mut own = self.sums.0[side];
        let mut other = self.sums.0[1 - side];
        while changed != 0 {
            let slot = place_of(changed.trailing_zeros());
            let gone = usize::from(old[slot]);
            let come = usize::from(new[slot]);
            let Lanes(minus) = &network.lanes[gone];
            let Lanes(plus) = &network.lanes[come];
            for unit in 0..HIDDEN {
                own[unit] = own[unit].wrapping_add(plus[0][unit]).wrapping_sub(minus[0][unit]);
                other[unit] = other[unit].wrapping_add(plus[1][unit]).wrapping_sub(minus[1][unit]);
            }
            for at in 0..LINEAR {
                self.linear[side][at] += i32::from(network.linear[come][at]) - i32::from(network.linear[gone][at]);
            }
            changed &= changed - 1;
        }
        self.sums.0[side] = own;
        self.sums.0[1 - side] = other;
    }

    #[inline(always)]
    fn linear_score(&self, mover: Colour) -> i32 {
        let own = self.linear[mover as usize];
        let other = self.linear[!mover as usize];
        let phase = self.features.phase;
        let worth = (own[0] - other[0]) * phase + (own[1] - other[1]) * (MAX_PHASE - phase);
        (worth + (own[2] + other[2]) * MAX_PHASE) / (MAX_PHASE * i32::from(LINEAR_ONE) / SCORE_SCALE as i32)
    }

    #[inline(always)]
    fn hidden_score(&self, mover: Colour, network: &Network) -> i32 {
        let mut total = 0_i32;
        for (role, colour) in [mover, !mover].into_iter().enumerate() {
            let sums = &self.sums.0[colour as usize];
            for (unit, sum) in sums.iter().enumerate() {
                let active = sum.wrapping_add(network.biases.0[role][unit]).clamp(0, INPUT_ONE);
                let weighted = active.wrapping_mul(network.outputs.0[role][unit]);
                total = total.wrapping_add(i32::from(weighted) * i32::from(active));
            }
        }
        let one = i32::from(INPUT_ONE);
        total / one * SCORE_SCALE as i32 / (one * i32::from(OUTPUT_ONE))
    }
}

/// NEON needs no choosing: every 64-bit Arm processor has it, so the plain build uses it there.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt+lzcnt"))]
fn update_with_vectors(own: &mut Accumulator, earlier: &Accumulator, network: &Network, position: &Position) -> i32 {
    own.compute(earlier, network, position)
}
