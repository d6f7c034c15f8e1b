//! The puzzles, and which of them the player has solved.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use shiziqi_play::{Store, Stored};

use super::ability::HasPuzzles;
use crate::services::Services;

/// The first seat moves, and must win within `moves`.
pub struct Puzzle<G> {
    pub game: G,
    pub moves: u8,
}

/// The content of `puzzles.ron`, for every game. Puzzles are named by position, so a later collection can be in
/// another order.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Progress {
    solved: BTreeSet<String>,
}

impl Stored for Progress {
    const VERSION: u32 = 1;
}

pub struct Collection<G> {
    /// Easiest first.
    pub puzzles: Vec<Puzzle<G>>,
    solved: BTreeSet<String>,
    store: Store<Progress>,
}

impl<G: HasPuzzles> Collection<G> {
    pub fn open(services: &mut Services) -> Self {
        let store: Store<Progress> = Store::new(services.platform.folders.data().join("puzzles.ron"));
        let solved = services.notices.open(&store).unwrap_or_default().solved;
        Self { puzzles: embedded(), solved: solved.iter().map(|name| shiziqi_rules::plain_text(name)).collect(), store }
    }

    pub fn is_solved(&self, puzzle: &Puzzle<G>) -> bool {
        self.solved.contains(&puzzle.game.write_position())
    }

    /// The first unsolved puzzle from `from` on, going round to the start.
    pub fn next_unsolved(&self, from: usize) -> Option<usize> {
        (from..self.puzzles.len()).chain(0..from).find(|&at| !self.is_solved(&self.puzzles[at]))
    }

    pub fn mark_solved(&mut self, number: usize, services: &mut Services) {
        self.solved.insert(self.puzzles[number].game.write_position());
        let saved = self.store.update(|progress| progress.solved.extend(self.solved.iter().cloned()));
        services.notices.note_saving(self.store.path(), saved);
    }
}

pub fn embedded<G: HasPuzzles>() -> Vec<Puzzle<G>> {
    let read = |line: &str| {
        let (position, moves) = line.split_once('\t')?;
        Some(Puzzle { game: position.parse().ok()?, moves: moves.parse().ok()? })
    };
    G::PUZZLES.lines().filter_map(read).collect()
}
