//! Players who come late or leave, and mending the latest round for them.

use std::collections::HashSet;

use super::format::System;
use super::group::{Entrant, Group, Stage};
use super::next_round::NextStep;
use super::round::{Bye, ByeKind, Round, Table};
use super::swiss::{self, Field, SideRule};

/// With more loose players than this, the round is better taken back and paired again.
const MAX_RESEATED: usize = 24;

impl Group {
    /// A bracket, a final stage and a group that has finished take nobody new.
    pub fn takes_latecomers(&self) -> bool {
        let is_open = self.stages.len() == 1 && self.system(0) != System::Knockout;
        !self.has_begun() || (is_open && matches!(self.next_step(), NextStep::Results { .. } | NextStep::Pair { .. }))
    }

    pub fn add_entrant(&mut self, entrant: Entrant) {
        let is_away = entrant.is_away;
        self.entrants.push(entrant);
        self.set_away(self.entrants.len() - 1, is_away);
    }

    /// A player who comes for the first time joins the smallest pool, from the next round on.
    pub fn set_away(&mut self, player: usize, is_away: bool) {
        let joins = !is_away && self.takes_latecomers();
        self.entrants[player].is_away = is_away;
        if let Some(stage) = self.stages.first_mut().filter(|stage| joins && stage.pool_of(player).is_none())
            && let Some(pool) = stage.pools.iter_mut().min_by_key(|pool| pool.len())
        {
            pool.push(player);
        }
    }

    /// Those who are present, but came after the latest round was paired.
    pub fn latecomers(&self) -> Vec<usize> {
        let Some((stage, round)) = self.latest_round().filter(|&(stage, _)| self.system(stage) != System::Knockout)
        else {
            return Vec::new();
        };
        let Stage { pools, rounds, .. } = &self.stages[stage];
        let seated: HashSet<usize> = rounds[round].players().collect();
        // A small heat may have finished before the others.
        let playing = pools.iter().filter(|pool| pool.iter().any(|player| seated.contains(player)));
        playing
            .flatten()
            .copied()
            .filter(|player| !self.entrants[*player].is_away && !seated.contains(player))
            .collect()
    }

    /// The latest round without those who have left before playing in it, if it is a Swiss's or at tables of four.
    /// Their opponents, the latecomers and those with a bye play each other. `None` if that changes nothing.
    pub fn reseated_round(&self) -> Option<Round> {
        let (stage, index) = self.latest_round().filter(|&(stage, _)| self.system(stage).has_chosen_rounds())?;
        let Stage { pools, rounds, .. } = &self.stages[stage];
        let latecomers = self.latecomers();
        let mut round = rounds[index].clone();
        for pool in pools {
            let loose = self.loosen(&mut round, pool, &latecomers);
            if loose.players.len() > MAX_RESEATED {
                return None;
            }
            match self.system(stage) {
                System::Tables => loose.seat_in_fours(&mut round),
                _ => loose.pair(&mut round, self, pool, &rounds[..index])?,
            }
        }
        round.games.sort_by_key(|game| game.table);
        round.tables.sort_by_key(|table| table.number);
        let mut before = rounds[index].clone();
        for byes in [&mut round.byes, &mut before.byes] {
            byes.sort_by_key(|bye| bye.player);
        }
        (round != before).then_some(round)
    }

    /// Takes a pool's byes out of the round, with the games and tables that have no result and lack a player.
    fn loosen(&self, round: &mut Round, pool: &[usize], latecomers: &[usize]) -> Loose {
        let is_away = |player: &usize| self.entrants[*player].is_away;
        let is_short = |players: &[usize]| pool.contains(&players[0]) && players.iter().any(is_away);
        let next_table = round.last_table() + 1;
        let mut loose = Loose { players: Vec::new(), late: 0, tables: Vec::new(), next_table };
        for game in round.games.extract_if(.., |game| game.outcome.is_none() && is_short(&game.players)) {
            loose.players.extend(game.players);
            loose.tables.push(game.table);
        }
        for table in round.tables.extract_if(.., |table| table.deals.is_empty() && is_short(&table.players)) {
            loose.players.extend(table.players);
            loose.tables.push(table.number);
        }
        let byes = round.byes.extract_if(.., |bye| pool.contains(&bye.player) && bye.kind != ByeKind::Draw);
        loose.players.extend(byes.map(|bye| bye.player));
        loose.players.retain(|player| !is_away(player));
        let late = || latecomers.iter().filter(|player| pool.contains(player));
        loose.players.extend(late());
        loose.late = late().count();
        loose
    }
}

/// Players of one pool who need a seat.
struct Loose {
    /// The latecomers are last.
    players: Vec<usize>,
    late: usize,
    /// The numbers of the tables that have come free.
    tables: Vec<usize>,
    next_table: usize,
}

impl Loose {
    fn table_numbers(&self) -> impl Iterator<Item = usize> {
        self.tables.iter().copied().chain(self.next_table..)
    }

    /// Those who can be seated in groups of `size`, or given a bye. Coming late must not earn one.
    fn without_spare_latecomers(&self, size: usize) -> &[usize] {
        &self.players[..self.players.len() - self.late.min(self.players.len() % size)]
    }

    fn seat_in_fours(&self, round: &mut Round) {
        let (fours, others) = self.without_spare_latecomers(4).as_chunks();
        let table = |(&players, number)| Table { number, players, deals: Vec::new() };
        round.tables.extend(fours.iter().zip(self.table_numbers()).map(table));
        round.byes.extend(others.iter().map(|&player| Bye { player, kind: ByeKind::Rest }));
    }

    /// `None` if that would break an absolute criterion.
    fn pair(&self, round: &mut Round, group: &Group, pool: &[usize], earlier: &[Round]) -> Option<()> {
        let players = self.without_spare_latecomers(2);
        let planned = group.round_count(group.stages.len() - 1);
        let field = Field::new(group, pool, |player| players.contains(&player), earlier, planned);
        let mut added = swiss::pair(&field, SideRule::Kept).ok()?;
        for (game, number) in added.games.iter_mut().zip(self.table_numbers()) {
            game.table = number;
        }
        round.games.extend(added.games);
        round.byes.extend(added.byes);
        Some(())
    }
}
