//! Puzzles: win in so many moves.

mod ability;
mod attempt;
mod collection;
mod mode;

pub use ability::HasPuzzles;
#[cfg(test)]
pub use collection::embedded;
pub use mode::PuzzleMode;
