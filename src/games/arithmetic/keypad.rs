//! The table's bands, and its rows of large keys.

use egui::accesskit::Role;
use egui::{Align2, CursorIcon, Id, Rect, Sense, StrokeKind, Ui, WidgetInfo, vec2};
use shiziqi_rules::arithmetic::Sign;

use crate::services::Translator;
use crate::widgets::paint_fitted;
use crate::widgets::palette::{BUTTON, GOLD, GOLD_LIGHT, GREEN, NAVY, WHITE};

/// Cuts the table into bands from the top, in these proportions, with a gap around each.
pub fn bands<const N: usize>(table: Rect, parts: [f32; N]) -> [Rect; N] {
    let gap = table.height() * 0.022;
    let width = (table.width() * 0.94).min(table.height() * 1.25);
    let unit = (table.height() - gap * (N + 1) as f32) / parts.iter().sum::<f32>();
    let mut top = table.top() + gap;
    parts.map(|part| {
        let band = Rect::from_min_size(egui::pos2(table.center().x - width / 2.0, top), vec2(width, part * unit));
        top = band.bottom() + gap;
        band
    })
}

pub struct PadKey<C> {
    pub command: C,
    pub face: String,
    /// For screen readers.
    pub name: String,
    pub style: KeyStyle,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum KeyStyle {
    Plain,
    Picked,
    Primary,
}

impl<C> PadKey<C> {
    pub fn sign(command: C, sign: Sign, translator: &Translator) -> Self {
        let name = translator.text(sign_key(sign));
        Self { command, face: sign.symbol().into(), name, style: KeyStyle::Plain }
    }

    pub fn word(command: C, word: String, style: KeyStyle) -> Self {
        Self { command, face: word.clone(), name: word, style }
    }
}

pub fn sign_key(sign: Sign) -> &'static str {
    ["sums-add", "sums-subtract", "sums-multiply", "sums-divide"][sign as usize]
}

/// Returns the command of the key that was clicked.
pub fn show_keys<C>(ui: &Ui, band: Rect, keys: Vec<PadKey<C>>, is_live: bool) -> Option<C> {
    let pitch = (band.width() / keys.len() as f32).min(band.height() * 3.0);
    let left = band.center().x - pitch * keys.len() as f32 / 2.0;
    let mut chosen = None;
    for (at, key) in keys.into_iter().enumerate() {
        let rect = Rect::from_min_size(egui::pos2(left + pitch * at as f32, band.top()), vec2(pitch, band.height()));
        let rect = rect.shrink2(vec2(pitch * 0.04, 1.0));
        let response =
            ui.interact(rect, Id::unique(("key", &key.name)), if is_live { Sense::click() } else { Sense::hover() });
        response.widget_info(|| WidgetInfo::labeled(Role::Button, is_live, &key.name));
        let [fill, ink] = match (key.style, is_live && response.hovered()) {
            (KeyStyle::Picked, _) => [GREEN, WHITE],
            (KeyStyle::Primary, is_hovered) => [if is_hovered { GOLD_LIGHT } else { GOLD }, NAVY],
            (KeyStyle::Plain, is_hovered) => [if is_hovered { WHITE } else { BUTTON }, NAVY],
        };
        let opacity = if is_live { 1.0 } else { 0.4 };
        let edge = (if response.has_focus() { 3.5 } else { 1.5 }, NAVY.gamma_multiply(opacity));
        ui.painter().rect(rect, rect.height() * 0.22, fill.gamma_multiply(opacity), edge, StrokeKind::Inside);
        let size = (rect.height() * if key.face.chars().count() == 1 { 0.6 } else { 0.36 })
            .min(rect.width() * 0.7)
            .round()
            .max(11.0);
        paint_fitted(ui, rect, Align2::CENTER_CENTER, &key.face, size, ink.gamma_multiply(opacity));
        if is_live && response.on_hover_cursor(CursorIcon::PointingHand).clicked() {
            chosen = Some(key.command);
        }
    }
    chosen
}
