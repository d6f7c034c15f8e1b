//! The page of rules.

use egui::{Painter, Rect};
use shiziqi_rules::go::{Go, Point, Points};

use super::board::painter::BoardPainter;
use crate::screens::rules_page::{Example, RulesPage};
use crate::widgets::palette::{GREEN, RED};

/// The keys of a title and a text, a position, and the points to ring. With none, the position is counted.
const EXAMPLES: [[&str; 4]; 6] = [
    ["go-rule-liberties", "go-rule-liberties-text", "...../...../..w../...../..... b", "B3 D3 C2 C4"],
    ["go-rule-capture", "go-rule-capture-text", "...../.bb../bwwb./.b.../..... b", "C2"],
    ["go-rule-suicide", "go-rule-suicide-text", "...../..w../.w.w./..w../..... b", "C3"],
    ["go-rule-ko", "go-rule-ko-text", "...../.bw../bw.w./.bw../..... b", "C3"],
    ["go-rule-eyes", "go-rule-eyes-text", "...../...../bbbbb/wwwwb/.w.wb b", "A1 C1"],
    ["go-rule-count", "go-rule-count-text", "..bw./..bw./.bww./.bw../.bw.. b", ""],
];

pub fn page() -> RulesPage<'static> {
    let examples = EXAMPLES.into_iter().filter_map(example).collect();
    RulesPage {
        title: "go-title",
        goal: "go-goal",
        examples,
        paragraphs: &["go-rule-komi", "go-rule-capture-go", "go-controls"],
    }
}

fn example([title, text, position, rings]: [&'static str; 4]) -> Option<Example<'static>> {
    let game: Go = position.parse().ok()?;
    let paint = move |painter: &Painter, rect: Rect| {
        let board = BoardPainter::thumbnail(painter, rect, game.position());
        for point in rings.split_whitespace().filter_map(Point::named) {
            board.ring(point, if game.check(point).is_ok() { GREEN } else { RED });
        }
        if rings.is_empty() {
            board.territory(&game.count(Points::default()));
        }
    };
    Some(Example { title, text, paint: Box::new(paint) })
}

#[cfg(test)]
mod tests {
    use shiziqi_rules::go::MoveError;
    use shiziqi_rules::{Game, Side};

    use super::*;

    #[test]
    fn each_picture_shows_what_its_text_says() {
        let [_, mut capture, suicide, mut ko, eyes, count] = EXAMPLES.map(|example| example[2].parse::<Go>().unwrap());
        capture.apply("C2".parse().unwrap()).unwrap();
        assert_eq!(capture.captures(Side::Black), 2);
        for (game, point) in [(&suicide, "C3"), (&eyes, "A1"), (&eyes, "C1")] {
            assert!(matches!(game.read_action(point), Err(MoveError::Suicide(_))), "{point}");
        }
        ko.apply("C3".parse().unwrap()).unwrap();
        assert!(matches!(ko.read_action("B3"), Err(MoveError::Ko(_))));
        let count = count.count(Points::default());
        assert_eq!([0, 1].map(|side| (count.living[side] | count.territory[side]).len()), [12, 13]);
    }
}
