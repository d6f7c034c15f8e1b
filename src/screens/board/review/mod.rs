//! Going over a game: how it stood after each move, and the moves that cost the most.

mod controls;
mod graph;
mod mode;
mod report;

pub use mode::ReviewMode;
