//! Fits the network to the solved values, by squared error.

use fastrand::Rng;
use multiversion::multiversion;
use shiziqi_ai::shiziqi::Solution;
use shiziqi_ai::shiziqi::tuning::{CEILING, FEATURES, MATERIALS, UNIT, WIDTH, each_feature, material};
use shiziqi_rules::shiziqi::Bitboards;

use super::samples::Sampler;
use crate::math::{add_scaled, dot};
use crate::optimiser::{Adam, AdamSettings};

const BATCH_SIZE: usize = 1024;
const REPORTS: usize = 20;
/// The largest weight that fits in a signed byte. Hidden sums are clipped at the same value.
const MAX_WEIGHT: f32 = CEILING as f32 / UNIT as f32;

/// The network is a vector for each feature, and then an output vector for each material.
type Vector = [f32; WIDTH];

/// Returns the contents of a file of weights.
pub fn train(solution: Solution, samples: usize, rate: f32) -> Vec<u8> {
    let mut rng = Rng::with_seed(1);
    let mut weights = initial_weights(&mut rng);
    let mut gradients = vec![[0.0; WIDTH]; weights.len()];
    let mut sampler = Sampler::new(solution, rng);
    let steps = samples.div_ceil(BATCH_SIZE);
    let settings = AdamSettings { rate, warmup_steps: 200, square_rate: 0.002, epsilon: 1e-3 };
    let mut adam = Adam::new(settings, weights.len() * WIDTH, steps);
    let steps_between_reports = steps.div_ceil(REPORTS);
    let mut squared_errors = 0.0;
    for step in 1..=steps {
        for _ in 0..BATCH_SIZE {
            let (stones, target) = sampler.sample();
            squared_errors += f64::from(backpropagate(&weights, stones, target, &mut gradients));
        }
        adam.step(weights.as_flattened_mut(), gradients.as_flattened_mut());
        for weight in weights.as_flattened_mut() {
            *weight = weight.clamp(-MAX_WEIGHT, MAX_WEIGHT);
        }
        if (steps - step).is_multiple_of(steps_between_reports) {
            let error = (squared_errors / (step.min(steps_between_reports) * BATCH_SIZE) as f64).sqrt();
            eprintln!("{} positions: RMS error {error:.4}", step * BATCH_SIZE);
            squared_errors = 0.0;
        }
    }
    weights.as_flattened().iter().map(|weight| ((weight * f32::from(UNIT)).round() as i8).cast_unsigned()).collect()
}

/// Every position has one material feature, so those serve as biases. They start high enough to keep each unit active.
fn initial_weights(rng: &mut Rng) -> Vec<Vector> {
    let vector = |feature| {
        let bias = if feature < MATERIALS { 0.3 } else { 0.0 };
        std::array::from_fn(|_| bias + 0.2 * (rng.f32() - 0.5))
    };
    (0..FEATURES + MATERIALS).map(vector).collect()
}

/// Returns one position's squared error, and adds its gradient to `gradients`.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn backpropagate(weights: &[Vector], stones: Bitboards, target: f32, gradients: &mut [Vector]) -> f32 {
    let mut sums = [0.0; WIDTH];
    each_feature(stones, |feature| add_scaled(&mut sums, &weights[feature], 1.0));
    let hidden = sums.map(|sum| sum.clamp(0.0, MAX_WEIGHT));
    let output = FEATURES + material(stones);
    let error = dot(&hidden, &weights[output]) - target;

    let slopes: Vector =
        std::array::from_fn(|unit| if hidden[unit] == sums[unit] { weights[output][unit] } else { 0.0 });
    add_scaled(&mut gradients[output], &hidden, error);
    each_feature(stones, |feature| add_scaled(&mut gradients[feature], &slopes, error));
    error * error
}
