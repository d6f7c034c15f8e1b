//! Text that must keep to a given width.

use std::sync::Arc;

use egui::text::{LayoutJob, TextWrapping};
use egui::{Align2, Color32, FontId, Galley, Rect, Ui};

/// One line no wider than `width`: a little smaller if that helps, and cut short if it does not.
pub fn fitted(ui: &Ui, text: &str, size: f32, width: f32) -> Arc<Galley> {
    let layout = |scale: f32| {
        let mut job =
            LayoutJob::simple_singleline(text.into(), FontId::proportional(size * scale), Color32::PLACEHOLDER);
        job.wrap = TextWrapping::truncate_at_width(width);
        ui.painter().layout_job(job)
    };
    [1.0, 0.92, 0.85].into_iter().map(layout).find(|line| !line.elided).unwrap_or_else(|| layout(0.8))
}

/// Whether `text` goes on one line of `width`, at its size or a little smaller.
pub fn fits(ui: &Ui, text: &str, size: f32, width: f32) -> bool {
    // Measuring at the smaller size would draw its glyphs too.
    let whole = ui.painter().layout_no_wrap(text.into(), FontId::proportional(size), Color32::PLACEHOLDER);
    whole.size().x * 0.85 < width - 1.5
}

/// Paints a line of text that is [fitted] to `place`. Returns its width.
pub fn paint_fitted(ui: &Ui, place: Rect, align: Align2, text: &str, size: f32, colour: Color32) -> f32 {
    let galley = fitted(ui, text, size, place.width());
    let taken = align.align_size_within_rect(galley.size(), place);
    ui.painter().galley(taken.min, galley, colour);
    taken.width()
}
