//! The rules, with drawn examples.

use egui::{Painter, Rect};
use shiziqi_rules::Side;
use shiziqi_rules::gomoku::{Board, Point, Position, Rule};

use super::board::BoardPainter;
use crate::screens::rules_page::{Example, RulesPage};
use crate::services::Translator;
use crate::widgets::Grid;
use crate::widgets::palette::{GREEN, GROUND};

/// The keys of a title and a text, then Black's stones, White's, and the points to mark. They lie within a1 to g7.
const EXAMPLES: [[&str; 5]; 6] = [
    ["five-win", "five-win-text", "b2 c3 d4 e5 f6", "c4 d3 e4 e3", ""],
    ["five-three", "five-three-text", "c5 d5", "c4 d4 e4", "b4 f4"],
    ["five-fork", "five-fork-text", "b4 c4 d4 e3 e2", "a4 c3 d3 d5", "e4"],
    ["five-threes", "five-threes-text", "c4 e4 d3 d5", "b6 f2 f6", "d4"],
    ["five-fours", "five-fours-text", "b4 c4 d4 e3 e2 e5", "a4 e1 c6 c2", "e4"],
    ["five-overline", "five-overline-text", "a4 b4 c4 e4 f4", "b3 c5 e3 f5", "d4"],
];

fn points(names: &str) -> Vec<Point> {
    names.split(' ').filter_map(|name| name.parse().ok()).collect()
}

fn position([_, _, black, white, _]: [&str; 5]) -> Option<Position> {
    Position::set_up(Rule::Renju, Board::Standard, [&points(black), &points(white)], Side::Black).ok()
}

fn paint(example: [&str; 5], painter: &Painter, rect: Rect, translator: &Translator) {
    let board = BoardPainter { egui: painter, grid: Grid::fit(rect, 7, false, 0.6) };
    painter.rect_filled(rect, 10.0, GROUND);
    board.grid.paint_lines(painter, 1.0);
    let Some(position) = position(example) else { return };
    for (point, side) in Board::Standard.points().filter_map(|point| Some((point, position.stone_at(point)?))) {
        board.shadow(point, 1.0);
        board.stone(point, side, 1.0, 1.0);
    }
    if let Some(ends) = points(example[2]).first().and_then(|&stone| position.five(stone, Side::Black)) {
        board.strike(ends, 1.0);
    }
    for point in points(example[4]) {
        match position.foul(point) {
            Some(foul) => board.foul(point, foul, translator),
            None => board.ring(point, GREEN),
        }
    }
}

pub fn page(translator: &Translator) -> RulesPage<'_> {
    let examples = EXAMPLES.map(|example| Example {
        title: example[0],
        text: example[1],
        paint: Box::new(move |painter, rect| paint(example, painter, rect, translator)),
    });
    let paragraphs = &["five-rule-sets", "five-openings", "five-event-openings", "five-controls"];
    RulesPage { title: "five-title", goal: "five-goal", examples: examples.into(), paragraphs }
}

#[cfg(test)]
mod tests {
    use shiziqi_rules::gomoku::Foul;

    use super::*;

    #[test]
    fn each_foul_is_the_one_that_its_text_names() {
        let marked = |example: [&'static str; 5]| {
            points(example[4]).into_iter().filter_map(move |at| position(example)?.foul(at))
        };
        let fouls = EXAMPLES.map(|example| marked(example).next());
        assert_eq!(fouls, [None, None, None, Some(Foul::DoubleThree), Some(Foul::DoubleFour), Some(Foul::Overline)]);
    }
}
