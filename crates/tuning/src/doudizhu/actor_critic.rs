//! The policy and the value learn together. A play is made likelier if the value, which sees every hand, then rates its
//! side's chances higher. The value learns from its own later estimates, and in the end from the result.

use shiziqi_ai::doudizhu::tuning::{
    Accumulator, Features, HIDDEN_1, Model, Network, Policy, Rollout, ValueNetwork, observation_features,
    option_features,
};
use shiziqi_rules::doudizhu::Play;

use super::backprop;
use super::deals::{random_deal, sample_index};
use super::train::Worker;
use crate::math::{add_scaled, sigmoid, softmax};

/// TD(λ): how much of the return after a choice comes from later choices, and not from the value at the next one.
const LAMBDA: f32 = 0.85;
/// A steady pull towards even odds. It keeps the policy trying other plays, where a bonus for entropy would fade away.
const EXPLORATION: f32 = 0.0015;

/// What the forward passes leave of a turn on which a seat had more than one option.
struct Choice {
    /// Which policy chose: 0 is the landlord's, and 1 the farmers'.
    side: usize,
    observation: Features,
    /// Each option's features, with the first layer's sums for them and the observation together.
    options: Vec<(Features, Accumulator)>,
    probabilities: Vec<f32>,
    taken: usize,
    value_features: Features,
    value_sums: Accumulator,
    landlord_win_chance: f32,
}

pub fn learn_from_a_deal(model: &Model, worker: &mut Worker) {
    let Some(mut rollout) = random_deal(&mut worker.rng, &mut worker.planner) else { return };
    let mut choices = Vec::with_capacity(64);
    let result = loop {
        let plays = rollout.observation().options();
        let mut taken = 0;
        if plays.len() > 1 {
            let choice = choose(model, &rollout, &plays, worker);
            taken = choice.taken;
            choices.push(choice);
        }
        if let Some(has_landlord_won) = rollout.apply(plays[taken]) {
            break f32::from(has_landlord_won);
        }
    };

    let mut landlord_return = result;
    for choice in choices.iter().rev() {
        let Model { policy, value, .. } = &mut worker.gradients;
        let landlord_advantage = landlord_return - choice.landlord_win_chance;
        let deltas = backprop::layer_2(&model.value.0, &choice.value_sums, -landlord_advantage, &mut value.0);
        backprop::layer_1(&choice.value_features, &deltas, &mut value.0);
        let advantage = if choice.side == 0 { landlord_advantage } else { -landlord_advantage };
        add_policy_gradient(&model.policy.0[choice.side], choice, advantage, &mut policy.0[choice.side]);
        landlord_return = choice.landlord_win_chance + LAMBDA * landlord_advantage;
        worker.record_loss((result - choice.landlord_win_chance).powi(2));
    }
}

fn choose(model: &Model, rollout: &Rollout, plays: &[Option<Play>], worker: &mut Worker) -> Choice {
    let observation = rollout.observation();
    let side = Policy::side(&observation);
    let network = &model.policy.0[side];
    let shared_features = observation_features(&observation, &mut worker.planner);
    let shared_sums = network.add(&[0.0; HIDDEN_1], &shared_features);
    let mut options = Vec::with_capacity(plays.len());
    let mut probabilities = Vec::with_capacity(plays.len());
    for &play in plays {
        let (features, heuristic) = option_features(&observation, play, &mut worker.planner);
        let sums = network.add(&shared_sums, &features);
        probabilities.push(heuristic + network.output(&sums, &Features::default()));
        options.push((features, sums));
    }
    softmax(&mut probabilities);

    let value_features = ValueNetwork::features(rollout, &mut worker.planner);
    let value_sums = model.value.0.add(&[0.0; HIDDEN_1], &value_features);
    Choice {
        side,
        observation: shared_features,
        options,
        taken: sample_index(&probabilities, &mut worker.rng),
        probabilities,
        landlord_win_chance: sigmoid(model.value.0.output(&value_sums, &Features::default())),
        value_features,
        value_sums,
    }
}

fn add_policy_gradient(network: &Network, choice: &Choice, advantage: f32, gradients: &mut Network) {
    let even = 1.0 / choice.options.len() as f32;
    let mut shared_deltas = [0.0; HIDDEN_1];
    for (at, ((features, sums), probability)) in choice.options.iter().zip(&choice.probabilities).enumerate() {
        let delta = advantage * (probability - f32::from(at == choice.taken)) + EXPLORATION * (probability - even);
        let deltas = backprop::layer_2(network, sums, delta, gradients);
        backprop::layer_1(features, &deltas, gradients);
        add_scaled(&mut shared_deltas, &deltas, 1.0);
    }
    backprop::layer_1(&choice.observation, &shared_deltas, gradients);
}
