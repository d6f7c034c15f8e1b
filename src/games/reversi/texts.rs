//! What is said of the game.

use shiziqi_ai::reversi::is_even_opening;
use shiziqi_play::SavedGame;
use shiziqi_rules::reversi::{Ending, GameTextError, Move, MoveError, Reversi};
use shiziqi_rules::{Game, Side};

use super::rules_page;
use crate::screens::GameSummary;
use crate::screens::board::{GameTexts, MoveNames, Situation, explain_format_error, explain_text_error};
use crate::screens::rules_page::RulesPage;
use crate::services::{Services, Translator};
use crate::widgets::SideColour;

impl GameTexts for Reversi {
    const WINDOW_TITLE: &'static str = "reversi-window-title";
    const STUDY_TITLE: &'static str = "reversi-study-title";
    const BLURB: &'static str = "blurb-reversi";
    const SAMPLE: &'static str = "f5d6c3d3c4f4f6f3e6e7d7g6f8f7";

    fn guidance(&self, situation: Situation, translator: &Translator) -> String {
        match situation.may_move {
            true if self.position().must_pass() => translator.text_for_side("reversi-guide-pass", self.turn()),
            false if self.position().must_pass() => translator.text_for_side("reversi-no-move", self.turn()),
            _ if self.has_passed() => about_both_sides("reversi-passed", self, translator),
            true => about_both_sides("reversi-guide", self, translator),
            false => String::new(),
        }
    }

    fn reason(ending: Ending) -> &'static str {
        match ending {
            Ending::FullBoard => "reversi-reason-full",
            Ending::Wipeout => "reversi-reason-wipeout",
            Ending::NoMoves => "reversi-reason-no-moves",
        }
    }

    fn final_count(&self, translator: &Translator) -> Option<String> {
        let position = self.position();
        let key = if position.empty().is_empty() { "reversi-count" } else { "reversi-count-with-empty" };
        let [black, white] = Side::ALL.map(|side| position.score(side).into());
        let args = [("black", black), ("white", white), ("empty", position.empty().len().into())];
        position.is_over().then(|| translator.format(key, args))
    }

    fn unreadable(error: &GameTextError, translator: &Translator) -> String {
        match error {
            GameTextError::Move { number, text, reason } => {
                let key = match reason {
                    MoveError::Occupied(_) => "illegal-occupied",
                    MoveError::FlipsNothing(_) => "reversi-illegal-flips-nothing",
                    MoveError::HasAMove => "reversi-illegal-pass",
                    MoveError::GameOver => "illegal-over",
                    _ => "reversi-no-square",
                };
                let reason = translator.format(key, [("point", text.into())]);
                translator
                    .format("cause-move", [("number", number.into()), ("text", text.into()), ("reason", reason.into())])
            }
            GameTextError::Malformed => translator.text("reversi-malformed"),
            GameTextError::OutOfTurn { number } => {
                translator.format("reversi-out-of-turn", [("number", number.into())])
            }
            GameTextError::Size(size) => translator.format("reversi-size", [("size", size.into())]),
            GameTextError::OtherGame => translator.text("reversi-other-game"),
            GameTextError::Format(error) => explain_format_error(*error, translator),
            other => explain_text_error!(GameTextError, other, translator),
        }
    }

    fn rules_page(_: &Services) -> RulesPage<'_> {
        rules_page::page()
    }

    fn note(&self, _: &[String], translator: &Translator) -> String {
        if is_even_opening(self.start()) { translator.text("reversi-opening-random") } else { String::new() }
    }

    fn summarise(saved: &SavedGame, colours: [SideColour; 2], translator: &Translator) -> GameSummary {
        let count = saved.moves().split_whitespace().filter(|word| word.parse() != Ok(Move::Pass)).count();
        GameSummary::of_two(colours, Self::length_text(count, translator))
    }
}

/// A pass has no number, so that the last move of a full game is the sixtieth.
impl MoveNames for Reversi {
    fn move_name(&self, mv: Move, services: &Services) -> String {
        if mv == Move::Pass { services.translator.text("reversi-pass") } else { mv.to_string() }
    }

    fn has_a_number(mv: Move) -> bool {
        mv != Move::Pass
    }

    fn move_count(&self, _: usize) -> usize {
        self.played().len()
    }

    fn line_length(&self, plies: usize) -> usize {
        plies.min(self.position().empty().len())
    }
}

/// A sentence whose `$side` is to move, and whose `$other` is not.
pub fn about_both_sides(key: &str, game: &Reversi, translator: &Translator) -> String {
    let sides = [("side", game.turn()), ("other", !game.turn())];
    translator.format(key, sides.map(|(name, side)| (name, translator.colour(side).into())))
}
