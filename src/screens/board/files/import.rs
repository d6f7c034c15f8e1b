//! Reading a file, a folder or a pasted text, off the window's thread.

use std::path::{Path, PathBuf};

use shiziqi_ai::Stop;
use shiziqi_play::{
    CollectionEntry, RecordError, decode_game_text, extension_of, read_extensions, read_folder, read_game_bytes,
    read_game_file_at,
};

use super::formats::{ReadResult, other_owner, read_games};
use super::list::GameList;
use crate::screens::board::board_game::BoardGame;
use crate::screens::board::opened::Origin;
use crate::screens::screen::{PendingImport, ScreenRequest};
use crate::services::GameInfo;

pub enum Imported<G: BoardGame> {
    /// The games of a file or a pasted text. A lone one is opened at once.
    Games(Option<PathBuf>, GameList<G>),
    Folder(PathBuf, GameList<G>),
    Unreadable(Option<PathBuf>, RecordError<G::Unreadable>),
    /// It belongs to the named game.
    OtherGame(&'static str, ScreenRequest),
}

/// What the file leaves unsaid is as in `like`.
pub fn read_path<G: BoardGame>(path: PathBuf, like: &G, games: &[GameInfo], stop: &Stop) -> Imported<G> {
    if path.is_dir() {
        return read_whole_folder(path, like, games, stop);
    }
    let bytes = match read_game_bytes(&path) {
        Ok(bytes) => bytes,
        Err(cause) => return Imported::Unreadable(Some(path), cause.into()),
    };
    let extension = extension_of(&path);
    if G::is_own_binary(&bytes, &extension) {
        return listed(read_game_file_at(&path, &bytes, like), Some(path), games);
    }
    if let Some(owner) = games.iter().find(|game| (game.is_own_binary)(&bytes, &extension)) {
        return Imported::OtherGame(owner.name, ScreenRequest::OpenFile(path));
    }
    let text = decode_game_text(&bytes);
    drop(bytes);
    match text {
        Ok(text) => read_text(PendingImport { text, file: Some(path) }, like, games),
        Err(cause) => Imported::Unreadable(Some(path), cause.into()),
    }
}

pub fn read_text<G: BoardGame>(import: PendingImport, like: &G, games: &[GameInfo]) -> Imported<G> {
    let read = read_games(&import.text, like);
    match other_owner(&import.text, &read, games) {
        Some(owner) => Imported::OtherGame(owner.name, ScreenRequest::OpenText(import)),
        None => listed(read, import.file, games),
    }
}

pub fn listed<G: BoardGame>(read: ReadResult<G>, file: Option<PathBuf>, games: &[GameInfo]) -> Imported<G> {
    match read {
        Ok(entries) => {
            // A pasted collection stays in its list, so only a lone pasted game needs saving.
            let origin = match &file {
                Some(file) => Origin::File(file.clone()),
                None if entries.len() == 1 => Origin::Unsaved,
                None => Origin::Listed,
            };
            let mut list = GameList::new();
            list.add(entries, &origin, false, games);
            Imported::Games(file, list)
        }
        Err(cause) => Imported::Unreadable(file, cause),
    }
}

fn read_whole_folder<G: BoardGame>(folder: PathBuf, like: &G, games: &[GameInfo], stop: &Stop) -> Imported<G> {
    let read_file = |file: &Path| -> ReadResult<G> {
        if stop.is_raised() {
            return Ok(Vec::new());
        }
        let bytes = read_game_bytes(file)?;
        let extension = extension_of(file);
        if G::is_own_binary(&bytes, &extension) {
            read_game_file_at(file, &bytes, like)
        } else {
            read_games(&decode_game_text(&bytes)?, like)
        }
    };
    let content = match read_folder(&folder, &read_extensions::<G>(), read_file) {
        Ok(content) => content,
        Err(cause) => return Imported::Unreadable(Some(folder), cause.into()),
    };
    let mut list = GameList { other_files: content.other_files, ..GameList::new() };
    for (file, read) in content.files {
        let entries = read.unwrap_or_else(|cause| vec![CollectionEntry::Unreadable { line: None, cause }]);
        list.add(entries, &Origin::File(file), true, games);
    }
    Imported::Folder(folder, list)
}
