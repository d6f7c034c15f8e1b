//! A game's course: the path of lessons, the puzzles, and each player's progress through them.

mod ability;
#[cfg(test)]
pub mod checks;
mod diagram;
mod exercise;
mod goal;
mod judge;
mod lesson_view;
mod lessons;
mod map;
mod mode;
mod progress;
mod puzzle_list;
mod puzzle_view;
mod puzzles;
mod state;
mod teacher;

pub use ability::{Aim, GainTexts, HasCourse, Idea};
pub use diagram::{Diagram, Disc, Printable};
#[cfg(test)]
pub use goal::Goal;
pub use mode::CourseMode;
pub use progress::{OwnPuzzle, ProgressFile};
#[cfg(test)]
pub use puzzles::Puzzle;
pub use state::summary;
