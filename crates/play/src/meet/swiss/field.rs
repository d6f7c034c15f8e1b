//! The players of one Swiss round, and what each possible pair of them would cost.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::faults::Faults;
use super::history::{Float, History, Strength};
use crate::meet::group::Group;
use crate::meet::round::Round;

/// A player's rank is an index into `players`. With an odd number, the rank after the last stands for the bye.
pub struct Field<'a> {
    group: &'a Group,
    /// By points, and then by seed.
    pub players: Vec<Candidate>,
    kept_apart: HashSet<[usize; 2]>,
    rounds_played: usize,
    is_last_round: bool,
}

pub struct Candidate {
    pub player: usize,
    /// The place from 0 among all who have been paired or are to be.
    seed: usize,
    pub history: History,
}

impl<'a> Field<'a> {
    /// The players of `pool` who are `wanted`, after `rounds` of `planned`.
    pub fn new(
        group: &'a Group,
        pool: &[usize],
        wanted: impl Fn(usize) -> bool,
        rounds: &[Round],
        planned: usize,
    ) -> Self {
        let mut histories = History::of_all(group.entrants.len(), rounds);
        let paired: HashSet<usize> = rounds.iter().flat_map(Round::players).collect();
        let seeded = pool.iter().copied().filter(|player| wanted(*player) || paired.contains(player)).enumerate();
        let mut players: Vec<Candidate> = seeded
            .filter(|&(_, player)| wanted(player))
            .map(|(seed, player)| Candidate { player, seed, history: std::mem::take(&mut histories[player]) })
            .collect();
        players.sort_by_key(|candidate| Reverse(candidate.history.points));
        let kept_apart = group.kept_apart.iter().flat_map(|&[a, b]| [[a, b], [b, a]]).collect();
        Self { group, players, kept_apart, rounds_played: rounds.len(), is_last_round: rounds.len() + 1 == planned }
    }

    /// The number of ranks, with the bye's if there is one.
    pub fn size(&self) -> usize {
        self.players.len().next_multiple_of(2)
    }

    /// The bye has none, and so is below everyone.
    pub fn points(&self, rank: usize) -> Option<usize> {
        self.players.get(rank).map(|candidate| candidate.history.points)
    }

    /// The rule on sides does not bind a pair in the last round if one of them has over half the points.
    pub fn is_exempt(&self, pair: [&History; 2]) -> bool {
        self.is_last_round && pair.iter().any(|history| history.points > self.rounds_played)
    }

    pub fn are_kept_apart(&self, players: [usize; 2]) -> bool {
        self.kept_apart.contains(&players)
    }

    pub fn faults(&self, one: usize, other: usize) -> Faults {
        let higher = &self.players[one.min(other)];
        let Some(lower) = self.players.get(one.max(other)) else { return self.faults_of_bye(&higher.history) };
        let (high, low) = (&higher.history, &lower.history);
        let gap = (high.points - low.points) as i64;
        let has_no_sides = !(0..2).any(|side| high.may_take(side) && low.may_take(1 - side));
        let is_exempt = self.is_exempt([high, low]);
        let denied = match (high.due_side(), low.due_side()) {
            (Some(one), Some(other)) if one.side == other.side => Some(one.strength.min(other.strength)),
            _ => None,
        };
        let floats_again = |history: &History, ago: usize, float| gap > 0 && history.floats[ago] == Some(float);
        let is_forbidden = high.opponents.contains(&lower.player) || self.are_kept_apart([higher.player, lower.player]);
        let are_classmates = self.group.entrants[higher.player].is_classmate_of(&self.group.entrants[lower.player]);
        Faults {
            forbidden: is_forbidden.into(),
            wrong_sides: (has_no_sides && !is_exempt).into(),
            gaps: gap,
            squared_gaps: gap * gap,
            floaters_points: if gap > 0 { high.points as i64 } else { 0 },
            exempt_wrong_sides: (has_no_sides && is_exempt).into(),
            denied_sides: denied.is_some().into(),
            denied_strong_sides: (denied >= Some(Strength::Strong)).into(),
            classmates: are_classmates.into(),
            floats_down_again: floats_again(high, 0, Float::Down).into(),
            other_repeated_floats: 4 * i64::from(floats_again(low, 0, Float::Up))
                + 2 * i64::from(floats_again(high, 1, Float::Down))
                + i64::from(floats_again(low, 1, Float::Up)),
            ..Faults::default()
        }
    }

    fn faults_of_bye(&self, history: &History) -> Faults {
        let floated = |ago: usize| i64::from(history.floats[ago] == Some(Float::Down));
        Faults {
            forbidden: history.has_won_unplayed.into(),
            byes_points: history.points as i64,
            byes_missed_games: self.rounds_played.saturating_sub(history.opponents.len()) as i64,
            floats_down_again: floated(0),
            other_repeated_floats: 2 * floated(1),
            ..Faults::default()
        }
    }

    /// The two players, the first mover first.
    pub fn sides(&self, one: usize, other: usize) -> [usize; 2] {
        let (higher, lower) = (&self.players[one.min(other)], &self.players[one.max(other)]);
        let (high, low) = (&higher.history, &lower.history);
        let is_allowed = |side: usize| high.may_take(side) && low.may_take(1 - side);
        let highers_side = match (high.due_side(), low.due_side()) {
            _ if is_allowed(0) != is_allowed(1) => usize::from(is_allowed(1)),
            (None, None) => (higher.seed + usize::from(self.group.top_seed_moves_second)) % 2,
            (Some(due), None) => due.side,
            (None, Some(due)) => 1 - due.side,
            (Some(own), Some(others)) if own.side != others.side => own.side,
            (Some(own), Some(others)) => {
                let [own_claim, others_claim] =
                    [(own, high), (others, low)].map(|(due, history)| (due.strength, history.excess(1 - due.side)));
                match own_claim.cmp(&others_claim) {
                    std::cmp::Ordering::Greater => own.side,
                    std::cmp::Ordering::Less => 1 - own.side,
                    std::cmp::Ordering::Equal => high.last_differing_side(low).map_or(own.side, |side| 1 - side),
                }
            }
        };
        if highers_side == 0 { [higher.player, lower.player] } else { [lower.player, higher.player] }
    }
}
