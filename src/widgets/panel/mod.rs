//! The blue status panel. It is filled from both ends towards the middle.

use egui::accesskit::{Live, Role};
use egui::text::LayoutJob;
use egui::{
    Align, Align2, Color32, CursorIcon, FontId, Frame, Id, Panel, Rect, Response, Sense, StrokeKind, TextFormat, Ui,
    UiBuilder, WidgetInfo, pos2, vec2,
};

use crate::widgets::bulb::paint_bulb;
use crate::widgets::fitted_text::{fitted, paint_fitted};
use crate::widgets::icon::Icon;
use crate::widgets::palette::*;
use crate::widgets::shading::downward_gradient;

const WIDTH: f32 = 284.0;
/// The width of a panel that holds a list.
const WIDE: f32 = 352.0;
pub const GAP: f32 = 8.0;
const SEAT_HEIGHT: f32 = 96.0;
const CLOCK_NOTE_HEIGHT: f32 = 15.0;
const SHORT_SEAT_HEIGHT: f32 = 52.0;
const BUTTON_HEIGHT: f32 = 36.0;

/// The part of the panel that is still free.
pub struct PanelColumn<'a> {
    pub ui: &'a mut Ui,
    free: Rect,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum End {
    Top,
    Bottom,
}

/// A player's place, with the lamp.
pub struct Seat {
    pub id: Id,
    pub name: String,
    /// What the player is doing, if anything.
    pub state: String,
    /// The time left, or nothing.
    pub clock: String,
    /// What comes with the time, such as an increment. A short seat has no room for it.
    pub clock_note: String,
    pub is_clock_low: bool,
    pub lit: bool,
    pub lamp_label: String,
}

/// A button, and the command that it gives.
pub struct PanelButton<C> {
    pub command: C,
    label: String,
    icon: Option<Icon>,
    enabled: bool,
    primary: bool,
    ticked: Option<bool>,
}

impl<C> PanelButton<C> {
    pub fn new(command: C, label: String, icon: impl Into<Option<Icon>>) -> Self {
        Self { command, label, icon: icon.into(), enabled: true, primary: false, ticked: None }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    /// Makes the button one of a row of alternatives, of which the one in force has a tick.
    pub fn ticked(self, ticked: bool) -> Self {
        Self { icon: ticked.then_some(Icon::Tick), ticked: Some(ticked), ..self }
    }

    /// Marks the button as the natural thing to do next.
    pub fn primary(self) -> Self {
        Self { primary: true, ..self }
    }
}

pub fn show<R>(ui: &mut Ui, fill: impl FnOnce(PanelColumn) -> R) -> R {
    show_with_width(ui, WIDTH, fill)
}

pub fn show_wide<R>(ui: &mut Ui, fill: impl FnOnce(PanelColumn) -> R) -> R {
    show_with_width(ui, WIDE, fill)
}

fn show_with_width<R>(ui: &mut Ui, width: f32, fill: impl FnOnce(PanelColumn) -> R) -> R {
    let panel = Panel::right("status").exact_size(width).resizable(false).show_separator_line(false);
    let shown = panel.frame(Frame::NONE).show(ui, |ui| {
        let rect = ui.max_rect();
        ui.painter().add(downward_gradient(rect, BLUE, BLUE_DEEP));
        ui.painter().vline(rect.left() + 1.0, rect.y_range(), (2.0, NAVY));
        ui.expand_to_include_rect(rect);
        fill(PanelColumn { ui, free: rect.shrink(14.0) })
    });
    shown.inner
}

impl PanelColumn<'_> {
    pub fn take(&mut self, end: End, height: f32) -> Rect {
        let mut taken = self.free;
        match end {
            End::Top => {
                taken.max.y = taken.top() + height;
                self.free.min.y = taken.bottom() + GAP;
            }
            End::Bottom => {
                taken.min.y = taken.bottom() - height;
                self.free.max.y = taken.top() - GAP;
            }
        }
        taken
    }

    /// A sheet of paper, for ordinary widgets.
    pub fn card(&mut self, end: End, height: f32) -> Ui {
        let rect = self.take(end, height);
        self.ui.painter().rect_filled(rect, 9.0, PAPER);
        let mut card = self.ui.new_child(UiBuilder::new().max_rect(rect.shrink(5.0)));
        card.set_clip_rect(rect.shrink(2.0));
        card
    }

    pub fn free_height(&self) -> f32 {
        self.free.height()
    }

    /// Returns the place for the game to show what the player has left.
    pub fn seat(&mut self, end: End, seat: &Seat) -> Rect {
        let rect = self.take(end, SEAT_HEIGHT + if seat.clock_note.is_empty() { 0.0 } else { CLOCK_NOTE_HEIGHT });
        let lamp = self.lamp(rect, 88.0, seat);
        let line =
            |top: f32, height: f32| Rect::from_x_y_ranges(lamp.right() + 4.0..=rect.right() - 8.0, top..=top + height);
        self.line(line(rect.top() + 8.0, 26.0), Align2::LEFT_CENTER, &seat.name, 17.0, WHITE);
        let clock = line(rect.top() + 65.0, 24.0);
        let clock_width = fitted(self.ui, &seat.clock, 18.0, clock.width()).size().x;
        if seat.is_clock_low {
            self.ui.painter().rect_filled(
                clock.with_min_x(clock.right() - clock_width).expand2(vec2(4.0, 0.0)),
                6.0,
                RED,
            );
        }
        self.line(clock, Align2::RIGHT_CENTER, &seat.clock, 18.0, WHITE);
        self.line(line(rect.top() + 88.0, 16.0), Align2::RIGHT_CENTER, &seat.clock_note, 13.5, MIST);
        let state = line(rect.top() + 66.0, 22.0).with_max_x(clock.right() - clock_width - 6.0);
        self.line(state, Align2::LEFT_CENTER, &seat.state, 14.5, GOLD_LIGHT);
        line(rect.top() + 37.0, 26.0)
    }

    /// Adds one of several small seats, from the top. Its `clock` is set large, on the right.
    pub fn short_seat(&mut self, seat: &Seat) {
        let rect = self.take(End::Top, SHORT_SEAT_HEIGHT);
        let lamp = self.lamp(rect, 54.0, seat);
        let line = |top: f32| {
            Rect::from_x_y_ranges(lamp.right()..=rect.right() - 62.0, rect.top() + top..=rect.top() + top + 22.0)
        };
        self.line(line(if seat.state.is_empty() { 15.0 } else { 5.0 }), Align2::LEFT_CENTER, &seat.name, 16.0, WHITE);
        self.line(line(26.0), Align2::LEFT_CENTER, &seat.state, 14.0, GOLD_LIGHT);
        self.line(
            rect.shrink2(vec2(12.0, 0.0)).with_min_x(rect.right() - 62.0),
            Align2::RIGHT_CENTER,
            &seat.clock,
            19.0,
            WHITE,
        );
    }

    /// Paints a seat's card and its lamp, and returns the lamp's part of it.
    fn lamp(&self, rect: Rect, width: f32, seat: &Seat) -> Rect {
        let painter = self.ui.painter();
        let light = self.ui.ctx().animate_bool_with_time(seat.id, seat.lit, 0.15);
        painter.rect(rect, 14.0, NAVY, (1.5, GOLD.gamma_multiply(light)), StrokeKind::Inside);
        let lamp = rect.with_max_x(rect.left() + width);
        let scale = (rect.height() / SEAT_HEIGHT).min(1.0);
        paint_bulb(painter, lamp.center() - vec2(-2.0, 4.0) * scale, 19.5 * scale, light);
        describe(self.ui, lamp, seat.id.with("lamp"), Role::Image, &seat.lamp_label);
        lamp
    }

    /// A heading between two fine rules.
    pub fn heading(&mut self, text: &str) {
        let rect = self.take(End::Top, 40.0);
        self.line(rect, Align2::CENTER_CENTER, text, 18.0, WHITE);
        self.ui.painter().hline(rect.x_range().shrink(10.0), rect.bottom(), (1.0, WHITE.gamma_multiply(0.3)));
    }

    /// A compact heading, with a smaller line under it that may be empty.
    pub fn titles(&mut self, title: &str, subtitle: &str) {
        let (above, below) =
            self.take(End::Top, 38.0).split_top_bottom_at_fraction(if subtitle.is_empty() { 1.0 } else { 0.55 });
        self.line(above, Align2::CENTER_CENTER, title, 17.0, WHITE);
        self.line(below, Align2::CENTER_CENTER, subtitle, 13.5, GOLD_LIGHT);
    }

    /// A small line under the heading. An empty one takes no room.
    pub fn note(&mut self, text: &str) {
        if !text.is_empty() {
            let rect = self.take(End::Top, 14.0);
            self.line(rect, Align2::CENTER_CENTER, text, 13.5, MIST);
        }
    }

    /// Rows of buttons at the bottom of what is free.
    pub fn buttons<C>(&mut self, mut rows: Vec<Vec<PanelButton<C>>>) -> Option<C> {
        rows.retain(|row| !row.is_empty());
        let block = self.take(End::Bottom, rows.len() as f32 * (BUTTON_HEIGHT + GAP) - GAP + 4.0);
        let mut chosen = None;
        for (row, down) in rows.into_iter().zip(0_u8..) {
            let size = vec2((block.width() + GAP) / row.len() as f32 - GAP, BUTTON_HEIGHT);
            for (choice, across) in row.into_iter().zip(0_u8..) {
                let corner = block.min + vec2(across.into(), down.into()) * (size + vec2(GAP, GAP));
                if self.button(Rect::from_min_size(corner, size), &choice).clicked() {
                    chosen = Some(choice.command);
                    self.ui.ctx().request_repaint();
                }
            }
        }
        chosen
    }

    /// Fills what is left, in smaller type if it must. Screen readers speak it when it changes.
    pub fn message(self, headline: &str, body: &str) {
        let layout = |scale: f32| {
            let mut job = LayoutJob { halign: Align::Center, ..LayoutJob::default() };
            job.wrap.max_width = self.free.width() - 8.0;
            let parts =
                [(headline, 24.0, GOLD_LIGHT), (body, 15.0, WHITE)].into_iter().filter(|part| !part.0.is_empty());
            for (text, size, colour) in parts {
                let text = if job.is_empty() { text.into() } else { format!("\n{text}") };
                job.append(&text, 0.0, TextFormat::simple(FontId::proportional(size * scale), colour));
            }
            self.ui.painter().layout_job(job)
        };
        let fitting = [1.0, 0.93, 0.86, 0.8].into_iter().map(layout).find(|text| text.size().y <= self.free.height());
        let text = fitting.unwrap_or_else(|| layout(0.72));
        if !text.is_empty() {
            let id = describe(self.ui, self.free, Id::unique("message"), Role::Label, text.text()).id;
            self.ui.ctx().accesskit_node_builder(id, |node| node.set_live(Live::Polite));
            self.ui.painter().galley(self.free.center() - vec2(0.0, text.size().y / 2.0), text, WHITE);
        }
    }

    fn button<C>(&mut self, rect: Rect, choice: &PanelButton<C>) -> Response {
        let sense = if choice.enabled { Sense::click() } else { Sense::hover() };
        let response = self.ui.interact(rect, Id::unique(("choice", &choice.label)), sense);
        response.widget_info(|| WidgetInfo {
            selected: choice.ticked,
            ..WidgetInfo::labeled(Role::Button, choice.enabled, &choice.label)
        });
        let (fill, ink) = match (choice.enabled, choice.primary, response.hovered()) {
            (false, ..) => (WHITE.gamma_multiply(0.1), MIST.gamma_multiply(0.6)),
            _ if choice.ticked == Some(false) => (BLUE, WHITE),
            (true, true, hovered) => (if hovered { GOLD_LIGHT } else { GOLD }, INK),
            (true, false, hovered) => (if hovered { WHITE } else { BUTTON }, NAVY),
        };
        let painter = self.ui.painter();
        let sunk = choice.enabled && response.is_pointer_button_down_on();
        let face = rect.translate(vec2(0.0, if sunk { 2.0 } else { 0.0 }));
        if choice.enabled {
            painter.rect_filled(rect.translate(vec2(0.0, 2.5)), 9.0, NAVY);
        }
        painter.rect_filled(face, 9.0, fill);
        if response.has_focus() {
            painter.rect_stroke(face.expand(2.0), 11.0, (2.0, WHITE), StrokeKind::Outside);
        }
        let icon_room = choice.icon.map_or(0.0, |_| Icon::WIDTH + 6.0);
        let text = fitted(self.ui, &choice.label, 15.0, face.width() - icon_room - 10.0);
        let left = face.center().x - (text.size().x + icon_room) / 2.0;
        if let Some(icon) = choice.icon {
            icon.paint(painter, pos2(left + Icon::WIDTH / 2.0, face.center().y), ink);
        }
        painter.galley(pos2(left + icon_room, face.center().y - text.size().y / 2.0 - 0.5), text, ink);
        if choice.enabled { response.on_hover_cursor(CursorIcon::PointingHand) } else { response }
    }

    pub(in crate::widgets) fn line(&self, rect: Rect, align: Align2, text: &str, size: f32, colour: Color32) {
        if !text.is_empty() {
            paint_fitted(self.ui, rect, align, text, size, colour);
            describe(self.ui, rect, Id::unique(("line", rect.top() as i32)), Role::Label, text);
        }
    }
}

/// Tells screen readers about something that was painted.
pub fn describe(ui: &Ui, rect: Rect, id: Id, role: Role, label: &str) -> Response {
    let response = ui.interact(rect, id, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(role, true, label));
    response
}
