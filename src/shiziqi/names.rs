//! The game's things, in the player's language.

use shiziqi_ai::Level;
use shiziqi_rules::shiziqi::{MoveError, Side};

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
