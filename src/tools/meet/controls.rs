//! Small controls that the meet's forms share.

use std::ops::RangeInclusive;

use egui::accesskit::Role;
use egui::{
    Align2, Button, Color32, CursorIcon, DragValue, Event, Key, Rect, Response, ScrollArea, Sense, StrokeKind,
    TextWrapMode, Ui, Vec2, WidgetInfo, vec2,
};
use shiziqi_play::meet::MAX_NAME_CHARS;

use crate::services::{Translator, say};
use crate::widgets::palette::{BUTTON, GOLD, INK, NAVY, PAPER_EDGE, WHITE};
use crate::widgets::{Icon, dialog, menus, page, paint_fitted, scroll};

pub const HEIGHT: f32 = 30.0;

/// A plain button that never wraps, for a row of them.
pub fn button(ui: &mut Ui, label: impl Into<String>) -> Response {
    ui.add(Button::new(label.into()).wrap_mode(TextWrapMode::Extend).min_size(vec2(0.0, HEIGHT)))
}

pub fn button_if(ui: &mut Ui, is_enabled: bool, label: impl Into<String>) -> Response {
    ui.add_enabled(is_enabled, Button::new(label.into()).wrap_mode(TextWrapMode::Extend).min_size(vec2(0.0, HEIGHT)))
}

/// One of several, of which the chosen one is lit.
pub fn choice(ui: &mut Ui, label: impl Into<String>, is_chosen: bool) -> Response {
    ui.add(Button::new(label.into()).selected(is_chosen).wrap_mode(TextWrapMode::Extend).min_size(vec2(0.0, HEIGHT)))
}

/// A row that wraps, with its controls close together.
pub fn row<R>(ui: &mut Ui, content: impl FnOnce(&mut Ui) -> R) -> R {
    let shown = ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(6.0);
        ui.spacing_mut().button_padding.x = 10.0;
        ui.style_mut().wrap_mode = Some(TextWrapMode::Extend);
        content(ui)
    });
    shown.inner
}

/// The ground of a button whose content the caller paints. `name` is for screen readers.
pub fn blank_button(ui: &mut Ui, rect: Rect, name: &str, is_lit: Option<bool>) -> Response {
    let response = ui.allocate_rect(rect, Sense::click());
    response
        .widget_info(|| WidgetInfo { selected: is_lit, ..WidgetInfo::labeled(Role::Button, ui.is_enabled(), name) });
    let fill = match (is_lit, response.hovered()) {
        (Some(true), _) => GOLD,
        (_, true) => BUTTON,
        (_, false) => WHITE,
    };
    let edge = if response.has_focus() { (2.0, NAVY) } else { (1.0, PAPER_EDGE) };
    ui.painter().rect(rect, 7, fill, edge, StrokeKind::Inside);
    response.on_hover_cursor(CursorIcon::PointingHand)
}

pub fn icon_button(ui: &mut Ui, icon: Icon, name: &str, is_enabled: bool) -> bool {
    let shown = ui.add_enabled_ui(is_enabled, |ui| {
        let (_, rect) = ui.allocate_space(Vec2::splat(HEIGHT));
        let response = blank_button(ui, rect, name, None).on_hover_text(name);
        icon.paint(ui.painter(), rect.center(), INK);
        response.clicked()
    });
    shown.inner
}

/// A number that is typed, dragged or stepped. Returns whether it changed.
pub fn number(
    ui: &mut Ui,
    label: &str,
    value: &mut usize,
    range: RangeInclusive<usize>,
    translator: &Translator,
) -> bool {
    number_in_steps(ui, label, value, range, 1, translator)
}

/// Its buttons go to the next multiple of `step`.
pub fn number_in_steps(
    ui: &mut Ui,
    label: &str,
    value: &mut usize,
    range: RangeInclusive<usize>,
    step: usize,
    translator: &Translator,
) -> bool {
    let before = *value;
    let (least, most) = range.clone().into_inner();
    row(ui, |ui| {
        if icon_button(ui, Icon::Minus, &say!(translator, "meet-less", what = label), before > least) {
            *value = ((before - 1) / step * step).max(least);
        }
        let field = DragValue::new(value).range(range).clamp_existing_to_range(false);
        ui.add_sized(vec2(52.0, HEIGHT), field.speed(0.05).update_while_editing(false)).accessible_name(label);
        if icon_button(ui, Icon::Plus, &say!(translator, "meet-more", what = label), before < most) {
            *value = ((before / step + 1) * step).min(most);
        }
        ui.label(label);
    });
    *value != before
}

/// A line to type in, under its name.
pub fn field(ui: &mut Ui, text: &mut String, [name, hint]: [String; 2]) -> Response {
    ui.label(&name);
    page::field(ui, text, [name, hint], MAX_NAME_CHARS, ui.available_width())
}

/// Paints a line in `rect`, and gives it to screen readers.
pub fn cell(ui: &mut Ui, rect: Rect, align: Align2, text: &str, colour: Color32) {
    paint_fitted(ui, rect, align, text, 15.0, colour);
    ui.allocate_rect(rect, Sense::hover()).widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
}

/// Cuts a row into cells. A width of 0 takes a share of what the others leave.
pub fn cells<const N: usize>(row: Rect, widths: [f32; N]) -> [Rect; N] {
    const GAP: f32 = 5.0;
    let shares = widths.iter().filter(|&&width| width == 0.0).count().max(1) as f32;
    let share = (row.width() - widths.iter().sum::<f32>() - GAP * (N - 1) as f32) / shares;
    let mut left = row.left();
    widths.map(|width| {
        let cell = row.with_min_x(left).with_max_x(left + if width == 0.0 { share } else { width });
        left = cell.right() + GAP;
        cell
    })
}

/// Takes a row of the width of `ui`, and fills it only if it is near the part that is in sight.
pub fn lazy_row(ui: &mut Ui, salt: usize, height: f32, content: impl FnOnce(&mut Ui, Rect)) -> Rect {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
    // Those just out of sight are there for the Tab key to reach.
    if ui.is_rect_visible(rect.expand(400.0)) {
        content(&mut ui.new_child(egui::UiBuilder::new().id_salt(salt).max_rect(rect)), rect);
    }
    rect
}

/// Scrolls sideways only if it must, since such an area swallows any request to scroll up or down.
pub fn at_least_as_wide_as(ui: &mut Ui, width: f32, salt: &str, content: impl FnOnce(&mut Ui)) {
    if ui.available_width() >= width {
        ui.push_id(salt, content);
        return;
    }
    scroll::show(ScrollArea::horizontal().id_salt(salt), ui, |ui| {
        ui.set_width(width);
        content(ui);
    });
}

/// The digit that was pressed in this frame. A key that is held down counts once, or it would fill a whole round.
pub fn digit_pressed(ui: &Ui) -> Option<usize> {
    const DIGITS: [Key; 9] =
        [Key::Num0, Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6, Key::Num7, Key::Num8];
    let digit = |event: &Event| match event {
        Event::Key { key, physical_key, pressed: true, repeat: false, modifiers }
            if !modifiers.command && !modifiers.alt =>
        {
            DIGITS.iter().position(|digit| digit == key || Some(*digit) == *physical_key)
        }
        _ => None,
    };
    ui.input(|input| input.events.iter().find_map(digit)).filter(|_| keys_are_live(ui))
}

/// Keys act on the list only while no menu, dialog or field has them.
pub fn keys_are_live(ui: &Ui) -> bool {
    menus::shortcuts_are_live(ui) && !ui.ctx().any_popup_open()
}

/// A form's two buttons. `yes` is a key. Enter in one of its fields is a yes too.
pub fn save_or_cancel(ui: &mut Ui, translator: &Translator, yes: &str, is_complete: bool) -> Option<bool> {
    // A field lets go of the focus when Enter is pressed in it, and a button keeps it.
    let is_entered = ui.memory(|memory| memory.focused().is_none())
        && ui.input_mut(|input| input.consume_key(egui::Modifiers::NONE, Key::Enter));
    dialog::footer(ui, |ui| {
        let no = dialog::button(ui, &translator.text("cancel"), false);
        let button = Button::new(translator.text(yes)).fill(GOLD).min_size(vec2(72.0, 38.0)).corner_radius(9);
        let yes = ui.add_enabled(is_complete, button.wrap_mode(TextWrapMode::Extend)).clicked()
            || (is_entered && is_complete);
        (yes || no).then_some(yes)
    })
}
