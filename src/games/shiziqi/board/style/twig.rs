//! Twigs, which play against pebbles on bare earth.

use egui::{Color32, Painter, Pos2, Shape, Stroke, Vec2, vec2};

use crate::widgets::paint_stroke;
use crate::widgets::palette::hex;

const BARK: Color32 = hex(0x2E1C10);
const BARK_LIGHT: Color32 = hex(0x6A462A);
const HEART: Color32 = hex(0xE9CF9F);
const GREY: Color32 = hex(0x7C7E84);
const SHADOW: Color32 = hex(0x3C2000);
/// Each shape's slant. None lies along a line of the grid, where it would be hard to see.
const SLANTS: [f32; 5] = [-0.75, -1.0, -0.55, 0.7, -0.87];

#[derive(Clone, Copy)]
pub struct Twig {
    pub shape: u8,
    pub is_captured: bool,
}

impl Twig {
    /// It takes the room of a pebble of `radius`.
    pub fn paint(self, painter: &Painter, centre: Pos2, radius: f32, lift: f32, opacity: f32) {
        let along = Vec2::angled(SLANTS[usize::from(self.shape) % SLANTS.len()]) * radius;
        let aside = along.rot90() * if self.shape.is_multiple_of(2) { 1.0 } else { -1.0 };
        let at = |x: f32, y: f32| centre + along * x + aside * y;
        let paint_body = |offset: Vec2, swell: f32, colour: Color32| {
            let stem = [at(-0.98, -0.1), at(-0.35, 0.03), at(0.25, -0.02), at(0.98, -0.2)];
            let branch = [at(-0.1, 0.0), at(0.3, 0.36), at(0.58, 0.66)];
            paint_stroke(painter, branch.map(|point| point + offset).into(), radius * (0.3 + swell), colour);
            paint_stroke(painter, stem.map(|point| point + offset).into(), radius * (0.52 + swell), colour);
        };
        if self.is_captured {
            return paint_body(Vec2::ZERO, 0.0, GREY.gamma_multiply(opacity));
        }
        for swell in [0.16, 0.02] {
            paint_body(vec2(0.1, 0.17) * radius * (1.0 + lift), swell, SHADOW.gamma_multiply(0.13 * opacity));
        }
        paint_body(Vec2::ZERO, 0.0, BARK.gamma_multiply(opacity));
        paint_body(vec2(-0.04, -0.06) * radius, -0.24, BARK.lerp_to_gamma(BARK_LIGHT, 0.5).gamma_multiply(opacity));
        for (from, to, y) in [(-0.85, -0.35, -0.1), (-0.5, 0.1, 0.1), (0.05, 0.6, -0.14), (0.45, 0.8, -0.02)] {
            painter.line_segment(
                [at(from, y), at(to, y - 0.06 * to)],
                (radius * 0.04, BARK_LIGHT.gamma_multiply(opacity)),
            );
        }
        for (x, y, size) in [(1.08, -0.22, 0.21), (0.62, 0.7, 0.11)] {
            let rim = (0..12_u8).map(|step| Vec2::angled(f32::from(step) * std::f32::consts::TAU / 12.0) * size);
            let end = rim.map(|way| at(x + 0.62 * way.x, y + way.y)).collect();
            painter.add(Shape::convex_polygon(end, HEART.gamma_multiply(opacity), Stroke::NONE));
        }
    }
}
