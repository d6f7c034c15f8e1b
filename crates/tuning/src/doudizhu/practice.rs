//! Instinct and the judge learn together. A play is made likelier if the judge, who sees every hand, then thinks better
//! of its side's chances. The judge learns from what it says later, and in the end from the result.

use shiziqi_ai::doudizhu::tuning::*;

use crate::descent::{Desk, add, pull_lower, pull_upper};
use crate::{draw, odds, rollout};

/// How much of the outlook after a choice comes from the choices after the next, and not from the judge at the next.
const HINDSIGHT: f32 = 0.85;
/// A steady pull towards even odds. It keeps instinct trying other plays, where a bonus for entropy would fade away.
const CURIOSITY: f32 = 0.0015;

struct Choice {
    side: usize,
    observation: Features,
    /// Each option's facts, and the sums that it came to.
    options: Vec<(Features, Accumulator)>,
    odds: Vec<f32>,
    taken: usize,
    table: (Features, Accumulator),
    landlord_win_chance: f32,
}

/// Returns its choices, and whether the landlord won.
fn play(model: &Model, Desk { rng, planner, .. }: &mut Desk) -> Option<(Vec<Choice>, bool)> {
    let (mut rollout, mut choices) = (rollout(rng, planner)?, Vec::with_capacity(64));
    loop {
        let (observation, mut taken) = (rollout.observation(), 0);
        let plays = observation.options();
        if plays.len() > 1 {
            let (side, features) = (Policy::side(&observation), observation_features(&observation, planner));
            let network = &model.policy.0[side];
            let shared = network.add(&[0.0; HIDDEN_1], &features);
            let value = |&play| {
                let (features, heuristic) = option_features(&observation, play, planner);
                let sums = network.add(&shared, &features);
                ((features, sums), heuristic + network.output(&sums, &Features::default()))
            };
            let (options, scores): (Vec<_>, Vec<_>) = plays.iter().map(value).unzip();
            let (odds, table) = (odds(&scores), ValueNetwork::features(&rollout, planner));
            let sums = model.value.0.add(&[0.0; HIDDEN_1], &table);
            let landlord_win_chance = sigmoid(model.value.0.output(&sums, &Features::default()));
            taken = draw(&odds, rng);
            choices.push(Choice {
                side,
                observation: features,
                options,
                odds,
                taken,
                table: (table, sums),
                landlord_win_chance,
            });
        }
        if let Some(has_landlord_won) = rollout.apply(plays[taken]) {
            return Some((choices, has_landlord_won));
        }
    }
}

pub fn lesson(model: &Model, desk: &mut Desk) {
    let Some((choices, has_landlord_won)) = play(model, desk) else { return };
    let (mut outlook, Model { policy, value, .. }) = (f32::from(has_landlord_won), &mut desk.slopes);
    for choice in choices.iter().rev() {
        let surprise = outlook - choice.landlord_win_chance;
        pull_lower(&choice.table.0, &pull_upper(&model.value.0, &choice.table.1, surprise, &mut value.0), &mut value.0);
        let gain = if choice.side == 0 { surprise } else { -surprise };
        reinforce(&model.policy.0[choice.side], choice, gain, &mut policy.0[choice.side]);
        outlook = choice.landlord_win_chance + HINDSIGHT * surprise;
        desk.loss.0 += f64::from(f32::from(has_landlord_won) - choice.landlord_win_chance).powi(2);
        desk.loss.1 += 1.0;
    }
}

fn reinforce(network: &Network, choice: &Choice, gain: f32, slopes: &mut Network) {
    let (mut shared, even) = ([0.0; HIDDEN_1], 1.0 / choice.odds.len() as f32);
    for (at, ((features, sums), odds)) in choice.options.iter().zip(&choice.odds).enumerate() {
        let pull = gain * (f32::from(at == choice.taken) - odds) + CURIOSITY * (even - odds);
        let pulls = pull_upper(network, sums, pull, slopes);
        pull_lower(features, &pulls, slopes);
        add(&mut shared, &pulls, 1.0);
    }
    pull_lower(&choice.observation, &shared, slopes);
}
