//! The page for the size of the text, the board, the volume and motion.

use egui::{Button, Context, Slider, Ui, vec2};

use crate::games::shiziqi::{BoardStyle, paint_sample};
use crate::services::{Appearance, Services, Sound};
use crate::widgets::palette::PAPER_EDGE;
use crate::widgets::tile::{self, Tile};
use crate::widgets::{Paragraph, page, room};

/// Returns whether it stays open.
pub fn show(ctx: &Context, services: &mut Services) -> bool {
    let [title, close] = ["look-title", "close"].map(|key| services.translator.text(key));
    let mut appearance = services.appearance();
    let mut tries_volume = false;
    let is_open = page::show(ctx, &title, &close, |ui| {
        page::card(ui, |ui| choose_text_size(ui, &mut appearance, services));
        page::section(ui, services.translator.text("look-board"));
        choose_board(ui, services);
        page::card(ui, |ui| {
            tries_volume = choose_volume(ui, &mut appearance, services);
            ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().item_spacing.x = 24.0;
                ui.checkbox(&mut services.settings.muted, services.translator.text("mute"));
                let motion = ui.checkbox(&mut appearance.reduced_motion, services.translator.text("look-motion"));
                motion.on_hover_ui(Paragraph::tooltip(services.translator.text("look-motion-note")));
            });
        });
    });
    if appearance != services.appearance() {
        services.game_settings.set(appearance);
    }
    if tries_volume {
        services.play(Sound::Move);
    }
    is_open
}

fn choose_text_size(ui: &mut Ui, appearance: &mut Appearance, services: &Services) {
    page::section(ui, services.translator.text("look-text"));
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 5.0;
        ui.spacing_mut().button_padding.x = 9.0;
        for percent in Appearance::TEXT_PERCENTS {
            let button = Button::new(format!("{percent}%")).selected(appearance.text_percent == percent);
            if ui.add(button.corner_radius(9).min_size(vec2(60.0, 38.0))).clicked() {
                appearance.text_percent = percent;
            }
        }
    });
}

fn choose_board(ui: &mut Ui, services: &mut Services) {
    let side = if room::is_narrow(ui) { 64.0 } else { 86.0 };
    let chosen = BoardStyle::chosen(services);
    let tiles =
        BoardStyle::ALL.map(|(style, key)| Tile::new(side, services.translator.text(key)).chosen(style == chosen));
    let paint = |ui: &Ui, at: usize, rect| paint_sample(ui.painter(), rect, BoardStyle::ALL[at].0);
    if let Some(clicked) = tile::grid(ui, &tiles, if room::is_narrow(ui) { 175.0 } else { 300.0 }, paint) {
        BoardStyle::ALL[clicked].0.choose(services);
    }
}

/// Returns whether the player has settled on a volume, and should hear it.
fn choose_volume(ui: &mut Ui, appearance: &mut Appearance, services: &Services) -> bool {
    let row = ui.horizontal(|ui| {
        let label = page::section(ui, services.translator.text("look-volume"));
        ui.spacing_mut().slider_width = (ui.available_width() - 60.0).min(320.0);
        ui.visuals_mut().widgets.inactive.bg_fill = PAPER_EDGE;
        let slider =
            Slider::new(&mut appearance.volume_percent, 0..=100).step_by(10.0).show_value(false).trailing_fill(true);
        let slider = ui.add(slider).labelled_by(label.id);
        ui.label(format!("{}%", appearance.volume_percent));
        slider.drag_stopped() || (slider.changed() && !slider.dragged())
    });
    row.inner
}
