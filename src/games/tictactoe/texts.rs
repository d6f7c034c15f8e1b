//! What is said of the game, and its page of rules.

use egui::Painter;
use shiziqi_rules::Game;
use shiziqi_rules::tictactoe::{Ending, GameTextError, MoveError, TicTacToe};

use super::view::{colour_of, paint_position};
use crate::screens::board::{GameTexts, MoveNames, Situation, explain_text_error};
use crate::screens::rules_page::{Example, RulesPage};
use crate::services::{Services, Translator};
use crate::widgets::Grid;
use crate::widgets::palette::GROUND;

/// The keys of a title and a text, a position, and a square to point at.
const EXAMPLES: [[&str; 4]; 4] = [
    ["ttt-win", "ttt-win-text", "o.x/.xo/x.. o", ""],
    ["ttt-block", "ttt-block-text", "xx./.o./... o", "c3"],
    ["ttt-fork", "ttt-fork-text", "xo./.x./..o x", "a1"],
    ["ttt-draw", "ttt-draw-text", "xox/xoo/oxx o", ""],
];

impl GameTexts for TicTacToe {
    const WINDOW_TITLE: &'static str = "ttt-window-title";
    const STUDY_TITLE: &'static str = "ttt-study-title";
    const BLURB: &'static str = "blurb-tictactoe";
    const SAMPLE: &'static str = "b2 a3 c3 a1 a2";

    fn guidance(&self, situation: Situation, translator: &Translator) -> String {
        if situation.may_move { translator.text_for_side("ttt-guide", colour_of(self.turn())) } else { String::new() }
    }

    fn reason(ending: Ending) -> &'static str {
        if ending == Ending::Line { "ttt-reason-line" } else { "ttt-reason-full" }
    }

    fn unreadable(error: &GameTextError, translator: &Translator) -> String {
        match error {
            GameTextError::Move { number, text, reason } => {
                let key = match reason {
                    MoveError::Occupied(_) => "illegal-occupied",
                    MoveError::GameOver => "illegal-over",
                    _ => "ttt-no-square",
                };
                let reason = translator.format(key, [("point", text.into())]);
                let args = [("number", number.into()), ("text", text.into()), ("reason", reason.into())];
                translator.format("cause-move", args)
            }
            GameTextError::Malformed => translator.text("ttt-malformed"),
            GameTextError::Impossible => translator.text("cause-nonsense"),
            other => explain_text_error!(GameTextError, other, translator),
        }
    }

    fn rules_page(_: &Services) -> RulesPage<'_> {
        let examples = EXAMPLES.into_iter().filter_map(example).collect();
        RulesPage { title: "ttt-title", goal: "ttt-goal", examples, paragraphs: &["ttt-controls"] }
    }
}

impl MoveNames for TicTacToe {}

fn example([title, text, position, square]: [&'static str; 4]) -> Option<Example<'static>> {
    let game: TicTacToe = position.parse().ok()?;
    let paint = move |painter: &Painter, rect| {
        let grid = Grid::fit(rect, 3, false, 0.65);
        painter.rect_filled(rect, 10.0, GROUND);
        paint_position(painter, &grid, &game, |_| 1.0);
        if let Ok(square) = game.read_action(square) {
            grid.paint_target(painter, [square.file(), square.rank()]);
        }
    };
    Some(Example { title, text, paint: Box::new(paint) })
}
