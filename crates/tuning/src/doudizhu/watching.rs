//! The tells learn to know true hands from the same hands with two cards swapped.

use fastrand::Rng;
use shiziqi_ai::doudizhu::tuning::*;
use shiziqi_rules::doudizhu::{Play, Rank, Ranks, Seat};

use crate::descent::{Desk, pull};
use crate::{draw, odds, rollout};

/// One turn in so many is learnt from.
const SPACING: usize = 4;
/// People do not play as Master does, so the players who are watched are this much vaguer than it, and sometimes
/// follow the plain worth alone.
const VAGUENESS: f32 = 1.5;
const PLAIN_SHARE: f32 = 0.3;

pub fn lesson(model: &Model, desk: &mut Desk) {
    let Some(mut rollout) = rollout(&mut desk.rng, &mut desk.planner) else { return };
    let (mut plays, is_plain) = (Vec::new(), Seat::ALL.map(|_| desk.rng.f32() < PLAIN_SHARE));
    loop {
        let observation = rollout.observation();
        let options = observation.options();
        let scores: Vec<f32> = match is_plain[rollout.turn.index()] {
            true => options
                .iter()
                .map(|play| play.map_or(0.0, |play| 2.0 * observation.heuristic_score(play, &mut desk.planner)))
                .collect(),
            false => model
                .policy
                .scores(&observation, &options, &mut desk.planner)
                .iter()
                .map(|score| score / VAGUENESS)
                .collect(),
        };
        let play = options[draw(&odds(&scores), &mut desk.rng)];
        plays.push(play);
        if rollout.apply(play).is_some() {
            return;
        }
        if desk.rng.usize(..SPACING) == 0 {
            compare(model, &rollout, &plays, desk);
        }
    }
}

fn any_card(hand: Ranks, rng: &mut Rng) -> Option<Rank> {
    hand.groups().flat_map(|(rank, count)| std::iter::repeat_n(rank, count.into())).nth(rng.usize(..hand.len()))
}

fn compare(model: &Model, rollout: &Rollout, plays: &[Option<Play>], desk: &mut Desk) -> Option<()> {
    let first = Seat::ALL[desk.rng.usize(..4)];
    let seats = [first, first.after(desk.rng.usize(1..4))];
    let hands = seats.map(|seat| rollout.hands[seat.index()]);
    let cards = [any_card(hands[0], &mut desk.rng)?, any_card(hands[1], &mut desk.rng)?];
    (cards[0] != cards[1]).then_some(())?;

    // The facts of each count that the swap changes: with 1 as it truly is, and with -1 as it would be.
    let mut changes = Vec::new();
    for (at, hand) in hands.into_iter().enumerate() {
        let history = SeatHistory::of(seats[at], rollout.landlord, plays, hand.len());
        let swapped = hand - Ranks::of(cards[at], 1) + Ranks::of(cards[1 - at], 1);
        for (hand, sign) in [(hand, 1.0), (swapped, -1.0)] {
            changes.extend(cards.map(|rank| (history.features(rank, hand.count(rank)), sign)));
        }
    }
    let belief = sigmoid(
        changes.iter().map(|(features, sign)| sign * model.hand_inference.0.output(&[0.0; HIDDEN_1], features)).sum(),
    );
    changes.iter().for_each(|(features, sign)| {
        pull(&model.hand_inference.0, features, sign * (1.0 - belief), &mut desk.slopes.hand_inference.0)
    });
    desk.loss = (desk.loss.0 - f64::from(belief).ln(), desk.loss.1 + 1.0);
    Some(())
}
