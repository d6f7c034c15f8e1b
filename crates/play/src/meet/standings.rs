//! Places, the tie-breaks that settle them, and why one player is above another.

use std::cmp::Reverse;

use super::format::{Plan, System, TieBreak};
use super::group::{Group, Stage};
use super::knockout::Slot;
use super::points::Points;
use super::round::{ByeKind, Round};
use super::swiss::History;

/// The standings of one pool.
#[derive(Clone, Debug)]
pub struct Standings {
    /// The best first. Those who share a place are in the order of their seeds.
    pub rows: Vec<Standing>,
    pub tie_breaks: Vec<TieBreak>,
}

#[derive(Clone, Debug)]
pub struct Standing {
    pub player: usize,
    /// From 1.
    pub place: usize,
    /// In a knockout, the rounds that the player has come through.
    pub points: Points,
    /// The terms that each tie-break adds up, where it applies.
    terms: Vec<(TieBreak, Vec<Points>)>,
}

/// What parts two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Points,
    TieBreak(TieBreak),
    /// Nothing does, and they share a place.
    Level,
}

/// A place in the whole group.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placing {
    pub player: usize,
    pub place: usize,
}

/// One player's results.
#[derive(Clone, Default)]
struct Card {
    /// For each round.
    points: Vec<Points>,
    /// Each opponent, or none for a bye, with the 0, 1 or 2 points scored.
    games: Vec<(Option<usize>, u8)>,
    wins: i64,
    stakes: Vec<Points>,
}

impl Standing {
    pub fn terms(&self, tie_break: TieBreak) -> Option<&[Points]> {
        self.terms.iter().find(|(kind, _)| *kind == tie_break).map(|(_, terms)| terms.as_slice())
    }

    pub fn value(&self, tie_break: TieBreak) -> Option<Points> {
        Some(self.terms(tie_break)?.iter().copied().sum())
    }
}

impl Standings {
    pub fn reason(&self, one: &Standing, other: &Standing) -> Reason {
        if one.points != other.points {
            return Reason::Points;
        }
        let deciding = self.tie_breaks.iter().find(|&&tie_break| one.value(tie_break) != other.value(tie_break));
        deciding.map_or(Reason::Level, |&tie_break| Reason::TieBreak(tie_break))
    }

    /// The indices of the nearest rows above and below this one that have other places.
    pub fn neighbours(&self, index: usize) -> [Option<usize>; 2] {
        let place = self.rows[index].place;
        let first = self.rows.partition_point(|row| row.place < place);
        let next = self.rows.partition_point(|row| row.place <= place);
        [first.checked_sub(1), Some(next).filter(|&next| next < self.rows.len())]
    }

    /// The last tie-break that was needed to part the row with this index from its neighbours.
    pub fn deciding(&self, index: usize) -> Option<TieBreak> {
        let reasons = self.neighbours(index).map(|other| Some(self.reason(&self.rows[index], &self.rows[other?])));
        self.tie_breaks.iter().copied().rfind(|&tie_break| reasons.contains(&Some(Reason::TieBreak(tie_break))))
    }
}

impl Group {
    /// By the results so far, of a stage that has begun.
    pub fn standings(&self, stage: usize, pool: usize) -> Standings {
        self.standings_of(self.format.plan(stage), &self.stages[stage], &self.stages[stage].pools[pool])
    }

    /// Each player's points in games for two, before the round with this index.
    pub fn points_before(&self, stage: usize, round: usize) -> Vec<usize> {
        let histories = History::of_all(self.entrants.len(), &self.stages[stage].rounds[..round]);
        histories.into_iter().map(|history| history.points).collect()
    }

    /// Everyone who has been paired, the best first. Those who went out in the heats follow the finalists, by their
    /// places in the heats.
    pub fn placings(&self) -> Vec<Placing> {
        let mut placings: Vec<Placing> = Vec::new();
        for (index, stage) in self.stages.iter().enumerate().rev() {
            let mut is_wanted = vec![false; self.entrants.len()];
            for player in stage.rounds.iter().flat_map(Round::players) {
                is_wanted[player] = true;
            }
            for placing in &placings {
                is_wanted[placing.player] = false;
            }
            let mut rows: Vec<Standing> =
                (0..stage.pools.len()).flat_map(|pool| self.standings(index, pool).rows).collect();
            rows.retain(|row| is_wanted[row.player]);
            rows.sort_by_key(|row| row.place);
            for level in rows.chunk_by(|above, below| above.place == below.place) {
                let place = placings.len() + 1;
                placings.extend(level.iter().map(|row| Placing { player: row.player, place }));
            }
        }
        placings
    }

    pub(super) fn standings_of(&self, plan: &Plan, stage: &Stage, pool: &[usize]) -> Standings {
        let cards = cards(self.entrants.len(), plan.system, stage, pool);
        let totals: Vec<Points> = cards.iter().map(|card| card.points.iter().copied().sum()).collect();
        let ever_paired = pool.iter().filter(|&&player| !cards[player].games.is_empty());
        let lowest = ever_paired.map(|&player| totals[player]).min().unwrap_or_default();
        let row = |&player: &usize| {
            let terms = cards[player].terms(|opponent| opponent.map_or(lowest, |opponent| totals[opponent]));
            Standing { player, place: 1, points: totals[player], terms }
        };
        let mut rows: Vec<Standing> = pool.iter().map(row).collect();
        split_places(&mut rows, |row| Some(row.points));
        for &tie_break in &plan.tie_breaks {
            if tie_break == TieBreak::Direct {
                for tied in rows.chunk_by_mut(|above, below| above.place == below.place) {
                    add_direct_results(tied, &cards);
                }
            }
            split_places(&mut rows, |row| row.value(tie_break));
        }
        Standings { rows, tie_breaks: plan.tie_breaks.clone() }
    }
}

/// Orders those who share a place by `value`.
fn split_places(rows: &mut [Standing], value: impl Fn(&Standing) -> Option<Points>) {
    for tied in rows.chunk_by_mut(|above, below| above.place == below.place) {
        tied.sort_by_cached_key(|row| Reverse(value(row)));
        let best = tied[0].place;
        for index in 1..tied.len() {
            let is_level = value(&tied[index]) == value(&tied[index - 1]);
            tied[index].place = if is_level { tied[index - 1].place } else { best + index };
        }
    }
}

fn add_direct_results(tied: &mut [Standing], cards: &[Card]) {
    let players: Vec<usize> = tied.iter().map(|row| row.player).collect();
    let have_met = |one: usize, other: usize| cards[one].games.iter().any(|game| game.0 == Some(other));
    if players.len() > 1 && players.iter().all(|&one| players.iter().all(|&other| one == other || have_met(one, other)))
    {
        for row in tied {
            let among =
                cards[row.player].games.iter().filter(|game| game.0.is_some_and(|other| players.contains(&other)));
            row.terms.push((TieBreak::Direct, among.map(|game| Points::whole(game.1.into())).collect()));
        }
    }
}

impl Card {
    /// Of every tie-break but the direct one, which depends on who is tied.
    fn terms(&self, points_of: impl Fn(Option<usize>) -> Points) -> Vec<(TieBreak, Vec<Points>)> {
        let running = self.points.iter().scan(Points::default(), |total, &points| {
            *total += points;
            Some(*total)
        });
        let scoring = self.games.iter().filter(|game| game.1 > 0);
        let shares = scoring.map(|&(opponent, points)| points_of(opponent).divided(if points == 2 { 1 } else { 2 }));
        vec![
            (TieBreak::Opponents, self.games.iter().map(|game| points_of(game.0)).collect()),
            (TieBreak::Progressive, running.collect()),
            (TieBreak::Wins, vec![Points::whole(self.wins)]),
            (TieBreak::SonnebornBerger, shares.collect()),
            (TieBreak::Stakes, self.stakes.clone()),
        ]
    }
}

/// One for each of `count` players. Only those of `pool` are right.
fn cards(count: usize, system: System, stage: &Stage, pool: &[usize]) -> Vec<Card> {
    let mut cards = vec![Card::default(); count];
    if system == System::Knockout {
        for slot in stage.bracket().into_iter().skip(1).flatten() {
            if let Slot::Player(player) = slot {
                cards[player].points.push(Points::whole(1));
            }
        }
        return cards;
    }
    for round in &stage.rounds {
        let mut points = vec![Points::default(); count];
        for (game, outcome) in round.games.iter().filter_map(|game| Some((game, game.outcome?))) {
            for (seat, player) in game.players.into_iter().enumerate() {
                let scored = outcome.points()[seat];
                points[player] = Points::whole(scored.into());
                cards[player].games.push((Some(game.players[1 - seat]), scored));
                cards[player].wins += i64::from(scored == 2 && !outcome.is_forfeit());
            }
        }
        let seats = || round.tables.iter().flat_map(|table| (0..4).map(move |seat| (table, seat)));
        for (table, seat) in seats() {
            let player = table.players[seat];
            points[player] = Points::whole(table.match_points(seat));
            cards[player].stakes.push(Points::whole(table.deals.iter().map(|deal| deal.stakes(seat)).sum()));
        }
        for bye in round.byes.iter().filter(|bye| pool.contains(&bye.player)) {
            points[bye.player] = match system {
                System::Tables => round_average(round, pool),
                _ => Points::whole(bye.kind.points().into()),
            };
            cards[bye.player].games.extend((bye.kind == ByeKind::Win).then_some((None, 2)));
        }
        for &player in pool {
            cards[player].points.push(points[player]);
        }
    }
    cards
}

/// The mean match points at a pool's tables of four.
pub fn round_average(round: &Round, pool: &[usize]) -> Points {
    let tables = || round.tables.iter().filter(|table| pool.contains(&table.players[0]));
    let total = tables().flat_map(|table| (0..4).map(|seat| table.match_points(seat))).sum();
    Points::whole(total).divided(4 * tables().count())
}
