//! Who plays: taking in a list, and looking after the pupils of a group.

mod group_form;
mod preview;
mod preview_row;
mod pupil_form;
mod remarks;
mod tab;

pub use preview::Preview;
pub use tab::EntriesTab;
