//! The strip under the board: who was winning at each move.

use egui::accesskit::Role;
use egui::{Align2, CursorIcon, FontId, Frame, Panel, Rect, Sense, Shape, Stroke, Ui, WidgetInfo, pos2, vec2};
use shiziqi_rules::shiziqi::{Side, Value};

use crate::look::palette::{BLUE, EARTH, GROUND_EDGE, INK, PAPER, RED, WHITE};
use crate::shell::Words;

const HEIGHT: f32 = 104.0;
const LEGEND_WIDTH: f32 = 76.0;

/// One position of the game.
pub struct Moment {
    pub turn: Side,
    pub value: Option<Value>,
    /// Whether the move made from here changed the outcome.
    pub mistake: bool,
}

impl Moment {
    /// From -1, where White has won, to 1. A nearer end is further from the middle.
    fn height(&self) -> f32 {
        let Some(value @ (Value::Win(plies) | Value::Loss(plies))) = self.value else { return 0.0 };
        let for_black = f32::from(value.sign()) * if self.turn == Side::Black { 1.0 } else { -1.0 };
        for_black * (0.35 + 0.65 * (-f32::from(plies) / 30.0).exp())
    }
}

/// Returns the ply that was clicked or dragged to.
pub fn show(ui: &mut Ui, moments: &[Moment], current: usize, words: &Words) -> Option<usize> {
    let panel =
        Panel::bottom("graph").exact_size(HEIGHT).resizable(false).frame(Frame::NONE.fill(PAPER).inner_margin(8));
    let shown = panel.show(ui, |ui| {
        let (whole, _) = ui.allocate_exact_size(ui.available_size(), Sense::hover());
        let plot = Rect::from_min_max(whole.min + vec2(LEGEND_WIDTH, 12.0), whole.max);
        for (key, y) in
            [("graph-black", plot.top() + 10.0), ("graph-draw", plot.center().y), ("graph-white", plot.bottom() - 10.0)]
        {
            ui.painter().text(
                pos2(plot.left() - 6.0, y),
                Align2::RIGHT_CENTER,
                words.say(key),
                FontId::proportional(13.0),
                EARTH,
            );
        }
        paint(ui, plot, moments, current);

        let response = ui.interact(plot.expand2(vec2(0.0, 12.0)), egui::Id::unique("plot"), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, words.say("graph")));
        let pointer = response.on_hover_cursor(CursorIcon::PointingHand).interact_pointer_pos()?;
        Some(((pointer.x - plot.left()) / plot.width() * moments.len() as f32) as usize)
    });
    shown.inner
}

fn paint(ui: &Ui, plot: Rect, moments: &[Moment], current: usize) {
    let (painter, width, middle) = (ui.painter(), plot.width() / moments.len() as f32, plot.center().y);
    painter.rect_filled(plot, 4.0, GROUND_EDGE);
    let centre = |ply: usize| plot.left() + (ply as f32 + 0.5) * width;
    for (ply, moment) in moments.iter().enumerate() {
        let (x, height) = (centre(ply), moment.height());
        // They overlap a little, so that a run of them is one shape with no seams.
        let (reach, top) = (width / 2.0 + 0.5, middle - height * (plot.height() / 2.0 - 2.0));
        let bar = Rect::from_two_pos(pos2(x - reach, middle), pos2(x + reach, top));
        painter.rect_filled(bar.intersect(plot), 0.0, if height > 0.0 { INK } else { WHITE });
        if moment.mistake {
            let tip = pos2(x, plot.top() - 1.0);
            painter.add(Shape::convex_polygon(
                vec![tip, tip + vec2(-6.0, -10.0), tip + vec2(6.0, -10.0)],
                RED,
                Stroke::NONE,
            ));
        }
    }
    painter.hline(plot.x_range(), middle, (1.0, EARTH));
    painter.vline(centre(current), plot.y_range(), (2.5, BLUE));
    painter.circle(pos2(centre(current), middle), 4.5, BLUE, (1.5, WHITE));
}
