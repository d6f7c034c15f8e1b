//! The pupils of one game and age, and the rounds that they play.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::entries::games::{FOR_FOUR, app_game};
use super::format::{Format, Plan, System};
use super::round::{Outcome, Round};

const USUAL_ROUND_MINUTES: u32 = 20;
/// For collecting the results and announcing the pairings.
const MINUTES_BETWEEN_ROUNDS: u32 = 5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Group {
    /// As the teacher wrote it.
    pub game: String,
    #[serde(default)]
    pub age: String,
    /// In the order of their start numbers.
    pub entrants: Vec<Entrant>,
    /// Until the teacher changes it or play begins, it follows the number of entrants.
    pub format: Format,
    #[serde(default)]
    pub is_format_chosen: bool,
    pub round_minutes: u32,
    #[serde(default)]
    pub clock: Clock,
    /// Who has the first move in the top game of a Swiss's first round.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub top_seed_moves_second: bool,
    /// Players whom a Swiss never pairs.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub kept_apart: Vec<[usize; 2]>,
    /// Those that have begun. Each has at least one round.
    #[serde(default)]
    pub stages: Vec<Stage>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entrant {
    pub name: String,
    #[serde(default)]
    pub class: String,
    /// Withdrawn, or not yet come. The results so far stay.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_away: bool,
}

/// The heats, the final stage, or all of a group that has no heats.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stage {
    /// Each heat's players, or one list of all. The best seed is first.
    pub pools: Vec<Vec<usize>>,
    /// A round holds the games of every pool.
    pub rounds: Vec<Round>,
    /// Whether the teacher has ended it before its last round.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_cut_short: bool,
}

/// The clock of the latest round. Its times are in seconds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Clock {
    #[default]
    Ready,
    /// It runs out at this Unix time, and so goes on while the app is closed.
    RunsUntil(u64),
    PausedWith(u64),
}

impl Entrant {
    pub fn is_classmate_of(&self, other: &Self) -> bool {
        !self.class.is_empty() && self.class == other.class
    }
}

impl Group {
    pub fn new(game: String, age: String) -> Self {
        Self {
            game,
            age,
            entrants: Vec::new(),
            format: Format { heats: None, main: Plan::new(System::Swiss, 1) },
            is_format_chosen: false,
            round_minutes: USUAL_ROUND_MINUTES,
            clock: Clock::Ready,
            top_seed_moves_second: false,
            kept_apart: Vec::new(),
            stages: Vec::new(),
        }
    }

    /// The name in files of the game, if two can play it on the app's own board.
    pub fn board_game(&self) -> Option<&'static str> {
        app_game(&self.game).filter(|&game| game != FOR_FOUR)
    }

    pub fn has_begun(&self) -> bool {
        !self.stages.is_empty()
    }

    /// The indices of the latest stage and of its latest round.
    pub fn latest_round(&self) -> Option<(usize, usize)> {
        Some((self.stages.len().checked_sub(1)?, self.stages.last()?.rounds.len().checked_sub(1)?))
    }

    pub fn system(&self, stage: usize) -> System {
        self.format.plan(stage).system
    }

    pub fn present(&self) -> impl Iterator<Item = usize> {
        (0..self.entrants.len()).filter(|&player| !self.entrants[player].is_away)
    }

    /// The rounds that fit in so many minutes.
    pub fn rounds_in(&self, minutes: u32) -> usize {
        ((minutes + MINUTES_BETWEEN_ROUNDS) / (self.round_minutes + MINUTES_BETWEEN_ROUNDS)) as usize
    }

    pub fn minutes_for(&self, rounds: usize) -> u32 {
        (rounds as u32)
            .saturating_mul(self.round_minutes + MINUTES_BETWEEN_ROUNDS)
            .saturating_sub(MINUTES_BETWEEN_ROUNDS)
    }

    pub fn suggested_format(&self, minutes: u32) -> Format {
        Format::suggested(self.present().count(), self.rounds_in(minutes), app_game(&self.game) == Some(FOR_FOUR))
    }

    /// What the round's clock shows at the Unix time `now`.
    pub fn seconds_left(&self, now: u64) -> u64 {
        match self.clock {
            Clock::Ready => u64::from(self.round_minutes) * 60,
            Clock::RunsUntil(end) => end.saturating_sub(now),
            Clock::PausedWith(left) => left,
        }
    }

    /// Starts the clock, or pauses it if it runs.
    pub fn switch_clock(&mut self, now: u64) {
        let left = self.seconds_left(now);
        self.clock = match self.clock {
            Clock::RunsUntil(_) => Clock::PausedWith(left),
            Clock::Ready | Clock::PausedWith(_) => Clock::RunsUntil(now.saturating_add(left)),
        };
    }

    /// Whether the player has had a game, a seat or a bye.
    pub fn was_paired(&self, player: usize) -> bool {
        self.stages.iter().flat_map(|stage| &stage.rounds).flat_map(Round::players).any(|other| other == player)
    }

    /// Takes out a player who was never paired. Those below move up a number.
    pub fn remove_entrant(&mut self, player: usize) -> Option<Entrant> {
        if self.was_paired(player) {
            return None;
        }
        self.kept_apart.retain(|pair| !pair.contains(&player));
        for pool in self.stages.iter_mut().flat_map(|stage| &mut stage.pools) {
            pool.retain(|&other| other != player);
        }
        self.renumber(|other| other - usize::from(other > player));
        Some(self.entrants.remove(player))
    }

    /// Gives a player another start number, before play begins.
    pub fn move_entrant(&mut self, player: usize, to: usize) {
        let mut order: Vec<usize> = (0..self.entrants.len()).filter(|&other| other != player).collect();
        order.insert(to.min(order.len()), player);
        self.reorder(&order);
    }

    /// Draws the start numbers by lot, before play begins.
    pub fn shuffle_entrants(&mut self, rng: &mut Rng) {
        let mut order: Vec<usize> = (0..self.entrants.len()).collect();
        rng.shuffle(&mut order);
        self.reorder(&order);
    }

    /// Enters, corrects or clears a result. Later rounds stay as they were paired.
    pub fn set_outcome(&mut self, stage: usize, round: usize, game: usize, outcome: Option<Outcome>) {
        let is_knockout = self.system(stage) == System::Knockout;
        let round = &mut self.stages[stage].rounds[round];
        if round.games[game].outcome != outcome {
            round.games[game].outcome = outcome;
            round.games[game].lot = None;
            if is_knockout {
                round.update_replay(game);
            }
        }
    }

    /// Removes the latest round with its results, and its stage if it was the first.
    pub fn take_back_round(&mut self) {
        if let Some(stage) = self.stages.last_mut() {
            stage.rounds.pop();
            stage.is_cut_short = false;
        }
        self.stages.retain(|stage| !stage.rounds.is_empty());
        self.clock = Clock::Ready;
    }

    fn reorder(&mut self, order: &[usize]) {
        let mut new_index = vec![0; order.len()];
        for (index, &player) in order.iter().enumerate() {
            new_index[player] = index;
        }
        self.entrants = order.iter().map(|&player| self.entrants[player].clone()).collect();
        self.renumber(|player| new_index[player]);
    }

    fn renumber(&mut self, new_index: impl Fn(usize) -> usize) {
        for player in self.kept_apart.iter_mut().flatten() {
            *player = new_index(*player);
        }
        for Stage { pools, rounds, .. } in &mut self.stages {
            for player in pools.iter_mut().flatten().chain(rounds.iter_mut().flat_map(Round::players_mut)) {
                *player = new_index(*player);
            }
        }
    }
}

impl Stage {
    /// The index of the player's pool.
    pub fn pool_of(&self, player: usize) -> Option<usize> {
        self.pools.iter().position(|pool| pool.contains(&player))
    }
}
