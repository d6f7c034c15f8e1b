//! The page of rules.

use egui::{Painter, Rect};
use shiziqi_rules::reversi::{Position, Square};

use super::board::painter::{centre, grid, paint_position, paint_target};
use crate::screens::rules_page::{Example, RulesPage};

/// The keys of a title and a text, a position, and a square to point at.
const EXAMPLES: [[&str; 4]; 4] = [
    [
        "reversi-rule-flip",
        "reversi-rule-flip-text",
        "-------- -------- -------- ---OX--- ---XO--- -------- -------- -------- X",
        "f5",
    ],
    [
        "reversi-rule-lines",
        "reversi-rule-lines-text",
        "-------- -X--X--- --O-O--- ---OO--- -XOO---- -------- -------- -------- X",
        "e5",
    ],
    [
        "reversi-rule-pass",
        "reversi-rule-pass-text",
        "OOO----- -O------ OXXX---- ---XX--- ---XXX-- -------- -------- -------- X",
        "",
    ],
    [
        "reversi-rule-end",
        "reversi-rule-end-text",
        "XXXXXXXX XXOOXXXO XXXOOXOO XOXXOOXO XOOXXOXO XXOOXXOO XXXOOXXO XXXXOOOO X",
        "",
    ],
];

pub fn page() -> RulesPage<'static> {
    let examples = EXAMPLES.into_iter().filter_map(example).collect();
    RulesPage {
        title: "reversi-title",
        goal: "reversi-goal",
        examples,
        paragraphs: &["reversi-tip", "reversi-controls"],
    }
}

fn example([title, text, position, square]: [&'static str; 4]) -> Option<Example<'static>> {
    let position: Position = position.parse().ok()?;
    let paint = move |painter: &Painter, rect: Rect| {
        let grid = grid(rect, false, 0.0);
        paint_position(painter, &grid, position);
        if let Some(square) = Square::named(square) {
            paint_target(painter, centre(&grid, square), grid.cell * 1.2);
        }
    };
    Some(Example { title, text, paint: Box::new(paint) })
}

#[cfg(test)]
mod tests {
    use shiziqi_rules::Side;

    use super::*;

    #[test]
    fn each_picture_shows_what_its_text_says() {
        let [flip, lines, pass, end] = EXAMPLES.map(|example| example[2].parse::<Position>().unwrap());
        let flips = |position: Position, at: usize| position.flips(Square::named(EXAMPLES[at][3]).unwrap()).len();
        assert_eq!([flips(flip, 0), flips(lines, 1)], [1, 6]);
        assert!(pass.must_pass());
        assert!(end.is_over() && Side::ALL.map(|side| end.score(side)) == [38, 26]);
    }
}
