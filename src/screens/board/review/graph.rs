//! The strip under the board: who was winning at each move.

use egui::accesskit::Role;
use egui::{Align2, CursorIcon, FontId, Frame, Panel, Rect, Sense, Shape, Stroke, Ui, WidgetInfo, pos2, vec2};

use crate::services::Translator;
use crate::widgets::palette::{BLUE, EARTH, GROUND_EDGE, PAPER, RED, WHITE};
use crate::widgets::{SideColour, room};

const HEIGHT: f32 = 104.0;
const LEGEND_WIDTH: f32 = 76.0;

/// One position of the game.
pub struct GraphPoint {
    /// From -1, where the second colour has won, to 1.
    pub lead: f32,
    /// Whether the move made from here was a mistake.
    pub mistake: bool,
}

/// Returns the ply that was clicked or dragged to. `middle` is the key of the word for no lead.
pub fn show(
    ui: &mut Ui,
    points: &[GraphPoint],
    current: usize,
    colours: [SideColour; 2],
    middle: &str,
    translator: &Translator,
) -> Option<usize> {
    let has_legend = !room::is_short(ui);
    let (height, legend_width) = if has_legend { (HEIGHT, LEGEND_WIDTH) } else { (HEIGHT / 2.0, 0.0) };
    let panel =
        Panel::bottom("graph").exact_size(height).resizable(false).frame(Frame::NONE.fill(PAPER).inner_margin(8));
    let shown = panel.show(ui, |ui| {
        let (whole, _) = ui.allocate_exact_size(ui.available_size(), Sense::hover());
        let plot = Rect::from_min_max(whole.min + vec2(legend_width, 12.0), whole.max);
        let [first, second] = colours.map(|colour| translator.text_for_side("graph-side", colour));
        let legend =
            [(first, plot.top() + 10.0), (translator.text(middle), plot.center().y), (second, plot.bottom() - 10.0)];
        for (text, y) in legend.into_iter().filter(|_| has_legend) {
            ui.painter().text(
                pos2(plot.left() - 6.0, y),
                Align2::RIGHT_CENTER,
                text,
                FontId::proportional(13.0),
                EARTH,
            );
        }
        paint(ui, plot, points, current, colours);

        let response = ui.interact(plot.expand2(vec2(0.0, 12.0)), egui::Id::unique("plot"), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, translator.text("graph")));
        let pointer = response.on_hover_cursor(CursorIcon::PointingHand).interact_pointer_pos()?;
        Some(((pointer.x - plot.left()) / plot.width() * points.len() as f32) as usize)
    });
    shown.inner
}

fn paint(ui: &Ui, plot: Rect, points: &[GraphPoint], current: usize, colours: [SideColour; 2]) {
    let painter = ui.painter();
    let width = plot.width() / points.len() as f32;
    let middle = plot.center().y;
    painter.rect_filled(plot, 4.0, GROUND_EDGE);
    let centre = |ply: usize| plot.left() + (ply as f32 + 0.5) * width;
    for (ply, point) in points.iter().enumerate() {
        let x = centre(ply);
        let height = point.lead;
        // They overlap a little, so that a run of them is one shape with no seams.
        let reach = width / 2.0 + 0.5;
        let top = middle - height * (plot.height() / 2.0 - 2.0);
        let bar = Rect::from_two_pos(pos2(x - reach, middle), pos2(x + reach, top));
        painter.rect_filled(bar.intersect(plot), 0.0, colours[usize::from(height <= 0.0)].colour);
        if point.mistake {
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
