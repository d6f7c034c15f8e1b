//! What each deal of the series has brought each seat.

use egui::accesskit::Role;
use egui::{Align2, Color32, Context, Sense, Ui, WidgetInfo, vec2};
use shiziqi_play::SavedGame;
use shiziqi_rules::doudizhu::{Deal, Seat};

use super::session::CardSession;
use crate::services::Services;
use crate::widgets::palette::{BLUE_DEEP, GOLD, GOLD_LIGHT, GREEN, INK, RED};
use crate::widgets::{Paragraph, page, paint_fitted};

/// The most past deals that are looked through. The gains of any before them are added up in one row.
const MAX_DEALS: usize = 200;

pub struct ScoreSheet {
    /// The reading of the history, and the deals played, that the rows are from.
    source: Option<(u32, u16)>,
    rows: Vec<Row>,
}

struct Row {
    /// The deal's number, or `None` for all those before the next row.
    number: Option<u16>,
    landlord: Option<Seat>,
    gains: [i64; 4],
}

impl ScoreSheet {
    pub fn open(services: &mut Services) -> Self {
        services.profiles.read_history();
        Self { source: None, rows: Vec::new() }
    }

    /// Returns whether it stays open.
    pub fn show(&mut self, ctx: &Context, session: &CardSession, services: &Services) -> bool {
        let translator = &services.translator;
        let series = session.deal().series();
        let source = (services.profiles.readings, series.played);
        if self.source.replace(source) != Some(source) {
            self.rows = rows(session, &services.profiles.games);
        }
        let seats: [Seat; 4] = std::array::from_fn(|on| session.seat().after(on));
        let names = session.names(translator);
        page::show(ctx, &translator.text("score-sheet"), &translator.text("close"), |ui| {
            page::card(ui, |ui| {
                if self.rows.is_empty() {
                    return page::empty(ui, translator.text("score-sheet-empty"));
                }
                ui.spacing_mut().item_spacing.y = 0.0;
                show_row(ui, String::new(), seats.map(|seat| (names[seat.index()].clone(), BLUE_DEEP)), None);
                for (row, at) in self.rows.iter().zip(0_usize..) {
                    let cell = |seat: Seat| {
                        let gain = row.gains[seat.index()];
                        (
                            format!("{gain:+}{}", if row.landlord == Some(seat) { " ◆" } else { "" }),
                            if gain < 0 { RED } else { GREEN },
                        )
                    };
                    let label =
                        row.number.map_or_else(|| translator.text("score-sheet-earlier"), |number| number.to_string());
                    show_row(ui, label, seats.map(cell), at.is_multiple_of(2).then_some(GOLD_LIGHT));
                }
                let totals = seats.map(|seat| (series.totals[seat.index()].to_string(), INK));
                show_row(ui, translator.text("score-sheet-total"), totals, Some(GOLD));
                ui.add_space(8.0);
                ui.add(Paragraph::note(translator.text("score-sheet-note")));
            });
        })
    }
}

/// A series is not stored as such. Each of its deals ends with the totals that the next one starts with.
fn rows(session: &CardSession, history: &[SavedGame]) -> Vec<Row> {
    let mut rows = Vec::new();
    let mut series = session.deal().series();
    let past = history.iter().rev().take(MAX_DEALS).filter_map(|saved| saved.record::<Deal>().ok());
    for record in [session.record().clone()].into_iter().chain(past) {
        let deal = record.game();
        if series.played == 0 {
            break;
        }
        if let Some(settlement) = deal.settlement()
            && (deal.series().played, deal.series().totals) == (series.played, series.totals)
        {
            rows.push(Row { number: Some(series.played), landlord: deal.landlord(), gains: settlement.gains });
            series = record.start().series();
        }
    }
    rows.extend((series.played > 0).then_some(Row { number: None, landlord: None, gains: series.totals }));
    rows.reverse();
    rows
}

fn show_row(ui: &mut Ui, label: String, cells: [(String, Color32); 4], fill: Option<Color32>) {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 36.0), Sense::hover());
    let cells: Vec<(String, Color32)> = [(label, INK)].into_iter().chain(cells).collect();
    let spoken = || cells.iter().map(|(text, _)| text.as_str()).collect::<Vec<_>>().join(", ");
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, spoken()));
    if let Some(fill) = fill {
        ui.painter().rect_filled(rect, 8.0, fill);
    }
    let mut place = rect.with_max_x(rect.left() + rect.width() / cells.len() as f32);
    for (text, colour) in &cells {
        paint_fitted(ui, place, Align2::CENTER_CENTER, text, 17.0, *colour);
        place = place.translate(vec2(place.width(), 0.0));
    }
}
