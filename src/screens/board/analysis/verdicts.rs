//! Analyses as text.

use egui::accesskit::Role;
use egui::{Color32, Id, Pos2, Rect, Ui};
use shiziqi_ai::Evaluation;
use shiziqi_rules::{Game, Value};

use super::search::{Analysis, Lead, Line, Solved, Territory, Worth};
use crate::screens::board::board_game::BoardGame;
use crate::services::{Services, Translator};
use crate::widgets::palette::{EARTH, GREEN, RED};
use crate::widgets::panel::describe;
use crate::widgets::{SideColour, paint_badge};

/// An estimated lead that is smaller than this says nothing of who wins.
const EVEN_POINTS: f32 = 1.5;

/// From this share of the points, in per cent, a side is ahead.
const AHEAD: u16 = 58;
const MARKS: [&str; 3] = ["mark-win", "mark-draw", "mark-loss"];

/// How a game stands.
pub fn standing<G: BoardGame>(game: &G, worth: Worth, translator: &Translator) -> String {
    let mover = game.colour_to_move();
    let other = G::COLOURS[usize::from(mover == G::COLOURS[0])];
    let about = |key, side: SideColour, variable, number: u16| {
        translator.format(key, [("side", translator.colour(side).into()), (variable, number.into())])
    };
    match worth {
        Worth::Solved { value, is_exact } => {
            let winner = if value > Value::Draw { mover } else { other };
            let sentence = match value.own_moves() {
                Some(moves) => about("prospect-win", winner, "moves", moves),
                None => translator.text("prospect-draw"),
            };
            mark_if_inexact(sentence, is_exact, translator)
        }
        Worth::Estimated { evaluation, .. } => {
            let percent = percent(evaluation);
            match evaluation {
                Evaluation::Win(moves) => about("prospect-forced", mover, "number", moves),
                Evaluation::Loss(moves) => about("prospect-forced", other, "number", moves),
                Evaluation::Chance(_) if percent >= AHEAD => about("prospect-ahead", mover, "number", percent),
                Evaluation::Chance(_) if percent <= 100 - AHEAD => {
                    about("prospect-ahead", other, "number", 100 - percent)
                }
                Evaluation::Chance(_) => translator.text("prospect-even"),
            }
        }
        Worth::Lead(Lead { points, is_exact, .. }) => {
            let key = match is_exact {
                true if points == 0.0 => "lead-none-exact",
                true => "lead-exact",
                false if points.abs() < EVEN_POINTS => "prospect-even",
                false => "lead-estimated",
            };
            about(key, if points > 0.0 { mover } else { other }, "points", points.abs().round() as u16)
        }
    }
}

/// Who is likely to have more of the board, and by how much.
pub fn territory<G: BoardGame>(territory: &Territory, translator: &Translator) -> String {
    if territory.lead.abs() < EVEN_POINTS {
        return translator.text("territory-even");
    }
    let leader = translator.colour(G::COLOURS[usize::from(territory.lead < 0.0)]);
    translator
        .format("territory-lead", [("side", leader.into()), ("points", (territory.lead.abs().round() as u16).into())])
}

/// A line's worth for the side that plays it, in a few letters, and the colour to write it on.
pub fn score(worth: Worth, translator: &Translator) -> (String, Color32) {
    let forced = |key, moves: u16| translator.format(key, [("moves", moves.into())]);
    match worth {
        Worth::Solved { value, .. } => (by_value(value, MARKS, translator), colour_of(value)),
        Worth::Estimated { evaluation: Evaluation::Win(moves), .. } => (forced(MARKS[0], moves), GREEN),
        Worth::Estimated { evaluation: Evaluation::Loss(moves), .. } => (forced(MARKS[2], moves), RED),
        Worth::Estimated { evaluation, .. } => {
            let percent = percent(evaluation);
            let colour = match percent {
                AHEAD.. => GREEN,
                _ if percent <= 100 - AHEAD => RED,
                _ => EARTH,
            };
            (format!("{percent}%"), colour)
        }
        Worth::Lead(Lead { points, is_exact, .. }) => {
            let doubt = if is_exact { "" } else { "≈" };
            match points.round() as i32 {
                0 => (format!("{doubt}0"), EARTH),
                points => (format!("{doubt}{points:+}"), if points > 0 { GREEN } else { RED }),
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
    if let Worth::Estimated { evaluation, .. } = analysis.worth() {
        return game.estimated_hint(analysis.best, evaluation, services);
    }
    let Some(solved) = analysis.as_solved() else { return standing(game, analysis.worth(), &services.translator) };
    let value = solved.value_of(analysis.best).unwrap_or(solved.value);
    let draws = solved.moves.iter().filter(|(_, value)| *value == Value::Draw).count();
    let keys = ["hint-win", if draws == 1 { "hint-only" } else { "hint-draw" }, "hint-loss"];
    mark_if_inexact(by_value(value, keys, &services.translator), solved.is_exact, &services.translator)
}

/// An action's value, such as "wins in 5 moves".
pub fn value(value: Value, translator: &Translator) -> String {
    by_value(value, ["value-win", "value-draw", "value-loss"], translator)
}

/// Marks a sentence as an estimate, if that is all that it is.
pub fn mark_if_inexact(sentence: String, is_exact: bool, translator: &Translator) -> String {
    if is_exact { sentence } else { translator.format("estimated", [("sentence", sentence.into())]) }
}

/// Writes each action's value on the board, at the place that `place_of` gives.
pub fn paint_move_values<G: Game>(
    ui: &Ui,
    solved: &Solved<G>,
    cell: f32,
    place_of: impl Fn(G::Action) -> Pos2,
    translator: &Translator,
) {
    let doubt = if solved.is_exact { "" } else { "?" };
    for &(action, worth) in &solved.moves {
        let mark = by_value(worth, MARKS, translator) + doubt;
        let rect = paint_badge(ui.painter(), place_of(action), &mark, colour_of(worth), (cell / 64.0).min(1.0));
        let spoken = format!("{action}: {}{doubt}", value(worth, translator));
        describe(ui, rect, Id::unique(("mark", action.to_string())), Role::Label, &spoken);
    }
}

/// Writes each line's worth on the board, at the place that `place_of` gives for its first action, if any.
pub fn paint_line_values<G: BoardGame>(
    ui: &Ui,
    game: &G,
    lines: &[Line<G::Action>],
    cell: f32,
    place_of: impl Fn(G::Action) -> Option<Pos2>,
    translator: &Translator,
) {
    let mut painted: Vec<Rect> = Vec::new();
    for Line { moves, worth } in lines {
        // On a small board a badge is wider than a cell, and would hide a better line's.
        let is_clear = |place: &Pos2| !painted.iter().any(|other| other.expand2(other.size() / 2.0).contains(*place));
        let Some(place) = place_of(moves[0]).filter(is_clear) else { continue };
        let (mark, colour) = score(*worth, translator);
        let rect = paint_badge(ui.painter(), place, &mark, colour, (cell / 55.0).min(1.4));
        painted.push(rect);
        let spoken = format!("{}: {}", moves[0], standing(game, *worth, translator));
        describe(ui, rect, Id::unique(("mark", moves[0].to_string())), Role::Label, &spoken);
    }
}

fn percent(evaluation: Evaluation) -> u16 {
    (100.0 * evaluation.share()).round().clamp(1.0, 99.0) as u16
}

fn colour_of(value: Value) -> Color32 {
    match value {
        Value::Win(_) => GREEN,
        Value::Draw => EARTH,
        Value::Loss(_) => RED,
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
