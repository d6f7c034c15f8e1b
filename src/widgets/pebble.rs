//! Pebbles, each with a shape of its own, shaded pixel by pixel at about the size that they are shown.

use egui::{Color32, Id, Painter, Pos2, Rect, TextureFilter, TextureOptions, Vec2, pos2, vec2};
use shiziqi_rules::Side;

use super::shading::{glow, noise, picture, texture};

/// The picture's half-width, in radii: a pebble bulges past its radius.
const FRAME: f32 = 1.14;
/// What turns a white pebble grey.
const CAPTURED: Color32 = Color32::from_rgb(146, 150, 164);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pebble {
    /// `None` is the grey of a captured stone.
    pub side: Option<Side>,
    pub shape: u8,
}

impl Pebble {
    /// `lift` runs from 0, on the ground, to 1, in the hand.
    pub fn paint_shadow(painter: &Painter, centre: Pos2, radius: f32, lift: f32, opacity: f32) {
        let shade = |strength: f32| Color32::from_rgb(60, 32, 0).gamma_multiply(strength * opacity);
        let fall = vec2(0.13, 0.22) * radius * (1.0 + lift);
        painter.add(glow(centre + fall, Vec2::splat(radius * (1.27 + 0.1 * lift)), 0.5, shade(0.5 - 0.15 * lift)));
        painter.add(glow(centre + fall * 0.35, Vec2::splat(radius * 1.08), 0.75, shade(0.35 * (1.0 - lift))));
    }

    pub fn paint(self, painter: &Painter, centre: Pos2, radius: f32, opacity: f32) {
        self.paint_scaled(painter, centre, radius, 1.0, opacity);
    }

    /// Shading a picture takes milliseconds, so a stone that grows in the air or turns grey reuses one that is there.
    pub fn paint_scaled(self, painter: &Painter, centre: Pos2, radius: f32, scale: f32, opacity: f32) {
        let side = self.side.unwrap_or(Side::White);
        let tint = if self.side.is_some() { Color32::WHITE } else { CAPTURED };
        let width = 2.0 * FRAME * radius;
        let pixels = ((width * painter.pixels_per_point()) as usize).next_power_of_two().clamp(32, 512);
        let options = TextureOptions::LINEAR.with_mipmap_mode(Some(TextureFilter::Linear));
        let shade = |at: Vec2| {
            Self::pixel(side, self.shape, (at * 2.0 - Vec2::splat(1.0)) * FRAME, pixels as f32 / 2.0 / FRAME)
        };
        let image = texture(painter.ctx(), Id::unique((side, self.shape, pixels)), options, || picture(pixels, shade));
        let whole = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
        painter.image(
            image,
            Rect::from_center_size(centre, Vec2::splat(width * scale)),
            whole,
            tint.gamma_multiply(opacity),
        );
    }

    /// Paints it small, with its shadow, for the status panel.
    pub fn paint_in_tray(self, painter: &Painter, centre: Pos2) {
        Self::paint_shadow(painter, centre, 9.0, 0.0, 0.8);
        self.paint(painter, centre, 9.0, 1.0);
    }

    /// `at` is in radii from the centre.
    fn pixel(side: Side, shape: u8, at: Vec2, pixels_per_radius: f32) -> Color32 {
        let seed = u32::from(shape) + if side == Side::White { 20 } else { 10 };
        let wave = |lobes: f32| (lobes * at.angle() + seed as f32 * lobes * lobes * 1.7).cos();
        let out =
            at.length() / (1.0 + (0.045 * wave(2.0) + 0.022 * wave(3.0) + 0.007 * wave(5.0)) * at.length().min(1.0));
        let cover = ((1.0 - out) * pixels_per_radius + 0.5).clamp(0.0, 1.0);
        if cover == 0.0 {
            return Color32::TRANSPARENT;
        }

        // A flattened dome, lit from the upper left, with yellow thrown back from the ground.
        let grain = |scale: f32| noise(at * scale, 64, seed);
        let slope = at.normalized() * out.min(1.0).powf(1.35);
        let height = (1.0 - slope.length_sq()).max(0.0).sqrt();
        let facing = |x: f32, y: f32| (slope.x * x + slope.y * y + height * (1.0 - x * x - y * y).sqrt()).max(0.0);
        let sheen = facing(-0.27, -0.36).powi(22) * (1.0 + 0.25 * grain(13.0));
        let bounce = facing(0.55, 0.8).powi(3);
        let mottle = 0.5 * grain(2.2) + 0.3 * grain(6.0) + 0.5 * grain(21.0).powi(3);

        let (colour, ambient, gloss, speckle) = match side {
            Side::Black => ([0.235, 0.245, 0.275], 0.3, 0.33, 0.2),
            Side::White => ([0.985, 0.97, 0.935], 0.6, 0.1, 0.04),
        };
        let rim = 1.0 - 0.3 * ((out - 0.93) / 0.07).clamp(0.0, 1.0);
        let light = (ambient + (1.0 - ambient) * facing(-0.42, -0.55)) * (1.0 + speckle * mottle) * rim;
        let channel = |at: usize| (colour[at] * light + gloss * sheen + [0.13, 0.09, 0.02][at] * bounce) * 255.0;
        Color32::from_rgb(channel(0) as u8, channel(1) as u8, channel(2) as u8).gamma_multiply(cover)
    }
}
