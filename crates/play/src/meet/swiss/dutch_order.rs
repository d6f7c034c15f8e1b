//! Chooses, among the pairings with the fewest faults, the one that FIDE's Dutch order comes to first.
//!
//! In each score group from the top, those who floated down take the best opponents that they can have. Then the upper
//! half meets the lower half, in order. One weight has room to settle only a few players' choices, so the group and
//! the one below it are matched again for every few players.

use integer_blossom::min_weight_perfect_matching;

use super::faults::TIERS;
use super::field::Field;

/// The players whose opponents one matching settles.
const CHOOSERS: usize = 4;
/// The players nearest to each half's front that one matching takes in, besides their present opponents.
const REACH: usize = 24;
const CHOICE_BITS: u32 = 9;
const FAULT_BITS: u32 = 5;
/// The bits of a weight below its faults, and where in them the two costs of an exchange between the halves lie.
const ORDER_BITS: u32 = 60;
const EXCHANGE_SHIFT: u32 = 52;
const DISTANCE_SHIFT: u32 = CHOOSERS as u32 * CHOICE_BITS;

struct Ordering<'a> {
    field: &'a Field<'a>,
    /// Each rank's opponent.
    mates: &'a mut [usize],
    is_settled: Vec<bool>,
}

/// A score group, without those who have been paired with floaters.
struct Halves {
    ranks: Vec<usize>,
    /// The size of the upper half.
    pairs: usize,
}

/// `mates` must have the fewest faults, and keeps them.
pub fn apply(field: &Field, mates: &mut [usize]) {
    let mut scores: Vec<usize> = field.players.iter().map(|candidate| candidate.history.points).collect();
    scores.dedup();
    let mut ordering = Ordering { field, is_settled: vec![false; mates.len()], mates };
    for (index, &score) in scores.iter().enumerate() {
        ordering.settle_group(score, scores.get(index + 1).copied());
    }
}

impl Ordering<'_> {
    fn unsettled(&self, is_wanted: impl Fn(Option<usize>) -> bool) -> Vec<usize> {
        (0..self.mates.len()).filter(|&rank| !self.is_settled[rank] && is_wanted(self.field.points(rank))).collect()
    }

    fn settle_group(&mut self, score: usize, next_score: Option<usize>) {
        // The last group's next is the bye.
        let next_group = self.unsettled(|points| points == next_score);
        let floaters = self.unsettled(|points| points > Some(score));
        for choosers in floaters.chunks(CHOOSERS) {
            let residents = self.unsettled(|points| points == Some(score));
            self.settle(choosers, score, &[&floaters, &residents, &next_group], None);
        }

        let ranks = self.unsettled(|points| points == Some(score));
        let pairs = ranks.iter().filter(|&&rank| self.field.points(self.mates[rank]) == Some(score)).count() / 2;
        let halves = Halves { ranks, pairs };
        let (upper, lower) = halves.ranks.split_at(pairs);
        let mut waiting = halves.ranks.clone();
        while waiting.len() > 1 {
            let choosers: Vec<usize> = waiting.drain(..CHOOSERS.min(waiting.len())).collect();
            self.settle(&choosers, score, &[upper, lower, &next_group], Some(&halves));
            waiting.retain(|&rank| !self.is_settled[rank]);
        }
    }

    /// Gives each chooser in turn the best-ranked opponent of this score that adds no fault.
    fn settle(&mut self, choosers: &[usize], score: usize, lists: &[&[usize]], halves: Option<&Halves>) {
        let ranks = self.neighbourhood(choosers, lists);
        let order_cost = |high: usize, low: usize| {
            let is_in_the_group = self.field.points(ranks[low]) == Some(score);
            let choice = if is_in_the_group { low as i128 } else { (1 << CHOICE_BITS) - 1 };
            let turn = choosers.iter().position(|&chooser| chooser == ranks[high]);
            let choice_cost = turn.map_or(0, |turn| choice << ((CHOOSERS - 1 - turn) as u32 * CHOICE_BITS));
            choice_cost + halves.filter(|_| is_in_the_group).map_or(0, |halves| halves.cost(ranks[high]))
        };
        let size = ranks.len();
        let mut costs = vec![0; size * size];
        for high in 0..size {
            for low in high + 1..size {
                let faults = self.field.faults(ranks[high], ranks[low]).weight(FAULT_BITS);
                costs[high * size + low] = (faults << ORDER_BITS) + order_cost(high, low);
            }
        }
        let found: Vec<usize> = min_weight_perfect_matching(&costs, size).into_iter().map(|at| ranks[at]).collect();
        let present: Vec<usize> = ranks.iter().map(|&rank| self.mates[rank]).collect();
        // These narrow weights can, rarely, trade a graver fault for many lesser ones.
        if self.total_faults(&ranks, &found) <= self.total_faults(&ranks, &present) {
            for (&rank, mate) in ranks.iter().zip(found) {
                self.mates[rank] = mate;
            }
        }
        for &chooser in choosers {
            let mate = self.mates[chooser];
            if self.field.points(mate) >= Some(score) {
                self.is_settled[chooser] = true;
                self.is_settled[mate] = true;
            }
        }
    }

    /// The choosers, the two ends of each list, and the present opponents of all those, in order.
    fn neighbourhood(&self, choosers: &[usize], lists: &[&[usize]]) -> Vec<usize> {
        let mut ranks = choosers.to_vec();
        for list in lists {
            let open = || list.iter().copied().filter(|&rank| !self.is_settled[rank]);
            ranks.extend(open().take(REACH).chain(open().rev().take(REACH / 2)));
        }
        ranks.retain(|&rank| !self.is_settled[rank]);
        ranks.extend(ranks.clone().into_iter().map(|rank| self.mates[rank]));
        ranks.sort_unstable();
        ranks.dedup();
        ranks
    }

    fn total_faults(&self, ranks: &[usize], mates: &[usize]) -> [i64; TIERS] {
        let mut total = [0; TIERS];
        for (&rank, &mate) in ranks.iter().zip(mates).filter(|(rank, mate)| rank < mate) {
            for (sum, count) in total.iter_mut().zip(self.field.faults(rank, mate).tiers()) {
                *sum += count;
            }
        }
        total
    }
}

impl Halves {
    /// The cost of a pair whose higher player has this rank. It is least when the whole upper half are the higher.
    fn cost(&self, rank: usize) -> i128 {
        let Ok(place) = self.ranks.binary_search(&rank) else { return 0 };
        (i128::from(place >= self.pairs) << EXCHANGE_SHIFT) + ((place as i128) << DISTANCE_SHIFT)
    }
}
