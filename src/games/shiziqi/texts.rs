//! The game's things, in the player's language.

use shiziqi_rules::shiziqi::{GameTextError, MoveError, Point, PositionError, Side, Value};

use crate::services::Translator;

/// The rule that a move broke.
pub fn refusal(error: MoveError, translator: &Translator) -> String {
    match error {
        MoveError::NotOwnStone(_, mover) => translator.text_for_side("refused-not-yours", mover),
        MoveError::Occupied(_) => translator.text("refused-occupied"),
        _ => translator.text("refused-one-step"),
    }
}

/// What is wrong with stones that make no position.
pub fn impossibility(error: PositionError, translator: &Translator) -> String {
    match error {
        PositionError::TooManyStones { side: owner, found, most } => translator.format(
            "position-too-many",
            [("side", translator.colour(owner).into()), ("count", found.into()), ("most", most.into())],
        ),
        PositionError::AlreadyBeaten(owner) => translator.text_for_side("position-too-few", owner),
        PositionError::RankCount(count) => translator.format("position-ranks", [("count", count.into())]),
        PositionError::RankLength { rank, .. } | PositionError::Character { rank, .. } => {
            translator.format("position-rank", [("rank", rank.into())])
        }
        _ => translator.text("position-malformed"),
    }
}

/// A move's value, such as "wins in 5".
pub fn value(value: Value, translator: &Translator) -> String {
    by_value(value, ["value-win", "value-draw", "value-loss"], translator)
}

/// The same in a few letters, to fit on a line of the board.
pub fn short_value(value: Value, translator: &Translator) -> String {
    by_value(value, ["mark-win", "mark-draw", "mark-loss"], translator)
}

fn by_value(value: Value, [win, draw, loss]: [&str; 3], translator: &Translator) -> String {
    let key = [loss, draw, win][(value.sign() + 1) as usize];
    translator.format(key, [("moves", value.own_moves().unwrap_or(0).into())])
}

/// How a position stands, given its value for `mover`.
pub fn prospect(value: Value, mover: Side, translator: &Translator) -> String {
    let winner = if value > Value::Draw { mover } else { !mover };
    match value.own_moves() {
        None => translator.text("prospect-draw"),
        Some(0) => translator.text_for_side("result-side", winner),
        Some(moves) => {
            translator.format("prospect-win", [("side", translator.colour(winner).into()), ("moves", moves.into())])
        }
    }
}

/// Why a file or a pasted text is not a game.
pub fn unreadable(error: &GameTextError, translator: &Translator) -> String {
    match error {
        GameTextError::Position(fault) => impossibility(*fault, translator),
        GameTextError::Move { number, text, reason } => {
            let reason = illegality(*reason, translator);
            translator
                .format("cause-move", [("number", number.into()), ("text", text.into()), ("reason", reason.into())])
        }
        GameTextError::TooLong { most } => translator.format("cause-too-long", [("most", most.into())]),
        GameTextError::TooManyGames { most } => translator.format("cause-too-many", [("most", most.into())]),
        _ => translator.text("cause-no-game"),
    }
}

/// Why a written move cannot be played.
fn illegality(error: MoveError, translator: &Translator) -> String {
    let at = |key, point: Point| translator.format(key, [("point", point.to_string().into())]);
    match error {
        MoveError::NotOwnStone(point, mover) => translator.format(
            "illegal-not-own",
            [("point", point.to_string().into()), ("side", translator.colour(mover).into())],
        ),
        MoveError::OffBoard(point) => at("illegal-off-board", point),
        MoveError::Occupied(point) => at("illegal-occupied", point),
        MoveError::NoSuchCapture(point) => at("illegal-capture", point),
        MoveError::NotOneStep => translator.text("illegal-not-one-step"),
        MoveError::GameOver => translator.text("illegal-over"),
        _ => translator.text("illegal-syntax"),
    }
}
