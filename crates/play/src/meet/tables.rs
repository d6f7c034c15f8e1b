//! Seats Dou Dizhu's players at tables of four.

use std::collections::HashMap;

use fastrand::Rng;

use super::group::Group;
use super::round::{Bye, ByeKind, Round, Table};

/// Each outweighs any spread of places at a table.
const REPEAT_COST: usize = 1 << 16;
/// Roughly the swaps that are tried for one round, after the first descent.
const SEARCH_BUDGET: usize = 400_000;

/// A player is known here by a rank: the place in the standings, or in the draw of the first round.
struct Seating {
    size: usize,
    /// For each two ranks, the cost of sharing a table.
    costs: Vec<usize>,
}

/// `ranked` is the pool's present players, the best first.
pub fn pair(group: &Group, mut ranked: Vec<usize>, rounds: &[Round], rng: &mut Rng) -> Round {
    if ranked.len() < 4 {
        return Round::default();
    }
    if rounds.is_empty() {
        rng.shuffle(&mut ranked);
    }
    let byes = take_leftovers(&mut ranked, rounds);
    let seating = Seating::new(group, &ranked, rounds);
    let mut tables: Vec<[usize; 4]> = seating.search(rng).as_chunks().0.to_vec();
    for table in &mut tables {
        table.sort_unstable();
    }
    tables.sort_unstable();
    let table = |ranks: [usize; 4]| Table { number: 0, players: ranks.map(|rank| ranked[rank]), deals: Vec::new() };
    Round { tables: tables.into_iter().map(table).collect(), byes, ..Round::default() }
}

/// Those who have sat out least, and of them the lowest.
fn take_leftovers(ranked: &mut Vec<usize>, rounds: &[Round]) -> Vec<Bye> {
    let rests = |player: usize| rounds.iter().flat_map(|round| &round.byes).filter(|bye| bye.player == player).count();
    let mut in_turn: Vec<usize> = ranked.iter().rev().copied().collect();
    in_turn.sort_by_cached_key(|&player| rests(player));
    in_turn.truncate(ranked.len() % 4);
    ranked.retain(|player| !in_turn.contains(player));
    in_turn.into_iter().map(|player| Bye { player, kind: ByeKind::Rest }).collect()
}

impl Seating {
    fn new(group: &Group, ranked: &[usize], rounds: &[Round]) -> Self {
        let size = ranked.len();
        let cost = |cell: usize| {
            let (one, other) = (cell / size, cell % size);
            match rounds.is_empty() {
                true => usize::from(group.entrants[ranked[one]].is_classmate_of(&group.entrants[ranked[other]])),
                false => one.abs_diff(other),
            }
        };
        let mut costs: Vec<usize> = (0..size * size).map(cost).collect();
        let rank_of: HashMap<usize, usize> = ranked.iter().copied().zip(0..).collect();
        for table in rounds.iter().flat_map(|round| &round.tables) {
            let ranks = || table.players.iter().filter_map(|player| rank_of.get(player));
            for one in ranks() {
                for other in ranks() {
                    costs[one * size + other] += REPEAT_COST;
                }
            }
        }
        Self { size, costs }
    }

    /// The ranks by seat, four to a table. Swaps alone get stuck in a small field, so it is shaken and tried again.
    fn search(&self, rng: &mut Rng) -> Vec<usize> {
        let mut best: Vec<usize> = (0..self.size).collect();
        self.descend(&mut best);
        for _ in 0..SEARCH_BUDGET / (self.size * self.size).max(100) {
            let mut seats = best.clone();
            for _ in 0..3 {
                seats.swap(rng.usize(..self.size), rng.usize(..self.size));
            }
            self.descend(&mut seats);
            if self.total(&seats) < self.total(&best) {
                best = seats;
            }
        }
        best
    }

    /// Swaps players of different tables for as long as that helps.
    fn descend(&self, seats: &mut [usize]) {
        let mut has_improved = true;
        while std::mem::take(&mut has_improved) {
            for one in 0..self.size {
                for other in (one / 4 + 1) * 4..self.size {
                    let now = self.cost_at(seats, one, seats[one]) + self.cost_at(seats, other, seats[other]);
                    if self.cost_at(seats, one, seats[other]) + self.cost_at(seats, other, seats[one]) < now {
                        seats.swap(one, other);
                        has_improved = true;
                    }
                }
            }
        }
    }

    /// What it costs to have `rank` at `seat`, beside that table's other three.
    fn cost_at(&self, seats: &[usize], seat: usize, rank: usize) -> usize {
        (1..4).map(|step| self.costs[rank * self.size + seats[seat ^ step]]).sum()
    }

    fn total(&self, seats: &[usize]) -> usize {
        (0..self.size).map(|seat| self.cost_at(seats, seat, seats[seat])).sum()
    }
}
