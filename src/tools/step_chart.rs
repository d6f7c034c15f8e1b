//! One player's step, its graph, and the results against each character.

use egui::{Align2, FontId, Grid, Sense, Ui, Vec2, pos2};
use shiziqi_ai::{Ladder, Level, Step};
use shiziqi_play::{Player, StepRating};

use super::line_graph::LineGraph;
use crate::services::{Translator, names};
use crate::widgets::palette::EARTH;
use crate::widgets::{Character, Mood, paint_face};

/// The graph shows at least this many steps.
const MIN_SPAN: u8 = 5;

pub fn headline(rating: &StepRating, translator: &Translator) -> String {
    let args = [("step", rating.step().number().into()), ("count", rating.games().len().into())];
    translator.format("step-standing", args)
}

/// `has_perfect` says whether the game has that opponent.
pub fn show(ui: &mut Ui, rating: &StepRating, ladder: &Ladder, has_perfect: bool, translator: &Translator) {
    graph(ui, rating, ladder, translator);
    Grid::new("step results").spacing([12.0, 0.0]).min_col_width(0.0).min_row_height(23.0).striped(true).show(
        ui,
        |ui| {
            ui.label("");
            for key in ["setting-opponent", "standing-won", "standing-drawn", "standing-lost"] {
                ui.weak(translator.text(key));
            }
            ui.end_row();
            for character in Character::WITH_STEPS.into_iter().chain(has_perfect.then_some(Character::Sage)) {
                let (face, _) = ui.allocate_exact_size(Vec2::splat(22.0), Sense::hover());
                paint_face(ui.painter(), face, character, Mood::Calm);
                ui.label(names::character(character, translator));
                let games = rating.games().iter();
                let games = games.filter(|game| game.opponent.place_on(ladder).map(Character::at) == Some(character));
                for result in [Some(true), None, Some(false)] {
                    ui.label(games.clone().filter(|game| game.is_won == result).count().to_string());
                }
                ui.end_row();
            }
        },
    );
}

/// The step after each game, over a line for each step, with the named levels at their places.
fn graph(ui: &mut Ui, rating: &StepRating, ladder: &Ladder, translator: &Translator) {
    let [first, last] = [Step::FIRST, Step::LAST].map(|step| f32::from(step.number()));
    let start = rating.games().first().map_or(rating.step().number().into(), |game| game.before);
    let places = [start].into_iter().chain(rating.games().iter().map(|game| game.after));
    let course: Vec<f32> = places.map(|place| place.clamp(first, last)).collect();
    let highest = course.iter().copied().fold(first + f32::from(MIN_SPAN), f32::max).ceil();
    let graph = LineGraph::new(ui, first..=highest, &translator.text("step-graph"));

    let stride = if highest > 11.0 { 2 } else { 1 };
    for step in Step::all().filter(|step| f32::from(step.number()) <= highest && step.number() % stride == 0) {
        graph.rule(ui, step.number().into());
    }
    for level in Level::ALL.into_iter().filter(|&level| ladder.place(level) <= highest) {
        let name = names::name(&Player::Computer(level), translator);
        let place = pos2(graph.plot.right() + 7.0, graph.height(ladder.place(level).max(first)));
        ui.painter().text(place, Align2::LEFT_CENTER, name, FontId::proportional(12.5), EARTH);
    }
    graph.line(ui, &course);
}
