//! Pairing the rounds, and entering their results.

mod cursor;
mod cut;
mod games;
mod heat_headings;
mod next_round;
mod swap;
mod tab;
mod tables;

pub use tab::RoundsTab;
