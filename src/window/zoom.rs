//! The app grows and shrinks with its window, and with the size of text that the player has chosen.

use egui::{Context, Vec2, vec2};

/// The room that the usual layout needs, in points. With text at 100% the app is zoomed so that it has this at any size.
const LAYOUT: Vec2 = vec2(800.0, 600.0);
/// Each new zoom has to draw its letters anew, so a resize goes in steps.
const ZOOM_STEPS: f32 = 20.0;

pub fn zoom_to_fit(ctx: &Context, text_scale: f32) {
    ctx.set_zoom_factor(text_scale * zoom_for(ctx.content_rect().size() * ctx.zoom_factor()));
}

fn zoom_for(window: Vec2) -> f32 {
    // The size has been through a division by the old zoom, and must not slip down a step by rounding.
    let steps = ((window + Vec2::splat(0.5)) / LAYOUT).min_elem() * ZOOM_STEPS;
    (steps.floor() / ZOOM_STEPS).clamp(0.25, 8.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_window_from_vga_to_4k_has_room_for_the_layout() {
        for width in (640..=3840).step_by(37) {
            for height in (480..=2160).step_by(41) {
                let window = vec2(width as f32, height as f32);
                let room = window / zoom_for(window) / LAYOUT;
                assert!((0.999..1.07).contains(&room.min_elem()), "{window:?}");
            }
        }
    }
}
