//! The strip under the board: how the position stands, and the analyser's best lines.

use egui::accesskit::Role;
use egui::{
    Align, Align2, Button, CursorIcon, Frame, Id, Layout, Margin, Panel, Rect, RichText, Sense, Ui, UiBuilder,
    WidgetInfo, pos2, vec2,
};

use super::command::Command;
use super::settings::LINE_COUNTS;
use crate::screens::board::analysis::{Lead, Line, Worth, verdicts};
use crate::screens::board::board_game::BoardGame;
use crate::services::{Services, Translator};
use crate::widgets::palette::{EARTH, GOLD, GOLD_LIGHT, INK, PAPER, WHITE};
use crate::widgets::panel::describe;
use crate::widgets::{Icon, Paragraph, fitted, paint_fitted, room, wrapped};

const HEADING_HEIGHT: f32 = 40.0;
const MESSAGE_SIZE: f32 = 13.0;
const ROW_HEIGHT: f32 = 23.0;
const CHOICES_WIDTH: f32 = 126.0;
const SCORE_WIDTH: f32 = 50.0;
const DEPTH_WIDTH: f32 = 44.0;
const ADD_WIDTH: f32 = 26.0;

pub struct Strip<'a, G: BoardGame> {
    /// The position that the lines start from.
    pub game: &'a G,
    pub lines: &'a [Line<G::Action>],
    /// How many the player has asked for, of those that there is room for.
    pub count: usize,
    /// The rank of the line that is on the board, and how many of its moves have been made.
    pub previewed: Option<(usize, usize)>,
    pub message: String,
}

impl<G: BoardGame> Strip<'_, G> {
    pub fn show(&self, ui: &mut Ui, services: &Services) -> Option<Command> {
        let frame = Frame::NONE.fill(PAPER).inner_margin(Margin::symmetric(8, 4));
        // A forced win has its row even while the analysis is off.
        let wanted = self.count.max(self.previewed.map_or(0, |_| 1));
        let rows = if self.game.is_blank() { 0 } else { wanted };
        let width = ui.available_width() - 16.0 - CHOICES_WIDTH;
        let heading_height =
            wrapped(ui.painter(), &self.message, MESSAGE_SIZE, width, Align::Min).size().y.max(HEADING_HEIGHT);
        let height = heading_height + rows as f32 * ROW_HEIGHT + 10.0;
        let shown = Panel::bottom("lines").exact_size(height).resizable(false).frame(frame).show(ui, |ui| {
            let whole = ui.max_rect();
            ui.expand_to_include_rect(whole);
            let mut chosen =
                self.show_heading(ui, whole.with_max_y(whole.top() + heading_height), &services.translator);
            for (rank, line) in self.lines.iter().take(wanted).enumerate() {
                let top = whole.top() + heading_height + rank as f32 * ROW_HEIGHT;
                let rect = Rect::from_x_y_ranges(whole.x_range(), top..=top + ROW_HEIGHT);
                chosen = self.show_line(ui, rect, rank, line, services).or(chosen);
            }
            chosen
        });
        shown.inner
    }

    fn show_heading(&self, ui: &mut Ui, rect: Rect, translator: &Translator) -> Option<Command> {
        let (message, choices) = rect.split_left_right_at_x(rect.right() - CHOICES_WIDTH);
        let mut left = ui.new_child(UiBuilder::new().max_rect(message).layout(Layout::left_to_right(Align::Center)));
        let label = left.add(Paragraph::new(&self.message).size(MESSAGE_SIZE));
        ui.ctx().accesskit_node_builder(label.id, |node| node.set_live(egui::accesskit::Live::Polite));

        let mut right = ui.new_child(UiBuilder::new().max_rect(choices).layout(Layout::right_to_left(Align::Center)));
        right.spacing_mut().item_spacing.x = 2.0;
        right.spacing_mut().button_padding = vec2(7.0, 2.0);
        let mut chosen = None;
        // The shortest windows have room for one line, so there the fewest stands for it.
        let (choices, most) =
            if room::is_very_short(ui) { (&LINE_COUNTS[..2], 1) } else { (&LINE_COUNTS[..], usize::MAX) };
        for &stored in choices.iter().rev() {
            let count = stored.min(most);
            let text = if count == 0 { translator.text("lines-off") } else { count.to_string() };
            let name = translator.format("lines-count", [("count", count.into())]);
            let button = right.add(Button::new(RichText::new(text).size(13.5)).selected(count == self.count));
            if button.accessible_name(&name).on_hover_text(name).clicked() {
                chosen = Some(Command::ShowLines(stored));
            }
        }
        chosen
    }

    fn show_line(
        &self,
        ui: &Ui,
        rect: Rect,
        rank: usize,
        line: &Line<G::Action>,
        services: &Services,
    ) -> Option<Command> {
        let translator = &services.translator;
        let painter = ui.painter();
        let names = self.game.line_names(&line.moves, services);
        let (score, colour) = verdicts::score(line.worth, translator);
        let depth = match line.worth {
            Worth::Solved { is_exact: true, .. } | Worth::Lead(Lead { is_exact: true, .. }) => {
                translator.text("lines-exact")
            }
            Worth::Solved { .. } => "?".into(),
            Worth::Estimated { depth, .. } | Worth::Lead(Lead { depth, .. }) => {
                translator.format("lines-depth", [("depth", depth.into())])
            }
        };
        let badge = rect.with_max_x(rect.left() + SCORE_WIDTH).shrink2(vec2(0.0, 2.0));
        let depth_place = Rect::from_x_y_ranges(badge.right()..=badge.right() + DEPTH_WIDTH, rect.y_range());
        painter.rect_filled(badge, 9.0, colour);
        for (text, place, size, ink) in [(&score, badge, 13.0, WHITE), (&depth, depth_place, 11.5, EARTH)] {
            paint_fitted(ui, place.shrink2(vec2(1.5, 0.0)), Align2::CENTER_CENTER, text, size, ink);
        }
        let spoken = format!("{score}, {depth}: {}", names.join(" "));
        let tip = verdicts::standing(self.game, line.worth, translator);
        describe(ui, badge.union(depth_place), Id::unique(("line", rank)), Role::Label, &spoken)
            .on_hover_ui(Paragraph::tooltip(tip));

        let (moves_place, add_place) =
            rect.with_min_x(depth_place.right()).split_left_right_at_x(rect.right() - ADD_WIDTH);
        let previewed = self.previewed.filter(|&(previewed, _)| previewed == rank).map(|(_, made)| made);
        let clicked = show_moves(ui, moves_place, rank, &names, previewed, translator);

        let name = translator.format("lines-add", [("rank", (rank + 1).into())]);
        let add = ui
            .interact(add_place, Id::unique(("add line", rank)), Sense::click())
            .on_hover_cursor(CursorIcon::PointingHand);
        add.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
        let fill = if add.hovered() || add.has_focus() { GOLD } else { WHITE };
        painter.rect(add_place.shrink(1.5), 6.0, fill, (1.0, EARTH), egui::StrokeKind::Inside);
        Icon::Plus.paint(painter, add_place.center(), INK);
        add.on_hover_text(name).clicked().then_some(Command::AddLine(rank)).or(clicked)
    }
}

/// Shows as many moves as fit, always with the one that is `previewed`.
fn show_moves(
    ui: &Ui,
    rect: Rect,
    rank: usize,
    names: &[String],
    previewed: Option<usize>,
    translator: &Translator,
) -> Option<Command> {
    const PADDING: f32 = 4.0;
    let galleys: Vec<_> = names.iter().map(|name| fitted(ui, name, 13.5, rect.width())).collect();
    let width = |at: usize| galleys[at].size().x + 2.0 * PADDING;
    let last_wanted = previewed.map_or(0, |made| made.min(names.len().saturating_sub(1)));
    let first =
        (0..names.len()).find(|&first| (first..=last_wanted).map(width).sum::<f32>() <= rect.width()).unwrap_or(0);
    let mut left = rect.left();
    let mut chosen = None;
    for at in first..names.len() {
        let place = Rect::from_min_size(pos2(left, rect.top()), vec2(width(at), rect.height()));
        if place.right() > rect.right() {
            break;
        }
        let sense = if at == first { Sense::click() } else { Sense::CLICK };
        let response =
            ui.interact(place, Id::unique(("line move", rank, at)), sense).on_hover_cursor(CursorIcon::PointingHand);
        let spoken = || {
            translator.format(
                "lines-move",
                [("rank", (rank + 1).into()), ("number", (at + 1).into()), ("move", names[at].as_str().into())],
            )
        };
        response.widget_info(|| WidgetInfo::selected(Role::Button, true, previewed == Some(at + 1), spoken()));
        if previewed == Some(at + 1) {
            ui.painter().rect(place.shrink(1.0), 6.0, GOLD, (1.2, INK), egui::StrokeKind::Inside);
        } else if response.hovered() || response.has_focus() {
            ui.painter().rect_filled(place.shrink(1.0), 6.0, GOLD_LIGHT);
        }
        let corner = Align2::CENTER_CENTER.align_size_within_rect(galleys[at].size(), place).min;
        ui.painter().galley(corner, galleys[at].clone(), if at == 0 { INK } else { EARTH });
        chosen = response.clicked().then_some(Command::Preview(rank, at + 1)).or(chosen);
        left = place.right();
    }
    chosen
}
