//! Writing a game to a file that the player has named.

use std::path::{Path, PathBuf};

use shiziqi_play::{Record, RecordError, SavedGame, decode_game_text, read_records_like, replace};

use super::file_formats::{FileFormat, FileFormats};

pub const SAVED_GAME_EXTENSIONS: &[&str] = &["shiziqi", "ron", "txt"];

/// The extensions that a game can be saved under.
pub fn game_extensions<G: FileFormats>() -> Vec<&'static str> {
    SAVED_GAME_EXTENSIONS.iter().copied().chain(G::SAVE_FORMATS.iter().map(|format| format.extension)).collect()
}

/// The name to write under, unless `chosen` will do. An ending that is not `known`, as in `game 3.5`, is only a part of
/// the name.
pub fn add_missing_extension(chosen: &Path, known: &[&str], usual: &str) -> Option<PathBuf> {
    match chosen.extension() {
        Some(typed) if known.iter().any(|extension| typed.eq_ignore_ascii_case(extension)) => None,
        Some(typed) if typed.is_empty() => Some(chosen.with_extension(usual)),
        _ => Some(chosen.with_added_extension(usual)),
    }
}

/// The other program's format to write, if any. An extension that the player typed outranks the `chosen` menu entry.
fn format_for<G: FileFormats>(path: &Path, chosen: Option<usize>) -> Option<&'static FileFormat<G>> {
    let is_typed =
        |format: &&FileFormat<G>| path.extension().is_some_and(|typed| typed.eq_ignore_ascii_case(format.extension));
    G::SAVE_FORMATS.iter().find(is_typed).or_else(|| G::SAVE_FORMATS.get(chosen?))
}

/// Whether [`save`] would write another game than this one, for want of a place for its handicap.
pub fn would_lose_handicap<G: FileFormats>(record: &Record<G>, path: &Path, format: Option<usize>) -> bool {
    record.terms().handicap && format_for::<G>(path, format).is_some_and(|format| !format.holds_handicaps)
}

pub fn save<G: FileFormats>(
    record: &Record<G>,
    names: [String; 2],
    path: &Path,
    format: Option<usize>,
) -> Result<(), RecordError<G::Unreadable>> {
    let Some(format) = format_for::<G>(path, format) else {
        return Ok(SavedGame::of(record).save_as(path)?);
    };
    let bytes = (format.write)(record, names);
    // Other programs' formats have lower limits than ours, and a file that would not open again is not written.
    read_records_like(&decode_game_text(&bytes)?, record.start())?;
    Ok(replace(path, &bytes)?)
}
