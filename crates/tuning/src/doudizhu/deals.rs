//! The random parts of self-play: the deal, and the choice among plays.

use fastrand::Rng;
use shiziqi_ai::doudizhu::tuning::{Planner, Rollout};
use shiziqi_rules::Game;
use shiziqi_rules::doudizhu::{Action, Deal, Scoring, Seat, Series};

/// Deals, and makes the best of one to four hands the landlord. The value thus also meets hands not worth a bid.
pub fn random_deal(rng: &mut Rng, planner: &mut Planner) -> Option<Rollout> {
    let mut deal = Deal::shuffled(Series::new(Scoring::Stakes, 0), &mut || rng.u64(..));
    let hands = |deal: &Deal| Seat::ALL.map(|seat| deal.hand(seat).map(|hand| hand.ranks()).unwrap_or_default());
    let costs = hands(&deal).map(|hand| planner.cost(hand));
    let bidders = (0..rng.usize(1..=4)).map(|on| deal.turn().after(on));
    let landlord = bidders.min_by(|a, b| costs[a.index()].total_cmp(&costs[b.index()]))?;
    while deal.turn() != landlord {
        deal.apply(Action::Pass).ok()?;
    }
    deal.apply(Action::Bid(3)).ok()?;
    Some(Rollout { hands: hands(&deal), landlord, turn: landlord, to_beat: None })
}

/// Picks an index, each with its own probability.
pub fn sample_index(probabilities: &[f32], rng: &mut Rng) -> usize {
    let mut left = rng.f32();
    for (at, probability) in probabilities.iter().enumerate() {
        left -= probability;
        if left <= 0.0 {
            return at;
        }
    }
    // Rounding left the probabilities a little short of 1.
    0
}
