//! The rules, with a drawn example of each.

use egui::accesskit::Role;
use egui::{Context, RichText, ScrollArea, Sense, Ui, Vec2, WidgetInfo};
use shiziqi_rules::shiziqi::{Move, Position};

use super::board::paint_diagram;
use crate::look::dialog;
use crate::look::palette::BLUE_DEEP;
use crate::shell::Words;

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

    fn show(&self, ui: &mut Ui, words: &Words) {
        ui.horizontal_top(|ui| {
            let (rect, picture) = ui.allocate_exact_size(Vec2::splat(124.0), Sense::hover());
            picture.widget_info(|| WidgetInfo::labeled(Role::Image, true, words.say(self.title)));
            if let Some((position, moves)) = self.drawn() {
                paint_diagram(ui.painter(), rect, position, &moves);
            }
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 1.0;
                ui.label(RichText::new(words.say(self.title)).size(16.5).color(BLUE_DEEP));
                ui.label(RichText::new(words.say(self.text)).size(14.0));
            });
        });
    }
}

/// Returns whether it stays open.
pub fn show_rules(ctx: &Context, words: &Words) -> bool {
    dialog::page(ctx, &words.say("rules-title"), 720.0, &words.say("close"), |ui| {
        let height = ctx.content_rect().height() - 160.0;
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
            ui.label(words.say("rule-goal"));
            for pair in EXAMPLES.chunks(2) {
                ui.add_space(2.0);
                ui.columns(2, |columns| pair.iter().zip(columns).for_each(|(example, ui)| example.show(ui, words)));
            }
            ui.add_space(2.0);
            ui.label(words.say("rule-draw"));
            ui.label(words.say("rule-controls"));
        });
    })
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
