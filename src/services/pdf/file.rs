//! Turns pages into the bytes of a PDF file.

use std::io;

use egui::{Pos2, Rect, Vec2};
use krilla::Document;
use krilla::color::{luma, rgb};
use krilla::geom::{Path, PathBuilder, Point};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineCap, Stroke};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph};

use super::page::{Mark, Page, Shade};
use super::text::{self, Glyph};
use crate::widgets::FONT;

const CIRCLE_EDGE: f32 = 0.8;
/// The length of the handles, in radii, that make a cubic curve closest to a quarter circle.
const HANDLE: f32 = 0.552_284_8;

/// The file holds the part of the font that it uses, and its text can be searched and copied.
pub fn encode(title: &str, pages: &[Page]) -> io::Result<Vec<u8>> {
    let font = Font::new(FONT.into(), 0).ok_or(io::ErrorKind::InvalidData)?;
    let mut document = Document::new();
    document.set_metadata(Metadata::new().title(title.into()));
    for page in pages {
        let paper = PageSettings::from_wh(page.size().x, page.size().y).ok_or(io::ErrorKind::InvalidInput)?;
        let mut written = document.start_page_with(paper);
        let mut surface = written.surface();
        for mark in &page.marks {
            draw(&mut surface, mark, &font);
        }
    }
    document.finish().map_err(|error| io::Error::other(error.to_string()))
}

fn draw(surface: &mut Surface, mark: &Mark, font: &Font) {
    let (path, shade, edge) = match *mark {
        Mark::Line { ends, width } => (line(ends), None, Some(width)),
        Mark::Circle { centre, radius, fill } => (circle(centre, radius), Some(fill), Some(CIRCLE_EDGE)),
        Mark::Box { rect, fill } => (rectangle(rect), Some(fill), None),
        Mark::Text { baseline, size, shade, ref text } => {
            let place =
                |Glyph { id, advance, bytes }| KrillaGlyph::new(GlyphId::new(id), advance, 0.0, 0.0, 0.0, bytes, None);
            let glyphs: Vec<KrillaGlyph> = text::glyphs(text).into_iter().map(place).collect();
            surface.set_fill(Some(fill(shade)));
            surface.set_stroke(None);
            surface.draw_glyphs(Point::from_xy(baseline.x, baseline.y), &glyphs, font.clone(), text, size, false);
            return;
        }
    };
    let stroke =
        |width| Stroke { paint: luma::Color::black().into(), width, line_cap: LineCap::Square, ..Stroke::default() };
    surface.set_fill(shade.map(fill));
    surface.set_stroke(edge.map(stroke));
    if let Some(path) = path {
        surface.draw_path(&path);
    }
}

fn fill(shade: Shade) -> Fill {
    let paint = match shade {
        Shade::Black => luma::Color::black().into(),
        Shade::White => luma::Color::white().into(),
        Shade::Grey => luma::Color::new(226).into(),
        Shade::Red => rgb::Color::new(190, 30, 30).into(),
        Shade::Gold => rgb::Color::new(214, 164, 48).into(),
    };
    Fill { paint, ..Fill::default() }
}

fn rectangle(rect: Rect) -> Option<Path> {
    let mut path = PathBuilder::new();
    path.push_rect(krilla::geom::Rect::from_ltrb(rect.left(), rect.top(), rect.right(), rect.bottom())?);
    path.finish()
}

fn line([from, to]: [Pos2; 2]) -> Option<Path> {
    let mut path = PathBuilder::new();
    path.move_to(from.x, from.y);
    path.line_to(to.x, to.y);
    path.finish()
}

fn circle(centre: Pos2, radius: f32) -> Option<Path> {
    let mut path = PathBuilder::new();
    let mut from = Vec2::X * radius;
    path.move_to(centre.x + radius, centre.y);
    for _ in 0..4 {
        let to = from.rot90();
        let [first, second, end] = [from + to * HANDLE, to + from * HANDLE, to].map(|offset| centre + offset);
        path.cubic_to(first.x, first.y, second.x, second.y, end.x, end.y);
        from = to;
    }
    path.close();
    path.finish()
}

#[cfg(test)]
mod tests {
    use egui::Align2;

    use super::*;

    #[test]
    fn any_typed_name_makes_a_small_file() {
        let mut page = Page::default();
        for name in ["王喆", "\u{1f600} \u{645} \u{202e}", ") Tj (\\", "\0\n", ""] {
            page.fitted(Page::BODY, Align2::LEFT_TOP, name, 12.0, Shade::Black);
        }
        let bytes = encode("\u{1f600})", &[page, Page::default()]).unwrap();
        let text = String::from_utf8_lossy(&bytes);
        assert!(text.starts_with("%PDF-") && text.contains("/Count 2") && text.contains("/FontFile3"));
        assert!(bytes.len() < 20_000, "{}", bytes.len());
    }
}
