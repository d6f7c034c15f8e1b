//! Putting the table together in the room that there is.

use egui::{Align, Button, CentralPanel, Frame, Layout, Panel, Rect, RichText, Ui, UiBuilder, vec2};

use super::hand::HandView;
use super::painter::TablePainter;
use super::scene::{Faces, Scene};
use super::{counter, rows};
use crate::games::doudizhu::preferences::Preferences;
use crate::services::Services;
use crate::widgets::palette::GROUND_EDGE;
use crate::widgets::playing_card::paint_backs;
use crate::widgets::{paint_ground, room};

pub struct TableResponse {
    pub rect: Rect,
    /// Whether the player right-clicked, which plays the picked cards.
    pub is_confirmed: bool,
}

/// Comes before the status panel. In a narrow window the hand and the counter need the whole width.
pub fn show_before_panel(ui: &mut Ui, scene: &Scene, hand: &mut HandView, services: &Services) {
    if !is_compact(ui) {
        return;
    }
    let height = (ui.available_height() * 0.36).min(150.0);
    show_counter(ui, scene, services);
    if scene.deal.cards_left(scene.seat) == 0 {
        return;
    }
    Panel::bottom("hand").exact_size(height).resizable(false).frame(Frame::NONE.fill(GROUND_EDGE)).show(ui, |ui| {
        show_hand(ui, ui.max_rect().shrink2(vec2(5.0, 2.0)), scene, hand, services);
    });
}

/// Fills what is left of the window.
pub fn show(ui: &mut Ui, scene: &Scene, hand: &mut HandView, services: &mut Services) -> TableResponse {
    services.notices.show(ui, &services.translator);
    if !is_compact(ui) {
        show_counter(ui, scene, services);
    }
    let shown = CentralPanel::no_frame().show(ui, |ui| {
        let rect = ui.max_rect();
        paint_ground(ui.painter(), rect);
        if is_compact(ui) {
            rows::show(ui, scene, services);
        } else {
            let [own, buttons] = TablePainter { ui, scene, services }.paint();
            show_hand(ui, own, scene, hand, services);
            if scene.faces == Faces::Own {
                show_switches(ui, buttons, services);
            }
        }
        rect
    });
    let is_over_the_table = ui
        .ctx()
        .pointer_latest_pos()
        .is_some_and(|at| ui.ctx().layer_id_at(at).is_none_or(|layer| layer == ui.layer_id()));
    TableResponse {
        rect: shown.inner,
        is_confirmed: is_over_the_table && ui.input(|input| input.pointer.secondary_clicked()),
    }
}

/// Whether the seats are listed in rows, since they have no room to sit round the table.
pub fn is_compact(ui: &Ui) -> bool {
    room::is_narrow(ui) || room::is_short(ui)
}

fn show_counter(ui: &mut Ui, scene: &Scene, services: &Services) {
    if Preferences::of(services).counter {
        counter::show(ui, scene, &services.translator);
    }
}

fn show_hand(ui: &Ui, rect: Rect, scene: &Scene, hand: &mut HandView, services: &Services) {
    if scene.faces == Faces::None {
        let row = rect.with_min_y(rect.bottom() - rect.height() * 0.56);
        paint_backs(ui.painter(), scene.deal.cards_left(scene.seat), row, 12.0, Align::Center);
    }
    hand.take(&scene.own_hand(), Preferences::of(services).sort_by_count, scene.is_live());
    hand.show(ui, rect, scene.is_live(), &services.translator);
}

fn show_switches(ui: &mut Ui, rect: Rect, services: &mut Services) {
    let mut ui = ui.new_child(UiBuilder::new().max_rect(rect).layout(Layout::right_to_left(Align::Center)));
    ui.spacing_mut().item_spacing.x = 5.0;
    ui.spacing_mut().button_padding = vec2(9.0, 2.0);
    let mut preferences = Preferences::of(services);
    let Preferences { counter, sort_by_count, .. } = &mut preferences;
    let mut is_changed = false;
    for (key, is_on) in [("counter", counter), ("sort-by-count", sort_by_count)] {
        let button =
            Button::new(RichText::new(services.translator.text(key)).size(14.0)).selected(*is_on).corner_radius(14);
        if ui.add(button).clicked() {
            *is_on ^= true;
            is_changed = true;
        }
    }
    if is_changed {
        services.game_settings.set(preferences);
    }
}
