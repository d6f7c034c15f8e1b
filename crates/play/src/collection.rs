//! The games of a file or a pasted text: a saved game, lines of the history, or another program's records.

use std::path::Path;

use shiziqi_rules::{Notation, ParsedGame, TreeCollection, TreeGame};

use crate::files::{check_game_text_size, decode_game_text, versioned};
use crate::{FileError, Record, RecordError, SavedGame, Study, extension_of, read_game_bytes};

/// One game of a text.
#[derive(Debug)]
pub enum CollectionEntry<G: TreeGame> {
    /// One of our saved games of `G`.
    Game(Box<Record<G>>),
    /// A study, or another program's record.
    Tree(Box<Study<G>>),
    /// One of our saved games, of a game other than `G`. Its moves have not been checked.
    OtherGame(Box<SavedGame>),
    /// A game that could not be read.
    Unreadable {
        /// The line of the fault, counted from 1, unless the cause gives it or the game is the whole text.
        line: Option<usize>,
        /// The fault.
        cause: RecordError<G::Unreadable>,
    },
}

impl SavedGame {
    /// Rebuilds the study or the game that this is, checking every move by the rules.
    pub fn entry<G: TreeGame>(&self) -> Result<CollectionEntry<G>, RecordError<G::Unreadable>> {
        match self.is_of(G::NAME).then(|| self.study()).flatten() {
            Some(study) => study.map(|study| CollectionEntry::Tree(Box::new(study))),
            None => self.record().map(|record| CollectionEntry::Game(Box::new(record))),
        }
    }
}

/// Reads the games in a stored record, lines of the history, or a move list. Returns at least one.
pub fn read_records<G: Notation>(text: &str) -> Result<Vec<Record<G>>, RecordError<G::Unreadable>> {
    read_all(text, G::read_list)
}

/// Reads games as [`read_records`] does, taking from `like` whatever a move list does not say, such as its rule set.
pub fn read_records_like<G: Notation>(text: &str, like: &G) -> Result<Vec<Record<G>>, RecordError<G::Unreadable>> {
    read_all(text, |text| G::read_list_like(text, like))
}

/// Reads games as [`read_records_like`] does, but goes on past any that cannot be read. Returns at least one entry.
pub fn read_collection<G: TreeGame>(
    text: &str,
    like: &G,
) -> Result<Vec<CollectionEntry<G>>, RecordError<G::Unreadable>> {
    check_game_text_size(text)?;
    if !versioned::is_ron(text) {
        return Ok(entries_of(G::read_trees(text, like).map_err(RecordError::Unreadable)?));
    }
    let entries = saved_games(text).into_iter().map(|(line, saved)| match saved {
        Ok(saved) if !saved.is_of(G::NAME) => CollectionEntry::OtherGame(Box::new(saved)),
        Ok(saved) => saved.entry().unwrap_or_else(|cause| CollectionEntry::Unreadable { line, cause }),
        Err(cause) => {
            CollectionEntry::Unreadable { line: line.filter(|_| cause.line().is_none()), cause: cause.into() }
        }
    });
    Ok(entries.collect())
}

/// Reads a file's games as [`read_collection`] does, in a binary format or as text. `extension` is in lower case.
pub fn read_game_file<G: TreeGame>(
    bytes: &[u8],
    extension: &str,
    like: &G,
) -> Result<Vec<CollectionEntry<G>>, RecordError<G::Unreadable>> {
    if G::is_own_binary(bytes, extension) {
        read_trees(bytes, extension, like).map(entries_of)
    } else {
        read_collection(&decode_game_text(bytes)?, like)
    }
}

/// Reads the `bytes` of the file at `path` as [`read_game_file`] does, with any lists of names that lie beside it.
pub fn read_game_file_at<G: TreeGame>(
    path: &Path,
    bytes: &[u8],
    like: &G,
) -> Result<Vec<CollectionEntry<G>>, RecordError<G::Unreadable>> {
    let extension = extension_of(path);
    if !G::is_own_binary(bytes, &extension) {
        return read_game_file(bytes, &extension, like);
    }
    let beside = |name: &str| {
        let mut files = path.with_file_name(".").read_dir().ok()?.flatten();
        let file = files.find(|file| file.file_name().eq_ignore_ascii_case(name) && file.path().is_file())?;
        read_game_bytes(&file.path()).ok()
    };
    G::read_binary_in_folder(bytes, &extension, like, &beside).map(entries_of).map_err(RecordError::Unreadable)
}

/// If a text is our saved games, the [name](Notation::NAME) of the first readable one's game.
pub fn saved_game_name(text: &str) -> Option<String> {
    let games = versioned::is_ron(text).then(|| saved_games(text))?;
    games.into_iter().find_map(|(_, saved)| Some(shiziqi_rules::plain_text(saved.ok()?.game())))
}

/// Reads another program's file.
pub(crate) fn read_trees<G: TreeGame>(
    bytes: &[u8],
    extension: &str,
    like: &G,
) -> Result<TreeCollection<G>, RecordError<G::Unreadable>> {
    let trees = if G::is_own_binary(bytes, extension) {
        G::read_binary(bytes, extension, like)
    } else {
        G::read_trees(&decode_game_text(bytes)?, like)
    };
    trees.map_err(RecordError::Unreadable)
}

fn entries_of<G: TreeGame>(trees: TreeCollection<G>) -> Vec<CollectionEntry<G>> {
    let entries = trees.into_iter().map(|game| match game {
        Ok(parsed) => CollectionEntry::Tree(Box::new(parsed.into())),
        Err(error) => {
            CollectionEntry::Unreadable { line: error.known_line(), cause: RecordError::Unreadable(error.cause) }
        }
    });
    entries.collect()
}

fn read_all<G: Notation>(
    text: &str,
    read_list: impl FnOnce(&str) -> Result<Vec<ParsedGame<G>>, G::Unreadable>,
) -> Result<Vec<Record<G>>, RecordError<G::Unreadable>> {
    check_game_text_size(text)?;
    if !versioned::is_ron(text) {
        return Ok(read_list(text).map_err(RecordError::Unreadable)?.into_iter().map(Record::imported).collect());
    }
    saved_games(text).into_iter().map(|(_, saved)| saved?.record()).collect()
}

/// The one game of a stored record, or each line of a history with its number.
fn saved_games(text: &str) -> Vec<(Option<usize>, Result<SavedGame, FileError>)> {
    // Only in a history does more than one line open a game, or does a whole game stand on one line beside others.
    let opens_a_game = |line: &&str| versioned::is_ron(line) && line.to_ascii_lowercase().contains("version");
    let mut openings = text.lines().filter(opens_a_game);
    let first = openings.next();
    if openings.next().is_none() {
        let whole = versioned::read(text);
        if whole.is_ok() || first.is_none_or(|line| versioned::read::<SavedGame>(line).is_err()) {
            return vec![(None, whole)];
        }
    }
    versioned::read_lines(text.lines().map(Ok)).map(|(line, saved)| (Some(line), saved)).collect()
}
