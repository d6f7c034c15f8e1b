//! The landlord's chances with every hand open. Master applies this to the hands that it has sampled.

use shiziqi_rules::doudizhu::{Rank, Ranks};

use super::network::{Features, HIDDEN_1, Network};
use super::observation::{loose_groups, nearness, turns};
use super::plan::Planner;
use super::policy::{HAND_INPUTS, PLAY_INPUTS, encode_cards, encode_play};
use super::rollout::Rollout;
use crate::evaluation::sigmoid;

/// A network whose output is the log-odds that the landlord wins.
#[derive(Clone)]
pub struct ValueNetwork(pub Network);

impl ValueNetwork {
    /// The number of the network's inputs.
    pub const INPUTS: usize = 16 + PLAY_INPUTS + 4 * (HAND_INPUTS + 12 + 6 + 4 + 4 + 3);

    /// Estimates the chance that the landlord wins, from 0 to 1.
    pub fn landlord_win_chance(&self, rollout: &Rollout, planner: &mut Planner) -> f32 {
        sigmoid(self.0.output(&[0.0; HIDDEN_1], &Self::features(rollout, planner)))
    }

    /// Returns the network's input for a deal.
    pub fn features(rollout: &Rollout, planner: &mut Planner) -> Features {
        let mut features = Features::default();
        let hands = [0, 1, 2, 3].map(|on| rollout.hands[rollout.landlord.after(on).index()]);
        let last = rollout.to_beat.map(|(_, play)| play);
        let player = rollout.to_beat.map_or(rollout.turn, |(seat, _)| seat);
        features.one_of(16, 4 * turns(rollout.landlord, rollout.turn) + turns(rollout.landlord, player));
        encode_play(&mut features, last);
        let strongest = hands.map(Strongest::of);
        let rivals = [strongest[1].with(strongest[2]).with(strongest[3]), strongest[0], strongest[0], strongest[0]];
        for ((hand, own), rivals) in hands.into_iter().zip(strongest).zip(rivals) {
            let safe_bombs = hand.groups().filter(|&group| group.1 >= 4 && rivals.yields_to(group)).count();
            let weak_groups = hand.groups().filter(|&group| group.1 < 4 && !rivals.yields_to(group)).count();
            encode_cards(&mut features, hand);
            features.cards_left(hand.len());
            features.one_of(6, loose_groups(hand));
            features.one_of(4, safe_bombs);
            features.one_of(4, weak_groups);
            features.amount(nearness(hand.len()));
            features.amount(planner.cost(hand) / 3.0);
            features.flag(last.is_some_and(|last| !own.yields_to((last.rank(), last.ranks().count(last.rank())))));
        }
        debug_assert_eq!(features.end(), Self::INPUTS);
        features
    }
}

/// The strongest single, pair, triple and bomb of a hand, each as its size and rank.
#[derive(Clone, Copy)]
struct Strongest([Option<(u8, Rank)>; 4]);

impl Strongest {
    fn of(hand: Ranks) -> Self {
        let mut strongest = [None; 4];
        for (rank, count) in hand.groups() {
            match count {
                1..4 => {
                    for width in 1..=count {
                        strongest[usize::from(width) - 1] = Some((width, rank));
                    }
                }
                _ => strongest[3] = strongest[3].max(Some((count, rank))),
            }
        }
        Self(strongest)
    }

    fn with(self, other: Self) -> Self {
        Self(std::array::from_fn(|at| self.0[at].max(other.0[at])))
    }

    /// Whether the hand has nothing of this group's kind that is stronger.
    fn yields_to(&self, (rank, count): (Rank, u8)) -> bool {
        self.0[usize::from(count.clamp(1, 4)) - 1] <= Some((count, rank))
    }
}
