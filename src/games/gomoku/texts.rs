//! The game's things, in the player's language.

use shiziqi_ai::Evaluation;
use shiziqi_play::SavedGame;
use shiziqi_rules::gomoku::{
    Action, Ending, ExtraStones, Foul, GameTextError, Gomoku, MoveError, NamedOpening, Rule, Stage,
};
use shiziqi_rules::{Game, Side};

use crate::screens::GameSummary;
use crate::screens::board::rules_page::RulesPage;
use crate::screens::board::{GameTexts, MoveNames, MoveRejection, Situation, explain_format_error};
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
        MoveError::NotAnOpening => "refused-not-opening",
        MoveError::MirrorImage => "refused-mirror",
        MoveError::NotOffered => "guide-keep",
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
        match self.stage() {
            _ if !situation.may_move => String::new(),
            Stage::Laying => translator.format("guide-lay", [("number", (self.stones().len() + 1).into())]),
            Stage::SwapOrPlay => translator.text("guide-swap"),
            Stage::Offering => translator.format("guide-offer", [("made", self.offers().len().into())]),
            Stage::Keeping => translator.text("guide-keep"),
            _ if self.opens_with_swap() && self.stones().len() == 3 => translator.text("guide-swapped"),
            _ if situation.has_foul_signs && mover == Side::Black && self.position().fouls().next().is_some() => {
                translator.text("guide-fouls")
            }
            _ => translator.text_for_side("guide-stone", mover),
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
            GameTextError::Brackets => translator.text("cause-brackets"),
            GameTextError::TooDeep { most } => translator.format("cause-too-deep", [("most", most.into())]),
            GameTextError::StrayMove { text } => translator.format("cause-stray-move", [("text", text.into())]),
            GameTextError::Misnumbered { number } => {
                translator.format("cause-misnumbered", [("number", number.into())])
            }
            GameTextError::TooLong { most } => translator.format("cause-too-long", [("most", most.into())]),
            GameTextError::TooManyGames { most } => translator.format("cause-too-many", [("most", most.into())]),
            _ => translator.text("cause-no-game"),
        }
    }

    fn rules_page(services: &Services) -> RulesPage<'_> {
        super::rules_page::page(&services.translator)
    }

    /// The rule set, and the opening if it has a name.
    fn note(&self, _: &[String], translator: &Translator) -> String {
        let rule = translator.text(rule_key(self.position().rule()));
        match named_opening(self) {
            Some(named) => translator
                .format("rule-and-opening", [("rule", rule.into()), ("opening", opening(named, translator).into())]),
            None => rule,
        }
    }

    fn estimated_hint(&self, action: Action, evaluation: Evaluation, Services { translator, .. }: &Services) -> String {
        match evaluation {
            _ if action == Action::Swap => translator.text("hint-swap"),
            Evaluation::Win(moves) => translator.format("hint-win", [("moves", moves.into())]),
            Evaluation::Loss(_) => translator.text("hint-lost"),
            Evaluation::Chance(_) => translator.text("hint-ring"),
        }
    }

    fn summarise(saved: &SavedGame, mut colours: [SideColour; 2], translator: &Translator) -> GameSummary {
        let rule = Rule::ALL.into_iter().find(|rule| saved.start().starts_with(&rule.to_string())).unwrap_or_default();
        let words = saved.start().split_whitespace().chain(saved.moves().split_whitespace());
        let actions: Vec<Action> = words.filter_map(|word| word.parse().ok()).collect();
        if actions.contains(&Action::Swap) {
            colours.reverse();
        }
        let count = actions.iter().filter_map(|action| action.stone()).count();
        let args = [("rule", translator.text(rule_key(rule)).into()), ("count", count.into())];
        GameSummary::of_two(colours, translator.format("history-stones", args))
    }
}

/// Moves are counted in stones, so a swap and an offer have no number.
impl MoveNames for Gomoku {
    fn move_name(&self, action: Action, services: &Services) -> String {
        if action == Action::Pass { services.translator.text("list-pass") } else { action.to_string() }
    }

    fn list_entry(&self, action: Action, _: usize, Services { translator, .. }: &Services) -> String {
        match action {
            Action::Place(point) | Action::Keep(point) => format!("{}. {point}", self.stones().len() + 1),
            Action::Offer(point) => translator.format("list-offer", [("point", point.to_string().into())]),
            Action::Pass => translator.text("list-pass"),
            _ => translator.text("list-swap"),
        }
    }

    fn move_count(&self, _: usize) -> usize {
        self.stones().len()
    }
}
