//! The game's things, in the player's language.

use shiziqi_rules::xiangqi::{FenError, GameTextError, Kind, MoveError, Piece, SetupError};

use crate::services::Translator;

pub fn piece(piece: Piece, translator: &Translator) -> String {
    const KEYS: [&str; 7] = [
        "piece-soldier",
        "piece-advisor",
        "piece-elephant",
        "piece-horse",
        "piece-cannon",
        "piece-chariot",
        "piece-general",
    ];
    let kind =
        if translator.is_chinese() { piece.character().into() } else { translator.text(KEYS[piece.kind as usize]) };
    translator.format("piece-of", [("side", translator.colour(piece.colour).into()), ("kind", kind.into())])
}

/// The key of a sentence that says how a piece moves.
pub fn way_of(kind: Kind) -> &'static str {
    ["way-soldier", "way-advisor", "way-elephant", "way-horse", "way-cannon", "way-chariot", "way-general"]
        [kind as usize]
}

pub fn refusal(error: MoveError, translator: &Translator) -> String {
    translator.text(match error {
        MoveError::NotOwn(mover) => return translator.text_for_side("refused-not-your-piece", mover),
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

pub fn impossibility(error: SetupError, translator: &Translator) -> String {
    let about = |key, named: Piece| translator.format(key, [("piece", piece(named, translator).into())]);
    match error {
        SetupError::NoGeneral(colour) => about("setup-missing", Piece { colour, kind: Kind::General }),
        SetupError::TooMany(piece) => about("setup-too-many", piece),
        SetupError::Misplaced(piece, _) => about("setup-misplaced", piece),
        SetupError::CheckIgnored(colour) => translator.text_for_side("setup-check", colour),
        _ => translator.text("refused-facing"),
    }
}

/// Why a file or a pasted text is not a game.
pub fn unreadable(error: &GameTextError, translator: &Translator) -> String {
    let at_most = |key, most: &usize| translator.format(key, [("most", most.into())]);
    match error {
        GameTextError::Move { number, text, reason } => {
            let reason = match *reason {
                MoveError::NotOwn(mover) => translator.text_for_side("illegal-no-such-piece", mover),
                reason => refusal(reason, translator),
            };
            translator
                .format("cause-move", [("number", number.into()), ("text", text.into()), ("reason", reason.into())])
        }
        GameTextError::InGame { number, cause } => translator
            .format("cause-in-game", [("number", number.into()), ("cause", unreadable(cause, translator).into())]),
        GameTextError::Position(FenError::Setup(cause)) => impossibility(*cause, translator),
        GameTextError::Position(FenError::Ranks(count)) => translator.format("fen-ranks", [("count", count.into())]),
        GameTextError::Position(FenError::Row(number)) => translator.format("fen-row", [("number", number.into())]),
        GameTextError::Position(_) => translator.text("fen-fields"),
        GameTextError::Brackets => translator.text("cause-brackets"),
        GameTextError::TooDeep { most } => at_most("cause-too-deep", most),
        GameTextError::TooLong { most } => at_most("cause-too-long", most),
        GameTextError::TooManyTags { most } => at_most("cause-too-many-tags", most),
        GameTextError::TooManyGames { most } => at_most("cause-too-many", most),
        _ => translator.text("cause-no-game"),
    }
}
