//! The game's things, in the player's language.

use shiziqi_ai::Evaluation;
use shiziqi_play::SavedGame;
use shiziqi_rules::gomoku::{
    Action, Ending, ExtraStones, Foul, GameTextError, Gomoku, MoveError, NamedOpening, OpeningRule, Rule, Stage,
};
use shiziqi_rules::{Game, Side};

use super::opening_texts;
use crate::screens::GameSummary;
use crate::screens::board::{GameTexts, MoveNames, MoveRejection, Situation, explain_format_error, explain_text_error};
use crate::screens::rules_page::RulesPage;
use crate::services::{Services, Translator};
use crate::widgets::SideColour;

pub fn rule_key(rule: Rule) -> &'static str {
    match rule {
        Rule::Standard => "rule-set-standard",
        Rule::Renju => "rule-set-renju",
        _ => "rule-set-freestyle",
    }
}

pub fn opening(opening: NamedOpening, translator: &Translator) -> String {
    let chinese = translator.in_script(opening.chinese_name());
    if translator.is_chinese() { chinese } else { format!("{} {chinese}", opening.english_name()) }
}

/// With extra stones on the board, the first three moves make no opening that has a name.
pub fn named_opening(game: &Gomoku) -> Option<NamedOpening> {
    NamedOpening::of(game.position().board(), game.stones())
        .filter(|_| !game.has_other_stones() && game.position().turn() == Side::ALL[game.stones().len() % 2])
}

pub fn extra_stones(extra: ExtraStones, translator: &Translator) -> String {
    translator
        .format("extra-stones", [("side", translator.colour(extra.side()).into()), ("count", extra.count().into())])
}

/// The key of a foul's name.
pub fn foul_key(foul: Foul) -> &'static str {
    match foul {
        Foul::DoubleThree => "foul-threes",
        Foul::DoubleFour => "foul-fours",
        Foul::Overline => "foul-overline",
    }
}

pub fn rejection(error: MoveError) -> MoveRejection {
    MoveRejection::new(match error {
        MoveError::NotAnOpening | MoveError::OutsideSquare(_) => "refused-not-opening",
        MoveError::MirrorImage => "refused-mirror",
        MoveError::NotOffered => "refused-not-offered",
        MoveError::OutOfStep => "refused-declare-first",
        _ => "refused-taken",
    })
}

impl GameTexts for Gomoku {
    const WINDOW_TITLE: &'static str = "window-title-five";
    const STUDY_TITLE: &'static str = "study-title-five";
    const BLURB: &'static str = "blurb-gomoku";
    const SAMPLE: &'static str = "h8 h9 i9 g7 i8 i7 g8 j8 j10 f8 k11";

    fn guidance(&self, situation: Situation, translator: &Translator) -> String {
        let mover = self.colour_of(self.turn());
        if !situation.may_move {
            opening_texts::progress(self, translator).unwrap_or_default()
        } else if let Some(step) = opening_texts::guidance(self, situation.is_screen_shared, translator) {
            step
        } else if situation.has_foul_signs && mover == Side::Black && self.position().fouls().next().is_some() {
            translator.text("guide-fouls")
        } else {
            translator.text_for_side("guide-stone", mover)
        }
    }

    fn reason(ending: Ending) -> &'static str {
        match ending {
            Ending::Five(_) => "reason-five",
            Ending::Foul(Foul::DoubleThree) => "reason-threes",
            Ending::Foul(Foul::DoubleFour) => "reason-fours",
            Ending::Foul(Foul::Overline) => "reason-overline",
            _ => "reason-no-room",
        }
    }

    fn unreadable(error: &GameTextError, translator: &Translator) -> String {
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
            GameTextError::Format(cause) => explain_format_error(*cause, translator),
            GameTextError::TooLong { most } => translator.format("cause-too-long", [("most", most.into())]),
            other => explain_text_error!(GameTextError, other, translator),
        }
    }

    fn rules_page(services: &Services) -> RulesPage<'_> {
        super::rules_page::page(&services.translator)
    }

    /// The rule set, an event's opening rule, and the opening if it has a name.
    fn note(&self, _: &[String], translator: &Translator) -> String {
        let mut rule = translator.text(rule_key(self.position().rule()));
        if let Some(opening_rule) = self.opening_rule().filter(|&rule| rule != OpeningRule::Rif) {
            rule = format!("{rule} · {}", translator.text(opening_texts::rule_key(opening_rule)));
        }
        match named_opening(self) {
            Some(named) => translator
                .format("rule-and-opening", [("rule", rule.into()), ("opening", opening(named, translator).into())]),
            None => rule,
        }
    }

    fn estimated_hint(&self, action: Action, evaluation: Evaluation, Services { translator, .. }: &Services) -> String {
        match evaluation {
            _ if let Some(hint) = opening_texts::hint(self, action, translator) => hint,
            _ if self.stage() == Stage::Laying => translator.text("hint-even"),
            // The estimate is for free play, and the colours may yet change.
            _ if self.stage() != Stage::Play => translator.text("hint-ring"),
            Evaluation::Win(moves) => translator.format("hint-win", [("moves", moves.into())]),
            Evaluation::Loss(_) => translator.text("hint-lost"),
            Evaluation::Chance(_) => translator.text("hint-ring"),
        }
    }

    fn summarise(saved: &SavedGame, mut colours: [SideColour; 2], translator: &Translator) -> GameSummary {
        let rule = Rule::ALL.into_iter().find(|rule| saved.start().starts_with(&rule.to_string())).unwrap_or_default();
        let words = saved.start().split_whitespace().chain(saved.moves().split_whitespace());
        let actions: Vec<Action> = words.filter_map(|word| word.parse().ok()).collect();
        if actions.iter().filter(|action| matches!(action, Action::Swap | Action::AddTwo)).count() % 2 == 1 {
            colours.reverse();
        }
        let count = actions.iter().filter_map(|action| action.stone()).count();
        let args = [("rule", translator.text(rule_key(rule)).into()), ("count", count.into())];
        GameSummary::of_two(colours, translator.format("history-stones", args))
    }
}

/// Moves are counted in stones, so an opening's choices have no number.
impl MoveNames for Gomoku {
    fn move_name(&self, action: Action, services: &Services) -> String {
        action
            .stone()
            .map_or_else(|| opening_texts::action_name(action, &services.translator), |point| point.to_string())
    }

    fn list_entry(&self, action: Action, _: usize, Services { translator, .. }: &Services) -> String {
        match action.stone() {
            Some(point) => format!("{}. {point}", self.stones().len() + 1),
            None => opening_texts::action_name(action, translator),
        }
    }

    fn move_count(&self, _: usize) -> usize {
        self.stones().len()
    }
}
