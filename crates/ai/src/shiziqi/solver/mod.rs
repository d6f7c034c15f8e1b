//! The value of every position, by retrograde analysis. `docs/solution.md` explains the method.

mod bits;
mod captures;
mod census;
mod graph;
mod numbering;
mod plain;
mod solution;
mod sweep;
mod symmetry;
mod tablebase;
mod waves;

pub use census::CensusRow;
pub use plain::each_predecessor;
pub use solution::Solution;
pub use tablebase::{Tablebase, TablebaseError};
