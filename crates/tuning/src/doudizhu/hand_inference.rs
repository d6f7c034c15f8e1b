//! Hand inference learns to tell true hands from the same hands with two cards swapped.

use fastrand::Rng;
use shiziqi_ai::doudizhu::tuning::{HIDDEN_1, Model, Rollout, SeatHistory};
use shiziqi_rules::doudizhu::{Play, Rank, Ranks, Seat};

use super::backprop;
use super::deals::{random_deal, sample_index};
use super::train::Worker;
use crate::math::{sigmoid, softmax};

/// About one turn in this many is learnt from.
const TURNS_PER_SAMPLE: usize = 4;
/// People do not play as Master does, so the watched players' policy is flattened by this temperature.
const TEMPERATURE: f32 = 1.5;
/// The share of the watched players who follow Medium's heuristic and not the policy.
const HEURISTIC_SHARE: f32 = 0.3;

pub fn learn_from_a_deal(model: &Model, worker: &mut Worker) {
    let Some(mut rollout) = random_deal(&mut worker.rng, &mut worker.planner) else { return };
    let uses_heuristic = Seat::ALL.map(|_| worker.rng.f32() < HEURISTIC_SHARE);
    let mut plays = Vec::new();
    loop {
        let observation = rollout.observation();
        let options = observation.options();
        let mut probabilities: Vec<f32> = if uses_heuristic[rollout.turn.index()] {
            let mut score = |play| 2.0 * observation.heuristic_score(play, &mut worker.planner);
            options.iter().map(|option| option.map_or(0.0, &mut score)).collect()
        } else {
            let scores = model.policy.scores(&observation, &options, &mut worker.planner);
            scores.iter().map(|score| score / TEMPERATURE).collect()
        };
        softmax(&mut probabilities);
        let play = options[sample_index(&probabilities, &mut worker.rng)];
        plays.push(play);
        if rollout.apply(play).is_some() {
            return;
        }
        if worker.rng.usize(..TURNS_PER_SAMPLE) == 0 {
            learn_from_a_swap(model, &rollout, &plays, worker);
        }
    }
}

fn random_card(hand: Ranks, rng: &mut Rng) -> Option<Rank> {
    hand.groups().flat_map(|(rank, count)| std::iter::repeat_n(rank, count.into())).nth(rng.usize(..hand.len()))
}

fn learn_from_a_swap(model: &Model, rollout: &Rollout, plays: &[Option<Play>], worker: &mut Worker) {
    let first = Seat::ALL[worker.rng.usize(..4)];
    let seats = [first, first.after(worker.rng.usize(1..4))];
    let hands = seats.map(|seat| rollout.hands[seat.index()]);
    let cards = match hands.map(|hand| random_card(hand, &mut worker.rng)) {
        [Some(given), Some(taken)] if given != taken => [given, taken],
        _ => return,
    };

    // The features of each count that the swap changes, with a sign of 1 as it truly is and -1 as it would be.
    let mut changes = Vec::new();
    for (at, hand) in hands.into_iter().enumerate() {
        let history = SeatHistory::of(seats[at], rollout.landlord, plays, hand.len());
        let swapped = hand - Ranks::of(cards[at], 1) + Ranks::of(cards[1 - at], 1);
        for (hand, sign) in [(hand, 1.0), (swapped, -1.0)] {
            changes.extend(cards.map(|rank| (history.features(rank, hand.count(rank)), sign)));
        }
    }
    let network = &model.hand_inference.0;
    let log_odds = changes.iter().map(|(features, sign)| sign * network.output(&[0.0; HIDDEN_1], features)).sum();
    let belief_in_the_truth = sigmoid(log_odds);
    for (features, sign) in &changes {
        backprop::both_layers(
            network,
            features,
            sign * (belief_in_the_truth - 1.0),
            &mut worker.gradients.hand_inference.0,
        );
    }
    worker.record_loss(-belief_in_the_truth.ln());
}
