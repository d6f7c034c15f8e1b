//! How much room the window has, in points. Larger text leaves less: 400 by 300 at the least.

use egui::Context;

/// Whether things must go below each other that usually stand side by side.
pub fn is_narrow(ctx: &Context) -> bool {
    ctx.content_rect().width() < 700.0
}

/// Whether margins and decoration must give way.
pub fn is_short(ctx: &Context) -> bool {
    ctx.content_rect().height() < 560.0
}

/// Whether there is room for only a few lines of text.
pub fn is_very_short(ctx: &Context) -> bool {
    ctx.content_rect().height() < 380.0
}
