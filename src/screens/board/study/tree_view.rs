//! The tree beside the board. Only the rows in sight are drawn.

use egui::accesskit::Role;
use egui::{Align2, CursorIcon, Id, Rect, ScrollArea, Sense, Shape, Stroke, Ui, WidgetInfo, pos2, vec2};
use shiziqi_rules::{Annotation, NodeId, Sign};

use super::document::Document;
use super::tree_rows::{Cell, Folds, Row, rows};
use crate::screens::board::board_game::BoardGame;
use crate::services::Services;
use crate::widgets::fitted;
use crate::widgets::palette::{BLUE, BLUE_DEEP, EARTH, GOLD, GOLD_LIGHT, GREEN, INK, PAPER_EDGE, RED};

const ROW_HEIGHT: f32 = 23.0;
const INDENT: f32 = 12.0;
/// Deeper variations are indented no further, so that their moves still fit.
const MAX_INDENTS: usize = 6;

#[derive(Default)]
pub struct TreeView {
    folds: Folds,
    rows: Vec<Row>,
    /// What the rows were made from: the revisions of the moves and the folds, and a move's name in the notation.
    made_from: Option<(u64, u64, String)>,
    /// The node and the revision that were last scrolled to.
    followed: Option<(NodeId, u64)>,
}

impl TreeView {
    /// Fills `ui`, and returns the node that was clicked.
    pub fn show<G: BoardGame>(&mut self, ui: &mut Ui, document: &Document<G>, services: &Services) -> Option<NodeId> {
        let place = (document.node(), document.moves_revision);
        let has_moved = self.followed.replace(place) != Some(place);
        self.update_rows(document, has_moved, services);

        let mut chosen = None;
        let mut toggled = None;
        ui.spacing_mut().item_spacing.y = 0.0;
        ScrollArea::vertical().id_salt("tree").auto_shrink(false).animated(false).show_rows(
            ui,
            ROW_HEIGHT,
            self.rows.len() + 1,
            |ui, range| {
                if has_moved {
                    let is_shown = |row: &Row| row.cells.iter().flatten().any(|cell| cell.node == document.node());
                    let index = self.rows.iter().position(is_shown).map_or(0, |row| row + 1);
                    let top = ui.cursor().min + vec2(0.0, (index as f32 - range.start as f32) * ROW_HEIGHT);
                    // A row on each side stays in sight too.
                    ui.scroll_to_rect(
                        Rect::from_min_size(top, vec2(1.0, ROW_HEIGHT)).expand2(vec2(0.0, 2.0 * ROW_HEIGHT)),
                        None,
                    );
                }
                for index in range {
                    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT));
                    match index.checked_sub(1).map(|index| &self.rows[index]) {
                        Some(row) => {
                            toggled = show_fold(ui, rect, row, services).or(toggled);
                            chosen = show_moves(ui, rect, row, document).or(chosen);
                        }
                        None => {
                            let label = services.translator.text("list-start");
                            chosen = show_node(ui, rect, NodeId::ROOT, &label, None, document)
                                .then_some(NodeId::ROOT)
                                .or(chosen);
                        }
                    }
                }
            },
        );
        if let Some((first, is_unfolded)) = toggled {
            self.folds.set(first, is_unfolded);
            ui.ctx().request_repaint();
        }
        chosen
    }

    fn update_rows<G: BoardGame>(&mut self, document: &Document<G>, has_moved: bool, services: &Services) {
        let moves = document.moves();
        if has_moved {
            let opens_a_variation =
                |&node: &NodeId| moves.parent(node).is_some_and(|parent| moves.first_child(parent) != Some(node));
            moves.ancestors(document.node()).filter(opens_a_variation).for_each(|first| self.folds.set(first, true));
        }
        let first_move = moves.first_child(NodeId::ROOT).and_then(|first| moves.value(first));
        let notation = first_move.map(|&action| document.tree().start.move_name(action, services)).unwrap_or_default();
        let made_from = Some((document.moves_revision, self.folds.revision, notation));
        if self.made_from != made_from {
            self.rows = rows(document.tree(), &self.folds, services);
            self.made_from = made_from;
        }
    }
}

fn indent(depth: usize) -> f32 {
    depth.min(MAX_INDENTS) as f32 * INDENT
}

/// Paints the lines that show a row's depth, and its variation's handle. Returns the fold that was asked for.
fn show_fold(ui: &Ui, rect: Rect, row: &Row, services: &Services) -> Option<(NodeId, bool)> {
    let x_of = |depth: usize| rect.left() + indent(depth) - INDENT / 2.0;
    for depth in 1..=row.depth.min(MAX_INDENTS) {
        ui.painter().vline(x_of(depth), rect.y_range(), (1.0, PAPER_EDGE));
    }
    let centre = pos2(x_of(row.depth), rect.center().y);
    let Some((first, is_unfolded)) = row.fold else {
        if row.is_first {
            ui.painter().circle_filled(centre, 2.5, BLUE_DEEP);
        }
        return None;
    };
    let corners =
        if is_unfolded { [(-5.0, -3.0), (5.0, -3.0), (0.0, 5.0)] } else { [(-3.0, -5.0), (5.0, 0.0), (-3.0, 5.0)] };
    ui.painter().add(Shape::convex_polygon(
        corners.map(|corner| centre + corner.into()).into(),
        BLUE_DEEP,
        Stroke::NONE,
    ));
    let handle = rect.with_max_x(centre.x + INDENT / 2.0);
    let response =
        ui.interact(handle, Id::unique(("fold", first)), Sense::CLICK).on_hover_cursor(CursorIcon::PointingHand);
    let name = || services.translator.text(if is_unfolded { "study-fold" } else { "study-unfold" });
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name()));
    response.clicked().then_some((first, !is_unfolded))
}

fn show_moves<G: BoardGame>(ui: &Ui, rect: Rect, row: &Row, document: &Document<G>) -> Option<NodeId> {
    let left = rect.left() + indent(row.depth);
    let width = (rect.right() - left) / 2.0;
    let mut chosen = None;
    let mut last_number = None;
    for (cell, column) in row.cells.iter().zip([0.0, 1.0]) {
        let place = Rect::from_min_size(pos2(left + column * width, rect.top()), vec2(width, ROW_HEIGHT));
        let Some(cell) = cell else {
            if column == 0.0 {
                let dots = fitted(ui, "...", 14.0, width);
                ui.painter().galley(place.left_center() + vec2(18.0, -dots.size().y / 2.0), dots, EARTH);
            }
            continue;
        };
        // A reply shares its round's number.
        let is_numbered = std::mem::replace(&mut last_number, cell.number) != cell.number;
        let label = if is_numbered { numbered_name(cell) } else { cell.name.clone() };
        if show_node(ui, place, cell.node, &label, Some((cell, row.depth)), document) {
            chosen = Some(cell.node);
        }
    }
    chosen
}

fn numbered_name(Cell { number, name, .. }: &Cell) -> String {
    number.map_or_else(|| name.clone(), |number| format!("{number}. {name}"))
}

/// Returns whether it was clicked. `made` is the move with its row's depth, unless the node is the root.
fn show_node<G: BoardGame>(
    ui: &Ui,
    rect: Rect,
    node: NodeId,
    label: &str,
    made: Option<(&Cell, usize)>,
    document: &Document<G>,
) -> bool {
    let Annotation { comment, sign, marks, .. } = document.moves().annotation(node);
    let is_shown = node == document.node();
    let sign_text = sign.map(|sign| sign.to_string()).unwrap_or_default();
    let response =
        ui.interact(rect, Id::unique(("node", node)), Sense::CLICK).on_hover_cursor(CursorIcon::PointingHand);
    let spoken = || made.map_or(label.into(), |(cell, _)| numbered_name(cell) + &sign_text);
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_shown, spoken()));

    let painter = ui.painter();
    if is_shown {
        painter.rect(rect.shrink(0.5), 6.0, GOLD, (1.2, INK), egui::StrokeKind::Inside);
    } else if response.hovered() {
        painter.rect_filled(rect.shrink(0.5), 6.0, GOLD_LIGHT);
    }
    if let Some((cell, _)) = made {
        painter.circle(rect.left_center() + vec2(9.0, 0.0), 4.0, cell.colour.colour, (1.0, INK));
    }
    let has_a_note = !comment.trim().is_empty() || !marks.is_empty();
    let sign_galley = fitted(ui, &sign_text, 14.0, rect.width());
    let mut place = rect.with_min_x(rect.left() + 17.0);
    let text = fitted(ui, label, 14.0, place.width() - sign_galley.size().x - if has_a_note { 13.0 } else { 2.0 });
    let ink = if made.is_some_and(|(_, depth)| depth > 0) && !is_shown { BLUE_DEEP } else { INK };
    for (galley, colour) in [(text, ink), (sign_galley, if sign.is_some_and(Sign::is_bad) { RED } else { GREEN })] {
        let width = galley.size().x;
        painter.galley(Align2::LEFT_CENTER.align_size_within_rect(galley.size(), place).min, galley, colour);
        place.min.x += width;
    }
    if has_a_note {
        for (down, length) in [(-3.0, 7.0), (0.0, 7.0), (3.0, 4.0)] {
            painter.hline(place.left() + 4.0..=place.left() + 4.0 + length, place.center().y + down, (1.3, BLUE));
        }
    }
    response.clicked()
}
