//! Whether things move, and how far an animation has got.

use egui::style::ScrollAnimation;
use egui::{Context, Id, Style};

/// egui's own widgets follow the setting too.
pub fn set_reduced(ctx: &Context, is_reduced: bool) {
    ctx.data_mut(|data| data.insert_temp(id(), is_reduced));
    ctx.all_styles_mut(|style| {
        style.animation_time = if is_reduced { 0.0 } else { Style::default().animation_time };
        style.scroll_animation = if is_reduced { ScrollAnimation::none() } else { ScrollAnimation::default() };
    });
}

pub fn is_reduced(ctx: &Context) -> bool {
    ctx.data(|data| data.get_temp(id())).unwrap_or(false)
}

fn id() -> Id {
    Id::unique("reduced motion")
}

/// From 0 at `since` to 1 after `seconds`, asking for frames until then. With reduced motion it is 1 at once.
pub fn progress(ctx: &Context, since: f64, seconds: f64) -> f32 {
    let part = (ctx.input(|input| input.time) - since) / seconds;
    if part >= 1.0 || is_reduced(ctx) {
        return 1.0;
    }
    ctx.request_repaint();
    part.max(0.0) as f32
}
