//! The panel is filled from both ends towards the middle, and scrolls if that is more than fits.

use egui::accesskit::{Live, Role};
use egui::{
    Align, Align2, Color32, Frame, Id, Panel, Rect, Response, ScrollArea, Sense, Ui, UiBuilder, WidgetInfo, vec2,
};

use crate::widgets::fitted_text::{fits, paint_fitted};
use crate::widgets::palette::*;
use crate::widgets::paragraph::wrapped;
use crate::widgets::shading::downward_gradient;
use crate::widgets::{room, scroll};

const WIDTH: f32 = 284.0;
/// The width of a panel that holds a list.
const WIDE: f32 = 352.0;
pub const GAP: f32 = 8.0;
/// Text shrinks to these parts of its size before the panel scrolls.
const SCALES: [f32; 3] = [1.0, 0.93, 0.86];

/// The part of the panel that is still free.
pub struct PanelColumn<'a> {
    pub ui: &'a mut Ui,
    free: Rect,
    pub(super) gap: f32,
    /// The height that would be left if the panel did not scroll. It may be negative.
    spare: &'a mut f32,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum End {
    Top,
    Bottom,
}

pub fn show<R>(ui: &mut Ui, fill: impl FnOnce(PanelColumn) -> R) -> R {
    show_with_width(ui, WIDTH.min(ui.ctx().content_rect().width() * 0.5), fill)
}

pub fn show_wide<R>(ui: &mut Ui, fill: impl FnOnce(PanelColumn) -> R) -> R {
    show_with_width(ui, WIDE.min(ui.ctx().content_rect().width() * 0.55), fill)
}

fn show_with_width<R>(ui: &mut Ui, width: f32, fill: impl FnOnce(PanelColumn) -> R) -> R {
    let panel = Panel::right("status").exact_size(width).resizable(false).show_separator_line(false);
    let shown = panel.frame(Frame::NONE).show(ui, |ui| {
        let rect = ui.max_rect();
        ui.painter().add(downward_gradient(rect, BLUE, BLUE_DEEP));
        ui.painter().vline(rect.left() + 1.0, rect.y_range(), (2.0, NAVY));
        ui.expand_to_include_rect(rect);
        let content_style = ui.style().clone();
        ui.spacing_mut().scroll.floating_allocated_width = 0.0;
        ui.spacing_mut().scroll.dormant_handle_opacity = 0.8;
        ui.visuals_mut().widgets.inactive.fg_stroke.color = GOLD;
        scroll::show(ScrollArea::vertical().id_salt("panel").auto_shrink(false), ui, |ui| {
            ui.set_style(content_style);
            fill_column(ui, rect, fill)
        })
    });
    shown.inner
}

/// What lies at the bottom is placed before the middle is known, so the height is the one that the last frame needed.
fn fill_column<R>(ui: &mut Ui, visible: Rect, fill: impl FnOnce(PanelColumn) -> R) -> R {
    let (margin, gap) = if room::is_short(ui) { (vec2(9.0, 5.0), 4.0) } else { (vec2(14.0, 14.0), GAP) };
    let id = Id::unique("panel overflow");
    let overflow: f32 = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    let whole = Rect::from_min_size(ui.max_rect().min, visible.size() + vec2(0.0, overflow));
    ui.expand_to_include_rect(whole);
    let mut spare = visible.height() - 2.0 * margin.y;
    let inner = fill(PanelColumn { ui, free: whole.shrink2(margin), gap, spare: &mut spare });
    let needed = (-spare - 0.5).max(0.0).ceil();
    if needed != overflow {
        ui.data_mut(|data| data.insert_temp(id, needed));
        ui.ctx().request_discard("the panel has changed its height");
        ui.ctx().request_repaint();
    }
    inner
}

impl PanelColumn<'_> {
    pub fn take(&mut self, end: End, height: f32) -> Rect {
        let mut taken = self.free;
        match end {
            End::Top => {
                taken.max.y = taken.top() + height;
                self.free.min.y = taken.bottom() + self.gap;
            }
            End::Bottom => {
                taken.min.y = taken.bottom() - height;
                self.free.max.y = taken.top() - self.gap;
            }
        }
        *self.spare -= height + self.gap;
        taken
    }

    /// Takes all that is left, which is at least `min_height`.
    pub fn take_rest(self, min_height: f32) -> Rect {
        *self.spare -= min_height;
        self.free.with_max_y(self.free.bottom().max(self.free.top() + min_height))
    }

    /// A sheet of paper, for ordinary widgets.
    pub fn card(&mut self, end: End, height: f32) -> Ui {
        let rect = self.take(end, height);
        self.ui.painter().rect_filled(rect, 9.0, PAPER);
        let mut card = self.ui.new_child(UiBuilder::new().max_rect(rect.shrink(5.0)));
        card.shrink_clip_rect(rect.shrink(2.0));
        card
    }

    /// A card that takes all that is left.
    pub fn last_card(&mut self, min_height: f32) -> Ui {
        let card = self.card(End::Top, self.spare_height().max(min_height));
        *self.spare += self.gap;
        card
    }

    /// What can still be taken before the panel scrolls.
    pub fn spare_height(&self) -> f32 {
        *self.spare
    }

    pub fn width(&self) -> f32 {
        self.free.width()
    }

    /// A heading over a fine rule.
    pub fn heading(&mut self, text: &str) {
        let rect = self.centred(text, 18.0, WHITE, if room::is_short(self.ui) { 26.0 } else { 40.0 });
        self.ui.painter().hline(rect.x_range().shrink(10.0), rect.bottom(), (1.0, WHITE.gamma_multiply(0.3)));
    }

    /// A compact heading, with a smaller line under it that may be empty.
    pub fn titles(&mut self, title: &str, subtitle: &str) {
        let gap = std::mem::replace(&mut self.gap, 0.0);
        self.centred(title, 17.0, WHITE, 21.0);
        self.gap = gap;
        if subtitle.is_empty() {
            self.take(End::Top, 0.0);
        } else {
            self.centred(subtitle, 13.5, GOLD_LIGHT, 17.0);
        }
    }

    /// A small line under the heading. An empty one takes no room.
    pub fn note(&mut self, text: &str) {
        if !text.is_empty() {
            self.centred(text, 13.5, MIST, 14.0);
        }
    }

    /// Fills what is left, in slightly smaller type if that saves scrolling. Screen readers speak it when it changes.
    pub fn message(self, headline: &str, body: &str) {
        let painter = self.ui.painter().clone();
        let headline_size = if room::is_very_short(self.ui) { 19.0 } else { 24.0 };
        let parts =
            [(headline, headline_size, GOLD_LIGHT), (body, 15.0, WHITE)].into_iter().filter(|part| !part.0.is_empty());
        let width = self.width() - 4.0;
        let mut galleys = Vec::new();
        let mut height = 0.0;
        for scale in SCALES {
            let layout = |(text, size, colour)| (wrapped(&painter, text, size * scale, width, Align::Center), colour);
            galleys = parts.clone().map(layout).collect();
            height = galleys.iter().map(|(galley, _)| galley.size().y).sum();
            if height <= self.spare_height() {
                break;
            }
        }
        if galleys.is_empty() {
            return;
        }
        let spoken: Vec<&str> = parts.map(|part| part.0).collect();
        announce(self.ui, self.free, &spoken.join("\n"));
        let mut top = self.take_rest(height).center() - vec2(0.0, height / 2.0);
        for (galley, colour) in galleys {
            let below = top + vec2(0.0, galley.size().y);
            painter.galley(top, galley, colour);
            top = below;
        }
    }

    /// Adds one line of `height` at the top, or more lines if the text needs them.
    fn centred(&mut self, text: &str, size: f32, colour: Color32, height: f32) -> Rect {
        if fits(self.ui, text, size, self.width()) {
            let rect = self.take(End::Top, height);
            self.line(rect, Align2::CENTER_CENTER, text, size, colour);
            return rect;
        }
        let galley = wrapped(self.ui.painter(), text, size * 0.93, self.width(), Align::Center);
        let rect = self.take(End::Top, galley.size().y);
        self.ui.painter().galley(rect.center_top(), galley, colour);
        describe(self.ui, rect, Id::unique(("lines", text)), Role::Label, text);
        rect
    }

    pub fn line(&self, rect: Rect, align: Align2, text: &str, size: f32, colour: Color32) {
        if !text.is_empty() {
            paint_fitted(self.ui, rect, align, text, size, colour);
            describe(self.ui, rect, Id::unique(("line", rect.top() as i32, text)), Role::Label, text);
        }
    }
}

/// Tells screen readers about something that was painted.
pub fn describe(ui: &Ui, rect: Rect, id: Id, role: Role, label: &str) -> Response {
    let response = ui.interact(rect, id, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(role, true, label));
    response
}

/// Gives screen readers the panel's message, which they speak when it changes. A new one is scrolled into sight.
pub fn announce(ui: &Ui, rect: Rect, text: &str) {
    let id = describe(ui, rect, Id::unique("message"), Role::Label, text).id;
    ui.ctx().accesskit_node_builder(id, |node| node.set_live(Live::Polite));
    let hash = Id::unique(text);
    if ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(id, hash), hash)) != hash {
        ui.scroll_to_rect(rect.with_max_y(rect.top() + 20.0), None);
    }
}
