//! Playing and solving Shiziqi.

mod analysis;
mod computer;
mod evaluation;
mod features;
mod perfect;
mod prover;
mod repetition;
mod search;
mod solver;
mod steps;
mod stone_counter;

pub use analysis::Analysis;
pub use computer::Computer;
pub use perfect::Perfect;
pub use prover::Prover;
pub use search::Estimate;
pub use solver::{CensusRow, Solution, Table, TableError};
pub use stone_counter::StoneCounter;
