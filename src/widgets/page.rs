//! Pages that fill the window: a blue heading, and cards of paper on sand.

use egui::accesskit::Role;
use egui::{
    Align, Align2, Area, Color32, Context, CursorIcon, Frame, Id, Layout, Modal, Order, Pos2, Rect, Response,
    ScrollArea, Sense, Shadow, StrokeKind, TextEdit, Ui, UiBuilder, Vec2, WidgetInfo, vec2,
};

use super::character::Character;
use super::face::{Mood, paint_face};
use super::fitted_text::{fits, fitted, paint_fitted};
use super::ground::paint_sand;
use super::icon::Icon;
use super::palette::*;
use super::panel::{describe, paint_button};
use super::paragraph::{Paragraph, wrapped};
use super::shading::downward_gradient;
use super::{dialog, room, scroll};

const MAX_WIDTH: f32 = 900.0;
const BUTTON_HEIGHT: f32 = 38.0;
pub const GAP: f32 = 10.0;
pub const CORNER: u8 = 14;
pub const SHADOW: Shadow =
    Shadow { offset: [0, 2], blur: 7, spread: 0, color: Color32::from_rgba_premultiplied(20, 12, 0, 46) };

/// A page whose content scrolls. Returns whether it stays open.
pub fn show(ctx: &Context, title: &str, close: &str, content: impl FnOnce(&mut Ui)) -> bool {
    show_fixed(ctx, title, close, |ui| {
        scroll::show(ScrollArea::vertical().auto_shrink(false), ui, |ui| {
            scroll::read_page_keys(ui);
            ui.add_space(margin(ui));
            content(ui);
            ui.add_space(margin(ui));
        });
    })
}

/// A page with a table, which needs `min_size` and scrolls both ways in less. Returns whether it stays open.
pub fn show_table(ctx: &Context, title: &str, close: &str, min_size: Vec2, content: impl FnOnce(&mut Ui)) -> bool {
    show_fixed(ctx, title, close, |ui| {
        ui.add_space(margin(ui));
        let size = (ui.available_size() - vec2(26.0, 32.0 + margin(ui))).max(min_size);
        scroll::show(ScrollArea::both().auto_shrink(false), ui, |ui| {
            card_frame().show(ui, |ui| {
                ui.set_width(size.x);
                ui.set_height(size.y);
                content(ui);
            });
        });
    })
}

/// A page that does its own scrolling. Returns whether it stays open.
pub fn show_fixed(ctx: &Context, title: &str, close: &str, content: impl FnOnce(&mut Ui)) -> bool {
    let id = Id::unique(("page", title));
    let window = ctx.content_rect();
    let area = Area::new(id)
        .order(Order::Foreground)
        .sense(Sense::hover())
        .fixed_pos(Pos2::ZERO)
        .constrain(false)
        .fade_in(false);
    let shown = Modal::new(id).area(area).frame(Frame::NONE).backdrop_color(Color32::TRANSPARENT).show(ctx, |ui| {
        ui.expand_to_include_rect(window);
        let (heading, body) =
            window.split_top_bottom_at_y(window.top() + if room::is_very_short(ctx) { 40.0 } else { 58.0 });
        paint_sand(ui.painter(), body, [SAND, SAND_EDGE]);
        let column = body.shrink2(vec2(((body.width() - MAX_WIDTH) / 2.0).max(margin(ui)), 0.0));
        let button = show_heading(ui, heading, column, title, close);
        let mut inner = ui.new_child(UiBuilder::new().id_salt(title).max_rect(column));
        inner.set_clip_rect(body);
        inner.spacing_mut().item_spacing = Vec2::splat(GAP);
        inner.spacing_mut().interact_size.y = 34.0;
        content(&mut inner);
        dialog::focus_first(ui, &button);
        button.clicked()
    });
    !shown.inner && !shown.should_close()
}

/// Returns the button that closes the page.
fn show_heading(ui: &mut Ui, rect: Rect, column: Rect, title: &str, close: &str) -> Response {
    ui.painter().add(downward_gradient(rect, BLUE, BLUE_DEEP));
    ui.painter().hline(rect.x_range(), rect.bottom() - 1.5, (3.0, GOLD));
    let row =
        Rect::from_x_y_ranges(column.x_range(), rect.y_range().shrink(rect.height() * 0.16)).translate(vec2(0.0, -2.0));
    let place = row.with_min_x(row.right() - button_width(ui, close) - 10.0);
    let button = ui.interact(place, ui.scope_id().with("close"), Sense::click());
    button.widget_info(|| WidgetInfo::labeled(Role::Button, true, close));
    paint_button(ui, &button, close, Some(Icon::Cross), [if button.hovered() { WHITE } else { BUTTON }, NAVY, NAVY]);
    if button.has_focus() {
        ui.painter().rect_stroke(place, 9.0, (2.0, GOLD), StrokeKind::Outside);
    }
    let text = row.with_max_x(place.left() - GAP);
    let size =
        [rect.height() * 0.43, 15.0].into_iter().find(|&size| fits(ui, title, size, text.width())).unwrap_or(14.0);
    paint_fitted(ui, text, Align2::LEFT_CENTER, title, size, WHITE);
    describe(ui, text, ui.scope_id().with("title"), Role::Heading, title);
    button.on_hover_cursor(CursorIcon::PointingHand)
}

pub fn margin(ui: &Ui) -> f32 {
    if room::is_narrow(ui) { 7.0 } else { 16.0 }
}

fn card_frame() -> Frame {
    Frame::NONE.fill(PAPER).corner_radius(CORNER).inner_margin(12).shadow(SHADOW)
}

/// A sheet of paper as wide as `ui`.
pub fn card<R>(ui: &mut Ui, content: impl FnOnce(&mut Ui) -> R) -> R {
    let shown = card_frame().show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 7.0;
        content(ui)
    });
    shown.inner
}

pub fn section(ui: &mut Ui, title: String) -> Response {
    ui.add(Paragraph::new(title).size(18.0).colour(BLUE_DEEP))
}

/// What an empty page shows: the teacher, who says what to do next.
pub fn empty(ui: &mut Ui, sentence: String) {
    let side = if room::is_narrow(ui) { 44.0 } else { 64.0 };
    let text_height = wrapped(ui.painter(), &sentence, 16.0, ui.available_width() - side - GAP, Align::Min).size().y;
    let row = vec2(ui.available_width(), text_height.max(side));
    ui.allocate_ui_with_layout(row, Layout::left_to_right(Align::Center), |ui| {
        let (_, face) = ui.allocate_space(Vec2::splat(side));
        paint_face(ui.painter(), face, Character::Teacher, Mood::Calm);
        ui.add(Paragraph::new(sentence).size(16.0));
    });
}

/// A button as wide as its label. Returns whether it was clicked.
pub fn button(ui: &mut Ui, label: &str, is_primary: bool) -> bool {
    sized_button(ui, label, button_width(ui, label).min(ui.max_rect().width()), is_primary).clicked()
}

/// A button as wide as `ui`.
pub fn wide_button(ui: &mut Ui, label: &str, is_primary: bool) -> Response {
    sized_button(ui, label, ui.available_width(), is_primary)
}

fn button_width(ui: &Ui, label: &str) -> f32 {
    fitted(ui, label, 15.0, f32::INFINITY).size().x + 36.0
}

fn sized_button(ui: &mut Ui, label: &str, width: f32, is_primary: bool) -> Response {
    let height = BUTTON_HEIGHT.max(wrapped(ui.painter(), label, 14.0, width - 10.0, Align::Center).size().y + 4.0);
    let response = ui.allocate_response(vec2(width, height), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, ui.is_enabled(), label));
    let colours = match (is_primary, response.hovered()) {
        (true, is_hovered) => [if is_hovered { GOLD_LIGHT } else { GOLD }, INK, GOLD_DEEP],
        (false, is_hovered) => [if is_hovered { MIST } else { BUTTON }, NAVY, BUTTON_SIDE],
    };
    paint_button(ui, &response, label, None, colours);
    if response.has_focus() {
        ui.painter().rect_stroke(response.rect, 9.0, (2.5, NAVY), StrokeKind::Inside);
    }
    response.on_hover_cursor(CursorIcon::PointingHand)
}

/// A line to type in. `[name, hint]` are for screen readers and for an empty field.
pub fn field(ui: &mut Ui, text: &mut String, [name, hint]: [String; 2], max_chars: usize, width: f32) -> Response {
    let edit =
        TextEdit::singleline(text).char_limit(max_chars).hint_text(dialog::hint(hint)).align(Align2::LEFT_CENTER);
    ui.visuals_mut().weak_text_color = Some(GREY);
    ui.add_sized(vec2(width, BUTTON_HEIGHT), edit.margin(vec2(10.0, 4.0))).accessible_name(name)
}
