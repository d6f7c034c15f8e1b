//! The cards that wait for the player: a story, a grade, or a fall.

use egui::{Align2, Rect, Sense, Ui, WidgetInfo, accesskit::Role, vec2};
use shiziqi_rules::guan_yu::{Button, Journey, PassResult, Phase};

use super::preferences::Preferences;
use super::prompt::Prompt;
use super::texts::{PASSES, grade_text, pass_title};
use crate::screens::solo::{KeyBindings, show_card};
use crate::services::{Translator, say};
use crate::widgets::celebration::paint_star;
use crate::widgets::palette::BLUE_DEEP;
use crate::widgets::{Paragraph, room};

/// Returns whether the player wants to go on.
pub fn show(ui: &Ui, board: Rect, game: &Journey, preferences: &Preferences, translator: &Translator) -> bool {
    let stage = game.stage();
    let size = if room::is_short(ui) { 18.0 } else { 22.0 };
    let headline = |text: String| Paragraph::new(text).size(size).colour(BLUE_DEEP).centred();
    let card = |button: String, content: &dyn Fn(&mut Ui)| {
        show_card(ui, board, Align2::CENTER_BOTTOM, 560.0, &button, content)
    };
    match (game.phase(), game.results().last()) {
        (Phase::Grade, Some(result)) => card(translator.text("guan-go-on"), &|ui| {
            ui.add(headline(translator.text("guan-pass-won")));
            show_grade(ui, result, translator);
        }),
        (Phase::Fallen(_), _) => {
            let title = if stage.hero.hearts == 0 { "guan-fallen" } else { "guan-carriage-lost" };
            card(say!(translator, "guan-retry", cut = preferences.first_key_name(Button::Cut, translator)), &|ui| {
                ui.add(headline(translator.text(title)));
                ui.add(Paragraph::new(Prompt::after_a_fall(stage).text(preferences, translator)).centred());
            })
        }
        _ => card(translator.text("guan-set-out"), &|ui| {
            if room::is_short(ui) {
                ui.add(headline(pass_title(stage.pass, translator)));
            }
            ui.add(Paragraph::new(translator.text(PASSES[stage.pass].story)).size(17.0));
        }),
    }
}

fn show_grade(ui: &mut Ui, result: &PassResult, translator: &Translator) {
    let (row, stars) = ui.allocate_exact_size(vec2(ui.available_width(), 40.0), Sense::hover());
    stars.widget_info(|| WidgetInfo::labeled(Role::Image, true, "★".repeat(result.stars().into())));
    for star in 0..3 {
        paint_star(ui.painter(), row.center() + vec2(46.0 * (f32::from(star) - 1.0), 0.0), 20.0, star < result.stars());
    }
    ui.add(Paragraph::new(grade_text(result, translator)).centred());
}
