//! The game's things, in the player's language.

use shiziqi_rules::gomoku::{Foul, GameTextError, Gomoku, MoveError, NamedOpening, Rule};

use super::MoveRejection;
use crate::services::Translator;

pub fn rule_key(rule: Rule) -> &'static str {
    match rule {
        Rule::Standard => "rule-set-standard",
        Rule::Renju => "rule-set-renju",
        _ => "rule-set-freestyle",
    }
}

pub fn opening(opening: NamedOpening, translator: &Translator) -> String {
    let chinese = opening.chinese_name();
    if translator.is_chinese() { chinese.into() } else { format!("{} {chinese}", opening.english_name()) }
}

/// The rule set, and the opening if it has a name.
pub fn heading(game: &Gomoku, translator: &Translator) -> String {
    let rule = translator.text(rule_key(game.position().rule()));
    match NamedOpening::of(game.position().board(), game.stones()) {
        Some(named) => translator
            .format("rule-and-opening", [("rule", rule.into()), ("opening", opening(named, translator).into())]),
        None => rule,
    }
}

pub fn foul(foul: Foul, translator: &Translator) -> String {
    translator.text(match foul {
        Foul::DoubleThree => "foul-threes",
        Foul::DoubleFour => "foul-fours",
        Foul::Overline => "foul-overline",
    })
}

pub fn objection(objection: MoveRejection, translator: &Translator) -> String {
    match objection {
        MoveRejection::Forbidden(kind) => translator.format("refused-foul", [("foul", foul(kind, translator).into())]),
        MoveRejection::Rule(MoveError::NotAnOpening) => translator.text("refused-not-opening"),
        MoveRejection::Rule(MoveError::MirrorImage) => translator.text("refused-mirror"),
        MoveRejection::Rule(MoveError::NotOffered) => translator.text("guide-keep"),
        MoveRejection::Rule(_) => translator.text("refused-taken"),
    }
}

/// Why a file or a pasted text is not a game.
pub fn unreadable(error: &GameTextError, translator: &Translator) -> String {
    match error {
        GameTextError::Move { number, text, reason } => {
            let reason = match reason {
                MoveError::Syntax => translator.text("illegal-not-a-point"),
                MoveError::OffBoard => translator.format("illegal-off-board", [("point", text.into())]),
                MoveError::Occupied(point) => {
                    translator.format("illegal-occupied", [("point", point.to_string().into())])
                }
                MoveError::GameOver => translator.text("illegal-over"),
                _ => translator.text("illegal-opening"),
            };
            translator
                .format("cause-move", [("number", number.into()), ("text", text.into()), ("reason", reason.into())])
        }
        GameTextError::OutOfTurn { number } => translator.format("cause-out-of-turn", [("number", number.into())]),
        GameTextError::Size(size) => translator.format("cause-size", [("size", size.into())]),
        GameTextError::Brackets => translator.text("cause-brackets"),
        GameTextError::TooDeep { most } => translator.format("cause-too-deep", [("most", most.into())]),
        GameTextError::TooManyGames { most } => translator.format("cause-too-many", [("most", most.into())]),
        _ => translator.text("cause-no-game"),
    }
}
