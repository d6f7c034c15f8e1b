//! The game's things, in the player's language.

use shiziqi_rules::shiziqi::{GameTextError, MoveError, Point, PositionError, Side, Value};

use crate::services::Words;

/// The rule that a move broke.
pub fn refusal(error: MoveError, words: &Words) -> String {
    match error {
        MoveError::NotOwnStone(_, mover) => words.about("refused-not-yours", mover),
        MoveError::Occupied(_) => words.say("refused-occupied"),
        _ => words.say("refused-one-step"),
    }
}

/// What is wrong with stones that make no position.
pub fn impossibility(error: PositionError, words: &Words) -> String {
    match error {
        PositionError::TooManyStones { side: owner, found, most } => words.fill(
            "position-too-many",
            [("side", words.colour(owner).into()), ("count", found.into()), ("most", most.into())],
        ),
        PositionError::AlreadyBeaten(owner) => words.about("position-too-few", owner),
        PositionError::RankCount(count) => words.fill("position-ranks", [("count", count.into())]),
        PositionError::RankLength { rank, .. } | PositionError::Character { rank, .. } => {
            words.fill("position-rank", [("rank", rank.into())])
        }
        _ => words.say("position-malformed"),
    }
}

/// A move's value, such as "wins in 5".
pub fn value(value: Value, words: &Words) -> String {
    by_value(value, ["value-win", "value-draw", "value-loss"], words)
}

/// The same in a few letters, to fit on a line of the board.
pub fn short_value(value: Value, words: &Words) -> String {
    by_value(value, ["mark-win", "mark-draw", "mark-loss"], words)
}

fn by_value(value: Value, [win, draw, loss]: [&str; 3], words: &Words) -> String {
    let key = [loss, draw, win][(value.sign() + 1) as usize];
    words.fill(key, [("moves", value.own_moves().unwrap_or(0).into())])
}

/// How a position stands, given its value for `mover`.
pub fn prospect(value: Value, mover: Side, words: &Words) -> String {
    let winner = if value > Value::Draw { mover } else { !mover };
    match value.own_moves() {
        None => words.say("prospect-draw"),
        Some(0) => words.about("result-side", winner),
        Some(moves) => words.fill("prospect-win", [("side", words.colour(winner).into()), ("moves", moves.into())]),
    }
}

/// Why a file or a pasted text is not a game.
pub fn unreadable(error: &GameTextError, words: &Words) -> String {
    match error {
        GameTextError::Position(fault) => impossibility(*fault, words),
        GameTextError::Move { number, text, reason } => {
            let reason = illegality(*reason, words);
            words.fill("cause-move", [("number", number.into()), ("text", text.into()), ("reason", reason.into())])
        }
        GameTextError::TooLong { most } => words.fill("cause-too-long", [("most", most.into())]),
        GameTextError::TooManyGames { most } => words.fill("cause-too-many", [("most", most.into())]),
        _ => words.say("cause-no-game"),
    }
}

/// Why a written move cannot be played.
fn illegality(error: MoveError, words: &Words) -> String {
    let at = |key, point: Point| words.fill(key, [("point", point.to_string().into())]);
    match error {
        MoveError::NotOwnStone(point, mover) => {
            words.fill("illegal-not-own", [("point", point.to_string().into()), ("side", words.colour(mover).into())])
        }
        MoveError::OffBoard(point) => at("illegal-off-board", point),
        MoveError::Occupied(point) => at("illegal-occupied", point),
        MoveError::NoSuchCapture(point) => at("illegal-capture", point),
        MoveError::NotOneStep => words.say("illegal-not-one-step"),
        MoveError::GameOver => words.say("illegal-over"),
        _ => words.say("illegal-syntax"),
    }
}
