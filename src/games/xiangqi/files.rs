//! PGN and other programs' files.

use shiziqi_play::Record;
use shiziqi_rules::Notes;
use shiziqi_rules::xiangqi::{Colour, Xiangqi, write_pgn};

use crate::screens::board::{FileFormat, FileFormats};
use crate::services::profiles;

impl FileFormats for Xiangqi {
    const EXTENSIONS: &'static [&'static str] = &["pgn", "wxf", "fen", "xqf", "cbr", "PGN", "XQF"];
    const SAVE_FORMATS: &'static [FileFormat<Self>] =
        &[FileFormat { menu_entry: "save-pgn", kind: "kind-pgn", extension: "pgn", write: as_pgn }];

    fn recognises(text: &str) -> bool {
        Self::is_own_format(text)
    }

    fn tagged_name(seat: Colour, notes: &Notes) -> Option<String> {
        let name = if seat == Colour::Red { notes.tag("Red").or(notes.tag("White")) } else { notes.tag("Black") };
        name.map(profiles::one_line).filter(|name| !name.is_empty())
    }
}

/// A game that came from a file keeps that file's tags. Any other gets its players and its date.
fn as_pgn(record: &Record<Xiangqi>, [red, black]: [String; 2]) -> String {
    let mut written = record.written();
    if written.notes.tags.is_empty() && !record.terms().players.is_empty() {
        let date = record.terms().began.split(' ').next().unwrap_or_default().replace('-', ".");
        written.notes.tags = vec![("Date".into(), date), ("Red".into(), red), ("Black".into(), black)];
    }
    write_pgn(&written)
}
