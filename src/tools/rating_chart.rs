//! One player's rating, its graph, and the results against each level.

use egui::accesskit::Role;
use egui::{Align2, FontId, Grid, Pos2, Rect, RichText, Sense, Stroke, Ui, WidgetInfo, pos2, vec2};
use shiziqi_play::{Player, Ratings, Results, Standing};

use crate::services::Translator;
use crate::services::names::name;
use crate::widgets::palette::{BLUE_DEEP, EARTH, PAPER_EDGE, WHITE};

const GRAPH: egui::Vec2 = vec2(350.0, 214.0);

pub fn show(ui: &mut Ui, player: &Player, ratings: &Ratings, levels: &[Player], translator: &Translator) {
    let (Player::Named(profile), Some(rating)) = (player, ratings.rating(player)) else {
        ui.label(translator.text("players-guest"));
        return;
    };
    let standing = ratings.standing(profile.id).cloned().unwrap_or_default();
    let headline =
        translator.format("standing", [("rating", rating.into()), ("count", (standing.ratings().count() - 1).into())]);
    ui.label(RichText::new(headline).size(18.0).color(BLUE_DEEP));
    ui.horizontal_top(|ui| {
        graph(ui, &standing, ratings, levels, translator);
        Grid::new("results").spacing([14.0, 1.0]).striped(true).show(ui, |ui| {
            for key in ["setting-opponent", "standing-rating", "standing-won", "standing-drawn", "standing-lost"] {
                ui.weak(translator.text(key));
            }
            ui.end_row();
            for level in levels {
                ui.label(name(level, translator));
                ui.label(ratings.rating(level).unwrap_or(0).to_string());
                let Results { won, drawn, lost } = standing.results_against(level);
                for count in [won, drawn, lost] {
                    ui.label(count.to_string());
                }
                ui.end_row();
            }
        });
    });
}

/// The rating after each game, over a line for each level that it has been near.
fn graph(ui: &mut Ui, standing: &Standing, ratings: &Ratings, levels: &[Player], translator: &Translator) {
    let (frame, response) = ui.allocate_exact_size(GRAPH, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, translator.text("standing-graph")));
    let painter = ui.painter();
    let course = standing.ratings().collect::<Vec<_>>();
    painter.rect(frame, 8.0, WHITE, (1.0, PAPER_EDGE), egui::StrokeKind::Inside);

    let lowest = course.iter().min().map_or(0, |least| (least - 1) / 100 * 100);
    let highest = course.iter().max().map_or(0, |most| most / 100 * 100 + 100);
    let plot = Rect::from_min_max(frame.min + vec2(46.0, 14.0), frame.max - vec2(66.0, 14.0));
    let height = |rating: i32| egui::remap(rating as f32, lowest as f32..=highest as f32, plot.bottom()..=plot.top());
    for line in (lowest..=highest).step_by(100) {
        let y = height(line);
        let font = FontId::proportional(12.5);
        painter.hline(plot.x_range(), y, (1.0, PAPER_EDGE));
        painter.text(pos2(plot.left() - 6.0, y), Align2::RIGHT_CENTER, line, font.clone(), EARTH);
        if let Some(level) = levels.iter().find(|level| ratings.rating(level) == Some(line)) {
            painter.text(pos2(plot.right() + 7.0, y), Align2::LEFT_CENTER, name(level, translator), font, EARTH);
        }
    }
    let across = |game: usize| plot.left() + plot.width() * game as f32 / (course.len() - 1).max(10) as f32;
    let points: Vec<Pos2> =
        course.iter().enumerate().map(|(game, &rating)| pos2(across(game), height(rating))).collect();
    if let Some(&now) = points.last() {
        painter.circle_filled(now, 4.0, BLUE_DEEP);
    }
    painter.line(points, Stroke::new(2.0, BLUE_DEEP));
}
