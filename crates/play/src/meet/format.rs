//! How a group is played, and the format that suits its size and its time.

use serde::{Deserialize, Serialize};

pub const MAX_ROUNDS: usize = 60;
/// The most players that a round robin begins with.
pub const MAX_ROUND_ROBIN: usize = 20;
/// The most players for whom a round robin is suggested.
const SUGGESTED_ROUND_ROBIN: usize = 10;
/// Twenty deals are plenty for a child.
const SUGGESTED_TABLE_ROUNDS: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Format {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub heats: Option<Heats>,
    /// The only stage, or the final stage after heats.
    pub main: Plan,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Heats {
    pub count: usize,
    /// From each heat.
    pub qualifiers: usize,
    pub plan: Plan,
}

/// How one stage is played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Plan {
    pub system: System,
    /// Not used by a system whose players settle it.
    pub rounds: usize,
    pub tie_breaks: Vec<TieBreak>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum System {
    Swiss,
    RoundRobin,
    Knockout,
    /// Dou Dizhu's tables of four.
    Tables,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TieBreak {
    /// 对手分, Buchholz: the sum of the opponents' points.
    Opponents,
    /// 累进分: the sum of the running totals.
    Progressive,
    /// 直胜: the points among those who are still tied, if all of them have met.
    Direct,
    /// 胜局: games won at the board.
    Wins,
    /// 小分: the points of beaten opponents, and half of those of drawn ones.
    SonnebornBerger,
    /// Dou Dizhu's stakes.
    Stakes,
}

impl System {
    pub fn has_chosen_rounds(self) -> bool {
        matches!(self, Self::Swiss | Self::Tables)
    }

    pub fn min_players(self) -> usize {
        if self == Self::Tables { 4 } else { 2 }
    }

    /// All the tie-breaks that mean something in this system.
    pub fn tie_breaks(self) -> &'static [TieBreak] {
        use TieBreak::*;
        match self {
            Self::Swiss | Self::RoundRobin => &[Opponents, Progressive, Direct, Wins, SonnebornBerger],
            Self::Knockout => &[],
            Self::Tables => &[Stakes],
        }
    }
}

impl Plan {
    /// With the system's usual tie-breaks.
    pub fn new(system: System, rounds: usize) -> Self {
        use TieBreak::*;
        let tie_breaks = match system {
            System::Swiss => vec![Opponents, Progressive, Direct, Wins],
            System::RoundRobin => vec![SonnebornBerger, Direct, Wins],
            System::Knockout | System::Tables => system.tie_breaks().to_vec(),
        };
        Self { system, rounds, tie_breaks }
    }

    /// With as many rounds as suit the players, if there is time for them.
    pub fn suited(system: System, players: usize, rounds_at_hand: usize) -> Self {
        let needed = rounds_for_one_winner(players);
        let wanted = match system {
            System::Tables => (players / 2).clamp(2, SUGGESTED_TABLE_ROUNDS),
            _ => (needed + 2).min(players / 2).max(needed),
        };
        Self::new(system, wanted.min(rounds_at_hand).max(1))
    }

    /// The rounds that it takes with so many players.
    pub fn rounds_for(&self, players: usize) -> usize {
        match self.system {
            System::Swiss | System::Tables => self.rounds,
            System::RoundRobin => players.next_multiple_of(2).saturating_sub(1),
            System::Knockout => rounds_for_one_winner(players),
        }
    }
}

impl Format {
    pub(super) fn suggested(players: usize, rounds_at_hand: usize, is_for_four: bool) -> Self {
        let all_meet_in = Plan::new(System::RoundRobin, 1).rounds_for(players);
        let system = if is_for_four {
            System::Tables
        } else if players <= SUGGESTED_ROUND_ROBIN && all_meet_in <= rounds_at_hand {
            System::RoundRobin
        } else {
            System::Swiss
        };
        Self { heats: None, main: Plan::suited(system, players, rounds_at_hand) }
    }

    /// The plan of the stage with this index.
    pub fn plan(&self, stage: usize) -> &Plan {
        match &self.heats {
            Some(heats) if stage == 0 => &heats.plan,
            _ => &self.main,
        }
    }

    pub fn plan_mut(&mut self, stage: usize) -> &mut Plan {
        match &mut self.heats {
            Some(heats) if stage == 0 => &mut heats.plan,
            _ => &mut self.main,
        }
    }

    pub fn stage_count(&self) -> usize {
        1 + usize::from(self.heats.is_some())
    }

    /// The rounds of all its stages with so many players.
    pub fn rounds_for(&self, players: usize) -> usize {
        let Some(heats) = &self.heats else { return self.main.rounds_for(players) };
        let finalists = players.min(heats.count * heats.qualifiers);
        heats.plan.rounds_for(players.div_ceil(heats.count)) + self.main.rounds_for(finalists)
    }
}

/// After so many rounds no two players can both have won every game.
pub fn rounds_for_one_winner(players: usize) -> usize {
    players.next_power_of_two().ilog2() as usize
}
