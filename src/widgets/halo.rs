//! The light round the pieces that decided a game.

use egui::{Painter, Pos2, Vec2};

use super::celebration::{STAR, paint_star};
use super::motion;
use super::palette::WHITE;

/// The last move lands first.
const DELAY: f64 = 0.3;
const SECONDS: f64 = 1.1;

#[derive(Default)]
pub struct Halos {
    /// When the game on the board was first seen to be decided.
    since: Option<f64>,
}

impl Halos {
    /// Paints a ring of light with stars round each of `centres`. They burst out when they first appear, and then keep still.
    pub fn paint(&mut self, painter: &Painter, centres: &[Pos2], radius: f32) {
        let now = painter.ctx().input(|input| input.time);
        self.since = if centres.is_empty() { None } else { self.since.or(Some(now)) };
        let Some(since) = self.since else { return };
        let part = motion::progress(painter.ctx(), since + DELAY, SECONDS);
        let shown = (part * 4.0).min(1.0);
        for &centre in centres {
            painter.circle_stroke(
                centre,
                radius * (1.15 + part),
                (radius * 0.2, WHITE.gamma_multiply(shown * (1.0 - part))),
            );
            for (width, colour) in
                [(0.62, WHITE.gamma_multiply(0.25)), (0.42, WHITE.gamma_multiply(0.45)), (0.26, WHITE)]
            {
                painter.circle_stroke(centre, radius * 1.04, (radius * width, colour.gamma_multiply(shown)));
            }
            painter.circle_stroke(centre, radius * 1.12, (radius * 0.09, STAR.gamma_multiply(shown)));
            for (angle, size) in [(-0.9, 0.36), (-0.35, 0.22), (2.5, 0.26)] {
                if shown > 0.1 {
                    paint_star(painter, centre + Vec2::angled(angle) * radius * 1.3, radius * size * shown, true);
                }
            }
        }
    }
}
