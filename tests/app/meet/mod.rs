//! The school meet.

mod board;
mod entries;
mod papers;
mod rounds;
pub mod teacher;
