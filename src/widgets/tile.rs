//! The cards of a page that can be clicked: a picture, a title and a few lines.

use std::sync::Arc;

use egui::accesskit::Role;
use egui::{Align, Color32, CursorIcon, Galley, Rect, Response, Sense, StrokeKind, Ui, Vec2, WidgetInfo, pos2, vec2};

use super::icon::Icon;
use super::page::{CORNER, GAP, SHADOW};
use super::palette::*;
use super::paragraph::wrapped;

const PADDING: f32 = 9.0;
const TITLE_SIZE: f32 = 16.0;

pub struct Tile {
    /// The width and height of its picture.
    pub side: f32,
    pub title: String,
    pub lines: Vec<(String, Color32)>,
    /// Whether it is the chosen one of several alternatives.
    pub is_chosen: Option<bool>,
}

impl Tile {
    pub fn new(side: f32, title: String) -> Self {
        Self { side, title, lines: Vec::new(), is_chosen: None }
    }

    /// An empty line is left out.
    pub fn line(mut self, text: String, colour: Color32) -> Self {
        self.lines.extend((!text.is_empty()).then_some((text, colour)));
        self
    }

    pub fn chosen(self, is_chosen: bool) -> Self {
        Self { is_chosen: Some(is_chosen), ..self }
    }

    fn layout(&self, ui: &Ui, width: f32) -> Vec<(Arc<Galley>, Color32)> {
        let width = width - self.side - 3.0 * PADDING - 3.0;
        let is_wrapped = wrapped(ui.painter(), &self.title, TITLE_SIZE, width, Align::Min).rows.len() > 1;
        // A name in English and Chinese breaks between the two, and not within the Chinese.
        let names =
            self.title.rsplit_once(' ').filter(|(one, other)| is_wrapped && one.is_ascii() && !other.is_ascii());
        let title = names.map_or(self.title.clone(), |(english, chinese)| format!("{english}\n{chinese}"));
        let title = (title.as_str(), TITLE_SIZE, BLUE_DEEP);
        let lines = self.lines.iter().map(|(text, colour)| (text.as_str(), 14.0, *colour));
        let layout = |(text, size, colour)| (wrapped(ui.painter(), text, size, width, Align::Min), colour);
        [title].into_iter().chain(lines).map(layout).collect()
    }

    fn height(&self, ui: &Ui, width: f32) -> f32 {
        self.layout(ui, width).iter().map(|(galley, _)| galley.size().y).sum::<f32>().max(self.side) + 2.0 * PADDING
    }

    /// Returns the response, and the place for the picture.
    fn show(&self, ui: &mut Ui, size: Vec2) -> (Response, Rect) {
        let (rect, response) = allocate(ui, size, &self.title, self.is_chosen);
        let details: Vec<&str> = self.lines.iter().map(|(text, _)| text.as_str()).collect();
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_description(details.join(" ")));
        let galleys = self.layout(ui, size.x);
        let mut top = rect.center().y - galleys.iter().map(|(galley, _)| galley.size().y).sum::<f32>() / 2.0;
        for (galley, colour) in galleys {
            let corner = pos2(rect.left() + self.side + 2.0 * PADDING + 2.0, top);
            top += galley.size().y;
            ui.painter().galley(corner, galley, colour);
        }
        (
            response,
            Rect::from_center_size(rect.left_center() + vec2(PADDING + self.side / 2.0, 0.0), Vec2::splat(self.side)),
        )
    }
}

/// Adds an empty tile. The chosen one has a tick as well as a colour.
pub fn allocate(ui: &mut Ui, size: Vec2, name: &str, is_chosen: Option<bool>) -> (Rect, Response) {
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    response
        .widget_info(|| WidgetInfo { selected: is_chosen, ..WidgetInfo::labeled(Role::Button, ui.is_enabled(), name) });
    let edge = match is_chosen {
        Some(true) => (2.5, BLUE),
        _ if response.hovered() => (2.0, GOLD_DEEP),
        _ => (1.0, PAPER_EDGE.gamma_multiply(0.6)),
    };
    let painter = ui.painter();
    painter.add(SHADOW.as_shape(rect, CORNER));
    painter.rect(
        rect,
        CORNER,
        if response.hovered() || is_chosen == Some(true) { WHITE } else { PAPER },
        edge,
        StrokeKind::Inside,
    );
    if response.has_focus() {
        painter.rect_stroke(rect.expand(1.0), CORNER + 1, (3.5, INK), StrokeKind::Outside);
    }
    if is_chosen == Some(true) {
        let centre = rect.right_top() + vec2(-7.0, 7.0);
        painter.circle_filled(centre, 11.0, BLUE);
        Icon::Tick.paint(painter, centre, WHITE);
    }
    (rect, response.on_hover_cursor(CursorIcon::PointingHand))
}

/// How many tiles of at least `min_width` go side by side, and how wide each then is.
pub fn columns(ui: &Ui, min_width: f32) -> (usize, f32) {
    // The tick of the last tile in a row stands out past it.
    let room = ui.available_width() + GAP - 5.0;
    let count = (room / (min_width + GAP)).floor().max(1.0);
    (count as usize, (room / count - GAP).floor())
}

/// Shows `tiles` in rows, and has `paint` draw each one's picture. Returns the place of the one that was clicked.
pub fn grid(ui: &mut Ui, tiles: &[Tile], min_width: f32, paint: impl Fn(&Ui, usize, Rect)) -> Option<usize> {
    let (count, width) = columns(ui, min_width);
    let mut places = 0..;
    let mut clicked = None;
    for row in tiles.chunks(count) {
        let height = row.iter().map(|tile| tile.height(ui, width)).fold(0.0, f32::max);
        ui.horizontal(|ui| {
            for (tile, place) in row.iter().zip(&mut places) {
                let (response, picture) = tile.show(ui, vec2(width, height));
                if ui.is_rect_visible(picture) {
                    paint(ui, place, picture);
                }
                clicked = response.clicked().then_some(place).or(clicked);
            }
        });
    }
    clicked
}
