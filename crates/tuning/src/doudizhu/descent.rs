//! Gradient ascent with Adam, on the lessons of a few deals at a time.

use fastrand::Rng;
use multiversion::multiversion;
use rayon::prelude::*;
use shiziqi_ai::doudizhu::tuning::*;

use crate::{Done, networks};

/// A step learns from so many desks, each of which plays so many deals.
const DESKS: usize = 2;
const DEALS_A_DESK: usize = 32;
const REPORTS: usize = 20;
/// What 16 bits can hold.
const MAX_WEIGHT: f32 = i16::MAX as f32 / ONE;

/// Where one thread plays and learns.
pub struct Desk {
    pub rng: Rng,
    pub planner: Planner,
    /// The way to change each weight.
    pub slopes: Model,
    /// A sum of losses, and how many there are.
    pub loss: (f64, f64),
}

/// The output's weights stay 0, so that instinct begins as Medium plays.
pub fn begin(network: &mut Network, rng: &mut Rng) {
    network.0.fill_with(|| 0.3 * (rng.f32() - 0.5));
    network.0[HIDDEN_1 * HIDDEN_2..LAYER_2_ROWS * HIDDEN_2].fill(0.0);
}

/// Adds to `slopes` the way to raise the answer for these sums, times `pull`, as far down as the first layer's units.
/// Returns the same for those.
#[multiversion(targets("x86_64+avx2"))]
pub fn pull_upper(network: &Network, sums: &Accumulator, pull: f32, slopes: &mut Network) -> Accumulator {
    let (units, rows) = (network.layer_2(sums), network.layers().1);
    let slopes = slopes.0[..LAYER_2_ROWS * HIDDEN_2].as_chunks_mut::<HIDDEN_2>().0;
    let pulls: [f32; HIDDEN_2] =
        std::array::from_fn(|unit| if units[unit] > 0.0 { pull * rows[HIDDEN_1 + 1][unit] } else { 0.0 });
    add(&mut slopes[HIDDEN_1 + 1], &units, pull);
    add(&mut slopes[HIDDEN_1], &pulls, 1.0);
    let mut layer_1 = [0.0; HIDDEN_1];
    for unit in (0..HIDDEN_1).filter(|&unit| sums[unit] > 0.0) {
        add(&mut slopes[unit], &pulls, sums[unit]);
        let lanes: [f32; 8] = std::array::from_fn(|lane| {
            (0..HIDDEN_2 / 8).map(|part| rows[unit][8 * part + lane] * pulls[8 * part + lane]).sum()
        });
        layer_1[unit] = lanes.iter().sum();
    }
    layer_1
}

#[multiversion(targets("x86_64+avx2"))]
pub fn pull_lower(features: &Features, pulls: &Accumulator, slopes: &mut Network) {
    let rows = slopes.0[LAYER_2_ROWS * HIDDEN_2..].as_chunks_mut::<HIDDEN_1>().0;
    features.active.iter().for_each(|&(input, amount)| add(&mut rows[usize::from(input)], pulls, amount));
}

/// Both layers, for an answer that shares no facts.
pub fn pull(network: &Network, features: &Features, pull: f32, slopes: &mut Network) {
    pull_lower(features, &pull_upper(network, &network.add(&[0.0; HIDDEN_1], features), pull, slopes), slopes);
}

#[inline(always)]
pub fn add<const N: usize>(sums: &mut [f32; N], parts: &[f32; N], factor: f32) {
    sums.iter_mut().zip(parts).for_each(|(sum, part)| *sum += factor * part);
}

/// `moments` are the running means of each slope and of its square. The slopes are used up.
#[multiversion(targets("x86_64+avx2"))]
fn climb(weights: &mut [f32], slopes: &mut [f32], [means, squares]: [&mut [f32]; 2], rate: f32) {
    for ((weight, slope), (mean, square)) in weights.iter_mut().zip(slopes).zip(means.iter_mut().zip(squares)) {
        // The tiny terms keep these from fading into denormal numbers, which are very slow.
        *mean += 0.1 * (*slope - *mean) + 1e-20;
        *square += 0.002 * (*slope * *slope + 1e-12 - *square);
        *weight = (*weight + rate * (*mean / (square.sqrt() + 1e-2)).clamp(-3.0, 3.0)).clamp(-MAX_WEIGHT, MAX_WEIGHT);
        *slope = 0.0;
    }
}

/// The rate falls to nothing by the last deal. `keep` is given the skill now and then, and at the end.
pub fn run(
    model: &mut Model,
    lesson: fn(&Model, &mut Desk),
    (deals, rate): (usize, f32),
    rng: &mut Rng,
    keep: impl Fn(&mut Model) -> Done,
) -> Done {
    let blank = || Model::read(&[]);
    let mut desks =
        [(); DESKS].map(|()| Desk { rng: rng.fork(), planner: Planner::large(), slopes: blank(), loss: (0.0, 0.0) });
    let (mut means, mut squares, steps) = (blank(), blank(), deals.div_ceil(DESKS * DEALS_A_DESK));
    for step in 1..=steps {
        desks.par_iter_mut().for_each(|desk| (0..DEALS_A_DESK).for_each(|_| lesson(model, desk)));
        let rate = rate * (step as f32 / 300.0).min(1.0) * (1.0 - step as f32 / steps as f32);
        let [first, others @ ..] = &mut desks;
        for (at, network) in networks(model).into_iter().enumerate() {
            let slopes = &mut networks(&mut first.slopes)[at].0;
            for other in others.iter_mut() {
                slopes
                    .iter_mut()
                    .zip(&mut networks(&mut other.slopes)[at].0)
                    .for_each(|(sum, part)| *sum += std::mem::take(part));
            }
            climb(&mut network.0, slopes, [&mut networks(&mut means)[at].0, &mut networks(&mut squares)[at].0], rate);
        }
        if step % steps.div_ceil(REPORTS) == 0 {
            let (sum, count) = std::mem::take(&mut desks[0].loss);
            eprintln!("{} deals: loss {:.4}", step * DESKS * DEALS_A_DESK, sum / count);
            keep(model)?;
        }
    }
    keep(model)
}
