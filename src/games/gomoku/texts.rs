//! The game's things, in the player's language.

use shiziqi_rules::gomoku::{Foul, GameTextError, Gomoku, MoveError, NamedOpening, Rule};

use super::Objection;
use crate::services::Words;

pub fn rule_key(rule: Rule) -> &'static str {
    match rule {
        Rule::Standard => "rule-set-standard",
        Rule::Renju => "rule-set-renju",
        _ => "rule-set-freestyle",
    }
}

pub fn opening(opening: NamedOpening, words: &Words) -> String {
    let chinese = opening.chinese_name();
    if words.is_chinese() { chinese.into() } else { format!("{} {chinese}", opening.english_name()) }
}

/// The rule set, and the opening if it has a name.
pub fn heading(game: &Gomoku, words: &Words) -> String {
    let rule = words.say(rule_key(game.position().rule()));
    match NamedOpening::of(game.position().board(), game.stones()) {
        Some(named) => {
            words.fill("rule-and-opening", [("rule", rule.into()), ("opening", opening(named, words).into())])
        }
        None => rule,
    }
}

pub fn foul(foul: Foul, words: &Words) -> String {
    words.say(match foul {
        Foul::DoubleThree => "foul-threes",
        Foul::DoubleFour => "foul-fours",
        Foul::Overline => "foul-overline",
    })
}

pub fn objection(objection: Objection, words: &Words) -> String {
    match objection {
        Objection::Forbidden(kind) => words.fill("refused-foul", [("foul", foul(kind, words).into())]),
        Objection::Rule(MoveError::NotAnOpening) => words.say("refused-not-opening"),
        Objection::Rule(MoveError::MirrorImage) => words.say("refused-mirror"),
        Objection::Rule(MoveError::NotOffered) => words.say("guide-keep"),
        Objection::Rule(_) => words.say("refused-taken"),
    }
}

/// Why a file or a pasted text is not a game.
pub fn unreadable(error: &GameTextError, words: &Words) -> String {
    match error {
        GameTextError::Move { number, text, reason } => {
            let reason = match reason {
                MoveError::Syntax => words.say("illegal-not-a-point"),
                MoveError::OffBoard => words.fill("illegal-off-board", [("point", text.into())]),
                MoveError::Occupied(point) => words.fill("illegal-occupied", [("point", point.to_string().into())]),
                MoveError::GameOver => words.say("illegal-over"),
                _ => words.say("illegal-opening"),
            };
            words.fill("cause-move", [("number", number.into()), ("text", text.into()), ("reason", reason.into())])
        }
        GameTextError::OutOfTurn { number } => words.fill("cause-out-of-turn", [("number", number.into())]),
        GameTextError::Size(size) => words.fill("cause-size", [("size", size.into())]),
        GameTextError::Brackets => words.say("cause-brackets"),
        GameTextError::TooDeep { most } => words.fill("cause-too-deep", [("most", most.into())]),
        GameTextError::TooManyGames { most } => words.fill("cause-too-many", [("most", most.into())]),
        _ => words.say("cause-no-game"),
    }
}
