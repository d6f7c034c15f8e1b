//! A report's table on the screen.

use egui::accesskit::Role;
use egui::{CursorIcon, Rect, Sense, StrokeKind, Ui, WidgetInfo};

use super::controls::{at_least_as_wide_as, lazy_row};
use super::reports::Report;
use crate::widgets::palette::{BLUE_DEEP, GOLD, GOLD_LIGHT, INK, MIST, NAVY, WHITE};
use crate::widgets::{Paragraph, paint_fitted};

const TYPE_SIZE: f32 = 15.0;
/// A table that would need smaller type scrolls sideways.
const MIN_TYPE_SIZE: f32 = 13.0;
const ROW_HEIGHT: f32 = 30.0;

/// Returns the index of the row that was clicked, if rows can be.
pub fn show(ui: &mut Ui, report: &Report, is_clickable: bool) -> Option<usize> {
    let mut clicked = None;
    at_least_as_wide_as(ui, report.ems() * MIN_TYPE_SIZE, &report.subtitle, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        lazy_row(ui, usize::MAX, ROW_HEIGHT, |ui, row| {
            ui.painter().rect_filled(row, 5, MIST);
            for (column, rect) in report.columns.iter().zip(report.cut(row)) {
                paint_fitted(ui, rect.shrink(3.0), column.align(), &column.heading, 14.0, BLUE_DEEP);
            }
        });
        for index in 0..report.rows.len() {
            lazy_row(ui, index, ROW_HEIGHT, |ui, row| {
                if show_row(ui, report, index, row, is_clickable) {
                    clicked = Some(index);
                }
            });
        }
    });
    for note in &report.notes {
        ui.add(Paragraph::note(note));
    }
    clicked
}

fn show_row(ui: &mut Ui, report: &Report, index: usize, row: Rect, is_clickable: bool) -> bool {
    let cells = &report.rows[index];
    let mut response = ui.allocate_rect(row, if is_clickable { Sense::click() } else { Sense::hover() });
    let line = || cells.iter().map(|cell| cell.text.as_str()).collect::<Vec<_>>().join(" ");
    response.widget_info(|| WidgetInfo::labeled(if is_clickable { Role::Button } else { Role::Label }, true, line()));
    if is_clickable && response.hovered() {
        ui.painter().rect_filled(row, 5, GOLD_LIGHT);
        response = response.on_hover_cursor(CursorIcon::PointingHand);
    } else if index % 2 == 1 {
        ui.painter().rect_filled(row, 5, WHITE);
    }
    if response.has_focus() {
        ui.painter().rect_stroke(row, 5, (2.0, NAVY), StrokeKind::Inside);
    }
    for ((cell, column), rect) in cells.iter().zip(&report.columns).zip(report.cut(row)) {
        if cell.is_marked {
            ui.painter().rect_filled(rect.shrink(3.0), 5, GOLD);
        }
        paint_fitted(ui, rect.shrink(3.0), column.align(), &cell.text, TYPE_SIZE, INK);
    }
    response.clicked()
}
