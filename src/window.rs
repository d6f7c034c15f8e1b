//! The native window around the app.

use std::process::ExitCode;
use std::sync::Arc;

use egui::{Context, Vec2, ViewportBuilder, vec2};

use crate::shell::{Language, Surroundings, Words};
use crate::{App, shiziqi};

/// The least room that the layout needs, in points. The app is zoomed so that it has this at any size.
const LAYOUT: Vec2 = vec2(800.0, 600.0);
/// Each new zoom has to draw its letters anew, so a resize goes in steps.
const ZOOM_STEPS: f32 = 20.0;

/// Opens the game, with the file that the command line names if it names one, and returns when the player closes it.
pub fn run() -> ExitCode {
    let surroundings =
        Surroundings { file: std::env::args_os().nth(1).map(Into::into), ..Surroundings::of_this_machine() };
    let words = Words::new(Language::System, surroundings.locale.as_deref());
    let viewport = ViewportBuilder::default()
        .with_app_id("shiziqi")
        .with_title(words.say("app-name"))
        .with_icon(shiziqi::icon())
        .with_inner_size([920.0, 660.0])
        .with_min_inner_size([640.0, 480.0]);
    let options = eframe::NativeOptions { viewport, centered: true, ..Default::default() };
    let opened = eframe::run_native(
        "shiziqi",
        options,
        Box::new(|creation| {
            creation.egui_ctx.on_end_pass("zoom to fit", Arc::new(|ui| zoom_to_fit(ui.ctx())));
            Ok(Box::new(App::new(&creation.egui_ctx, surroundings)))
        }),
    );
    if let Err(cause) = &opened {
        eprintln!("{}", words.fill("no-window", [("cause", cause.to_string().into())]));
    }
    if opened.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn zoom_to_fit(ctx: &Context) {
    ctx.set_zoom_factor(zoom_for(ctx.content_rect().size() * ctx.zoom_factor()));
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
