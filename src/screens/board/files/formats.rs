//! Other programs' files.

use shiziqi_play::{CollectionEntry, Record, RecordError, read_collection, read_records};
use shiziqi_rules::{Game, Notation, Notes};

use crate::services::GameInfo;

pub type ReadResult<G> = Result<Vec<CollectionEntry<G>>, RecordError<<G as Notation>::Unreadable>>;

/// A kind of file that a game can be saved as.
pub struct FileFormat<G: Game> {
    /// The key of its menu entry.
    pub menu_entry: &'static str,
    /// The key of its name in the file dialog.
    pub kind: &'static str,
    pub extension: &'static str,
    /// Whether it can hold a start that is a handicap.
    pub holds_handicaps: bool,
    /// Writes a record, given the players' names by seat.
    pub write: fn(&Record<G>, [String; 2]) -> Vec<u8>,
}

/// By default a game has only our saved games and its own move lists.
pub trait FileFormats: Notation {
    /// The further extensions that Open lists.
    const EXTENSIONS: &'static [&'static str] = &[];
    const SAVE_FORMATS: &'static [FileFormat<Self>] = &[];

    /// The starts to try for a game that names no rule or board, and that cannot be played under this game's.
    fn other_starts(&self) -> Vec<Self> {
        Vec::new()
    }

    /// Whether a text is in a format that only this game has, whether or not it can be read.
    fn is_own_format(_text: &str) -> bool {
        false
    }

    /// Whether a text that cannot be read is still plainly meant as this game, whichever game is on show.
    fn recognises(_text: &str) -> bool {
        false
    }

    /// Whether a text that cannot be read stays with this game while it is on show, although another could take it.
    fn is_likely_a_slip(_text: &str) -> bool {
        false
    }

    /// The name that another program's file gives to a seat's player.
    fn tagged_name(_seat: Self::Seat, _notes: &Notes) -> Option<String> {
        None
    }
}

/// Reads the games in a text. What the text leaves unsaid is as in `like`, or else as in one of its other starts.
pub fn read_games<G: FileFormats>(text: &str, like: &G) -> ReadResult<G> {
    let mut entries = read_collection(text, like)?;
    for start in like.other_starts() {
        if !entries.iter().any(is_unreadable) {
            break;
        }
        let others = read_collection(text, &start)?;
        if others.len() == entries.len() {
            for (entry, other) in entries.iter_mut().zip(others) {
                if is_unreadable(entry) && !is_unreadable(&other) {
                    *entry = other;
                }
            }
        }
    }
    Ok(entries)
}

/// Whether at least half of a text's games were read.
pub fn is_mostly_read<G: Notation>(read: &ReadResult<G>) -> bool {
    read.as_ref().is_ok_and(|entries| 2 * entries.iter().filter(|entry| is_unreadable(entry)).count() <= entries.len())
}

fn is_unreadable<G: Notation>(entry: &CollectionEntry<G>) -> bool {
    matches!(entry, CollectionEntry::Unreadable { .. })
}

/// Whether a text is a record of the game `G`, even a damaged one.
pub fn claims<G: FileFormats>(text: &str) -> bool {
    match read_records::<G>(text) {
        Ok(_) => true,
        Err(RecordError::OtherGame(_)) => false,
        Err(_) => text.contains(&format!("\"{}\"", G::NAME)) || G::recognises(text),
    }
}

/// The other game that a text belongs to, if any. `read` is what the game on show made of it.
pub fn other_owner<'a, G: FileFormats>(
    text: &str,
    read: &ReadResult<G>,
    games: &'a [GameInfo],
) -> Option<&'a GameInfo> {
    if G::is_own_format(text) {
        return None;
    }
    let is_read = is_mostly_read(read);
    // A PGN's C3-C4 is also a move of Shiziqi, and two of five in a row.
    let has_tags = text.lines().any(|line| line.starts_with('['));
    if (!is_read || has_tags)
        && let Some(owner) = games.iter().find(|game| (game.is_own_format)(text))
    {
        return Some(owner);
    }
    if is_read || claims::<G>(text) || G::is_likely_a_slip(text) {
        return None;
    }
    games.iter().find(|game| (game.claims)(text))
}
