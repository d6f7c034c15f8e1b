//! The table in a narrow window: a row for each seat, in the order of play.

use egui::accesskit::Role;
use egui::{Align, Align2, Id, ScrollArea, StrokeKind, Ui, Vec2, vec2};
use shiziqi_rules::Game;

use super::painter::TablePainter;
use super::portrait;
use super::scene::Scene;
use crate::services::Services;
use crate::widgets::palette::{INK, NAVY, PAPER};
use crate::widgets::panel::describe;
use crate::widgets::{Paragraph, paint_fitted};

/// How many times as high as the others the row of the play to beat is.
const TO_BEAT: f32 = 2.1;

pub fn show(ui: &mut Ui, scene: &Scene, services: &Services) {
    let usual = ((ui.available_height() - 14.0) / (3.0 + TO_BEAT)).clamp(24.0, 48.0);
    ScrollArea::vertical().auto_shrink(false).content_margin(3).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        for seat in (1..=4).map(|on| scene.seat.after(on)) {
            let is_to_beat =
                scene.deal.outcome().is_none() && scene.deal.to_beat().is_some_and(|(player, _)| player == seat);
            let (_, row) =
                ui.allocate_space(vec2(ui.available_width(), if is_to_beat { usual * TO_BEAT } else { usual }));
            let table = TablePainter { ui, scene, services };
            let edge = if scene.is_turn_of(seat) { (2.0, NAVY) } else { (0.0, PAPER) };
            ui.painter().rect(row, 10.0, PAPER.gamma_multiply(0.55), edge, StrokeKind::Inside);
            let face = Align2::LEFT_CENTER.align_size_within_rect(Vec2::splat(usual), row).shrink(1.0);
            portrait::paint(ui.painter(), face, seat, scene, services);
            let badge = Align2::RIGHT_CENTER.align_size_within_rect(vec2(26.0, 19.0), row.shrink(2.5));
            table.count(seat, badge);
            let middle = row.shrink(2.0).with_min_x(face.right() + 4.0).with_max_x(badge.left() - 3.0);
            if let Some(settlement) = scene.deal.settlement() {
                let text = format!("{} {:+}", scene.names[seat.index()], settlement.gains[seat.index()]);
                paint_fitted(ui, middle, Align2::LEFT_CENTER, &text, 15.0, INK);
                describe(ui, middle, Id::unique(("gain", seat)), Role::Label, &text);
                continue;
            }
            if !table.last_action(seat, middle, Align::Min) {
                paint_fitted(ui, middle, Align2::LEFT_CENTER, &scene.caption(seat, &services.translator), 14.0, INK);
            }
            let held = scene.open_hand(seat).len();
            if held > 0 {
                let (_, place) = ui.allocate_space(vec2(row.width(), if held > 14 { 60.0 } else { 36.0 }));
                let first = place.with_max_y(place.top() + 36.0);
                TablePainter { ui, scene, services }.open_hand(
                    seat,
                    [first, first.translate(vec2(0.0, 24.0))],
                    Align::Min,
                );
            }
        }
        ui.add(Paragraph::new(scene.stakes(&services.translator).join("\n").replace('\n', " · ")).size(13.0).centred());
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), 38.0));
        TablePainter { ui, scene, services }.kept(row);
    });
}
