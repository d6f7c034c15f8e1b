//! The meet's tables in words. The screen, the projector, the papers and the workbook all show these.

mod bracket;
pub mod classes;
pub mod crosstable;
pub mod lists;
pub mod pairings;
mod report;
pub mod standings;

pub use bracket::Bracket;
pub use report::{Cell, Report};
