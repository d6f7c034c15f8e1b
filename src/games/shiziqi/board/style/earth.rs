//! A grid scratched in bare earth with a stick.

use egui::{Color32, Painter, Pos2, Rect, Stroke, Vec2, vec2};
use fastrand::Rng;

use super::sketch::{anywhere, jitter, lines_by_hand};
use crate::widgets::palette::{SOIL, SOIL_EDGE, hex};
use crate::widgets::{Grid, paint_sand, paint_stroke};

const GROOVE: Color32 = hex(0x8A5F33);
const DEPTH: Color32 = hex(0x573518);
const RIDGE: Color32 = hex(0xEBCB9B);
const GRASSES: [Color32; 3] = [hex(0x5E8A35), hex(0x7BA548), hex(0x49722C)];

pub fn paint(painter: &Painter, rect: Rect, grid: &Grid, rng: &mut Rng) {
    paint_soil(painter, rect, grid.cell, rng);
    let lines = lines_by_hand(grid, rng);
    // The stick throws up a ridge, which catches the light. All ridges go first, so that the grooves cut through them.
    for (colour, width, offset) in [(RIDGE, 0.066, 0.012), (GROOVE, 0.05, 0.0), (DEPTH, 0.022, -0.009)] {
        for line in &lines {
            let moved = line.iter().map(|&point| point + Vec2::splat(offset * grid.cell)).collect();
            paint_stroke(painter, moved, width * grid.cell, colour);
        }
    }
    for &point in lines.iter().flatten().step_by(2) {
        let crumb = point + vec2(jitter(rng), jitter(rng)) * grid.cell * 0.07;
        painter.circle_filled(crumb, grid.cell * (0.004 + 0.006 * rng.f32()), if rng.bool() { RIDGE } else { GROOVE });
    }
}

/// Bare ground, with grit on it and grass at its corners.
pub fn paint_soil(painter: &Painter, rect: Rect, cell: f32, rng: &mut Rng) {
    paint_sand(painter, rect, [SOIL, SOIL_EDGE]);
    for _ in 0..170 {
        let centre = anywhere(rect, rng);
        let radius = cell * (0.004 + 0.016 * rng.f32().powi(4));
        painter.circle_filled(centre + Vec2::splat(radius * 0.5), radius, DEPTH.gamma_multiply(0.4));
        painter.circle_filled(centre, radius, RIDGE.lerp_to_gamma(GROOVE, rng.f32() * 0.7));
    }
    for (place, size) in [
        ([0.025, 0.06], 0.26),
        ([0.975, 0.995], 0.36),
        ([0.945, 1.0], 0.2),
        ([0.02, 0.995], 0.24),
        ([0.98, 0.045], 0.17),
    ] {
        paint_grass(painter, rect.lerp_inside(place), cell * size, rng);
    }
}

fn paint_grass(painter: &Painter, root: Pos2, height: f32, rng: &mut Rng) {
    for (blade, colour) in (0..9_u8).zip(GRASSES.into_iter().cycle()) {
        let lean = (f32::from(blade) - 4.0) * 0.19 + 0.1 * jitter(rng);
        let length = height * (0.6 + 0.4 * rng.f32());
        let at = |part: f32| {
            root + vec2(lean * part * (0.4 + 0.6 * part), -part * (1.0 - 0.35 * lean.abs() * part)) * length
        };
        painter.line(vec![at(0.0), at(0.3), at(0.6)], Stroke::new(height * 0.06, colour));
        painter.line(vec![at(0.55), at(0.8), at(1.0)], Stroke::new(height * 0.035, colour));
    }
}
