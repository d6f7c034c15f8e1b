//! Everyone meets everyone, by the Berger tables. Games that a late entry or a swap leaves over get further rounds.

use std::collections::HashSet;

use integer_blossom::max_weight_matching;

use super::group::Group;
use super::round::{Bye, ByeKind, Outcome, Pairing, Round};
use super::swiss::History;

/// Round `index` of the table for an even number of seats. Seats count from 0, and the first of a pair moves first.
fn berger(seats: usize, index: usize) -> Vec<[usize; 2]> {
    let last = seats - 1;
    let turned = |seat: usize| (seat + index * seats / 2) % last;
    let top = if index.is_multiple_of(2) { [turned(0), last] } else { [last, turned(0)] };
    [top].into_iter().chain((1..seats / 2).map(|seat| [turned(seat), turned(last - seat)])).collect()
}

/// The pairs of one pool that have been drawn against each other, each in both orders.
struct Meetings<'a> {
    pool: &'a [usize],
    pairs: HashSet<[usize; 2]>,
}

impl<'a> Meetings<'a> {
    fn new(pool: &'a [usize], rounds: &[Round]) -> Self {
        let games = rounds.iter().flat_map(|round| &round.games).filter(|game| pool.contains(&game.players[0]));
        Self { pool, pairs: games.flat_map(|game| [game.players, [game.players[1], game.players[0]]]).collect() }
    }

    /// The table's games for the round with this index, if it has that round and none of them has been played.
    fn scheduled(&self, index: usize) -> Option<Vec<[usize; 2]>> {
        let seats = self.pool.len().next_multiple_of(2);
        if self.pool.len() < 2 || index + 1 >= seats {
            return None;
        }
        let seated = |[first, second]: [usize; 2]| Some([*self.pool.get(first)?, *self.pool.get(second)?]);
        let games: Vec<[usize; 2]> = berger(seats, index).into_iter().filter_map(seated).collect();
        games.iter().all(|game| !self.pairs.contains(game)).then_some(games)
    }

    fn unmet(&self, player: usize, among: &[usize]) -> usize {
        among.iter().filter(|&&other| other != player && !self.pairs.contains(&[player, other])).count()
    }
}

fn present(group: &Group, pool: &[usize]) -> Vec<usize> {
    pool.iter().copied().filter(|&player| !group.entrants[player].is_away).collect()
}

/// The fewest rounds that can finish the pool.
pub fn rounds_left(group: &Group, pool: &[usize], rounds: &[Round]) -> usize {
    let meetings = Meetings::new(pool, rounds);
    let present = present(group, pool);
    let by_table = meetings.scheduled(rounds.len()).map_or(0, |_| pool.len().next_multiple_of(2) - 1 - rounds.len());
    present.iter().map(|&player| meetings.unmet(player, &present)).fold(by_table, usize::max)
}

/// A player who is away forfeits the table's games. The round is empty if the pool has finished.
pub fn pair(group: &Group, pool: &[usize], rounds: &[Round]) -> Round {
    let meetings = Meetings::new(pool, rounds);
    let present = present(group, pool);
    let pairs = meetings.scheduled(rounds.len()).unwrap_or_else(|| leftover_games(group, &meetings, &present, rounds));
    let game = |players: [usize; 2]| Pairing {
        outcome: Outcome::of_absence(players.map(|player| group.entrants[player].is_away)),
        ..Pairing::new(players)
    };
    let rests = |player: &usize| !pairs.is_empty() && !pairs.iter().any(|pair| pair.contains(player));
    let byes = present.into_iter().filter(rests).map(|player| Bye { player, kind: ByeKind::Rest }).collect();
    Round { games: pairs.iter().copied().map(game).collect(), byes, ..Round::default() }
}

/// Those with the most games to go are seated first, so that the fewest rounds are added.
fn leftover_games(group: &Group, meetings: &Meetings, present: &[usize], rounds: &[Round]) -> Vec<[usize; 2]> {
    let size = present.len();
    let urgency: Vec<i64> = present.iter().map(|&player| (meetings.unmet(player, present) as i64).pow(3)).collect();
    let weight = |cell: usize| {
        let (one, other) = (cell / size, cell % size);
        if meetings.pairs.contains(&[present[one], present[other]]) { 0 } else { urgency[one] + urgency[other] }
    };
    let mates = max_weight_matching(&(0..size * size).map(weight).collect::<Vec<_>>(), size);
    let histories = History::of_all(group.entrants.len(), rounds);
    let game = |(one, mate): (usize, Option<usize>)| {
        let mut players = [present[one], present[mate.filter(|&other| other > one)?]];
        players.sort_by_key(|&player| histories[player].excess(0));
        Some(players)
    };
    mates.into_iter().enumerate().filter_map(game).collect()
}
