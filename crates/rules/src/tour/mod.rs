//! The knight's tour: the game, a search that finishes a begun tour, and the construction of a tour of any size.

mod blocks;
mod board;
mod construction;
mod game;
mod search;

pub use blocks::{Area, Exchange};
pub use board::{Board, NoTour, Square};
pub use construction::{Construction, Part};
pub use game::{Event, Input, Options, Outlook, Tour};
pub use search::count_tours;
