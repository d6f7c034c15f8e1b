//! The rules, with a drawn example of each.

use egui::Context;
use shiziqi_rules::shiziqi::{Move, Position};

use super::board::paint_diagram;
use crate::screens::board::rules_page;
use crate::services::Translator;

struct Example {
    title: &'static str,
    text: &'static str,
    position: &'static str,
    moves: &'static str,
}

const fn example(title: &'static str, text: &'static str, position: &'static str, moves: &'static str) -> Example {
    Example { title, text, position, moves }
}

const EXAMPLES: [Example; 6] = [
    example("rule-move", "rule-move-text", "wwwww/...../..b../...../bb.bb b", "c3-b3 c3-d3 c3-c2 c3-c4"),
    example("rule-capture", "rule-capture-text", "w...w/...../..bw./.b.../....b b", "b2-b3"),
    example("rule-fourth", "rule-fourth-text", "w..../...../..bww/.b.../....b b", "b2-b3"),
    example("rule-safe", "rule-safe-text", "w..../...../.ww../...b./b...b b", "d2-d3"),
    example("rule-double", "rule-double-text", "..w.w/..b../wb.../..b../....w b", "c2-c3"),
    example("rule-blockade", "rule-blockade-text", "...../b..../...../wb.../wb... b", "a4-a3"),
];

impl Example {
    fn drawn(&self) -> Option<(Position, Vec<Move>)> {
        let position: Position = self.position.parse().ok()?;
        Some((position, self.moves.split(' ').map(|text| position.read_move(text).ok()).collect::<Option<_>>()?))
    }
}

/// Returns whether it stays open.
pub fn show_rules(ctx: &Context, translator: &Translator) -> bool {
    let examples = EXAMPLES.each_ref().map(|example| rules_page::Example {
        title: example.title,
        text: example.text,
        paint: Box::new(|painter, rect| {
            example.drawn().into_iter().for_each(|(position, moves)| paint_diagram(painter, rect, position, &moves));
        }),
    });
    rules_page::show(ctx, ["rules-title", "rule-goal"], &examples, &["rule-draw", "rule-controls"], translator)
}

#[cfg(test)]
mod tests {
    use shiziqi_rules::shiziqi::Ending;

    use super::*;

    #[test]
    fn each_example_shows_what_its_text_says() {
        let drawn = EXAMPLES.each_ref().map(|example| example.drawn().unwrap());
        assert_eq!(drawn.each_ref().map(|(_, moves)| moves[0].captures().len()), [0, 1, 0, 0, 2, 0]);
        let (position, moves) = &drawn[5];
        assert_eq!(position.after(moves[0]).unwrap().outcome().unwrap().ending, Ending::Blockade);
    }
}
