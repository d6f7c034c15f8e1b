//! A bracket on paper.

use egui::Align2;

use super::sheet;
use crate::services::pdf::{Page, Shade};
use crate::tools::meet::reports::Bracket;

const MAX_LINE_HEIGHT: f32 = 60.0;

pub fn pages(meet: &str, sheets: &[Bracket]) -> Vec<Page> {
    let mut pages: Vec<Page> = sheets.iter().map(|bracket| page(meet, bracket)).collect();
    sheet::number(&mut pages);
    pages
}

fn page(meet: &str, bracket: &Bracket) -> Page {
    let mut page = Page::default();
    let room = sheet::head(&mut page, [meet, &bracket.title, &bracket.subtitle]);
    let (top, rest) = room.split_top_bottom_at_y(room.top() + 22.0);
    page.fill(top, Shade::Grey);
    for (heading, place) in bracket.headings(top) {
        page.fitted(place.shrink(3.0), Align2::CENTER_CENTER, heading, 11.0, Shade::Black);
    }
    let area = rest.with_max_y(rest.bottom().min(rest.top() + MAX_LINE_HEIGHT * bracket.height() as f32));
    for line in bracket.lines(area) {
        page.fitted(line.place, Align2::LEFT_CENTER, line.name, 12.0, Shade::Black);
        for ends in line.strokes {
            page.line(ends, 0.8);
        }
    }
    page
}
