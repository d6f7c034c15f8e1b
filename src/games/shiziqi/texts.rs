//! The game's things, in the player's language.

use shiziqi_play::SavedGame;
use shiziqi_rules::Game;
use shiziqi_rules::shiziqi::{Ending, GameTextError, MoveError, Point, PositionError, Shiziqi};

use crate::screens::GameSummary;
use crate::screens::board::{GameTexts, MoveNames, MoveRejection, Situation, explain_text_error};
use crate::screens::rules_page::RulesPage;
use crate::services::{Services, Translator};
use crate::widgets::SideColour;

/// After 30 moves each without a capture, the players are told that they can agree a draw.
pub const LONG_QUIET: usize = 60;

impl GameTexts for Shiziqi {
    const WINDOW_TITLE: &'static str = "window-title";
    const STUDY_TITLE: &'static str = "study-title-shiziqi";
    const BLURB: &'static str = "blurb-shiziqi";
    const SAMPLE: &'static str = "c1-c2 c5-c4 b1-b2 d5-d4 c2-c3 a5-a4";

    fn guidance(&self, situation: Situation, translator: &Translator) -> String {
        if !situation.may_move {
            last_capture(self, translator).unwrap_or_default()
        } else if situation.has_selection {
            translator.text("guide-place")
        } else if self.occurrences(&self.position()) == 2 {
            translator.text("guide-repeated")
        } else {
            last_capture(self, translator).unwrap_or_else(|| translator.text_for_side("guide-pick", self.turn()))
        }
    }

    fn reason(ending: Ending) -> &'static str {
        match ending {
            Ending::TooFewStones => "reason-stones",
            Ending::Blockade => "reason-blockade",
            Ending::Repetition => "reason-repetition",
        }
    }

    fn unreadable(error: &GameTextError, translator: &Translator) -> String {
        match error {
            GameTextError::Position(fault) => impossibility(*fault, translator),
            GameTextError::Move { number, text, reason } => {
                let reason = illegality(*reason, translator);
                translator
                    .format("cause-move", [("number", number.into()), ("text", text.into()), ("reason", reason.into())])
            }
            GameTextError::TooLong { most } => translator.format("cause-too-long", [("most", most.into())]),
            other => explain_text_error!(GameTextError, other, translator),
        }
    }

    fn rules_page(_: &Services) -> RulesPage<'_> {
        super::rules_page::page()
    }

    fn reminder(&self) -> Option<&'static str> {
        (self.repeatable().len() > LONG_QUIET).then_some("draw-possible")
    }

    fn summarise(saved: &SavedGame, colours: [SideColour; 2], translator: &Translator) -> GameSummary {
        let count = saved.moves().split_whitespace().count();
        let size = saved.start().split('/').count();
        GameSummary::of_two(
            colours,
            translator.format("history-moves", [("count", count.into()), ("size", size.into())]),
        )
    }
}

impl MoveNames for Shiziqi {}

fn last_capture(game: &Shiziqi, translator: &Translator) -> Option<String> {
    let count = game.moves().last()?.captures().len();
    let args = [("side", translator.colour(!game.turn()).into()), ("count", count.into())];
    (count > 0).then(|| translator.format("captured", args))
}

/// The rule that a move broke.
pub fn rejection(error: MoveError) -> MoveRejection {
    match error {
        MoveError::NotOwnStone(_, mover) => MoveRejection::new("refused-not-yours").for_side(mover),
        MoveError::Occupied(_) => MoveRejection::new("refused-occupied"),
        _ => MoveRejection::new("refused-one-step"),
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
