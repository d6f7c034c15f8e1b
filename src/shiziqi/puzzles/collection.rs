//! The puzzles, and which of them the player has solved.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use shiziqi_play::{Store, Stored};
use shiziqi_rules::shiziqi::Position;

use crate::shell::Shell;

/// Black moves, and must win within `moves`.
#[derive(Clone, Copy)]
pub struct Puzzle {
    pub position: Position,
    pub moves: u8,
}

/// The content of `puzzles.ron`. Puzzles are named by position, so that a later collection can be in another order.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Progress {
    solved: BTreeSet<String>,
}

impl Stored for Progress {
    const VERSION: u32 = 1;
}

pub struct Collection {
    /// Easiest first.
    pub puzzles: Vec<Puzzle>,
    solved: BTreeSet<String>,
    store: Store<Progress>,
}

impl Collection {
    pub fn open(shell: &mut Shell) -> Self {
        let store: Store<Progress> = Store::new(shell.surroundings.folders.data().join("puzzles.ron"));
        let solved = shell.notices.open(&store).unwrap_or_default().solved;
        Self { puzzles: embedded(), solved: solved.iter().map(|name| shiziqi_rules::plain_text(name)).collect(), store }
    }

    pub fn is_solved(&self, puzzle: &Puzzle) -> bool {
        self.solved.contains(&puzzle.position.to_string())
    }

    /// The first unsolved puzzle from `from` on, going round to the start.
    pub fn next_unsolved(&self, from: usize) -> Option<usize> {
        (from..self.puzzles.len()).chain(0..from).find(|&at| !self.is_solved(&self.puzzles[at]))
    }

    pub fn mark_solved(&mut self, puzzle: &Puzzle, shell: &mut Shell) {
        self.solved.insert(puzzle.position.to_string());
        let saved = self.store.update(|progress| progress.solved.extend(self.solved.iter().cloned()));
        shell.notices.note_saving(self.store.path(), saved);
    }
}

fn embedded() -> Vec<Puzzle> {
    let read = |line: &str| {
        let (position, moves) = line.split_once('\t')?;
        Some(Puzzle { position: position.parse().ok()?, moves: moves.parse().ok()? })
    };
    include_str!("../../../assets/puzzles.txt").lines().filter_map(read).collect()
}

#[cfg(test)]
mod tests {
    use shiziqi_ai::Stop;
    use shiziqi_ai::shiziqi::Prover;
    use shiziqi_rules::shiziqi::Point;

    use super::*;

    #[test]
    fn there_are_enough_and_they_rise_from_one_move() {
        let lengths: Vec<u8> = embedded().iter().map(|puzzle| puzzle.moves).collect();
        assert!(lengths.len() >= 100 && lengths[0] == 1 && lengths.is_sorted());
    }

    #[test]
    fn no_two_are_mirror_images() {
        let mut seen = std::collections::HashSet::new();
        for Puzzle { position, .. } in embedded() {
            let mut grid: Vec<Vec<_>> =
                (0..5).map(|r| (0..5).map(|f| position.stone_at(Point::new(f, r).unwrap())).collect()).collect();
            assert!(!seen.contains(&grid), "{position}");
            for _ in 0..4 {
                grid = (0..5).map(|r| (0..5).map(|f| grid[f][r]).collect()).collect();
                seen.insert(grid.clone());
                grid.reverse();
                seen.insert(grid.clone());
            }
        }
    }

    fn assert_one_key_each(lengths: std::ops::RangeInclusive<u8>) {
        for Puzzle { position, moves } in embedded().into_iter().filter(|puzzle| lengths.contains(&puzzle.moves)) {
            let mut prover = Prover::new(&Stop::new());
            let wins =
                |step: &_| prover.defence(&position.after(*step).unwrap(), moves - 1).is_none_or(|(_, falls)| falls);
            assert_eq!(position.moves().into_iter().filter(wins).count(), 1, "{position}");
            assert_eq!(prover.winning_move(&position, moves - 1), None, "{position}");
        }
    }

    #[test]
    fn each_short_one_has_one_first_move_that_wins_in_time() {
        assert_one_key_each(1..=6);
    }

    #[test]
    #[ignore = "slow"]
    fn each_long_one_has_one_first_move_that_wins_in_time() {
        assert_one_key_each(7..=u8::MAX);
    }
}
