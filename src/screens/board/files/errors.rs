//! Why a file was not read or written whole, in the player's language.

use shiziqi_play::RecordError;
use shiziqi_rules::{FormatError, GameError, Loss};

use crate::screens::board::board_game::BoardGame;
use crate::services::{Translator, explain, names};

pub fn unreadable<G: BoardGame>(error: &RecordError<G::Unreadable>, translator: &Translator) -> String {
    match error {
        RecordError::File(cause) => explain(cause, translator),
        RecordError::Format(cause) => explain_format_error(*cause, translator),
        RecordError::Unreadable(cause) => G::unreadable(cause, translator),
        _ => translator.text("cause-nonsense"),
    }
}

/// A fault among the moves of a game that begins at `start`.
pub fn fault_in<G: BoardGame>(start: &G, error: &GameError<G::Unreadable>, translator: &Translator) -> String {
    at_line(error.known_line(), start.unreadable_from_here(&error.cause, translator), translator)
}

pub fn at_line(line: Option<usize>, cause: String, translator: &Translator) -> String {
    match line {
        Some(line) => translator.format("cause-at-line", [("line", line.into()), ("cause", cause.into())]),
        None => cause,
    }
}

/// Words the variants that every game's `GameTextError` has. They are separate released types, so no function can.
macro_rules! explain_text_error {
    ($Error:ident, $error:expr, $translator:expr) => {
        match $error {
            $Error::Brackets => $translator.text("cause-brackets"),
            $Error::Misnumbered { number } => $translator.format("cause-misnumbered", [("number", number.into())]),
            $Error::StrayMove { text } => $translator.format("cause-stray-move", [("text", text.into())]),
            $Error::TooDeep { most } => $translator.format("cause-too-deep", [("most", most.into())]),
            $Error::TooManyGames { most } => $translator.format("cause-too-many", [("most", most.into())]),
            _ => $translator.text("cause-no-game"),
        }
    };
}
pub(crate) use explain_text_error;

pub fn explain_format_error(error: FormatError, translator: &Translator) -> String {
    let about = |key, format: &str| translator.format(key, [("format", format.into())]);
    match error {
        FormatError::Damaged(format) => about("cause-damaged", format),
        FormatError::CutShort => translator.text("cause-cut-short"),
        FormatError::ExtraBytes => translator.text("cause-extra-bytes"),
        FormatError::OldCbl => translator.text("cause-old-cbl"),
        FormatError::TooManyNodes { most } => translator.format("cause-too-long", [("most", most.into())]),
        FormatError::NoRoomForStart(format) => about("cause-no-room", format),
        _ => translator.text("cause-nonsense"),
    }
}

pub fn explain_loss<G: BoardGame>(loss: &Loss, translator: &Translator) -> String {
    translator.text(match loss {
        Loss::Tags(tags) => {
            let name = |tag: &String| match (G::PLAYER_TAGS.iter().position(|own| own == tag), tag.as_str()) {
                (Some(place), _) => translator.text_for_side("tag-name-of", G::COLOURS[place]),
                (_, "Title") => translator.text("tag-title"),
                (_, "Event") => translator.text("tag-event"),
                (_, "Round") => translator.text("tag-round"),
                (_, "Date") => translator.text("tag-date"),
                (_, "Site") => translator.text("tag-site"),
                _ => tag.clone(),
            };
            let tags = names::one_line(&tags.iter().map(name).collect::<Vec<_>>().join(", "));
            return translator.format("loss-tags", [("tags", tags.into())]);
        }
        Loss::Rule => "loss-rule",
        Loss::Variations => "loss-variations",
        Loss::Comments => "loss-comments",
        Loss::Signs => "loss-signs",
        Loss::Marks => "loss-marks",
        Loss::Result => "loss-result",
        _ => "loss-start",
    })
}
