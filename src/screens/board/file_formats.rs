//! Other programs' files.

use shiziqi_play::{Record, RecordError, read_records, read_records_like};
use shiziqi_rules::{Game, Notation, Notes};

pub type ReadResult<G> = Result<Vec<Record<G>>, RecordError<<G as Notation>::Unreadable>>;

/// A kind of file that a game can be saved as.
pub struct FileFormat<G: Game> {
    /// The key of its menu entry.
    pub menu_entry: &'static str,
    /// The key of its name in the file dialog.
    pub kind: &'static str,
    pub extension: &'static str,
    /// Writes a record, given the players' names by seat.
    pub write: fn(&Record<G>, [String; 2]) -> String,
}

/// By default a game has only our saved games and its own move lists.
pub trait FileFormats: Notation {
    /// The further extensions that Open lists.
    const EXTENSIONS: &'static [&'static str] = &[];
    const SAVE_FORMATS: &'static [FileFormat<Self>] = &[];

    /// Reads the games in a text. What the text leaves unsaid is as in this game.
    fn read_records(&self, text: &str) -> ReadResult<Self> {
        read_records_like(text, self)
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

/// Whether a text is a record of the game `G`, even a damaged one.
pub fn claims<G: FileFormats>(text: &str) -> bool {
    match read_records::<G>(text) {
        Ok(_) => true,
        Err(RecordError::OtherGame(_)) => false,
        Err(_) => text.contains(&format!("\"{}\"", G::NAME)) || G::recognises(text),
    }
}
