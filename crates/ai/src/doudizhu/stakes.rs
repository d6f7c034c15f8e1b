//! What a deal is worth to the landlord, once the multipliers are counted.

use shiziqi_rules::doudizhu::Ranks;

use super::observation::has_king_bomb;
use super::rollout::Rollout;

/// The part of a deal's worth that goes with its stake. The rest is for winning it at all.
const STAKE_SHARE: f32 = 0.5;
/// A side with this chance of winning plays its large bombs before it can tell that it will lose. With less, it is
/// less likely to.
const CHANCE_TO_BOMB: f32 = 1.0 / 3.0;

/// An estimate of how a deal will end for the landlord.
#[derive(Clone, Copy)]
pub struct Outlook {
    /// The chance of winning, from 0 to 1.
    #[cfg_attr(not(feature = "tuning"), allow(dead_code, reason = "only training reads it"))]
    pub chance: f32,
    /// The expected gain. With no multiplier a win is ½ and a loss is -½, so that it is on the scale of a chance.
    pub worth: f32,
}

impl Outlook {
    /// The outlook of a deal that has just ended.
    pub fn at_the_end(rollout: &Rollout, has_landlord_won: bool) -> Self {
        let plays = |on| rollout.clues.seats[rollout.landlord.after(on).index()].plays;
        let is_a_spring = if has_landlord_won { plays(1) + plays(2) + plays(3) == 0 } else { plays(0) == 1 };
        let size = size(rollout, if is_a_spring { 2.0 } else { 1.0 });
        Self { chance: f32::from(has_landlord_won), worth: if has_landlord_won { size } else { -size } }
    }

    /// The outlook of a deal in play, given the landlord's `chance`. The winners will play their large bombs, and the
    /// losers may.
    pub fn in_play(rollout: &Rollout, chance: f32) -> Self {
        let [landlords, farmers] = held_multipliers(rollout);
        let if_lost = |held: f32, chance: f32| 1.0 + (held - 1.0) * (chance / CHANCE_TO_BOMB).min(1.0);
        let won = size(rollout, landlords * if_lost(farmers, 1.0 - chance));
        let lost = size(rollout, farmers * if_lost(landlords, chance));
        Self { chance, worth: chance * won - (1.0 - chance) * lost }
    }

    /// How far a win is from a loss if every large bomb is played. It is 1 if there are no multipliers.
    #[cfg(feature = "tuning")]
    pub fn swing(rollout: &Rollout) -> f32 {
        2.0 * size(rollout, held_multipliers(rollout).iter().product())
    }
}

/// The worth of a win, if the stake so far is multiplied by `more`.
fn size(rollout: &Rollout, more: f32) -> f32 {
    let multiplier = if rollout.clues.is_for_stakes { rollout.clues.multiplier as f32 * more } else { 1.0 };
    (1.0 + STAKE_SHARE * (multiplier - 1.0)) / 2.0
}

/// What the bombs that are still held would multiply the stake by: the landlord's, and the farmers'.
fn held_multipliers(rollout: &Rollout) -> [f32; 2] {
    let held = |on| held_multiplier(rollout.hands[rollout.landlord.after(on).index()]);
    [held(0) as f32, (held(1) * held(2) * held(3)) as f32]
}

fn held_multiplier(hand: Ranks) -> u32 {
    let doubling = (hand.at_least(6) - hand.at_least(8)).len() as u32;
    let trebling = hand.at_least(8).len() as u32 + u32::from(has_king_bomb(hand));
    2_u32.pow(doubling) * 3_u32.pow(trebling)
}

#[cfg(test)]
mod tests {
    use shiziqi_rules::Game;
    use shiziqi_rules::doudizhu::{Action, Deal, Play, Scoring, Seat, Series};

    use super::*;

    #[test]
    fn a_finished_deal_is_worth_what_the_rules_multiply_it_by() {
        let mut multiplied = 0;
        for seed in 0..100 {
            let mut rng = fastrand::Rng::with_seed(seed);
            let mut deal = Deal::shuffled(Series::new(Scoring::Stakes, 0), &mut || rng.u64(..));
            deal.apply(Action::Bid(3)).unwrap();
            let hands = Seat::ALL.map(|seat| deal.hand(seat).unwrap().ranks());
            let mut rollout = Rollout::new(&deal.view(deal.turn()).unwrap(), hands);
            // A side that passes whenever it may gives the other a spring.
            let meek = rng.choice([Some(true), Some(false), None]).unwrap();
            let outlook = loop {
                let is_meek = meek == Some(rollout.turn == rollout.landlord) && rollout.to_beat.is_some();
                let options = rollout.observation().options().into_iter();
                let play = options.flatten().filter(|_| !is_meek).max_by_key(|play| play.ranks().len());
                let cards = |play: Play| deal.hand(deal.turn()).unwrap().pick(play.ranks());
                deal.apply(play.map(cards).map_or(Action::Pass, Action::Play)).unwrap();
                if let Some(has_landlord_won) = rollout.apply(play) {
                    break Outlook::at_the_end(&rollout, has_landlord_won);
                }
            };
            assert_eq!(outlook.worth.abs(), (1.0 + deal.multiplier() as f32) / 4.0, "seed {seed}");
            assert_eq!(outlook.worth > 0.0, deal.settlement().unwrap().has_landlord_won);
            multiplied += usize::from(deal.multiplier() > 2);
        }
        assert!(multiplied > 5);
    }

    #[test]
    fn a_large_bomb_in_hand_raises_a_win_but_not_a_certain_loss_and_nothing_in_match_points() {
        let mut rollout = Rollout::ending(["3555555", "4", "6", "7"].map(|hand| hand.parse().unwrap()));
        assert_eq!([1.0, 0.0].map(|chance| Outlook::in_play(&rollout, chance).worth), [0.75, -0.5]);
        rollout.clues.is_for_stakes = false;
        assert_eq!([1.0, 0.0].map(|chance| Outlook::in_play(&rollout, chance).worth), [0.5, -0.5]);
    }
}
