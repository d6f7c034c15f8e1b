//! SGF and Piskvork files.

use shiziqi_play::{Record, read_records_like};
use shiziqi_rules::gomoku::{Gomoku, Rule, write_psq, write_sgf};
use shiziqi_rules::{Score, Side};

use crate::screens::board::{FileFormat, FileFormats, ReadResult};

impl FileFormats for Gomoku {
    const EXTENSIONS: &'static [&'static str] = &["sgf", "psq", "rec"];
    const SAVE_FORMATS: &'static [FileFormat<Self>] = &[
        FileFormat { menu_entry: "save-sgf", kind: "kind-sgf", extension: "sgf", write: as_sgf },
        FileFormat {
            menu_entry: "save-psq",
            kind: "kind-psq",
            extension: "psq",
            write: |record, _| write_psq(record.game(), score_for_black(record)),
        },
    ];

    /// Most files name no rule. If the moves cannot be played under this game's, the others are tried.
    fn read_records(&self, text: &str) -> ReadResult<Self> {
        let under = |rule| read_records_like(text, &Self::new(rule, self.position().board()));
        under(self.position().rule())
            .or_else(|error| Rule::ALL.into_iter().find_map(|rule| under(rule).ok()).ok_or(error))
    }

    fn recognises(text: &str) -> bool {
        Self::is_own_format(text) || Self::new(Rule::Freestyle, Default::default()).read_records(text).is_ok()
    }
}

/// Other programs' files know colours, and not seats.
fn score_for_black(record: &Record<Gomoku>) -> Option<Score> {
    record.finish().map(|_| match record.winner().map(|seat| record.game().colour_of(seat)) {
        Some(Side::Black) => Score::FirstMoverWon,
        Some(Side::White) => Score::FirstMoverLost,
        None => Score::Drawn,
    })
}

fn as_sgf(record: &Record<Gomoku>, names: [String; 2]) -> String {
    let names = Side::ALL.map(|side| names[record.game().seat_of(side) as usize].as_str());
    write_sgf(record.game(), score_for_black(record), names)
}
