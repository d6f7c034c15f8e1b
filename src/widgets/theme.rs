//! The font, and the look of egui's own widgets: ink on paper, or white on blue.

use std::sync::Arc;

use egui::style::ScrollStyle;
use egui::{
    Color32, Context, CursorIcon, FontData, FontDefinitions, FontFamily, FontId, Id, Margin, Shadow, Stroke, Style,
    TextStyle, Theme, vec2,
};

use super::palette::*;

/// A `static`, so that the program holds it once however many use it.
pub static FONT: &[u8] = include_bytes!("../../assets/fonts/NotoSansSC-Subset.otf");

/// Only the characters of the Traditional texts that Taiwan draws otherwise than [`FONT`] does.
static TRADITIONAL_FONT: &[u8] = include_bytes!("../../assets/fonts/NotoSansTC-Subset.otf");

/// Does nothing if those fonts are in use already.
pub fn set_fonts(ctx: &Context, is_traditional: bool) {
    let id = Id::unique("traditional fonts");
    if ctx.data(|data| data.get_temp(id)) == Some(is_traditional) {
        return;
    }
    ctx.data_mut(|data| data.insert_temp(id, is_traditional));
    let mut fonts = FontDefinitions::default();
    for (name, font) in [("noto", FONT)].into_iter().chain(is_traditional.then_some(("noto-tc", TRADITIONAL_FONT))) {
        fonts.font_data.insert(name.into(), Arc::new(FontData::from_static(font)));
        fonts.families.entry(FontFamily::Proportional).or_default().insert(0, name.into());
    }
    ctx.set_fonts(fonts);
}

pub fn install(ctx: &Context) {
    ctx.set_theme(Theme::Light);
    // The window's size sets the zoom.
    ctx.options_mut(|options| options.zoom_with_keyboard = false);
    ctx.all_styles_mut(|style| {
        measures(style);
        on_paper(style);
    });
}

fn measures(style: &mut Style) {
    for (text, size) in [(TextStyle::Small, 13.0), (TextStyle::Body, 15.0), (TextStyle::Button, 15.0)] {
        style.text_styles.insert(text, FontId::proportional(size));
    }
    style.text_styles.insert(TextStyle::Heading, FontId::proportional(22.0));
    style.interaction.selectable_labels = false;
    style.interaction.tooltip_delay = 0.25;
    let spacing = &mut style.spacing;
    spacing.item_spacing = vec2(10.0, 6.0);
    spacing.button_padding = vec2(14.0, 5.0);
    spacing.interact_size.y = 28.0;
    spacing.menu_margin = Margin::same(10);
    spacing.icon_width = 18.0;
    spacing.icon_width_inner = 11.0;
    spacing.icon_spacing = 6.0;
    spacing.tooltip_width = 300.0;
    spacing.scroll = ScrollStyle {
        dormant_handle_opacity: 0.35,
        active_handle_opacity: 0.35,
        floating_width: 6.0,
        floating_allocated_width: 10.0,
        ..ScrollStyle::floating()
    };
}

fn on_paper(style: &mut Style) {
    let visuals = &mut style.visuals;
    let shadow = Shadow { offset: [0, 6], blur: 22, spread: 0, color: Color32::from_black_alpha(70) };
    visuals.window_fill = PAPER;
    visuals.panel_fill = PAPER;
    visuals.window_stroke = Stroke::new(1.0, PAPER_EDGE);
    visuals.window_shadow = shadow;
    visuals.popup_shadow = shadow;
    visuals.window_corner_radius = 14.into();
    visuals.menu_corner_radius = 10.into();
    visuals.extreme_bg_color = WHITE;
    visuals.faint_bg_color = GOLD_LIGHT;
    visuals.selection.bg_fill = GOLD;
    visuals.selection.stroke = Stroke::new(1.5, NAVY);
    visuals.weak_text_color = Some(EARTH);
    visuals.text_cursor.stroke = Stroke::new(2.0, NAVY);
    visuals.interact_cursor = Some(CursorIcon::PointingHand);
    visuals.disabled_alpha = 0.42;

    let widgets = &mut visuals.widgets;
    for (state, fill, edge) in [
        (&mut widgets.noninteractive, PAPER, Stroke::new(1.0, PAPER_EDGE)),
        (&mut widgets.inactive, WHITE, Stroke::new(1.0, EARTH)),
        (&mut widgets.hovered, GOLD_LIGHT, Stroke::new(1.0, NAVY)),
        (&mut widgets.active, GOLD, Stroke::new(2.0, NAVY)),
        (&mut widgets.open, GOLD_LIGHT, Stroke::new(1.0, NAVY)),
    ] {
        state.bg_fill = fill;
        state.weak_bg_fill = fill;
        state.bg_stroke = edge;
        state.fg_stroke = Stroke::new(1.8, INK);
        state.corner_radius = 6.into();
        state.expansion = 0.0;
    }
}

/// Flat white-lettered widgets, for the menu bar.
pub fn on_blue(style: &mut Style) {
    style.spacing.button_padding = vec2(9.0, 3.0);
    style.spacing.item_spacing.x = 2.0;
    let widgets = &mut style.visuals.widgets;
    for (state, fill) in [
        (&mut widgets.noninteractive, NAVY),
        (&mut widgets.inactive, NAVY),
        (&mut widgets.hovered, BLUE),
        (&mut widgets.active, BLUE),
        (&mut widgets.open, BLUE),
    ] {
        state.bg_fill = fill;
        state.weak_bg_fill = fill;
        state.bg_stroke = Stroke::NONE;
        state.fg_stroke.color = WHITE;
    }
    widgets.active.bg_stroke = Stroke::new(1.5, WHITE);
}
