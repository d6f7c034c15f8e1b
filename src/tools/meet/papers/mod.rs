//! What the meet prints and exports.

mod bracket;
mod certificates;
mod paper;
mod sheet;
mod slips;
mod tab;
mod table;
mod workbook;

pub use paper::Paper;
pub use tab::PapersTab;
