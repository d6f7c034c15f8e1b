//! The light round the pieces that decided a game.

use std::f32::consts::TAU;

use egui::{Painter, Pos2, Vec2};

use super::motion;
use super::palette::{EARTH, GOLD, WHITE};

/// The last move lands first.
const DELAY: f64 = 0.3;
const SECONDS: f64 = 1.1;

#[derive(Default)]
pub struct Halos {
    /// When the game on the board was first seen to be decided.
    since: Option<f64>,
}

impl Halos {
    /// Paints a ring with rays round each of `centres`. They burst out when they first appear, and then keep still.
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
            for (width, colour) in [(0.22, EARTH), (0.13, GOLD)] {
                let colour = colour.gamma_multiply(shown);
                painter.circle_stroke(centre, radius * (1.2 - width / 2.0), (radius * width, colour));
                for ray in 0..12_u8 {
                    let way = Vec2::angled(TAU * (f32::from(ray) + 0.5) / 12.0) * radius;
                    let tip = 1.3 + 0.2 * shown + width / 2.0;
                    painter.line_segment([centre + way * 1.25, centre + way * tip], (radius * (width - 0.04), colour));
                }
            }
        }
    }
}
