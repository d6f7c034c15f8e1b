//! Stars, rays, stairs and confetti.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};
use fastrand::Rng;
use shiziqi_ai::Step;

use super::palette::{BLUE, BLUE_DEEP, EARTH, GOLD, GREEN, PAPER, PAPER_EDGE, RED, VIOLET, WHITE};

/// Gold would be lost on the yellow ground.
pub const STAR: Color32 = Color32::from_rgb(255, 140, 0);
const CONFETTI: usize = 70;

pub fn paint_star(painter: &Painter, centre: Pos2, radius: f32, is_earned: bool) {
    let (fill, edge) = if is_earned { (STAR, EARTH) } else { (PAPER, PAPER_EDGE) };
    let corner = |at: u8| {
        let reach = if at.is_multiple_of(2) { radius } else { radius * 0.48 };
        centre + Vec2::angled(f32::from(at) * PI / 5.0 - FRAC_PI_2) * reach
    };
    // A star is not convex, so each of its points is filled by itself.
    for tip in (0..10).step_by(2) {
        painter.add(Shape::convex_polygon(
            vec![centre, corner(tip + 9), corner(tip), corner(tip + 1)],
            fill,
            (0.6, fill),
        ));
    }
    painter.add(Shape::closed_line((0..10).map(corner).collect(), (1.0, edge)));
}

/// All the steps as stairs, lit as far as `climbed`.
pub fn paint_stairs(painter: &Painter, rect: Rect, climbed: f32) {
    let width = rect.width() / Step::COUNT as f32;
    for number in Step::all().map(|step| f32::from(step.number())) {
        let left = rect.left() + width * (number - 1.0);
        let height = rect.height() * egui::lerp(0.25..=1.0, number / Step::COUNT as f32);
        let stair = Rect::from_x_y_ranges(left..=left + width * 0.8, rect.bottom() - height..=rect.bottom());
        painter.rect_filled(
            stair,
            2.0,
            if number <= climbed + 0.5 { BLUE_DEEP } else { PAPER_EDGE.gamma_multiply(0.5) },
        );
    }
}

/// `progress` runs from 0 to 1, here and below.
pub fn paint_rays(painter: &Painter, centre: Pos2, radius: f32, progress: f32) {
    for ray in 0..12_u8 {
        let angle = TAU * f32::from(ray) / 12.0 + progress;
        let tip = |spread: f32| centre + Vec2::angled(angle + spread) * radius * (0.7 + 0.3 * progress);
        painter.add(Shape::convex_polygon(vec![centre, tip(-0.14), tip(0.14)], GOLD, Stroke::NONE));
    }
}

/// Paper that is thrown up from the lower corners of `rect`, and flutters down.
pub fn paint_confetti(painter: &Painter, rect: Rect, progress: f32) {
    let mut rng = Rng::with_seed(3);
    let thrown = 1.0 - (1.0 - progress).powi(4);
    for (piece, colour) in [RED, BLUE, GREEN, WHITE, VIOLET, STAR].into_iter().cycle().take(CONFETTI).enumerate() {
        let across = 0.75 * rng.f32() * thrown + 0.015 * (9.0 * progress + piece as f32).sin();
        let down = 1.0 - (0.4 + 0.7 * rng.f32()) * thrown + 0.55 * progress * progress;
        let centre = rect.lerp_inside([if rng.bool() { across } else { 1.0 - across }, down]);
        let spin = Vec2::angled(TAU * (rng.f32() + progress * (1.0 + 2.0 * rng.f32())));
        let half = spin * vec2(1.0, 0.7) * rect.width() * 0.012;
        let opacity = (6.0 * (1.0 - progress)).min(1.0);
        painter.line_segment([centre - half, centre + half], (rect.width() * 0.011, colour.gamma_multiply(opacity)));
    }
}
