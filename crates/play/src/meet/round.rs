//! One round: who meets whom, and what came of it.

use serde::{Deserialize, Serialize};

use crate::SavedGame;

/// The deals in a round of Dou Dizhu. Each seat bids first in one.
pub const DEALS: usize = 4;
pub const MAX_STAKE: u32 = 9999;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Round {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub games: Vec<Pairing>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub tables: Vec<Table>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub byes: Vec<Bye>,
}

/// A game for two.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pairing {
    /// From 1. A knockout's replay has the number of the drawn game.
    pub table: usize,
    /// The first of them moves first.
    pub players: [usize; 2],
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub outcome: Option<Outcome>,
    /// The seat that won the lots after a knockout's second draw.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lot: Option<usize>,
    /// The id of the game that was begun for it on the app's own board.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub board_game: Option<u64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub record: Option<Box<SavedGame>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    FirstWins,
    Draw,
    SecondWins,
    FirstWinsByForfeit,
    SecondWinsByForfeit,
    BothForfeit,
}

/// A player with no game in the round. One who is absent has no bye.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bye {
    pub player: usize,
    pub kind: ByeKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ByeKind {
    /// Worth a win.
    Win,
    /// Worth a draw. Only other programs' files have it.
    Draw,
    /// Worth nothing in a round robin, and the round's average at tables of four.
    Rest,
}

/// Four players of Dou Dizhu.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Table {
    /// From 1.
    pub number: usize,
    pub players: [usize; 4],
    /// Those that have a result.
    #[serde(default)]
    pub deals: Vec<Deal>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Deal {
    /// From 0. It is also the seat that bids first.
    pub number: usize,
    /// A seat.
    pub landlord: usize,
    pub landlord_wins: bool,
    /// The bid times its multipliers.
    pub stake: u32,
}

impl Outcome {
    /// Each seat's points.
    pub fn points(self) -> [u8; 2] {
        match self {
            Self::FirstWins | Self::FirstWinsByForfeit => [2, 0],
            Self::SecondWins | Self::SecondWinsByForfeit => [0, 2],
            Self::Draw => [1, 1],
            Self::BothForfeit => [0, 0],
        }
    }

    pub fn is_forfeit(self) -> bool {
        matches!(self, Self::FirstWinsByForfeit | Self::SecondWinsByForfeit | Self::BothForfeit)
    }

    /// The seat that won.
    pub fn winner(self) -> Option<usize> {
        self.points().iter().position(|&points| points == 2)
    }

    /// The outcome of a game that one or both of its players cannot come to.
    pub(super) fn of_absence(is_away: [bool; 2]) -> Option<Self> {
        match is_away {
            [false, false] => None,
            [false, true] => Some(Self::FirstWinsByForfeit),
            [true, false] => Some(Self::SecondWinsByForfeit),
            [true, true] => Some(Self::BothForfeit),
        }
    }
}

impl ByeKind {
    pub fn points(self) -> u8 {
        match self {
            Self::Win => 2,
            Self::Draw => 1,
            Self::Rest => 0,
        }
    }
}

impl Pairing {
    /// It is given its table when it joins a round.
    pub(super) fn new(players: [usize; 2]) -> Self {
        Self { table: 0, players, outcome: None, lot: None, board_game: None, record: None }
    }
}

impl Deal {
    pub(super) fn match_points(self, seat: usize) -> i64 {
        if (seat == self.landlord) == self.landlord_wins { 10 } else { 3 }
    }

    pub(super) fn stakes(self, seat: usize) -> i64 {
        let landlords_gain = i64::from(self.stake) * if self.landlord_wins { 1 } else { -1 };
        if seat == self.landlord { 3 * landlords_gain } else { -landlords_gain }
    }
}

impl Table {
    pub fn deal(&self, number: usize) -> Option<Deal> {
        self.deals.iter().copied().find(|deal| deal.number == number)
    }

    pub fn set_deal(&mut self, number: usize, deal: Option<Deal>) {
        self.deals.retain(|other| other.number != number);
        self.deals.extend(deal);
        self.deals.sort_by_key(|deal| deal.number);
    }

    pub fn match_points(&self, seat: usize) -> i64 {
        self.deals.iter().map(|deal| deal.match_points(seat)).sum()
    }
}

impl Round {
    /// Everyone who has a game, a seat or a bye. The players of a replay come twice.
    pub fn players(&self) -> impl Iterator<Item = usize> {
        let in_games = self.games.iter().flat_map(|game| game.players);
        let at_tables = self.tables.iter().flat_map(|table| table.players);
        in_games.chain(at_tables).chain(self.byes.iter().map(|bye| bye.player))
    }

    pub(super) fn players_mut(&mut self) -> impl Iterator<Item = &mut usize> {
        let in_games = self.games.iter_mut().flat_map(|game| &mut game.players);
        let at_tables = self.tables.iter_mut().flat_map(|table| &mut table.players);
        in_games.chain(at_tables).chain(self.byes.iter_mut().map(|bye| &mut bye.player))
    }

    /// Whether the game at this index replays the one before it.
    pub fn is_replay(&self, index: usize) -> bool {
        index > 0 && self.games.get(index).is_some_and(|game| game.table == self.games[index - 1].table)
    }

    /// Whether the game at this index still needs a result, or lots after a drawn replay.
    pub fn is_open(&self, index: usize) -> bool {
        let game = &self.games[index];
        game.outcome.is_none() || (self.is_replay(index) && game.outcome == Some(Outcome::Draw) && game.lot.is_none())
    }

    /// The number of tables that have yet to report.
    pub fn open_count(&self) -> usize {
        let games = (0..self.games.len()).filter(|&index| self.is_open(index)).count();
        games + self.tables.iter().filter(|table| table.deals.len() < DEALS).count()
    }

    pub fn has_results(&self) -> bool {
        self.games.iter().any(|game| game.outcome.is_some()) || self.tables.iter().any(|table| !table.deals.is_empty())
    }

    /// The highest number of any table, or 0.
    pub(super) fn last_table(&self) -> usize {
        self.games.iter().map(|game| game.table).chain(self.tables.iter().map(|table| table.number)).max().unwrap_or(0)
    }

    /// Adds another round's games after this one's, at the next tables.
    pub(super) fn append(&mut self, other: Self) {
        let numbers = self.last_table() + 1..;
        self.games.extend(other.games.into_iter().zip(numbers.clone()).map(|(game, table)| Pairing { table, ..game }));
        self.tables.extend(other.tables.into_iter().zip(numbers).map(|(table, number)| Table { number, ..table }));
        self.byes.extend(other.byes);
    }
}
