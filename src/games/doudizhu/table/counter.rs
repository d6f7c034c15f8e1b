//! 记牌器: how many cards of each rank the other three still hold. It shows nothing that the player could not count.

use egui::accesskit::Role;
use egui::{Align2, Frame, Id, Panel, Rect, Ui, vec2};
use shiziqi_rules::doudizhu::Rank;

use super::scene::Scene;
use crate::games::doudizhu::texts;
use crate::services::Translator;
use crate::widgets::palette::{GOLD, MIST, NAVY, WHITE};
use crate::widgets::panel::describe;
use crate::widgets::{Paragraph, paint_fitted, room};

/// So many of a rank could be a bomb.
const BOMB: u8 = 4;

pub fn show(ui: &mut Ui, scene: &Scene, translator: &Translator) {
    let Some(unseen) = scene.deal.view(scene.seat).filter(|_| scene.is_live()).map(|view| view.unseen()) else {
        return;
    };
    let height = if room::is_very_short(ui) { 30.0 } else { 40.0 };
    Panel::top("counter").exact_size(height).resizable(false).frame(Frame::NONE.fill(NAVY)).show(ui, |ui| {
        let rect = ui.max_rect().shrink2(vec2(4.0, 1.0));
        let size = vec2(rect.width() / Rank::COUNT as f32, rect.height());
        let mut spoken = Vec::new();
        for (rank, across) in Rank::all().rev().zip(0_u8..) {
            let cell = Rect::from_min_size(rect.min + vec2(f32::from(across) * size.x, 0.0), size);
            let (upper, lower) = cell.split_top_bottom_at_fraction(0.48);
            let count = unseen.count(rank);
            let name = match rank {
                Rank::BIG_JOKER => translator.text("counter-big-joker"),
                Rank::SMALL_JOKER => translator.text("counter-small-joker"),
                _ => texts::rank(rank, translator),
            };
            if count >= BOMB {
                ui.painter().rect_filled(lower.shrink2(vec2(3.0, 0.5)), 5.0, GOLD);
            }
            let text = if count == 0 { "·".into() } else { count.to_string() };
            paint_fitted(ui, upper, Align2::CENTER_CENTER, &name, size.y * 0.38, MIST);
            paint_fitted(
                ui,
                lower,
                Align2::CENTER_CENTER,
                &text,
                size.y * 0.42,
                if count >= BOMB { NAVY } else { WHITE },
            );
            spoken.push(format!("{} ×{count}", texts::rank(rank, translator)));
        }
        let label = translator.format("counter-spoken", [("cards", spoken.join(", ").into())]);
        describe(ui, rect, Id::unique("counter"), Role::Label, &label)
            .on_hover_ui(Paragraph::tooltip(translator.text("counter-note")));
    });
}
