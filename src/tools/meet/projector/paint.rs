//! One page of the projector, in type that can be read from the back of a hall.

use egui::accesskit::Role;
use egui::{Align2, Rect, Ui, vec2};
use shiziqi_play::meet::Clock;

use super::slides::Slide;
use crate::services::minutes_and_seconds;
use crate::tools::meet::reports::Report;
use crate::tools::meet::texts::unix_time;
use crate::widgets::paint_fitted;
use crate::widgets::palette::{BLUE, BLUE_DEEP, GOLD, MIST, NAVY, RED, WHITE};
use crate::widgets::panel::describe;

/// The rows of one block, under its headings.
const ROWS: usize = 10;
/// These are parts of the screen's height. On a screen 2 m high the type is 11 cm.
const TYPE_SIZE: f32 = 0.055;
const MIN_TYPE_SIZE: f32 = 0.04;
const HEAD: f32 = 0.14;
const FOOT: f32 = 0.055;
const MARGIN: f32 = 0.03;

pub struct Page<'a> {
    slide: &'a Slide,
    /// The rows of the slide's table that are on this page.
    table: Option<Report>,
}

/// A page has two blocks of rows side by side, unless its names are too long for that.
pub fn pages(slides: &[Slide], screen: Rect) -> Vec<Page<'_>> {
    let mut pages = Vec::new();
    for slide in slides {
        let Some(table) = &slide.table else {
            pages.push(Page { slide, table: None });
            continue;
        };
        let mut rows = &table.rows[..];
        while !rows.is_empty() {
            let first = |count: usize| table.with_rows(&rows[..count.min(rows.len())]);
            let has_room_for_two = 2.0 * first(2 * ROWS).ems() * MIN_TYPE_SIZE + 3.0 * MARGIN <= screen.aspect_ratio();
            let table = first(if has_room_for_two { 2 * ROWS } else { ROWS });
            rows = &rows[table.rows.len()..];
            pages.push(Page { slide, table: Some(table) });
        }
    }
    pages
}

impl Page<'_> {
    /// `footer` has the lines at the left and at the right of the foot.
    pub fn paint(&self, ui: &Ui, screen: Rect, footer: [&str; 2]) {
        let unit = screen.height();
        ui.painter().rect_filled(screen, 0, NAVY);
        let inner = screen.shrink2(vec2(MARGIN * unit, 0.0));
        let (mut head, rest) = inner.split_top_bottom_at_y(inner.top() + HEAD * unit);
        let (body, foot) = rest.split_top_bottom_at_y(rest.bottom() - FOOT * unit);
        match (&self.table, self.slide.clock) {
            (None, None) => head = body,
            (None, Some(clock)) => _ = paint_clock(ui, body, Align2::CENTER_CENTER, clock, 0.4 * unit),
            (Some(table), clock) => {
                head.max.x -= clock.map_or(0.0, |clock| {
                    paint_clock(ui, head, Align2::RIGHT_CENTER, clock, 0.1 * unit) + MARGIN * unit
                });
                self.paint_table(ui, table, body, unit);
            }
        }
        let align = if self.slide.table.is_some() { Align2::LEFT_CENTER } else { Align2::CENTER_CENTER };
        paint_fitted(ui, head, align, &self.slide.title, 0.07 * unit, GOLD);
        describe(ui, head, ui.scope_id().with("title"), Role::Heading, &self.slide.title);
        let number_width = paint_fitted(ui, foot, Align2::RIGHT_CENTER, footer[1], 0.03 * unit, MIST);
        paint_fitted(
            ui,
            foot.with_max_x(foot.right() - number_width),
            Align2::LEFT_CENTER,
            footer[0],
            0.025 * unit,
            MIST,
        );
    }

    fn paint_table(&self, ui: &Ui, table: &Report, body: Rect, unit: f32) {
        let gap = MARGIN * unit;
        let width = (body.width() + gap) / table.rows.len().div_ceil(ROWS) as f32 - gap;
        let size = (width / table.ems()).min(TYPE_SIZE * unit);
        let height = body.height() / (ROWS as f32 + 0.7);
        for (rows, block) in table.rows.chunks(ROWS).zip(0_u8..) {
            let corner = body.min + vec2(f32::from(block) * (width + gap), 0.0);
            let mut row = Rect::from_min_size(corner, vec2(width, 0.7 * height));
            ui.painter().rect_filled(row, 0, BLUE);
            for (column, rect) in table.columns.iter().zip(table.cut(row)) {
                paint_fitted(
                    ui,
                    rect.shrink2(vec2(0.3 * size, 0.0)),
                    column.align(),
                    &column.heading,
                    0.65 * size,
                    WHITE,
                );
            }
            for (index, cells) in rows.iter().enumerate() {
                row = Rect::from_min_size(row.left_bottom(), vec2(width, height));
                if index % 2 == 1 {
                    ui.painter().rect_filled(row, 0, BLUE_DEEP);
                }
                for ((cell, column), rect) in cells.iter().zip(&table.columns).zip(table.cut(row)) {
                    let colour = if cell.number.is_some() { GOLD } else { WHITE };
                    paint_fitted(ui, rect.shrink2(vec2(0.3 * size, 0.0)), column.align(), &cell.text, size, colour);
                }
            }
        }
    }
}

/// Returns its width.
fn paint_clock(ui: &Ui, place: Rect, align: Align2, clock: Clock, size: f32) -> f32 {
    let left = match clock {
        Clock::RunsUntil(end) => end.saturating_sub(unix_time()),
        Clock::PausedWith(left) => left,
        Clock::Ready => 0,
    };
    if left == 0 {
        ui.painter().rect_filled(
            align.align_size_within_rect(vec2(2.1, 1.15) * size, place).expand2(vec2(0.1 * size, 0.0)),
            8,
            RED,
        );
    }
    paint_fitted(ui, place, align, &minutes_and_seconds(left), size, WHITE)
}
