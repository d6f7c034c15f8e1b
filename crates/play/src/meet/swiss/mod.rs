//! Swiss pairing. One matching of the whole field finds the fewest faults, and the Dutch order breaks the ties.

mod dutch_order;
mod faults;
mod field;
mod history;

use std::cmp::Reverse;

use integer_blossom::min_weight_perfect_matching;

use super::round::{Bye, ByeKind, Pairing, Round};
use faults::Faults;
pub use field::Field;
pub use history::History;

/// With 3,000 players and 60 rounds, all the lesser tiers together still weigh less than one wrong side.
const FAULT_BITS: u32 = 9;

/// Whether a Swiss may break the rule on sides when nothing else will do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SideRule {
    Kept,
    Relaxed,
}

/// Why a round cannot be paired. The players named are those at fault in the pairing that comes nearest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoPairing {
    TooFew,
    /// Some two would have to meet again, or though they are kept apart.
    Rematch([usize; 2]),
    /// Someone would have the bye after a bye or a win by forfeit.
    SecondBye(usize),
    /// Someone would have one side three times running, or three more times than the other.
    Sides([usize; 2]),
}

pub fn pair(field: &Field, side_rule: SideRule) -> Result<Round, NoPairing> {
    let size = field.size();
    let mut costs = vec![0; size * size];
    for high in 0..size {
        for low in high + 1..size {
            costs[high * size + low] = field.faults(high, low).weight(FAULT_BITS);
        }
    }
    let mut mates = min_weight_perfect_matching(&costs, size);
    drop(costs);
    check(field, &mates, side_rule)?;
    dutch_order::apply(field, &mut mates);

    let mut pairs: Vec<(usize, usize)> = mates.into_iter().enumerate().filter(|(high, low)| high < low).collect();
    pairs.sort_by_key(|&(high, low)| (Reverse([field.points(high), field.points(low)]), high));
    let mut round = Round::default();
    for (high, low) in pairs {
        match field.players.get(low) {
            Some(_) => round.games.push(Pairing::new(field.sides(high, low))),
            None => round.byes.push(Bye { player: field.players[high].player, kind: ByeKind::Win }),
        }
    }
    Ok(round)
}

fn check(field: &Field, mates: &[usize], side_rule: SideRule) -> Result<(), NoPairing> {
    let at_fault = |count: fn(Faults) -> i64| {
        let high = (0..mates.len()).find(|&rank| rank < mates[rank] && count(field.faults(rank, mates[rank])) > 0)?;
        Some((field.players[high].player, field.players.get(mates[high]).map(|low| low.player)))
    };
    match (at_fault(|faults| faults.forbidden), at_fault(|faults| faults.wrong_sides)) {
        (Some((one, Some(other))), _) => Err(NoPairing::Rematch([one, other])),
        (Some((player, None)), _) => Err(NoPairing::SecondBye(player)),
        (None, Some((one, Some(other)))) if side_rule == SideRule::Kept => Err(NoPairing::Sides([one, other])),
        (None, _) => Ok(()),
    }
}
