//! The games of a file that holds several, to choose from.

use egui::{Button, Context, ScrollArea, vec2};
use shiziqi_play::Record;

use super::board_game::BoardGame;
use crate::services::{Translator, profiles};
use crate::widgets::dialog;

const ROW_HEIGHT: f32 = 30.0;

/// Returns whether it stays open, and which was chosen.
pub fn show<G: BoardGame>(ctx: &Context, records: &[Record<G>], translator: &Translator) -> (bool, Option<usize>) {
    let title = translator.format("games-in-file", [("count", records.len().into())]);
    let mut chosen = None;
    let is_open = dialog::page(ctx, &title, 720.0, &translator.text("cancel"), |ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        ScrollArea::vertical().max_height(390.0).min_scrolled_height(390.0).show_rows(
            ui,
            ROW_HEIGHT,
            records.len(),
            |ui, rows| {
                for number in rows {
                    let label = format!("{}. {}", number + 1, caption(&records[number], translator));
                    let button =
                        Button::new(&label).right_text(()).truncate().min_size(vec2(ui.available_width(), ROW_HEIGHT));
                    if ui.add(button).accessible_name(label).clicked() {
                        chosen = Some(number);
                    }
                }
            },
        );
    });
    (is_open && chosen.is_none(), chosen)
}

fn caption<G: BoardGame>(record: &Record<G>, translator: &Translator) -> String {
    let [first, second] = [0, 1].map(|seat| {
        G::tagged_name(G::SEATS[seat], record.notes())
            .unwrap_or_else(|| profiles::name(record.player(G::SEATS[seat]), translator))
    });
    let parts = [
        Some(translator.format("history-players", [("first", first.into()), ("second", second.into())])),
        record.score().map(|score| score.to_string()),
        Some(translator.format("move-count", [("count", record.actions().count().into())])),
        record.notes().tag("Event").map(profiles::one_line),
        record.notes().tag("Date").map(profiles::one_line),
    ];
    parts.into_iter().flatten().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
}
