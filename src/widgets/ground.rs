//! The yellow earth that a board is scratched on.

use egui::{Color32, Id, Painter, Pos2, Rect, TextureOptions, Vec2};

use super::palette::{GROUND, GROUND_EDGE};
use super::shading::{glow, noise, picture, texture};

const TILE: usize = 256;
/// The width of the tile on screen, in points.
const TILE_POINTS: f32 = 280.0;

pub fn paint_ground(painter: &Painter, rect: Rect) {
    paint_sand(painter, rect, [GROUND, GROUND_EDGE]);
}

/// Grainy ground that is lighter in its middle than at its edge.
pub fn paint_sand(painter: &Painter, rect: Rect, [middle, edge]: [Color32; 2]) {
    let painter = painter.with_clip_rect(rect);
    painter.rect_filled(rect, 0.0, edge);
    painter.add(glow(rect.center(), rect.size() * 0.82, 0.25, middle));
    let grain = texture(painter.ctx(), Id::unique("grain"), TextureOptions::LINEAR_REPEAT, || picture(TILE, grain));
    painter.image(grain, rect, Rect::from_min_size(Pos2::ZERO, rect.size() / TILE_POINTS), Color32::WHITE);
}

/// Faint light and dark, from broad patches down to single grains of sand.
fn grain(at: Vec2) -> Color32 {
    let layer = |bumps: i32| noise(at * bumps as f32, bumps, 1);
    let shade = 0.22 * layer(7) + 0.2 * layer(29) + 0.35 * layer(97) + 0.8 * layer(211).powi(3);
    let (colour, strength) = if shade > 0.0 { (Color32::WHITE, 0.17) } else { (Color32::from_rgb(150, 95, 10), 0.13) };
    colour.gamma_multiply(shade.abs().min(1.0) * strength)
}
