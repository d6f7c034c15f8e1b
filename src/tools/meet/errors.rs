//! What went wrong with a file, and what is doubtful in one, in the teacher's language.

use shiziqi_play::FileError;
use shiziqi_play::meet::entries::{Doubt, EntriesError, Source};
use shiziqi_play::meet::trf::{Note, TrfError};
use shiziqi_play::meet::{Flaw, MAX_ENTRIES, MAX_GROUPS, MAX_NAME_CHARS, MAX_ROUNDS, MeetError};

use crate::services::{Translator, explain, say};

pub fn of_meet(error: &MeetError, translator: &Translator) -> String {
    match *error {
        MeetError::File(FileError::Malformed { line, .. }) => say!(translator, "meet-cause-damaged", line = line),
        MeetError::File(ref cause) => explain(cause, translator),
        MeetError::InUse => translator.text("meet-cause-in-use"),
        MeetError::Impossible(Flaw::TooLarge) => {
            say!(translator, "meet-cause-too-large", entries = MAX_ENTRIES, groups = MAX_GROUPS)
        }
        MeetError::Impossible(Flaw::Details) => translator.text("meet-cause-details"),
        MeetError::Impossible(Flaw::Group(group)) => say!(translator, "meet-cause-group", group = group),
        MeetError::Impossible(Flaw::Round { group, round }) => {
            say!(translator, "meet-cause-round", group = group, round = round)
        }
    }
}

pub fn of_entries(error: &EntriesError, translator: &Translator) -> String {
    match *error {
        EntriesError::File(ref cause) => explain(cause, translator),
        EntriesError::Damaged(_) => translator.text("meet-cause-workbook"),
        EntriesError::Password => translator.text("meet-cause-password"),
        EntriesError::NoHeading => translator.text("meet-cause-no-heading"),
        EntriesError::NoEntries => translator.text("meet-cause-no-entries"),
        EntriesError::TooManyEntries => say!(translator, "meet-cause-too-many", most = MAX_ENTRIES),
        EntriesError::TooManyCells => translator.text("meet-cause-too-many-cells"),
        EntriesError::OpenQuote { row } => say!(translator, "meet-cause-quote", row = row),
        EntriesError::TooLong { row } => say!(translator, "meet-cause-long-cell", row = row, most = MAX_NAME_CHARS),
    }
}

pub fn of_trf(error: &TrfError, translator: &Translator) -> String {
    match *error {
        TrfError::NoPlayers => translator.text("meet-cause-no-players"),
        TrfError::TooLarge => say!(translator, "meet-cause-trf-too-large", players = MAX_ENTRIES, rounds = MAX_ROUNDS),
        TrfError::Malformed { line } => say!(translator, "meet-cause-trf-line", line = line),
        TrfError::RepeatedNumber { line, number } => {
            say!(translator, "meet-cause-trf-repeat", line = line, number = number)
        }
        TrfError::UnknownPlayer { line, number } => {
            say!(translator, "meet-cause-trf-unknown", line = line, number = number)
        }
        TrfError::BadRound { line, round } => say!(translator, "meet-cause-trf-round", line = line, round = round),
        TrfError::Disagreement { line, round } => {
            say!(translator, "meet-cause-trf-disagree", line = line, round = round)
        }
    }
}

pub fn of_note(note: Note, translator: &Translator) -> String {
    let (key, line) = match note {
        Note::UnusedLine { line } => ("meet-trf-unused", line),
        Note::OtherScoring { line } => ("meet-trf-scoring", line),
        Note::WrongPoints { line } => ("meet-trf-points", line),
        Note::Away { line } => ("meet-trf-away", line),
    };
    say!(translator, key, line = line)
}

pub fn of_doubt(doubt: &Doubt, translator: &Translator) -> String {
    let (key, other) = match doubt {
        Doubt::Repeat => ("meet-doubt-repeat", ""),
        Doubt::AlreadyEntered => ("meet-doubt-entered", ""),
        Doubt::Clash(game) => ("meet-doubt-clash", game.as_str()),
        Doubt::Namesake(class) => ("meet-doubt-namesake", class.as_str()),
        Doubt::NoClass => ("meet-doubt-no-class", ""),
        Doubt::NoGame => ("meet-doubt-no-game", ""),
        Doubt::LikeAnotherGame(game) => ("meet-doubt-slip", game.as_str()),
        Doubt::OddName => ("meet-doubt-odd-name", ""),
        Doubt::FilledDown => ("meet-doubt-filled", ""),
        Doubt::SharedCell => ("meet-doubt-shared-cell", ""),
        Doubt::ExtraCells => ("meet-doubt-extra-cells", ""),
        Doubt::ClassRespelt(class) => ("meet-doubt-respelt", class.as_str()),
    };
    say!(translator, key, other = other)
}

/// Where in a list something stands.
pub fn place(source: &Source, translator: &Translator) -> String {
    let sheet = source.sheet.as_str();
    match (sheet, source.row) {
        (_, 0) => say!(translator, "meet-source-sheet", sheet = sheet),
        ("", row) => say!(translator, "meet-source-row", row = row),
        (_, row) => say!(translator, "meet-source-sheet-row", sheet = sheet, row = row),
    }
}
