//! What must hold of a meet, so that no edited or damaged file can make an index fail.

use std::collections::HashSet;

use super::event::{MAX_ENTRIES, MAX_GROUPS, MAX_NAME_CHARS, Meet};
use super::format::{MAX_ROUNDS, Plan, System};
use super::group::{Group, Stage};
use super::round::{DEALS, MAX_STAKE, Round};

/// A week.
const MAX_MINUTES: u32 = 7 * 24 * 60;

/// Where a meet is impossible. The numbers count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    #[error("it has more than {MAX_ENTRIES} entries or {MAX_GROUPS} groups")]
    TooLarge,
    #[error("its name, time or totals are impossible")]
    Details,
    #[error("the players or the format of group {0} are impossible")]
    Group(usize),
    #[error("round {round} of group {group} is impossible")]
    Round { group: usize, round: usize },
}

impl Meet {
    pub(super) fn check(&self) -> Result<(), Flaw> {
        if self.entry_count() > MAX_ENTRIES || self.groups.len() > MAX_GROUPS {
            return Err(Flaw::TooLarge);
        }
        let has_sound_details = [&self.name, &self.date, &self.organiser].into_iter().all(|text| is_one_line(text))
            && self.minutes <= MAX_MINUTES
            && (1..=MAX_ENTRIES).contains(&self.team_size)
            && self.certificate_places <= MAX_ENTRIES;
        if !has_sound_details {
            return Err(Flaw::Details);
        }
        for (group, number) in self.groups.iter().zip(1..) {
            if !has_sound_names(group) || !has_sound_format(group) || !has_sound_pools(group) {
                return Err(Flaw::Group(number));
            }
            for (index, stage) in group.stages.iter().enumerate() {
                if let Some(round) = first_unsound_round(group, stage, group.system(index)) {
                    return Err(Flaw::Round { group: number, round: round + 1 });
                }
            }
        }
        Ok(())
    }
}

fn is_one_line(text: &str) -> bool {
    text.chars().count() <= MAX_NAME_CHARS && !text.contains(char::is_control)
}

fn has_sound_names(group: &Group) -> bool {
    let of_entrants = group.entrants.iter().flat_map(|entrant| [&entrant.name, &entrant.class]);
    of_entrants.chain([&group.game, &group.age]).all(|text| is_one_line(text))
}

fn has_sound_format(group: &Group) -> bool {
    let is_sound = |plan: &Plan| {
        let known = plan.system.tie_breaks().iter().filter(|tie_break| plan.tie_breaks.contains(tie_break));
        (1..=MAX_ROUNDS).contains(&plan.rounds) && known.count() == plan.tie_breaks.len()
    };
    let has_sound_heats = group.format.heats.as_ref().is_none_or(|heats| {
        let counts = [heats.count, heats.qualifiers];
        is_sound(&heats.plan)
            && heats.plan.system != System::Knockout
            && counts.iter().all(|count| (1..=MAX_ENTRIES).contains(count))
    });
    has_sound_heats
        && is_sound(&group.format.main)
        && (1..=MAX_MINUTES).contains(&group.round_minutes)
        && group.stages.len() <= group.format.stage_count()
}

fn has_sound_pools(group: &Group) -> bool {
    let is_sound = |(index, stage): (usize, &Stage)| {
        let mut seen = HashSet::new();
        let is_heats = index + 1 < group.format.stage_count();
        let max_rounds = match (group.system(index), stage.pools.first()) {
            (System::Knockout, Some(pool)) => group.format.plan(index).rounds_for(pool.len()),
            _ => MAX_ROUNDS,
        };
        (1..=if is_heats { MAX_ENTRIES } else { 1 }).contains(&stage.pools.len())
            && (1..=max_rounds).contains(&stage.rounds.len())
            && stage.pools.iter().flatten().all(|&player| player < group.entrants.len() && seen.insert(player))
    };
    group.stages.iter().enumerate().all(is_sound)
        && group.kept_apart.iter().flatten().all(|&player| player < group.entrants.len())
}

fn first_unsound_round(group: &Group, stage: &Stage, system: System) -> Option<usize> {
    let mut pools = vec![None; group.entrants.len()];
    for (index, pool) in stage.pools.iter().enumerate() {
        for &player in pool {
            pools[player] = Some(index);
        }
    }
    stage.rounds.iter().position(|round| !is_sound_round(round, &pools, system))
}

/// `pools` has each player's pool.
fn is_sound_round(round: &Round, pools: &[Option<usize>], system: System) -> bool {
    let mut is_seated = vec![false; pools.len()];
    let mut seat = |players: &[usize]| {
        players.iter().all(|&player| {
            let is_in_the_pool = pools.get(player).is_some_and(|pool| pool.is_some() && *pool == pools[players[0]]);
            is_in_the_pool && !std::mem::replace(&mut is_seated[player], true)
        })
    };
    let has_sound_games = round.games.iter().enumerate().all(|(index, game)| {
        let [first, second] = game.players;
        let has_sound_players = match round.is_replay(index) {
            true => system == System::Knockout && round.games[index - 1].players == [second, first],
            false => seat(&game.players),
        };
        has_sound_players && game.table <= MAX_ENTRIES && game.lot.is_none_or(|seat| seat < 2)
    });
    let has_sound_tables = round.tables.iter().all(|table| {
        seat(&table.players)
            && table.number <= MAX_ENTRIES
            && table.deals.is_sorted_by(|earlier, later| earlier.number < later.number)
            && table.deals.iter().all(|deal| deal.number < DEALS && deal.landlord < 4 && deal.stake <= MAX_STAKE)
    });
    let fits_the_system = if system == System::Tables { round.games.is_empty() } else { round.tables.is_empty() };
    has_sound_games && has_sound_tables && fits_the_system && round.byes.iter().all(|bye| seat(&[bye.player]))
}
