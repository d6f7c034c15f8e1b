mod solver;
pub use solver::{CensusRow, Solution};
