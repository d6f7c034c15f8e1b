//! A report on paper, with its headings on every page.

use egui::{Rect, vec2};

use super::sheet;
use crate::services::pdf::{LINE_SPACING, Page, Shade, wrap};
use crate::tools::meet::reports::{Cell, Report};

const TYPE_SIZE: f32 = 12.0;
const NOTE_SIZE: f32 = 9.5;
/// A table that would need smaller type is turned on its side.
const MIN_UPRIGHT_SIZE: f32 = 9.0;
/// A table that would need smaller type even so is printed in parts.
const MIN_SIZE: f32 = 7.5;
/// The columns that say whose row it is. Each part has them.
const KEY_COLUMNS: usize = 2;
const RULE: f32 = 0.5;

pub fn pages(meet: &str, report: &Report) -> Vec<Page> {
    let is_upright = report.ems() * MIN_UPRIGHT_SIZE <= Page::BODY.width();
    let blank = if is_upright { Page::default } else { Page::landscape };
    let mut pages: Vec<Page> = parts(report, blank().body().width() / MIN_SIZE)
        .iter()
        .flat_map(|part| pages_of_part(meet, part, blank))
        .collect();
    sheet::number(&mut pages);
    pages
}

fn parts(report: &Report, max_ems: f32) -> Vec<Report> {
    let keys: Vec<usize> = (0..KEY_COLUMNS).collect();
    let mut parts = vec![keys.clone()];
    for index in KEY_COLUMNS..report.columns.len() {
        let ems = |part: &[usize]| part.iter().chain([&index]).map(|&column| report.columns[column].ems).sum::<f32>();
        match parts.last_mut() {
            Some(part) if ems(part) <= max_ems => part.push(index),
            _ => parts.push([&keys[..], &[index]].concat()),
        }
    }
    parts.iter().map(|columns| report.with_columns(columns)).collect()
}

fn pages_of_part(meet: &str, report: &Report, blank: fn() -> Page) -> Vec<Page> {
    let width = blank().body().width();
    let size = (width / report.ems()).min(TYPE_SIZE);
    let row_height = 1.85 * size;
    let headings: Vec<Cell> =
        report.columns.iter().map(|column| Cell { is_marked: true, ..(&column.heading).into() }).collect();
    let notes = report.notes.join("\n");
    let notes_height = wrap(&notes, NOTE_SIZE, width).len() as f32 * NOTE_SIZE * LINE_SPACING + 8.0;
    let mut pages = Vec::new();
    let mut rows = &report.rows[..];
    loop {
        let mut page = blank();
        let room = sheet::head(&mut page, [meet, &report.title, &report.subtitle]);
        let fitting = |height: f32| ((height / row_height) as usize).max(2) - 1;
        let is_last = rows.len() <= fitting(room.height() - notes_height);
        // The notes never stand on a page alone.
        let (here, later) =
            rows.split_at(if is_last { rows.len() } else { fitting(room.height()).min(rows.len() - 1) });
        let mut row = Rect::from_min_size(room.min, vec2(width, row_height));
        for cells in [&headings].into_iter().chain(here) {
            print_row(&mut page, report, cells, row, size);
            row = row.translate(vec2(0.0, row_height));
        }
        if is_last {
            page.wrapped(row.min + vec2(0.0, 8.0), width, &notes, NOTE_SIZE);
        }
        pages.push(page);
        if is_last {
            return pages;
        }
        rows = later;
    }
}

fn print_row(page: &mut Page, report: &Report, cells: &[Cell], row: Rect, size: f32) {
    for ((cell, column), rect) in cells.iter().zip(&report.columns).zip(report.cut(row)) {
        if cell.is_marked {
            page.fill(rect.shrink(RULE / 2.0), Shade::Grey);
        }
        page.line([rect.right_top(), rect.right_bottom()], RULE);
        page.fitted(rect.shrink2(vec2(0.3 * size, 0.0)), column.align(), &cell.text, size, Shade::Black);
    }
    page.outline(row, RULE);
}
