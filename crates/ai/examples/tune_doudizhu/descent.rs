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
    pub slopes: Skill,
    /// A sum of losses, and how many there are.
    pub loss: (f64, f64),
}

/// The output's weights stay 0, so that instinct begins as Medium plays.
pub fn begin(network: &mut Network, rng: &mut Rng) {
    network.0.fill_with(|| 0.3 * (rng.f32() - 0.5));
    network.0[WIDE * NARROW..UPPER_ROWS * NARROW].fill(0.0);
}

/// Adds to `slopes` the way to raise the answer for these sums, times `pull`, as far down as the first layer's units.
/// Returns the same for those.
#[multiversion(targets("x86_64+avx2"))]
pub fn pull_upper(network: &Network, sums: &Sums, pull: f32, slopes: &mut Network) -> Sums {
    let (units, rows) = (network.upper(sums), network.layers().1);
    let slopes = slopes.0[..UPPER_ROWS * NARROW].as_chunks_mut::<NARROW>().0;
    let pulls: [f32; NARROW] =
        std::array::from_fn(|unit| if units[unit] > 0.0 { pull * rows[WIDE + 1][unit] } else { 0.0 });
    add(&mut slopes[WIDE + 1], &units, pull);
    add(&mut slopes[WIDE], &pulls, 1.0);
    let mut lower = [0.0; WIDE];
    for unit in (0..WIDE).filter(|&unit| sums[unit] > 0.0) {
        add(&mut slopes[unit], &pulls, sums[unit]);
        let lanes: [f32; 8] = std::array::from_fn(|lane| {
            (0..NARROW / 8).map(|part| rows[unit][8 * part + lane] * pulls[8 * part + lane]).sum()
        });
        lower[unit] = lanes.iter().sum();
    }
    lower
}

#[multiversion(targets("x86_64+avx2"))]
pub fn pull_lower(facts: &Facts, pulls: &Sums, slopes: &mut Network) {
    let rows = slopes.0[UPPER_ROWS * NARROW..].as_chunks_mut::<WIDE>().0;
    facts.told.iter().for_each(|&(input, amount)| add(&mut rows[usize::from(input)], pulls, amount));
}

/// Both layers, for an answer that shares no facts.
pub fn pull(network: &Network, facts: &Facts, pull: f32, slopes: &mut Network) {
    pull_lower(facts, &pull_upper(network, &network.add(&[0.0; WIDE], facts), pull, slopes), slopes);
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
    skill: &mut Skill,
    lesson: fn(&Skill, &mut Desk),
    (deals, rate): (usize, f32),
    rng: &mut Rng,
    keep: impl Fn(&mut Skill) -> Done,
) -> Done {
    let blank = || Skill::read(&[]);
    let mut desks =
        [(); DESKS].map(|()| Desk { rng: rng.fork(), planner: Planner::large(), slopes: blank(), loss: (0.0, 0.0) });
    let (mut means, mut squares, steps) = (blank(), blank(), deals.div_ceil(DESKS * DEALS_A_DESK));
    for step in 1..=steps {
        desks.par_iter_mut().for_each(|desk| (0..DEALS_A_DESK).for_each(|_| lesson(skill, desk)));
        let rate = rate * (step as f32 / 300.0).min(1.0) * (1.0 - step as f32 / steps as f32);
        let [first, others @ ..] = &mut desks;
        for (at, network) in networks(skill).into_iter().enumerate() {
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
            keep(skill)?;
        }
    }
    keep(skill)
}
