//! The games of a file or a folder, with whatever could not be read reported on the way.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Result, bail, ensure};
use shiziqi_play::{
    CollectionEntry, Record, RecordError, read_extensions, read_folder, read_game_bytes, read_game_file_at,
};
use shiziqi_rules::{GameTree, ParsedTree, TreeGame};

use crate::stderr::report;

/// A game that could be read.
pub enum ReadGame<G: TreeGame> {
    Saved(Box<Record<G>>),
    Tree(Box<GameTree<G>>),
}

type Entries<G> = Result<Vec<CollectionEntry<G>>, RecordError<<G as shiziqi_rules::Notation>::Unreadable>>;

/// What went wrong with a file's games, which fails the command once the others have been dealt with.
#[derive(Default)]
pub struct Faults {
    total: usize,
    unread: usize,
    cut_short: usize,
    other_games: BTreeMap<String, usize>,
}

/// Reads every game. A file's only game that cannot be read is an error at once.
pub fn read<G: TreeGame>(start: &G, path: &Path) -> Result<(Vec<ReadGame<G>>, Faults)> {
    let mut entries = Vec::new();
    if path.is_dir() {
        let folder = read_folder(path, &read_extensions::<G>(), |file| read_file(start, file))?;
        if folder.other_files > 0 {
            report!("note: {} files of other kinds were passed over", folder.other_files);
        }
        for (file, read) in folder.files {
            let games = read.unwrap_or_else(|cause| vec![CollectionEntry::Unreadable { line: None, cause }]);
            entries.extend(games.into_iter().map(|entry| (format!(" ({})", file.display()), entry)));
        }
        ensure!(!entries.is_empty(), "it holds no file of {}", G::NAME);
    } else {
        entries.extend(read_file(start, path)?.into_iter().map(|entry| (String::new(), entry)));
    }

    let mut faults = Faults { total: entries.len(), ..Faults::default() };
    let mut games = Vec::new();
    for ((file, entry), number) in entries.into_iter().zip(1..) {
        let fault = match entry {
            CollectionEntry::Game(record) => {
                games.push(ReadGame::Saved(record));
                continue;
            }
            CollectionEntry::OtherGame(saved) => {
                *faults.other_games.entry(saved.game().chars().take(20).collect()).or_default() += 1;
                continue;
            }
            CollectionEntry::Tree(study) if study.parsed.is_mistyped() => study.parsed.cuts[0].error.to_string(),
            CollectionEntry::Tree(study) => {
                report_remarks(&study.parsed, &format!("game {number}{file}"));
                faults.cut_short += usize::from(study.parsed.is_main_line_cut());
                games.push(ReadGame::Tree(Box::new(study.parsed.tree)));
                continue;
            }
            CollectionEntry::Unreadable { line: Some(line), cause } => format!("line {line}: {cause}"),
            CollectionEntry::Unreadable { line: None, cause } => cause.to_string(),
        };
        ensure!(faults.total > 1, fault);
        report!("game {number}{file}: {fault}");
        faults.unread += 1;
    }
    Ok((games, faults))
}

fn read_file<G: TreeGame>(start: &G, path: &Path) -> Entries<G> {
    read_game_file_at(path, &read_game_bytes(path)?, start)
}

fn report_remarks<G: TreeGame>(parsed: &ParsedTree<G>, game: &str) {
    if let Some(flaw) = parsed.tree.start.flaw() {
        report!("note: {game}: its diagram breaks the rules: {flaw}");
    }
    for error in &parsed.irregular_moves {
        report!("note: {game}: a move that breaks the rules was kept: {error}");
    }
    for cut in &parsed.cuts {
        report!(
            "note: {game}: {} was cut: {}",
            if cut.is_main_line { "the main line" } else { "a variation" },
            cut.error
        );
    }
    if parsed.cut_count > parsed.cuts.len() {
        report!("note: {game}: {} more variations were cut", parsed.cut_count - parsed.cuts.len());
    }
}

impl Faults {
    /// Fails if any game, or the end of its main line, could not be read.
    pub fn finish<G: TreeGame>(self) -> Result<()> {
        let Self { total, unread, cut_short, other_games } = self;
        for (game, &count) in &other_games {
            if count == total {
                bail!(RecordError::<G::Unreadable>::OtherGame(game.clone()));
            }
            report!("note: {count} of the {total} games are of {game:?}; choose them with --game");
        }
        ensure!(unread == 0, "{unread} of its {total} games could not be read");
        ensure!(cut_short == 0, "{cut_short} of its {total} games could not be read to the end");
        ensure!(other_games.values().sum::<usize>() < total, "it holds no game of {}", G::NAME);
        Ok(())
    }
}
