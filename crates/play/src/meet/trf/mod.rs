//! FIDE's Tournament Report File, which arbiters' programs read and write.

mod line;
mod read;
mod write;

use super::event::MAX_ENTRIES;
use super::format::MAX_ROUNDS;
pub use read::{Imported, Note, is_trf, read};
pub use write::{can_hold, write};

/// Lines and rounds count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TrfError {
    #[error("it has no player's line, which begins with 001")]
    NoPlayers,
    #[error("it has more than {MAX_ENTRIES} players or {MAX_ROUNDS} rounds")]
    TooLarge,
    #[error("line {line}: it is cut short, or a field is not in its columns")]
    Malformed { line: usize },
    #[error("line {line}: another player has the number {number}")]
    RepeatedNumber { line: usize, number: usize },
    #[error("line {line}: there is no player {number}")]
    UnknownPlayer { line: usize, number: usize },
    #[error("line {line}: round {round} is not an opponent, a side and a result")]
    BadRound { line: usize, round: usize },
    #[error("line {line}: round {round} does not agree with the opponent's line")]
    Disagreement { line: usize, round: usize },
}
