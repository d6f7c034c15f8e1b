//! Going over a game: how it stood after each move, and the moves that cost the most.

mod controls;
mod graph;
mod job;
mod mode;
mod report;
mod store;

pub use mode::ReviewMode;
