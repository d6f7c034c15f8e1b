//! The `replay` command.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::Path;

use anyhow::{Result, ensure};
use shiziqi_play::{CollectionEntry, RecordError, read_collection, read_game_text};

use crate::cli_game::{CliGame, write_result};
use crate::stderr::report;

/// Prints each game of a file that can be read, and reports the others. It fails if any could not be read.
pub fn run<G: CliGame>(start: &G, file: &Path, out: &mut dyn Write) -> Result<()> {
    let entries = read_collection(&read_game_text(file)?, start)?;
    let total = entries.len();
    let mut unread = 0;
    let mut other_games = BTreeMap::<String, usize>::new();
    for (entry, number) in entries.into_iter().zip(1..) {
        match entry {
            CollectionEntry::Game(record) => write_result(&record, out)?,
            CollectionEntry::OtherGame(saved) => {
                *other_games.entry(saved.game().chars().take(20).collect()).or_default() += 1;
            }
            CollectionEntry::Unreadable { line, cause } => {
                let place = line.map(|line| format!("line {line}: ")).unwrap_or_default();
                ensure!(total > 1, "{place}{cause}");
                report!("game {number}: {place}{cause}");
                unread += 1;
            }
        }
    }
    for (game, &count) in &other_games {
        if count == total {
            return Err(RecordError::<G::Unreadable>::OtherGame(game.clone()).into());
        }
        report!("note: {count} of the {total} games are of {game:?}; choose them with --game");
    }
    ensure!(unread == 0, "{unread} of its {total} games could not be read");
    ensure!(other_games.values().sum::<usize>() < total, "it holds no game of {}", G::NAME);
    Ok(())
}
