//! Text that wraps. egui's own wrapping would split a move, or strand an opening quotation mark.

use std::sync::Arc;

use egui::accesskit::Role;
use egui::text::LayoutJob;
use egui::{Align, Color32, FontId, Galley, Painter, Response, Sense, Ui, Widget, WidgetInfo};

use super::line_breaks::break_lines;
use super::palette::{EARTH, INK};

/// Lays out `text` in lines no wider than `width`. Centred lines lie on both sides of the galley's position.
pub fn wrapped(painter: &Painter, text: &str, size: f32, width: f32, halign: Align) -> Arc<Galley> {
    let layout = |text: String, halign| {
        let job = LayoutJob::simple(text, FontId::proportional(size), Color32::PLACEHOLDER, f32::INFINITY);
        painter.layout_job(LayoutJob { halign, ..job })
    };
    let unbroken = layout(text.into(), Align::Min);
    let mut lines = Vec::new();
    for (paragraph, row) in text.split('\n').zip(&unbroken.rows) {
        if row.size.x <= width {
            lines.push(paragraph);
            continue;
        }
        // egui has a glyph for each character.
        let starts: Vec<usize> = paragraph.char_indices().map(|(at, _)| at).collect();
        let left =
            |byte| row.glyphs.get(starts.partition_point(|&at| at < byte)).map_or(row.size.x, |glyph| glyph.pos.x);
        // Rounding to pixels may widen a line a little once it stands alone.
        lines.extend(break_lines(paragraph, width - 1.0, |bytes| left(bytes.end) - left(bytes.start)));
    }
    layout(lines.join("\n"), halign)
}

/// A label that wraps to the width of its `Ui`.
pub struct Paragraph {
    text: String,
    size: f32,
    colour: Color32,
    halign: Align,
}

impl Paragraph {
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), size: 15.0, colour: INK, halign: Align::Min }
    }

    /// A remark beside the main text.
    pub fn note(text: impl Into<String>) -> Self {
        Self::new(text).size(14.0).colour(EARTH)
    }

    pub fn size(self, size: f32) -> Self {
        Self { size, ..self }
    }

    pub fn colour(self, colour: Color32) -> Self {
        Self { colour, ..self }
    }

    pub fn centred(self) -> Self {
        Self { halign: Align::Center, ..self }
    }

    /// For `Response::on_hover_ui`.
    pub fn tooltip(text: String) -> impl FnOnce(&mut Ui) {
        |ui| {
            ui.set_max_width(ui.spacing().tooltip_width);
            ui.add(Self::new(text));
        }
    }
}

impl Widget for Paragraph {
    fn ui(self, ui: &mut Ui) -> Response {
        let galley = wrapped(ui.painter(), &self.text, self.size, ui.available_width(), self.halign);
        let width = if self.halign == Align::Center { ui.available_width() } else { galley.size().x };
        let (rect, response) = ui.allocate_exact_size(egui::vec2(width, galley.size().y), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Label, ui.is_enabled(), &self.text));
        let corner = if self.halign == Align::Center { rect.center_top() } else { rect.min };
        ui.painter().galley(corner, galley, self.colour);
        response
    }
}
