//! One player's points, their graph, and the results against each named level.

use egui::{Grid, Ui};
use shiziqi_play::{Player, Ratings, Results, Standing};

use super::line_graph::LineGraph;
use crate::services::Translator;
use crate::services::names::name;

/// A guest has none.
pub fn standing(player: &Player, ratings: &Ratings) -> Option<Standing> {
    let Player::Named(profile) = player else { return None };
    Some(ratings.standing(profile.id).cloned().unwrap_or_default())
}

pub fn headline(standing: &Standing, translator: &Translator) -> String {
    let rating = standing.ratings().last().unwrap_or_default();
    let args = [("rating", rating.into()), ("count", (standing.ratings().count() - 1).into())];
    translator.format("standing", args)
}

pub fn show(ui: &mut Ui, standing: &Standing, levels: &[Player], translator: &Translator) {
    graph(ui, standing, translator);
    Grid::new("results").spacing([9.0, 1.0]).striped(true).show(ui, |ui| {
        for key in ["setting-opponent", "standing-won", "standing-drawn", "standing-lost"] {
            ui.weak(translator.text(key));
        }
        ui.end_row();
        for level in levels {
            ui.label(name(level, translator));
            let Results { won, drawn, lost } = standing.results_against(level);
            for count in [won, drawn, lost] {
                ui.label(count.to_string());
            }
            ui.end_row();
        }
    });
}

/// The points after each game.
fn graph(ui: &mut Ui, standing: &Standing, translator: &Translator) {
    let lowest = standing.ratings().min().map_or(0, |least| (least - 1) / 100 * 100);
    let highest = standing.ratings().max().map_or(0, |most| most / 100 * 100 + 100);
    let graph = LineGraph::new(ui, lowest as f32..=highest as f32, &translator.text("standing-graph"));
    for line in (lowest..=highest).step_by(100) {
        graph.rule(ui, line);
    }
    graph.line(ui, &standing.ratings().map(|rating| rating as f32).collect::<Vec<_>>());
}
