//! Playing and solving Shiziqi.

mod computer;
mod evaluation;
mod features;
mod search;
mod solver;
mod stone_counter;

pub use computer::Computer;
pub use search::Estimate;
pub use solver::{CensusRow, Solution};
pub use stone_counter::StoneCounter;
