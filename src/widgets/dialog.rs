//! Dialogs over the game.

use egui::{
    Align, Button, Color32, Context, Frame, Id, Layout, Modal, Response, RichText, ScrollArea, TextWrapMode, Ui, Vec2,
    vec2,
};

use super::palette::{BLUE_DEEP, GOLD, GREY, NAVY};
use super::paragraph::Paragraph;
use super::{room, scroll};

const BUTTON_HEIGHT: f32 = 38.0;

/// A choice between going ahead and not.
pub struct Question {
    title: String,
    body: String,
    yes: String,
    no: String,
    /// The answer that Enter gives.
    default: bool,
}

impl From<[String; 4]> for Question {
    fn from([title, body, yes, no]: [String; 4]) -> Self {
        Self { title, body, yes, no, default: true }
    }
}

impl Question {
    /// For a yes that a key pressed from habit must not give.
    pub fn defaulting_to_no(self) -> Self {
        Self { default: false, ..self }
    }

    /// The answer, once there is one. Escape, or a click outside, is a no.
    pub fn ask(&self, ctx: &Context) -> Option<bool> {
        let (answer, dismissed) = modal(ctx, &self.title, 380.0, |ui| {
            ui.add(Paragraph::new(&self.body));
            footer(ui, |ui| {
                let no = button(ui, &self.no, !self.default);
                let yes = button(ui, &self.yes, self.default);
                (yes || no).then_some(yes)
            })
        });
        answer.or(dismissed.then_some(false))
    }
}

/// Whether any dialog is open.
pub fn is_open(ctx: &Context) -> bool {
    ctx.memory(|memory| memory.top_modal_layer().is_some())
}

/// One sentence, with a button that closes it. Returns whether it stays open.
pub fn message(ctx: &Context, title: &str, sentence: &str, close: &str) -> bool {
    let (closed, dismissed) = modal(ctx, title, 440.0, |ui| {
        ui.add(Paragraph::new(sentence));
        footer(ui, |ui| button(ui, close, true))
    });
    !closed && !dismissed
}

/// The frame of every dialog. Returns what `content` gives, and whether the player dismissed the dialog.
pub fn modal<R>(ctx: &Context, title: &str, width: f32, content: impl FnOnce(&mut Ui) -> R) -> (R, bool) {
    let margin: i8 = if room::is_short(ctx) { 12 } else { 20 };
    let frame = Frame::window(&ctx.global_style()).inner_margin(margin);
    let room = ctx.content_rect().size() - Vec2::splat(2.0 * f32::from(margin) + 14.0);
    let backdrop = Color32::from_rgba_unmultiplied(30, 14, 0, 105);
    let shown = Modal::new(Id::unique(("dialog", title))).frame(frame).backdrop_color(backdrop).show(ctx, |ui| {
        ui.set_width(width.min(room.x - 6.0));
        scroll::show(ScrollArea::vertical().max_height(room.y).min_scrolled_height(room.y), ui, |ui| {
            scroll::read_page_keys(ui);
            ui.add(Paragraph::new(title).size(if room::is_short(ctx) { 19.0 } else { 22.0 }).colour(BLUE_DEEP));
            ui.add_space(2.0);
            content(ui)
        })
    });
    let dismissed = shown.should_close();
    (shown.inner, dismissed)
}

/// Sentences beside the board, with a button that dismisses them. Returns whether it was clicked.
pub fn strip(ui: &mut Ui, sentences: &[String], dismiss: &str, max_height: f32) -> bool {
    let show_text = |ui: &mut Ui| {
        let area = ScrollArea::vertical().max_height(max_height).min_scrolled_height(max_height);
        area.auto_shrink([false, true]).show(ui, |ui| {
            for sentence in sentences {
                ui.add(Paragraph::new(sentence).size(14.0));
            }
        });
    };
    if room::is_narrow(ui) {
        show_text(ui);
        return ui.button(dismiss).clicked();
    }
    let row = ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
        let is_dismissed = ui.button(dismiss).clicked();
        ui.vertical(show_text);
        is_dismissed
    });
    row.inner
}

/// What an empty field shows, paler than anything typed.
pub fn hint(text: String) -> RichText {
    RichText::new(text).color(GREY)
}

/// A row of buttons, from the right.
pub fn footer<R>(ui: &mut Ui, buttons: impl FnOnce(&mut Ui) -> R) -> R {
    ui.add_space(8.0);
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), BUTTON_HEIGHT),
        Layout::right_to_left(Align::Min).with_main_wrap(true),
        buttons,
    )
    .inner
}

/// The primary button takes the focus if nothing else in the dialog has it, so that Enter presses it.
pub fn button(ui: &mut Ui, label: &str, primary: bool) -> bool {
    let button =
        Button::new(label).wrap_mode(TextWrapMode::Extend).min_size(vec2(72.0, BUTTON_HEIGHT)).corner_radius(9);
    let response = ui.add(if primary { button.fill(GOLD) } else { button });
    if primary {
        focus_first(ui, &response);
    }
    if response.has_focus() {
        ui.painter().rect_stroke(response.rect, 9, (2.0, NAVY), egui::StrokeKind::Inside);
    }
    response.clicked()
}

/// Gives a widget the focus, unless something else in its dialog has it or a list is open.
pub fn focus_first(ui: &Ui, widget: &Response) {
    let focus = ui.memory(|memory| memory.focused()).and_then(|id| ui.ctx().read_response(id));
    let in_front = ui.memory(|memory| memory.top_modal_layer()) == Some(ui.layer_id()) && !ui.ctx().any_popup_open();
    if in_front && focus.is_none_or(|focus| focus.layer_id != ui.layer_id()) {
        widget.request_focus();
    }
}
