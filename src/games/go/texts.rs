//! What is said of the game.

use shiziqi_ai::Evaluation;
use shiziqi_play::SavedGame;
use shiziqi_rules::go::{Edit, Ending, GameTextError, Go, Move, MoveError, RuleSet};
use shiziqi_rules::{Game, Side, TreeGame};

use super::{rules_page, sums};
use crate::screens::GameSummary;
use crate::screens::board::{GameTexts, MoveNames, MoveRejection, Situation, explain_format_error, explain_text_error};
use crate::screens::rules_page::RulesPage;
use crate::services::{Services, Translator};
use crate::widgets::SideColour;

impl GameTexts for Go {
    const WINDOW_TITLE: &'static str = "go-window-title";
    const STUDY_TITLE: &'static str = "go-study-title";
    const BLURB: &'static str = "blurb-go";
    const SAMPLE: &'static str = "........./........./........./........./........./........./........./........./......... b \
        F6 D4 C6 G4 F4 F3 E4 E3 G5 H4 D5 C4 H5 B5 B6";

    fn guidance(&self, situation: Situation, translator: &Translator) -> String {
        let key = match self.rules().set.captures_to_win() {
            _ if self.is_counting() && !situation.may_move => "go-guide-waiting",
            _ if self.is_disputed() => "go-guide-disputed",
            _ if self.is_counting() && self.dead().is_some() => "go-guide-proposed",
            _ if self.is_counting() => "go-guide-counting",
            _ if !situation.may_move => return String::new(),
            Some(_) if self.follows_a_pass() => "go-guide-capture-passed",
            None if self.follows_a_pass() => "go-guide-passed",
            Some(1) => "go-guide-capture-one",
            Some(_) => "go-guide-capture-three",
            None if self.was_disputed() => "go-guide-resumed",
            None if matches!(self.played(), [.., (_, None), _]) => "go-guide-played-on",
            None if self.position().occupied().len() > self.position().points().len() / 2 => "go-guide-late",
            None => "go-guide",
        };
        about_both_sides(key, self.turn(), translator)
    }

    fn reason(ending: Ending) -> &'static str {
        match ending {
            Ending::Captured => "go-reason-captured",
            Ending::BothPassed => "go-reason-passed",
            Ending::Cycle => "go-reason-cycle",
            _ => "go-reason-counted",
        }
    }

    fn final_count(&self, translator: &Translator) -> Option<String> {
        self.outcome().and(self.dead()).map(|dead| sums::margin(&self.count(dead), translator))
    }

    fn unreadable(error: &GameTextError, translator: &Translator) -> String {
        match error {
            GameTextError::Move { number, text, reason } => {
                let key = match reason {
                    MoveError::NoPoint => "go-illegal-no-point",
                    MoveError::Occupied(_) => "illegal-occupied",
                    MoveError::Suicide(_) => "go-illegal-suicide",
                    MoveError::Ko(_) => "go-illegal-ko",
                    MoveError::Superko(_) => "go-illegal-superko",
                    MoveError::GameOver => "illegal-over",
                    _ => "go-illegal-now",
                };
                let reason = translator.format(key, [("point", text.into())]);
                translator
                    .format("cause-move", [("number", number.into()), ("text", text.into()), ("reason", reason.into())])
            }
            GameTextError::Malformed => translator.text("go-malformed"),
            GameTextError::NoLiberty => translator.text("go-no-liberty"),
            GameTextError::Size(size) => translator.format("go-size", [("size", size.into())]),
            GameTextError::OtherGame => translator.text("go-other-game"),
            GameTextError::TooManyMoves { most } => translator.format("cause-too-long", [("most", most.into())]),
            GameTextError::Format(error) => explain_format_error(*error, translator),
            other => explain_text_error!(GameTextError, other, translator),
        }
    }

    fn rules_page(_: &Services) -> RulesPage<'_> {
        rules_page::page()
    }

    fn note(&self, _: &[String], translator: &Translator) -> String {
        let key = match self.rules().set {
            _ if !self.marked().is_empty() => return String::new(),
            RuleSet::Japanese => "go-note-japanese",
            RuleSet::CaptureOne => "go-game-capture-one",
            RuleSet::CaptureThree => "go-game-capture-three",
            _ => "go-note-chinese",
        };
        translator.format(key, [("komi", self.rules().komi.to_string().into())])
    }

    fn estimated_hint(&self, mv: Move, _: Evaluation, services: &Services) -> String {
        if mv.point().is_some() { services.translator.text("hint-estimate") } else { String::new() }
    }

    fn summarise(saved: &SavedGame, colours: [SideColour; 2], translator: &Translator) -> GameSummary {
        let count = saved.moves().split_whitespace().filter(|word| word.parse().is_ok_and(Move::is_play)).count();
        GameSummary::of_two(colours, Self::length_text(count, translator))
    }
}

/// Only stones and passes have numbers.
impl MoveNames for Go {
    fn move_name(&self, mv: Move, services: &Services) -> String {
        let translator = &services.translator;
        match mv {
            Move::Place(point) => point.to_string(),
            Move::Pass => translator.text("go-pass"),
            Move::Propose(_) => translator.text("go-move-count"),
            Move::Agree => translator.text("go-move-agree"),
            Move::Resume => translator.text("go-play-on"),
            Move::Edit(Edit::Set(_, Some(side))) => translator.text_for_side("editor-brush", side),
            Move::Edit(Edit::Set(_, None)) => translator.text("go-move-remove"),
            Move::Edit(Edit::Turn(side)) => translator.text_for_side("editor-turn", side),
            _ => translator.text("go-move-note"),
        }
    }

    fn line_names(&self, moves: &[Move], services: &Services) -> Vec<String> {
        let mut game = self.clone();
        moves.iter().take_while(|&&mv| game.follow(mv).is_ok()).map(|&mv| self.move_name(mv, services)).collect()
    }

    fn has_a_number(mv: Move) -> bool {
        mv.is_play()
    }

    fn move_count(&self, _: usize) -> usize {
        Self::move_count(self)
    }
}

/// Why a click on a point made no move.
pub fn rejection(error: MoveError) -> MoveRejection {
    MoveRejection::new(match error {
        MoveError::Suicide(_) => "go-refused-suicide",
        MoveError::Ko(_) => "go-refused-ko",
        MoveError::Superko(_) => "go-refused-superko",
        _ => "refused-taken",
    })
}

/// A sentence whose `$side` is this one, and whose `$other` is not.
pub fn about_both_sides(key: &str, side: Side, translator: &Translator) -> String {
    translator
        .format(key, [("side", side), ("other", !side)].map(|(name, side)| (name, translator.colour(side).into())))
}
