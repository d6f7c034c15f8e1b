//! One player's progress in one game's course, in `progress/GAME-PLAYER.ron`.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use serde::{Deserialize, Serialize};
use shiziqi_ai::Step;
use shiziqi_play::{Store, Stored};
use shiziqi_rules::{TreeGame, plain_text};

use crate::services::Services;
use crate::services::profiles::file_stem;

/// A puzzle solved at the first try raises the level, and any other lowers it. With these, about two in three are solved.
const RISE: f32 = 0.4;
const FALL: f32 = 0.8;
/// The oldest of a player's own puzzles make way for more than this.
const MAX_MISTAKES: usize = 500;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Progress {
    /// The most stars that each finished lesson has had, by its id.
    pub stars: BTreeMap<String, u8>,
    /// The id of the last lesson in which a task was done. A child opens many only to look.
    pub last_lesson: String,
    /// The positions of the solved puzzles.
    pub solved: BTreeSet<String>,
    /// How many new puzzles have been tried, and how many of those were solved at the first try with no hint.
    pub tried: u32,
    pub first_tries: u32,
    /// The grade of puzzle that suits the player, once one has been tried.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<f32>,
    pub mistakes: Vec<OwnPuzzle>,
    /// The last day on which the puzzle of the day was solved, and the last with any practice, such as `2026-03-01`.
    pub daily_solved: String,
    pub last_day: String,
}

impl Stored for Progress {
    const VERSION: u32 = 1;
}

/// A mistake from one of the player's games.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OwnPuzzle {
    pub position: String,
    pub goal: String,
    /// The day of the game, or of the last try. It comes back on any later one.
    pub last_seen: String,
    /// Whether it has been solved at the first try.
    pub is_learnt: bool,
}

/// The content of `puzzles.ron`, where release 1 kept everyone's solved puzzles of every game.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct SharedProgress {
    solved: BTreeSet<String>,
}

impl Stored for SharedProgress {
    const VERSION: u32 = 1;
}

impl Progress {
    /// The player's own puzzles that are still to be learnt.
    pub fn open_mistakes(&self) -> impl Iterator<Item = &OwnPuzzle> {
        self.mistakes.iter().filter(|mistake| !mistake.is_learnt)
    }

    /// A mistake that is made again is to be learnt again.
    pub fn add_mistake(&mut self, mistake: OwnPuzzle) {
        self.mistakes.retain(|known| known.position != mistake.position);
        self.mistakes.push(mistake);
        self.mistakes.drain(..self.mistakes.len().saturating_sub(MAX_MISTAKES));
    }

    /// Adds what another player has done.
    pub fn take_over(&mut self, other: &Self) {
        self.stars.extend(other.stars.clone());
        self.solved.extend(other.solved.iter().cloned());
        self.last_lesson.clone_from(&other.last_lesson);
        self.tried = self.tried.saturating_add(other.tried);
        self.first_tries = self.first_tries.saturating_add(other.first_tries);
        self.level = self.level.or(other.level);
        for mistake in &other.mistakes {
            self.add_mistake(mistake.clone());
        }
    }

    /// The grade that suits the player. At first that follows from the player's step.
    pub fn level_or(&self, step: Step) -> f32 {
        self.level.unwrap_or(f32::from(step.number()) - 1.0).clamp(1.0, Step::COUNT as f32)
    }

    /// Counts the first try at a new puzzle. One that was far too easy or too hard says nothing of the level.
    pub fn count_try(&mut self, grade: u8, is_solved: bool, step: Step) {
        let level = self.level_or(step);
        let excess = f32::from(grade) - level;
        self.tried = self.tried.saturating_add(1);
        self.first_tries = self.first_tries.saturating_add(is_solved.into());
        self.level = Some(match is_solved {
            true if excess > -2.0 => level + RISE,
            false if excess < 3.0 => level - FALL,
            _ => level,
        });
    }
}

pub struct ProgressFile {
    pub progress: Progress,
    store: Store<Progress>,
}

impl ProgressFile {
    /// The progress of a profile, or of the guests.
    pub fn open<G: TreeGame>(player: Option<u64>, services: &mut Services) -> Self {
        carry_over::<G>(services);
        let store = store::<G>(services.platform.folders.data(), player);
        Self { progress: services.notices.open(&store).unwrap_or_default(), store }
    }

    pub fn path(&self) -> &Path {
        self.store.path()
    }

    /// Returns whether the file was written. If not, the change still holds while this is open.
    pub fn change(&mut self, services: &mut Services, change: impl Fn(&mut Progress)) -> bool {
        let Some(progress) = services.notices.note_saving(self.store.path(), self.store.update(&change)) else {
            change(&mut self.progress);
            return false;
        };
        self.progress = progress;
        true
    }
}

pub fn store<G: TreeGame>(data: &Path, player: Option<u64>) -> Store<Progress> {
    Store::new(data.join("progress").join(format!("{}.ron", file_stem(G::NAME, player))))
}

/// Release 1 did not know who solved a puzzle, so each player who is there at the first look gets them all.
/// The guests' file is written last, and shows that this has been done.
pub fn carry_over<G: TreeGame>(services: &mut Services) {
    let data = services.platform.folders.data();
    if store::<G>(data, None).path().exists() {
        return;
    }
    let Some(shared) = services.notices.open(&Store::<SharedProgress>::new(data.join("puzzles.ron"))) else { return };
    let solved = shared.solved.iter().map(|name| plain_text(name)).filter(|name| G::read_start(name).is_ok());
    let solved: Vec<String> = solved.collect();
    for player in services.profiles.everyone() {
        let store = store::<G>(data, player);
        services.notices.note_saving(store.path(), store.update(|progress| progress.solved.extend(solved.clone())));
    }
}
