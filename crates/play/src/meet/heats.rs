//! Dealing the heats, the cut after them, and the seeding of the final stage.

use std::cmp::Reverse;

use fastrand::Rng;

use super::format::System;
use super::group::Group;
use super::knockout::seed_order;
use super::points::Points;
use super::standings::Standing;

/// Who goes on from the heats.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Cut {
    pub qualified: Vec<usize>,
    /// These are for the teacher to settle.
    pub ties: Vec<CutTie>,
}

/// More players share a place than the heat has places left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CutTie {
    pub heat: usize,
    pub players: Vec<usize>,
    pub places: usize,
}

impl CutTie {
    pub fn draw_lots(&self, rng: &mut Rng) -> Vec<usize> {
        rng.choose_multiple(self.players.iter().copied(), self.places)
    }
}

/// Deals the players in a snake. Two in one row of it change heats if that parts classmates.
pub fn deal(group: &Group, players: &[usize], count: usize) -> Vec<Vec<usize>> {
    let heat_at =
        |place: usize| if (place / count).is_multiple_of(2) { place % count } else { count - 1 - place % count };
    let mut heats = vec![Vec::new(); count];
    for (place, &player) in players.iter().enumerate() {
        heats[heat_at(place)].push(player);
    }
    let classmates = |heat: &[usize], row: usize, player: usize| {
        let others = heat.iter().enumerate().filter(|&(other_row, _)| other_row != row);
        others.filter(|&(_, &other)| group.entrants[player].is_classmate_of(&group.entrants[other])).count()
    };
    let mut has_improved = true;
    while std::mem::take(&mut has_improved) {
        for row in (1..players.len().div_ceil(count)).rev() {
            for (one, other) in (0..count).flat_map(|one| (0..one).map(move |other| (one, other))) {
                let (Some(&a), Some(&b)) = (heats[one].get(row), heats[other].get(row)) else { continue };
                let together = |a, b| classmates(&heats[one], row, a) + classmates(&heats[other], row, b);
                if together(b, a) < together(a, b) {
                    heats[one][row] = b;
                    heats[other][row] = a;
                    has_improved = true;
                }
            }
        }
    }
    heats
}

impl Group {
    /// The next best takes the place of a player who has left.
    pub fn cut(&self) -> Cut {
        let mut cut = Cut::default();
        let Some((heats, stage)) = self.format.heats.as_ref().zip(self.stages.first()) else { return cut };
        for heat in 0..stage.pools.len() {
            let mut rows = self.standings(0, heat).rows;
            rows.retain(|row| !self.entrants[row.player].is_away);
            let mut places = heats.qualifiers;
            for level in rows.chunk_by(|above, below| above.place == below.place) {
                let players: Vec<usize> = level.iter().map(|row| row.player).collect();
                if players.len() > places {
                    cut.ties.extend((places > 0).then_some(CutTie { heat, players, places }));
                    break;
                }
                places -= players.len();
                cut.qualified.extend(players);
            }
        }
        cut
    }

    /// Seeds the heats' winners, then their runners-up, and so on, each by their points. In a bracket, heat-mates
    /// meet as late as they can.
    pub(super) fn seed_finalists(&self, finalists: &[usize]) -> Vec<usize> {
        let mut seeds = Vec::new();
        for heat in 0..self.stages[0].pools.len() {
            let rows = self.standings(0, heat).rows.into_iter().filter(|row| finalists.contains(&row.player));
            // A round robin's heats may differ in size, and so in their number of games.
            let opponents = self.stages[0].pools[heat].len().saturating_sub(1);
            let games = if self.system(0) == System::RoundRobin { opponents } else { 1 };
            let seed = |(tier, row): (usize, Standing)| Seed {
                tier,
                score: row.points.divided(games),
                heat,
                player: row.player,
            };
            seeds.extend(rows.enumerate().map(seed));
        }
        seeds.sort_by_key(|seed| (seed.tier, Reverse(seed.score), seed.heat));
        part_heat_mates(&mut seeds);
        seeds.into_iter().map(|seed| seed.player).collect()
    }
}

struct Seed {
    /// The place from 0 among the heat's qualifiers.
    tier: usize,
    score: Points,
    heat: usize,
    player: usize,
}

fn part_heat_mates(seeds: &mut [Seed]) {
    let mut lines = vec![0; seeds.len().next_power_of_two()];
    for (line, seed) in seed_order(seeds.len()).into_iter().enumerate() {
        lines[seed] = line;
    }
    // A meeting a round earlier is far worse.
    let closeness = |seeds: &[Seed], at: usize| -> u64 {
        let mates = (0..seeds.len()).filter(|&other| other != at && seeds[other].heat == seeds[at].heat);
        mates.map(|other| 1 << (48 - 4 * (lines[at] ^ lines[other]).ilog2())).sum()
    };
    let mut has_improved = true;
    while std::mem::take(&mut has_improved) {
        for one in 0..seeds.len() {
            for other in 0..one {
                if seeds[one].tier == 0 || seeds[one].tier != seeds[other].tier {
                    continue;
                }
                let before = closeness(seeds, one) + closeness(seeds, other);
                seeds.swap(one, other);
                if closeness(seeds, one) + closeness(seeds, other) < before {
                    has_improved = true;
                } else {
                    seeds.swap(one, other);
                }
            }
        }
    }
}
