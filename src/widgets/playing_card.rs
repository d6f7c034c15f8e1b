//! The parts that playing cards are drawn from.

use egui::{Align, Align2, Color32, FontId, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, pos2, vec2};
use shiziqi_rules::doudizhu::Suit;

use super::palette::{BLUE, EARTH, GOLD_LIGHT, MIST, NAVY, WHITE};

/// A card's width over its height.
pub const SHAPE: f32 = 0.72;

pub fn paint_blank(painter: &Painter, rect: Rect, is_picked: bool) {
    let corner = rect.height() * 0.075;
    painter.rect_filled(rect.translate(vec2(-1.0, 1.0)).expand(0.5), corner, Color32::from_black_alpha(38));
    painter.rect(rect, corner, if is_picked { GOLD_LIGHT } else { WHITE }, (1.0, EARTH), StrokeKind::Inside);
}

/// The type has one weight, so it is struck twice. Text lands on whole pixels, so less than one between would be uneven.
pub fn write(painter: &Painter, text: &str, at: Pos2, size: f32, ink: Color32) {
    let pixel = 1.0 / painter.pixels_per_point();
    for across in [0.0, if size >= 16.0 * pixel { pixel } else { 0.0 }] {
        painter.text(at + vec2(across, 0.0), Align2::CENTER_CENTER, text, FontId::proportional(size.round()), ink);
    }
}

pub fn paint_suit(painter: &Painter, suit: Suit, centre: Pos2, size: f32, ink: Color32) {
    let at = |(x, y): (f32, f32)| centre + vec2(x, y) * size;
    let fill = |corners: &[(f32, f32)]| {
        _ = painter.add(Shape::convex_polygon(corners.iter().copied().map(at).collect(), ink, Stroke::NONE))
    };
    let lobes = |radius: f32, places: &[(f32, f32)]| {
        for &place in places {
            painter.circle_filled(at(place), radius * size, ink);
        }
    };
    match suit {
        Suit::Diamonds => return fill(&[(0.0, -1.05), (0.8, 0.0), (0.0, 1.05), (-0.8, 0.0)]),
        Suit::Hearts => {
            lobes(0.5, &[(-0.45, -0.42), (0.45, -0.42)]);
            return fill(&[(0.0, -0.45), (0.86, -0.12), (0.0, 1.0), (-0.86, -0.12)]);
        }
        Suit::Spades => {
            lobes(0.44, &[(-0.44, 0.24), (0.44, 0.24)]);
            fill(&[(0.0, -1.05), (0.79, -0.04), (0.0, 0.35), (-0.79, -0.04)]);
        }
        Suit::Clubs => lobes(0.44, &[(0.0, -0.56), (-0.5, 0.2), (0.5, 0.2)]),
    }
    fill(&[(0.0, -0.3), (0.3, 1.0), (-0.3, 1.0)]);
}

/// Cards face down, as tall as `rect` and `pitch` apart.
pub fn paint_backs(painter: &Painter, count: usize, rect: Rect, pitch: f32, align: Align) {
    let size = vec2(SHAPE, 1.0) * rect.height();
    let corner = rect.height() * 0.075;
    let left = align.align_size_within_range(size.x + pitch * count.saturating_sub(1) as f32, rect.x_range()).min;
    for at in 0..count {
        let card = Rect::from_min_size(pos2(left + pitch * at as f32, rect.top()), size);
        painter.rect(card, corner, BLUE, (1.0, NAVY), StrokeKind::Inside);
        painter.rect_stroke(card.shrink(size.x * 0.12), corner * 0.5, (1.0, MIST), StrokeKind::Inside);
    }
}
