//! The unevenness of things that are made by hand.

use egui::{Pos2, Rect, Vec2, vec2};
use fastrand::Rng;

use crate::widgets::Grid;

/// From -1 to 1.
pub fn jitter(rng: &mut Rng) -> f32 {
    2.0 * rng.f32() - 1.0
}

pub fn anywhere(rect: Rect, rng: &mut Rng) -> Pos2 {
    rect.lerp_inside([rng.f32(), rng.f32()])
}

/// The grid's lines as a hand draws them: a little crooked, and running on past the corners.
pub fn lines_by_hand(grid: &Grid, rng: &mut Rng) -> Vec<Vec<Pos2>> {
    const STEPS: u8 = 24;
    let last = f32::from(grid.size[0] - 1);
    let board = Rect::from_two_pos(grid.place(Vec2::ZERO), grid.place(Vec2::splat(last)));
    let mut lines = Vec::new();
    for (at, way) in (0..grid.size[0]).flat_map(|at| [(at, Vec2::X), (at, Vec2::Y)]) {
        let across = vec2(way.y, way.x);
        let run = -0.1 - 0.1 * rng.f32()..=last + 0.1 + 0.1 * rng.f32();
        let phase = 6.0 * rng.f32();
        let point = |step: u8| {
            let along = egui::lerp(run.clone(), f32::from(step) / f32::from(STEPS));
            let bend = 0.016 * (1.9 * along + phase).sin() + 0.005 * jitter(rng);
            board.min + (way * along + across * (f32::from(at) + bend)) * grid.cell
        };
        lines.push((0..=STEPS).map(point).collect());
    }
    lines
}
