//! The landlord's chances with every hand open. Master uses it on the hands that it has guessed.

use shiziqi_rules::doudizhu::{Rank, Ranks};

use super::instinct::{HAND_INPUTS, PLAY_INPUTS, tell_of_a_play, tell_of_cards};
use super::network::{Facts, Network, WIDE, sigmoid};
use super::plan::Planner;
use super::situation::{loose_groups, nearness, turns};
use super::trial::Trial;

#[derive(Clone)]
pub struct Judge(pub Network);

impl Judge {
    pub const INPUTS: usize = 16 + PLAY_INPUTS + 4 * (HAND_INPUTS + 12 + 6 + 4 + 4 + 3);

    pub fn landlords_chances(&self, trial: &Trial, planner: &mut Planner) -> f32 {
        sigmoid(self.0.answer(&[0.0; WIDE], &Self::facts(trial, planner)))
    }

    pub fn facts(trial: &Trial, planner: &mut Planner) -> Facts {
        let (mut facts, hands) =
            (Facts::default(), [0, 1, 2, 3].map(|on| trial.hands[trial.landlord.after(on).index()]));
        let (last, player) = (trial.to_beat.map(|(_, play)| play), trial.to_beat.map_or(trial.turn, |(seat, _)| seat));
        facts.one_of(16, 4 * turns(trial.landlord, trial.turn) + turns(trial.landlord, player));
        tell_of_a_play(&mut facts, last);
        let tops = hands.map(Tops::of);
        let rivals = [tops[1].with(tops[2]).with(tops[3]), tops[0], tops[0], tops[0]];
        for ((hand, own), rivals) in hands.into_iter().zip(tops).zip(rivals) {
            let safe_bombs = hand.groups().filter(|&group| group.1 >= 4 && rivals.yields_to(group)).count();
            let weak_groups = hand.groups().filter(|&group| group.1 < 4 && !rivals.yields_to(group)).count();
            tell_of_cards(&mut facts, hand);
            facts.cards_left(hand.len());
            facts.one_of(6, loose_groups(hand));
            facts.one_of(4, safe_bombs);
            facts.one_of(4, weak_groups);
            facts.amount(nearness(hand.len()));
            facts.amount(planner.cost(hand) / 3.0);
            facts.flag(last.is_some_and(|last| !own.yields_to((last.rank(), last.ranks().count(last.rank())))));
        }
        debug_assert_eq!(facts.end(), Self::INPUTS);
        facts
    }
}

/// The strongest single, pair, triple and bomb of a hand, each as its size and rank.
#[derive(Clone, Copy)]
struct Tops([Option<(u8, Rank)>; 4]);

impl Tops {
    fn of(hand: Ranks) -> Self {
        let mut tops = [None; 4];
        for (rank, count) in hand.groups() {
            match count {
                1..4 => (1..=count).for_each(|width| tops[usize::from(width) - 1] = Some((width, rank))),
                _ => tops[3] = tops[3].max(Some((count, rank))),
            }
        }
        Self(tops)
    }

    fn with(self, other: Self) -> Self {
        Self(std::array::from_fn(|at| self.0[at].max(other.0[at])))
    }

    /// Whether it has nothing stronger of this group's own kind.
    fn yields_to(&self, (rank, count): (Rank, u8)) -> bool {
        self.0[usize::from(count.clamp(1, 4)) - 1] <= Some((count, rank))
    }
}
