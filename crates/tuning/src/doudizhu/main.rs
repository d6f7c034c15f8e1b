//! Teaches Dou Dizhu's Master by self-play. `docs/doudizhu.md` has the commands.

mod descent;
mod practice;
mod watching;

use std::error::Error;

use fastrand::Rng;
use shiziqi_ai::doudizhu::tuning::{Model, Network, ONE, Planner, Policy, Rollout};
use shiziqi_rules::Game;
use shiziqi_rules::doudizhu::{Action, Deal, Scoring, Seat, Series};

type Done<T = ()> = Result<T, Box<dyn Error>>;

const USAGE: &str = "usage: tune_doudizhu practise|watch FROM TO DEALS RATE";

/// The landlord is the best of one to four hands, so that the judge also meets those that should not have been bid on.
fn rollout(rng: &mut Rng, planner: &mut Planner) -> Option<Rollout> {
    let mut deal = Deal::shuffled(Series::new(Scoring::Stakes, 0), &mut || rng.u64(..));
    let costs = (0..rng.usize(1..=4)).map(|on| Some((planner.cost(deal.hand(deal.turn().after(on))?.ranks()), on)));
    let (_, passes) = costs.flatten().min_by(|a, b| a.0.total_cmp(&b.0))?;
    std::iter::repeat_n(Action::Pass, passes).chain([Action::Bid(3)]).try_for_each(|action| deal.apply(action)).ok()?;
    let hands = Seat::ALL.map(|seat| deal.hand(seat).map(|hand| hand.ranks()).unwrap_or_default());
    Some(Rollout { hands, landlord: deal.turn(), turn: deal.turn(), to_beat: None })
}

/// Odds that add up to 1.
fn odds(scores: &[f32]) -> Vec<f32> {
    let best = scores.iter().copied().fold(f32::MIN, f32::max);
    let odds: Vec<f32> = scores.iter().map(|score| (score - best).max(-30.0).exp()).collect();
    let total: f32 = odds.iter().sum();
    odds.iter().map(|part| part / total).collect()
}

fn draw(odds: &[f32], rng: &mut Rng) -> usize {
    let mut left = rng.f32();
    let is_drawn = |part: &f32| {
        left -= part;
        left <= 0.0
    };
    odds.iter().position(is_drawn).unwrap_or(0)
}

/// In the order of the file.
fn networks(model: &mut Model) -> [&mut Network; 4] {
    let Model { policy: Policy([landlord, farmers]), value, hand_inference } = model;
    [landlord, farmers, &mut value.0, &mut hand_inference.0]
}

fn save(model: &mut Model, file: &str) -> Done {
    let weights = networks(model).into_iter().flat_map(|network| &network.0);
    Ok(std::fs::write(
        file,
        weights.flat_map(|weight| ((weight * ONE).round() as i16).to_le_bytes()).collect::<Vec<u8>>(),
    )?)
}

fn main() -> Done {
    let [_, job, from, to, deals, rate] = &std::env::args().collect::<Vec<_>>()[..] else { return Err(USAGE.into()) };
    let mut model = Model::read(&if from == "-" { Vec::new() } else { std::fs::read(from)? });
    let mut rng = Rng::with_seed(networks(&mut model)[0].0.iter().sum::<f32>().to_bits().into());
    networks(&mut model).into_iter().filter(|_| from == "-").for_each(|network| descent::begin(network, &mut rng));
    let lesson = match job.as_str() {
        "practise" => practice::lesson,
        "watch" => watching::lesson,
        _ => return Err(USAGE.into()),
    };
    descent::run(&mut model, lesson, (deals.parse()?, rate.parse()?), &mut rng, |model| save(model, to))
}
