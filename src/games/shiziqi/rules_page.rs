//! The rules, with a drawn example of each.

use egui::Painter;
use shiziqi_rules::shiziqi::{Move, Position};

use super::board::paint_diagram;
use crate::screens::rules_page::{Example, RulesPage};

struct Diagram {
    title: &'static str,
    text: &'static str,
    position: &'static str,
    moves: &'static str,
}

const fn diagram(title: &'static str, text: &'static str, position: &'static str, moves: &'static str) -> Diagram {
    Diagram { title, text, position, moves }
}

const DIAGRAMS: [Diagram; 6] = [
    diagram("rule-move", "rule-move-text", "wwwww/...../..b../...../bb.bb b", "c3-b3 c3-d3 c3-c2 c3-c4"),
    diagram("rule-capture", "rule-capture-text", "w...w/...../..bw./.b.../....b b", "b2-b3"),
    diagram("rule-fourth", "rule-fourth-text", "w..../...../..bww/.b.../....b b", "b2-b3"),
    diagram("rule-safe", "rule-safe-text", "w..../...../.ww../...b./b...b b", "d2-d3"),
    diagram("rule-double", "rule-double-text", "..w.w/..b../wb.../..b../....w b", "c2-c3"),
    diagram("rule-blockade", "rule-blockade-text", "...../b..../...../wb.../wb... b", "a4-a3"),
];

impl Diagram {
    fn drawn(&self) -> Option<(Position, Vec<Move>)> {
        let position: Position = self.position.parse().ok()?;
        Some((position, self.moves.split(' ').map(|text| position.read_move(text).ok()).collect::<Option<_>>()?))
    }
}

pub fn page() -> RulesPage<'static> {
    let example = |diagram: &Diagram| {
        let (position, moves) = diagram.drawn()?;
        let paint = Box::new(move |painter: &Painter, rect| paint_diagram(painter, rect, position, &moves));
        Some(Example { title: diagram.title, text: diagram.text, paint })
    };
    let examples = DIAGRAMS.iter().filter_map(example).collect();
    RulesPage { title: "rules-title", goal: "rule-goal", examples, paragraphs: &["rule-draw", "rule-controls"] }
}

#[cfg(test)]
mod tests {
    use shiziqi_rules::shiziqi::Ending;

    use super::*;

    #[test]
    fn each_example_shows_what_its_text_says() {
        let drawn = DIAGRAMS.each_ref().map(|diagram| diagram.drawn().unwrap());
        assert_eq!(drawn.each_ref().map(|(_, moves)| moves[0].captures().len()), [0, 1, 0, 0, 2, 0]);
        let (position, moves) = &drawn[5];
        assert_eq!(position.after(moves[0]).unwrap().outcome().unwrap().ending, Ending::Blockade);
    }
}
