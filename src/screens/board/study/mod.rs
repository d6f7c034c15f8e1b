//! The study board: a game with its variations and notes, the analyser's lines, and practice.

mod autosave;
mod board;
mod command;
mod details;
mod document;
mod host;
mod lines;
mod marks;
mod panel;
mod practice;
mod remarks;
mod settings;
mod stored;
mod tree_rows;
mod tree_view;

pub use host::StudyHost;
pub use practice::PracticeMode;
