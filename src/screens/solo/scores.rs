//! One player's best games of one game, in `solo/GAME-PLAYER.ron`.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use shiziqi_play::{Store, Stored};
use shiziqi_rules::solo::{Score, SoloRecord};

use super::content::SoloContent;
use crate::services::profiles::file_stem;

const TABLE_LENGTH: usize = 5;
/// The best game of so many daily challenges is kept.
const KEPT_DAYS: usize = 7;

#[derive(Serialize, Deserialize)]
#[serde(bound = "", default, deny_unknown_fields)]
pub struct Scores<G: SoloContent> {
    /// How many games have been played to their end.
    pub played: u32,
    /// The days whose challenge was met, such as `2026-03-01`.
    days: BTreeSet<String>,
    best: Vec<BestGame<G>>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "", deny_unknown_fields)]
pub struct BestGame<G: SoloContent> {
    /// For a daily challenge, the day that it was set.
    pub day: String,
    pub is_daily: bool,
    pub score: Score,
    pub stars: u8,
    pub record: SoloRecord<G>,
}

/// What a score is compared with.
#[derive(Clone, PartialEq)]
pub enum Table<O> {
    Of(O),
    Daily(String),
}

impl<G: SoloContent> Default for Scores<G> {
    fn default() -> Self {
        Self { played: 0, days: BTreeSet::new(), best: Vec::new() }
    }
}

impl<G: SoloContent> Stored for Scores<G> {
    const VERSION: u32 = 1;
    const MAX_MEGABYTES: u64 = 32;
}

impl<G: SoloContent> BestGame<G> {
    pub fn table(&self) -> Table<G::Options> {
        if self.is_daily { Table::Daily(self.day.clone()) } else { Table::Of(G::table(self.record.options)) }
    }

    /// The least is the best.
    pub fn rank(&self) -> (bool, i64, u32) {
        let sign = if G::is_more_better(self.record.options) { -1 } else { 1 };
        (self.score.is_helped, sign * i64::from(self.score.value), self.record.ticks())
    }
}

impl<G: SoloContent> Scores<G> {
    pub fn store(data: &Path, player: Option<u64>) -> Store<Self> {
        Store::new(file::<G>(data, player, ""))
    }

    pub fn games(&self) -> &[BestGame<G>] {
        &self.best
    }

    /// The best first.
    pub fn table(&self, table: &Table<G::Options>) -> Vec<&BestGame<G>> {
        let mut games: Vec<_> = self.best.iter().filter(|game| game.table() == *table).collect();
        games.sort_by_key(|game| game.rank());
        games
    }

    pub fn add(&mut self, game: BestGame<G>) {
        let table = game.table();
        let length = if game.is_daily { 1 } else { TABLE_LENGTH };
        self.days.extend(game.is_daily.then(|| game.day.clone()));
        if !self.best.iter().any(|known| known.record == game.record) {
            self.best.push(game);
        }
        self.best.sort_by_key(BestGame::rank);
        let mut places = 0..;
        self.best.retain(|known| known.table() != table || places.next() < Some(length));
        let oldest = self.days.iter().nth_back(KEPT_DAYS - 1);
        self.best.retain(|known| !known.is_daily || Some(&known.day) >= oldest);
    }

    pub fn has_met(&self, day: &str) -> bool {
        self.days.contains(day)
    }

    /// How many days running the challenge has been met. A run that reaches yesterday still counts.
    pub fn streak(&self, today: &str) -> usize {
        let days = std::iter::successors(today.parse::<Date>().ok(), |day| day.yesterday().ok());
        days.skip(usize::from(!self.has_met(today))).take_while(|day| self.has_met(&day.to_string())).count()
    }
}

/// A file of a profile, or of the guests.
pub fn file<G: SoloContent>(data: &Path, player: Option<u64>, suffix: &str) -> PathBuf {
    data.join("solo").join(format!("{}{suffix}.ron", file_stem(G::NAME, player)))
}
