//! What every printed page has: its headings, and its number.

use egui::{Align2, Rect};

use crate::services::pdf::{Page, Shade};

const FOOTER_HEIGHT: f32 = 16.0;

/// Prints the meet's name, a title and a subtitle. Returns the room that is left above the footer.
pub fn head(page: &mut Page, [meet, title, subtitle]: [&str; 3]) -> Rect {
    let mut room = page.body();
    for (text, size, height) in [(meet, 13.0, 20.0), (title, 20.0, 30.0), (subtitle, 13.0, 24.0)] {
        let (line, rest) = room.split_top_bottom_at_y(room.top() + if text.is_empty() { 4.0 } else { height });
        page.fitted(line, Align2::CENTER_CENTER, text, size, Shade::Black);
        room = rest;
    }
    room.with_max_y(room.bottom() - FOOTER_HEIGHT)
}

/// Numbers the pages of one paper, if it has several.
pub fn number(pages: &mut [Page]) {
    let count = pages.len();
    for (page, number) in pages.iter_mut().zip(1..).filter(|_| count > 1) {
        let footer = page.body().with_min_y(page.body().bottom() - FOOTER_HEIGHT + 4.0);
        page.fitted(footer, Align2::CENTER_CENTER, &format!("{number} / {count}"), 9.0, Shade::Black);
    }
}
