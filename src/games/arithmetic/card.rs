//! Cards that show their number large, for a child who does not know yet that a queen is 12.

use egui::accesskit::Role;
use egui::{Align, CursorIcon, Id, Painter, Rect, Sense, StrokeKind, Ui, WidgetInfo, vec2};
use shiziqi_rules::arithmetic::Card;
use shiziqi_rules::doudizhu::Suit;

use crate::services::{Translator, say};
use crate::widgets::palette::{GREEN, INK, NAVY, RED};
use crate::widgets::playing_card::{SHAPE, paint_backs, paint_blank, paint_suit, write};

#[derive(Clone, Copy, Default)]
pub struct CardState {
    pub is_picked: bool,
    pub is_hinted: bool,
    pub is_live: bool,
}

pub fn paint_card(painter: &Painter, card: Card, rect: Rect, is_picked: bool) {
    paint_blank(painter, rect, is_picked);
    let ink = if matches!(card.suit, Suit::Diamonds | Suit::Hearts) { RED } else { INK };
    let width = rect.width();
    write(painter, &card.rank.to_string(), rect.center(), (width * 0.56).max(7.0), ink);
    paint_suit(painter, card.suit, rect.max - vec2(0.2, 0.22) * width, width * 0.11, ink);
    let corner = rect.min + vec2(0.2, 0.2) * width;
    match ["A", "J", "Q", "K"].into_iter().zip([1, 11, 12, 13]).find(|&(_, rank)| rank == card.rank) {
        Some((letter, _)) if width > 40.0 => write(painter, letter, corner, width * 0.24, ink),
        _ => paint_suit(painter, card.suit, corner, width * 0.11, ink),
    }
}

pub fn paint_back(painter: &Painter, rect: Rect) {
    paint_backs(painter, 1, rect, 0.0, Align::Center);
}

/// Returns whether it was clicked. `place` is its place in the hand.
pub fn show_card(ui: &Ui, card: Card, place: usize, rect: Rect, state: CardState, translator: &Translator) -> bool {
    let sense = if state.is_live { Sense::click() } else { Sense::hover() };
    let response = ui.interact(rect, Id::unique(("card", place)), sense);
    let label = say!(translator, "sums-card", rank = card.rank, place = place + 1);
    response.widget_info(|| WidgetInfo::selected(Role::Button, state.is_live, state.is_picked, &label));
    let lift = if state.is_picked { 0.08 } else { 0.03 * f32::from(state.is_live && response.hovered()) };
    let raised = rect.translate(vec2(0.0, -lift * rect.height()));
    paint_card(ui.painter(), card, raised, state.is_picked);
    if state.is_hinted || response.has_focus() {
        let colour = if response.has_focus() { NAVY } else { GREEN };
        ui.painter().rect_stroke(raised, rect.height() * 0.075, (3.5, colour), StrokeKind::Outside);
    }
    state.is_live && response.on_hover_cursor(CursorIcon::PointingHand).clicked()
}

/// The places of so many cards in `rect`, in the number of rows that makes them largest.
pub fn places(count: usize, rect: Rect) -> Vec<Rect> {
    const PITCH: egui::Vec2 = vec2(SHAPE + 0.08, 1.1);
    let height =
        |columns: usize| (rect.size() / (PITCH * vec2(columns as f32, count.div_ceil(columns) as f32))).min_elem();
    let columns = (1..=count).max_by(|&one, &other| height(one).total_cmp(&height(other))).unwrap_or(1);
    let rows = count.div_ceil(columns);
    let columns = count.div_ceil(rows.max(1)).max(1);
    let height = height(columns).min(170.0);
    let place = |at: usize| {
        let in_row = columns.min(count - at / columns * columns);
        let from_middle =
            vec2((at % columns) as f32 - (in_row - 1) as f32 / 2.0, (at / columns) as f32 - (rows - 1) as f32 / 2.0);
        Rect::from_center_size(rect.center() + from_middle * PITCH * height, vec2(SHAPE, 1.0) * height)
    };
    (0..count).map(place).collect()
}
