//! Analyses as text.

use egui::accesskit::Role;
use egui::{Id, Pos2, Ui};
use shiziqi_ai::Evaluation;
use shiziqi_rules::{Game, Value};

use super::search::{Analysis, Solved, Verdict};
use crate::screens::board::board_game::BoardGame;
use crate::services::{Services, Translator};
use crate::widgets::palette::{EARTH, GREEN, RED};
use crate::widgets::panel::describe;
use crate::widgets::{SideColour, paint_badge};

/// How a game stands.
pub fn standing<G: BoardGame>(game: &G, verdict: &Verdict<G>, translator: &Translator) -> String {
    let mover = game.colour_to_move();
    let other = G::COLOURS[usize::from(mover == G::COLOURS[0])];
    let about = |key, side: SideColour, variable, number: u16| {
        translator.format(key, [("side", translator.colour(side).into()), (variable, number.into())])
    };
    match verdict {
        Verdict::Solved(solved) => {
            let winner = if solved.value > Value::Draw { mover } else { other };
            let sentence = match solved.value.own_moves() {
                Some(moves) => about("prospect-win", winner, "moves", moves),
                None => translator.text("prospect-draw"),
            };
            mark_if_inexact(sentence, solved, translator)
        }
        Verdict::Estimated { evaluation, .. } => {
            let percent = (100.0 * evaluation.share()).round().clamp(1.0, 99.0) as u16;
            match *evaluation {
                Evaluation::Win(moves) => about("prospect-forced", mover, "number", moves),
                Evaluation::Loss(moves) => about("prospect-forced", other, "number", moves),
                Evaluation::Chance(_) if percent >= 58 => about("prospect-ahead", mover, "number", percent),
                Evaluation::Chance(_) if percent <= 42 => about("prospect-ahead", other, "number", 100 - percent),
                Evaluation::Chance(_) => translator.text("prospect-even"),
            }
        }
    }
}

/// The result of a game that is over.
pub fn result<G: BoardGame>(game: &G, winner: Option<G::Seat>, translator: &Translator) -> String {
    match winner {
        Some(seat) => translator.text_for_side("result-side", game.colour(seat)),
        None => translator.text("result-draw"),
    }
}

/// One sentence about the best action.
pub fn hint<G: BoardGame>(game: &G, analysis: &Analysis<G>, services: &Services) -> String {
    let solved = match &analysis.verdict {
        Verdict::Solved(solved) => solved,
        Verdict::Estimated { evaluation, .. } => return game.estimated_hint(analysis.best, *evaluation, services),
    };
    let draws = solved.moves.iter().filter(|(_, value)| *value == Value::Draw).count();
    let keys = ["hint-win", if draws == 1 { "hint-only" } else { "hint-draw" }, "hint-loss"];
    mark_if_inexact(by_value(solved.value, keys, &services.translator), solved, &services.translator)
}

/// An action's value, such as "wins in 5 moves".
pub fn value(value: Value, translator: &Translator) -> String {
    by_value(value, ["value-win", "value-draw", "value-loss"], translator)
}

/// Marks a sentence that was drawn from `solved` as an estimate, if that is all that it is.
pub fn mark_if_inexact<G: Game>(sentence: String, solved: &Solved<G>, translator: &Translator) -> String {
    if solved.is_exact { sentence } else { translator.format("estimated", [("sentence", sentence.into())]) }
}

/// Writes each action's value on the board, at the place that `place_of` gives.
pub fn paint_move_values<G: Game>(
    ui: &Ui,
    solved: &Solved<G>,
    place_of: impl Fn(G::Action) -> Pos2,
    translator: &Translator,
) {
    let doubt = if solved.is_exact { "" } else { "?" };
    for &(action, worth) in &solved.moves {
        let mark = by_value(worth, ["mark-win", "mark-draw", "mark-loss"], translator) + doubt;
        let colour = match worth {
            Value::Win(_) => GREEN,
            Value::Draw => EARTH,
            Value::Loss(_) => RED,
        };
        let rect = paint_badge(ui.painter(), place_of(action), &mark, colour);
        let spoken = format!("{action}: {}{doubt}", value(worth, translator));
        describe(ui, rect, Id::unique(("mark", action.to_string())), Role::Label, &spoken);
    }
}

fn by_value(value: Value, [win, draw, loss]: [&str; 3], translator: &Translator) -> String {
    let key = match value {
        Value::Win(_) => win,
        Value::Draw => draw,
        Value::Loss(_) => loss,
    };
    translator.format(key, [("moves", value.own_moves().unwrap_or(0).into())])
}
