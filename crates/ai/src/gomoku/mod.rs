//! Playing five in a row.

mod computer;
mod field;
mod network;
mod opening;
mod outside;
mod prover;
mod search;
#[cfg(feature = "tuning")]
#[doc(hidden)]
pub mod tuning;

pub use computer::Computer;
pub use outside::OutsideEngine;
pub use prover::Prover;
pub use search::Estimate;
