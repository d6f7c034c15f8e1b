//! Chalk on a stone slab.

use std::f32::consts::FRAC_PI_2;

use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};
use fastrand::Rng;

use super::earth;
use super::sketch::{anywhere, jitter, lines_by_hand};
use crate::widgets::Grid;
use crate::widgets::palette::{CHALK, SLATE, hex};
use crate::widgets::shading::glow;

const SHADE: Color32 = hex(0x3B3F46);
const EDGE: Color32 = hex(0x949AA3);

pub fn paint(painter: &Painter, rect: Rect, grid: &Grid, rng: &mut Rng) {
    let cell = grid.cell;
    earth::paint_soil(painter, rect, cell, rng);
    let slab = Rect::from_center_size(rect.center(), Vec2::splat(rect.size().min_elem() - 0.1 * cell));
    let outline = outline(slab, cell, rng);
    for (offset, colour) in [(0.075, SHADE.gamma_multiply(0.3)), (0.04, SHADE), (-0.012, EDGE), (0.0, SLATE)] {
        let moved = outline.iter().map(|&corner| corner + vec2(0.4, 1.0) * offset * cell).collect();
        painter.add(Shape::convex_polygon(moved, colour, Stroke::NONE));
    }
    for _ in 0..12 {
        let size = vec2(0.5 + 0.4 * rng.f32(), 0.3 + 0.3 * rng.f32()) * cell;
        let colour = if rng.bool() { SHADE.gamma_multiply(0.2) } else { EDGE.gamma_multiply(0.2) };
        painter.add(glow(anywhere(slab.shrink2(size), rng), size, 0.1, colour));
    }
    for _ in 0..420 {
        let colour = if rng.bool() { SHADE } else { EDGE };
        painter.circle_filled(
            anywhere(slab.shrink(cell * 0.14), rng),
            cell * (0.003 + 0.006 * rng.f32()),
            colour.gamma_multiply(0.5),
        );
    }
    for (start, way) in [([0.99, 0.3], vec2(-1.0, 0.5)), ([0.36, 0.01], vec2(0.4, 1.0))] {
        paint_crack(painter, slab.lerp_inside(start), way * cell * 0.06, rng);
    }
    for line in lines_by_hand(grid, rng) {
        paint_chalk(painter, line, cell, rng);
    }
}

/// A square whose corners have been knocked off, each by a different amount.
fn outline(slab: Rect, cell: f32, rng: &mut Rng) -> Vec<Pos2> {
    let mut outline = Vec::new();
    for (quarter, way) in (0..4_u8).zip([vec2(1.0, 1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0), vec2(1.0, -1.0)]) {
        let radius = vec2(0.16 + 0.2 * rng.f32(), 0.16 + 0.2 * rng.f32()) * cell;
        let centre = slab.center() + way * (slab.size() / 2.0 - radius - Vec2::splat(0.035 * cell * rng.f32()));
        outline.extend(
            [0.03, 0.35, 0.7, 0.97].map(|part| centre + Vec2::angled(FRAC_PI_2 * (f32::from(quarter) + part)) * radius),
        );
    }
    outline
}

fn paint_crack(painter: &Painter, start: Pos2, step: Vec2, rng: &mut Rng) {
    let bend = |at: u8| start + step * f32::from(at) + step.rot90() * 0.35 * jitter(rng);
    painter.line((0..7).map(bend).collect(), Stroke::new(step.length() * 0.12, SHADE.gamma_multiply(0.7)));
}

/// Dust along the line, a firm middle, and gaps where the chalk skipped over the stone's grain.
fn paint_chalk(painter: &Painter, line: Vec<Pos2>, cell: f32, rng: &mut Rng) {
    for (width, opacity) in [(0.06, 0.1), (0.036, 0.4), (0.022, 0.75)] {
        painter.line(line.clone(), Stroke::new(cell * width, CHALK.gamma_multiply(opacity)));
    }
    for pair in line.windows(2) {
        for colour in [SLATE, CHALK, SLATE] {
            let speck = pair[0].lerp(pair[1], rng.f32()) + vec2(jitter(rng), jitter(rng)) * cell * 0.02;
            painter.circle_filled(speck, cell * (0.003 + 0.004 * rng.f32()), colour.gamma_multiply(0.8));
        }
    }
}
