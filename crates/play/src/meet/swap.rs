//! Changing the latest round by hand, and what a round breaks.

use std::collections::HashSet;

use super::format::System;
use super::group::{Group, Stage};
use super::round::{Pairing, Round};
use super::swiss::{Field, History};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SwapError {
    DifferentHeats,
    /// After a knockout's first round, only the sides of a game can change.
    BracketIsFixed,
}

/// Something that the pairing would have avoided.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Breach {
    Rematch([usize; 2]),
    KeptApart([usize; 2]),
    SecondBye(usize),
    /// One side three times running, or three more times than the other.
    SideRule(usize),
    /// The two, and the points between them.
    ScoreGap([usize; 2], usize),
    /// The player has the bye, and someone lower who has not had one plays.
    HighBye(usize),
    NotDueSide(usize),
    Classmates([usize; 2]),
    /// They have shared a table of four before.
    TableMates([usize; 2]),
    /// A round robin has left its table, and may need more rounds.
    OffSchedule,
}

impl Breach {
    /// Whether it breaks an absolute criterion.
    pub fn is_absolute(self) -> bool {
        matches!(self, Self::Rematch(_) | Self::KeptApart(_) | Self::SecondBye(_) | Self::SideRule(_))
    }
}

impl Group {
    /// The group after two players have changed seats in its latest round, with what that newly breaks.
    /// The games and tables that change lose their results.
    pub fn with_swap(&self, pair: [usize; 2]) -> Result<(Self, Vec<Breach>), SwapError> {
        let mut swapped = self.clone();
        let Some((stage, index)) = self.latest_round() else { return Ok((swapped, Vec::new())) };
        let [one, other] = pair;
        let exchange = |player: &mut usize| {
            if pair.contains(player) {
                *player = one + other - *player;
            }
        };
        if self.stages[stage].pool_of(one) != self.stages[stage].pool_of(other) {
            return Err(SwapError::DifferentHeats);
        }
        let Stage { pools, rounds, .. } = &mut swapped.stages[stage];
        let is_one_game = rounds[index].games.iter().any(|game| sorted(game.players) == sorted(pair));
        let mut breaches = Vec::new();
        match self.system(stage) {
            _ if is_one_game => {}
            System::Knockout | System::RoundRobin if index == 0 => pools.iter_mut().flatten().for_each(exchange),
            System::Knockout => return Err(SwapError::BracketIsFixed),
            System::RoundRobin => breaches.push(Breach::OffSchedule),
            System::Swiss | System::Tables => {}
        }
        rounds[index].clear_results_of(pair);
        rounds[index].players_mut().for_each(exchange);
        let before: HashSet<Breach> = self.breaches(stage, index).into_iter().collect();
        breaches.extend(swapped.breaches(stage, index).into_iter().filter(|breach| !before.contains(breach)));
        breaches.sort_unstable();
        Ok((swapped, breaches))
    }

    pub fn breaches(&self, stage: usize, index: usize) -> Vec<Breach> {
        let Stage { pools, rounds, .. } = &self.stages[stage];
        let (earlier, round) = (&rounds[..index], &rounds[index]);
        let mut breaches = Vec::new();
        match self.system(stage) {
            System::Swiss => {
                let histories = History::of_all(self.entrants.len(), earlier);
                let field = Field::new(self, &[], |_| false, earlier, self.format.plan(stage).rounds);
                for game in &round.games {
                    self.add_swiss_breaches(game.players, &field, &histories, &mut breaches);
                }
                for bye in round.byes.iter().filter(|bye| bye.kind.points() == 2) {
                    let is_due_first = |&other: &usize| {
                        let is_lower = histories[other].points < histories[bye.player].points;
                        is_lower && !histories[other].has_won_unplayed && round.players().any(|seated| seated == other)
                    };
                    let pool = pools.iter().find(|pool| pool.contains(&bye.player));
                    breaches.extend(histories[bye.player].has_won_unplayed.then_some(Breach::SecondBye(bye.player)));
                    breaches
                        .extend(pool.into_iter().flatten().any(is_due_first).then_some(Breach::HighBye(bye.player)));
                }
            }
            System::RoundRobin => {
                let games = earlier.iter().flat_map(|round| &round.games);
                let met: HashSet<[usize; 2]> = games.map(|game| sorted(game.players)).collect();
                let pairs = round.games.iter().map(|game| sorted(game.players));
                breaches.extend(pairs.filter(|pair| met.contains(pair)).map(Breach::Rematch));
            }
            System::Tables => {
                let met: HashSet<[usize; 2]> = earlier.iter().flat_map(table_mates).collect();
                for pair in table_mates(round) {
                    breaches.extend(met.contains(&pair).then_some(Breach::TableMates(pair)));
                    breaches.extend((index == 0 && self.are_classmates(pair)).then_some(Breach::Classmates(pair)));
                }
            }
            System::Knockout => {}
        }
        breaches
    }

    fn add_swiss_breaches(
        &self,
        players: [usize; 2],
        field: &Field,
        histories: &[History],
        breaches: &mut Vec<Breach>,
    ) {
        let pair = sorted(players);
        let [first, second] = players.map(|player| &histories[player]);
        let gap = first.points.abs_diff(second.points);
        breaches.extend(first.opponents.contains(&players[1]).then_some(Breach::Rematch(pair)));
        breaches.extend(field.are_kept_apart(pair).then_some(Breach::KeptApart(pair)));
        breaches.extend((gap > 0).then_some(Breach::ScoreGap(pair, gap)));
        breaches.extend(self.are_classmates(pair).then_some(Breach::Classmates(pair)));
        for (side, player) in players.into_iter().enumerate() {
            if !histories[player].may_take(side) && !field.is_exempt([first, second]) {
                breaches.push(Breach::SideRule(player));
            } else if histories[player].due_side().is_some_and(|due| due.side != side) {
                breaches.push(Breach::NotDueSide(player));
            }
        }
    }

    fn are_classmates(&self, [one, other]: [usize; 2]) -> bool {
        self.entrants[one].is_classmate_of(&self.entrants[other])
    }
}

impl Round {
    /// Whether a swap of these two would lose a result.
    pub fn has_results_of(&self, pair: [usize; 2]) -> bool {
        let games = self.games.iter().any(|game| game.outcome.is_some() && has_either(&game.players, pair));
        games || self.tables.iter().any(|table| !table.deals.is_empty() && has_either(&table.players, pair))
    }

    fn clear_results_of(&mut self, pair: [usize; 2]) {
        self.games.dedup_by(|replay, game| replay.table == game.table && has_either(&game.players, pair));
        for game in self.games.iter_mut().filter(|game| has_either(&game.players, pair)) {
            *game = Pairing { table: game.table, ..Pairing::new(game.players) };
        }
        for table in self.tables.iter_mut().filter(|table| has_either(&table.players, pair)) {
            table.deals.clear();
        }
    }
}

fn has_either(players: &[usize], pair: [usize; 2]) -> bool {
    players.iter().any(|player| pair.contains(player))
}

fn sorted([one, other]: [usize; 2]) -> [usize; 2] {
    [one.min(other), one.max(other)]
}

fn table_mates(round: &Round) -> impl Iterator<Item = [usize; 2]> {
    let seats = [[0, 1], [0, 2], [0, 3], [1, 2], [1, 3], [2, 3]];
    round.tables.iter().flat_map(move |table| seats.map(|pair| sorted(pair.map(|seat| table.players[seat]))))
}
