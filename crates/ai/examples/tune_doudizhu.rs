//! Teaches Dou Dizhu's instinct by self-play: a play that was tried is made likelier if its side then won.
//!
//! `cargo run --release -p shiziqi-ai --features tuning --example tune_doudizhu -- DEALS FILE`

use std::error::Error;

use fastrand::Rng;
use rayon::prelude::*;
use shiziqi_ai::doudizhu::tuning::{FEATURES, Instinct, Planner, Trial, Weights};
use shiziqi_rules::Game;
use shiziqi_rules::doudizhu::{Action, Deal, Play, Scoring, Seat, Series};

const BATCH: usize = 250;
/// Each deal is played this often, and a result counts only by how it differs from the others on the same cards.
const REPLAYS: usize = 4;
const RATE: f32 = 0.12;
const NONE: Weights = [[0.0; FEATURES]; _];

/// The landlord is the better of two hands, as it tends to be after bidding.
fn trial(rng: &mut Rng, planner: &mut Planner) -> Option<Trial> {
    let mut deal = Deal::shuffled(Series::new(Scoring::Stakes, 0), &mut || rng.u64(..));
    let mut cost = |on| Some(planner.cost(deal.hand(deal.turn().after(on))?.ranks()));
    if cost(1)? < cost(0)? {
        deal.apply(Action::Pass).ok()?;
    }
    deal.apply(Action::Bid(3)).ok()?;
    let hands = Seat::ALL.map(|seat| deal.hand(seat).map(|hand| hand.ranks()).unwrap_or_default());
    Some(Trial { hands, landlord: deal.turn(), turn: deal.turn(), to_beat: None })
}

fn add(sums: &mut [f32], parts: &[f32], factor: f32) {
    sums.iter_mut().zip(parts).for_each(|(sum, part)| *sum += factor * part);
}

/// Whether the landlord won, and the way to change the weights that makes the landlord's plays likelier and the farmers' less so.
fn explore(mut trial: Trial, instinct: &Instinct, rng: &mut Rng, planner: &mut Planner) -> (bool, Weights) {
    let (mut slope, mut options) = (NONE, Vec::<(f32, Option<(Play, usize, [f32; FEATURES])>)>::new());
    loop {
        options.clear();
        options.extend(trial.to_beat.map(|_| (0.0, None)));
        trial.situation().each_candidate(planner, |option| {
            options.push((instinct.worth(option), Some((option.play, option.row, option.facts))))
        });
        let best = options.iter().fold(f32::MIN, |best, option| best.max(option.0));
        options.iter_mut().for_each(|option| option.0 = (option.0 - best).exp());
        let total: f32 = options.iter().map(|option| option.0).sum();
        let mut drawn = rng.f32() * total;
        let chosen = options
            .iter()
            .position(|option| {
                drawn -= option.0;
                drawn <= 0.0
            })
            .unwrap_or(0);
        let side = if trial.turn == trial.landlord { 1.0 } else { -1.0 };
        for (at, (odds, option)) in options.iter().enumerate() {
            let surprise = f32::from(u8::from(at == chosen)) - odds / total;
            option.iter().for_each(|(_, row, facts)| add(&mut slope[*row], facts, side * surprise));
        }
        if let Some(has_landlord_won) = trial.act(options[chosen].1.map(|(play, ..)| play)) {
            return (has_landlord_won, slope);
        }
    }
}

fn lesson(seed: usize, instinct: &Instinct, planner: &mut Planner) -> Weights {
    let (mut rng, mut lesson) = (Rng::with_seed(seed as u64), NONE);
    let Some(trial) = trial(&mut rng, planner) else { return lesson };
    let replays: [_; REPLAYS] = std::array::from_fn(|_| explore(trial, instinct, &mut rng, planner));
    let usual = replays.iter().filter(|(has_won, _)| *has_won).count() as f32 / REPLAYS as f32;
    for (has_won, slope) in replays {
        add(lesson.as_flattened_mut(), slope.as_flattened(), f32::from(u8::from(has_won)) - usual);
    }
    lesson
}

fn main() -> Result<(), Box<dyn Error>> {
    let [_, deals, file] = &std::env::args().collect::<Vec<_>>()[..] else { return Err("usage: DEALS FILE".into()) };
    let (batches, mut instinct, mut means, mut squares) =
        (deals.parse::<usize>()? / BATCH, Instinct::plain(), NONE, NONE);
    for batch in 0..batches {
        let seeds = (batch * BATCH..(batch + 1) * BATCH).into_par_iter().with_min_len(BATCH / 4);
        let lessons: Vec<Weights> =
            seeds.map_init(Planner::default, |planner, seed| lesson(seed, &instinct, planner)).collect();
        let rate = RATE * (1.0 - batch as f32 / batches as f32) * (batch as f32 / 20.0).min(1.0);
        let moments = means.as_flattened_mut().iter_mut().zip(squares.as_flattened_mut());
        for (at, (weight, (mean, square))) in instinct.0.as_flattened_mut().iter_mut().zip(moments).enumerate() {
            let slope: f32 = lessons.iter().map(|lesson| lesson.as_flattened()[at]).sum();
            (*mean, *square) = (*mean + 0.2 * (slope - *mean), *square + 0.02 * (slope * slope - *square));
            *weight += rate * *mean / (square.sqrt() + 0.01);
        }
    }
    Ok(std::fs::write(
        file,
        instinct.0.as_flattened().iter().flat_map(|weight| weight.to_le_bytes()).collect::<Vec<u8>>(),
    )?)
}
