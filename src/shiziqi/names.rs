//! The game's things, in the player's language.

use shiziqi_ai::Level;
use shiziqi_rules::shiziqi::{MoveError, PositionError, Side, Value};

use super::setup::Rival;
use crate::shell::Words;

pub fn side(side: Side, words: &Words) -> String {
    words.say(match side {
        Side::Black => "black",
        Side::White => "white",
    })
}

/// A sentence about one side.
pub fn about(key: &str, subject: Side, words: &Words) -> String {
    words.fill(key, [("side", side(subject, words).into())])
}

pub fn rival(rival: Rival, words: &Words) -> String {
    words.say(match rival {
        Rival::Computer(Level::Beginner) => "level-beginner",
        Rival::Computer(Level::Easy) => "level-easy",
        Rival::Computer(Level::Medium) => "level-medium",
        Rival::Computer(Level::Hard) => "level-hard",
        Rival::Computer(Level::Master) => "level-master",
        Rival::Perfect => "level-perfect",
        Rival::Person => "second-person",
    })
}

/// The rule that a move broke.
pub fn refusal(error: MoveError, words: &Words) -> String {
    match error {
        MoveError::NotOwnStone(_, mover) => about("refused-not-yours", mover, words),
        MoveError::Occupied(_) => words.say("refused-occupied"),
        MoveError::GameOver => words.say("refused-over"),
        _ => words.say("refused-one-step"),
    }
}

/// What is wrong with stones that make no position.
pub fn impossibility(error: PositionError, words: &Words) -> String {
    match error {
        PositionError::TooManyStones { side: owner, found, most } => words.fill(
            "position-too-many",
            [("side", side(owner, words).into()), ("count", found.into()), ("most", most.into())],
        ),
        PositionError::AlreadyBeaten(owner) => about("position-too-few", owner, words),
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
        Some(0) => about("result-side", winner, words),
        Some(moves) => words.fill("prospect-win", [("side", side(winner, words).into()), ("moves", moves.into())]),
    }
}
