//! Games that an engine plays to be improved: self-play for training, matches, the tuning of its search, and its
//! opening book.

mod book;
mod contestant;
mod record;
mod self_play;
pub mod sprt;
pub mod spsa;
mod trainable;

use anyhow::Result;

pub use book::HasBook;
pub use contestant::OwnEngine;
pub use record::{GameRecord, RecordedMove};
pub use self_play::SelfPlayArgs;
pub use trainable::{Effort, Player, Purpose, Searched, Trainable};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Play against itself on every core, and add the games to a file
    SelfPlay(SelfPlayArgs),
    /// Play one contestant against another on every core, if asked as a sequential test
    Match(sprt::MatchArgs),
    /// Tune the search's constants by games on every core, and print them
    Spsa(spsa::SpsaArgs),
    /// Add positions to an opening book, on every core
    Book(book::BookArgs),
}

impl Command {
    pub fn run(self, engine: &impl HasBook) -> Result<()> {
        match self {
            Self::SelfPlay(args) => self_play::run(engine, &args),
            Self::Match(args) => sprt::run(engine, &args),
            Self::Spsa(args) => spsa::run(engine, &args),
            Self::Book(args) => book::run(engine, &args),
        }
    }
}
