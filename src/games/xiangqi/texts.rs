//! The game's things, in the player's language.

use shiziqi_rules::xiangqi::{FenError, GameTextError, Kind, MoveError, Piece, SetupError};

use crate::services::Words;

pub fn piece(piece: Piece, words: &Words) -> String {
    const KEYS: [&str; 7] = [
        "piece-soldier",
        "piece-advisor",
        "piece-elephant",
        "piece-horse",
        "piece-cannon",
        "piece-chariot",
        "piece-general",
    ];
    let kind = if words.is_chinese() { piece.character().into() } else { words.say(KEYS[piece.kind as usize]) };
    words.fill("piece-of", [("side", words.colour(piece.colour).into()), ("kind", kind.into())])
}

/// The key of a sentence that says how a piece moves.
pub fn way_of(kind: Kind) -> &'static str {
    ["way-soldier", "way-advisor", "way-elephant", "way-horse", "way-cannon", "way-chariot", "way-general"]
        [kind as usize]
}

pub fn refusal(error: MoveError, words: &Words) -> String {
    words.say(match error {
        MoveError::NotOwn(mover) => return words.about("refused-not-your-piece", mover),
        MoveError::NotItsWay(kind) => way_of(kind),
        MoveError::Occupied => "refused-own-piece",
        MoveError::Hobbled(_) => "refused-hobbled",
        MoveError::EyeBlocked(_) => "refused-eye",
        MoveError::Obstructed(_) => "refused-obstructed",
        MoveError::NoScreen => "refused-screen",
        MoveError::River => "refused-river",
        MoveError::Palace(_) => "refused-palace",
        MoveError::FacingGenerals => "refused-facing",
        MoveError::StillInCheck(_) => "refused-still-check",
        MoveError::IntoCheck(_) => "refused-into-check",
        MoveError::Ambiguous => "illegal-ambiguous",
        MoveError::GameOver => "illegal-over",
        _ => "illegal-notation",
    })
}

pub fn impossibility(error: SetupError, words: &Words) -> String {
    let about = |key, named: Piece| words.fill(key, [("piece", piece(named, words).into())]);
    match error {
        SetupError::NoGeneral(colour) => about("setup-missing", Piece { colour, kind: Kind::General }),
        SetupError::TooMany(piece) => about("setup-too-many", piece),
        SetupError::Misplaced(piece, _) => about("setup-misplaced", piece),
        SetupError::CheckIgnored(colour) => words.about("setup-check", colour),
        _ => words.say("refused-facing"),
    }
}

/// Why a file or a pasted text is not a game.
pub fn unreadable(error: &GameTextError, words: &Words) -> String {
    let at_most = |key, most: &usize| words.fill(key, [("most", most.into())]);
    match error {
        GameTextError::Move { number, text, reason } => {
            let reason = match *reason {
                MoveError::NotOwn(mover) => words.about("illegal-no-such-piece", mover),
                reason => refusal(reason, words),
            };
            words.fill("cause-move", [("number", number.into()), ("text", text.into()), ("reason", reason.into())])
        }
        GameTextError::InGame { number, cause } => {
            words.fill("cause-in-game", [("number", number.into()), ("cause", unreadable(cause, words).into())])
        }
        GameTextError::Position(FenError::Setup(cause)) => impossibility(*cause, words),
        GameTextError::Position(FenError::Ranks(count)) => words.fill("fen-ranks", [("count", count.into())]),
        GameTextError::Position(FenError::Row(number)) => words.fill("fen-row", [("number", number.into())]),
        GameTextError::Position(_) => words.say("fen-fields"),
        GameTextError::Brackets => words.say("cause-brackets"),
        GameTextError::TooDeep { most } => at_most("cause-too-deep", most),
        GameTextError::TooLong { most } => at_most("cause-too-long", most),
        GameTextError::TooManyTags { most } => at_most("cause-too-many-tags", most),
        GameTextError::TooManyGames { most } => at_most("cause-too-many", most),
        _ => words.say("cause-no-game"),
    }
}
