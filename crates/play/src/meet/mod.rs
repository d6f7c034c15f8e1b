//! The school meet: entries, pairings, results and standings, and the files that hold them.
//!
//! A player is known by an index into the [`Group`]'s entrants, which is one less than the start number.

mod attendance;
mod check;
mod class_totals;
pub mod entries;
mod event;
mod file;
mod format;
mod group;
mod heats;
mod knockout;
mod next_round;
mod points;
mod round;
mod round_robin;
mod standings;
mod swap;
mod swiss;
mod tables;
pub mod trf;

pub use check::Flaw;
pub use class_totals::{ClassPlaces, ClassPoints, PLACE_POINTS};
pub use event::{Entry, MAX_ENTRIES, MAX_GROUPS, MAX_NAME_CHARS, Meet};
pub use file::{MEET_EXTENSION, MeetError, MeetFile};
pub use format::{Format, Heats, MAX_ROUND_ROBIN, MAX_ROUNDS, Plan, System, TieBreak, rounds_for_one_winner};
pub use group::{Clock, Entrant, Group, Stage};
pub use heats::{Cut, CutTie};
pub use knockout::Slot;
pub use next_round::NextStep;
pub use points::Points;
pub use round::{Bye, ByeKind, DEALS, Deal, MAX_STAKE, Outcome, Pairing, Round, Table};
pub use standings::{Placing, Reason, Standing, Standings, round_average};
pub use swap::{Breach, SwapError};
pub use swiss::{NoPairing, SideRule};
