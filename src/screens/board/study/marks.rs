//! Arrows, circles and letters on the board: drawing them with the mouse, and painting them.

use egui::accesskit::Role;
use egui::{Align2, Color32, CursorIcon, Id, PointerButton, Rect, Sense, Ui, Vec2};
use shiziqi_rules::{Mark, Spot};

use super::command::Tool;
use crate::services::Translator;
use crate::widgets::palette::{BLUE_DEEP, PAPER, VIOLET};
use crate::widgets::panel::describe;
use crate::widgets::{Grid, fitted};

/// The right button draws at any time, and the left one while a drawing tool is chosen.
#[derive(Default)]
pub struct MarkInput {
    /// The button that is down, and where it went down.
    pressed: Option<(PointerButton, Spot)>,
    /// Where an arrow starts, once that point has been clicked.
    arrow_start: Option<Spot>,
}

impl MarkInput {
    /// Reads the mouse over the board that has just been shown. Returns the marks, if they are to change.
    pub fn read(&mut self, ui: &Ui, grid: &Grid, board: Rect, tool: Tool, marks: &[Mark]) -> Option<Vec<Mark>> {
        if tool != Tool::Move {
            // It lies over the board's own points, which so take no click.
            ui.interact(board, Id::unique("drawing"), Sense::CLICK | Sense::DRAG)
                .on_hover_cursor(CursorIcon::Crosshair);
        }
        self.arrow_start = self.arrow_start.filter(|_| tool == Tool::Arrow);
        let pointed = ui.input(|input| input.pointer.latest_pos()).and_then(|place| grid.crossing_at(place));
        let pointed = pointed.filter(|_| ui.rect_contains_pointer(board));
        let buttons = [Some(PointerButton::Secondary), (tool != Tool::Move).then_some(PointerButton::Primary)];
        if let Some(button) =
            buttons.into_iter().flatten().find(|&button| ui.input(|input| input.pointer.button_pressed(button)))
        {
            self.pressed = pointed.map(|spot| (button, spot));
        }
        if let Some((from, to)) =
            self.pressed.map(|(_, from)| from).or(self.arrow_start).zip(pointed).filter(|(from, to)| from != to)
        {
            grid.paint_arrow(ui.painter(), [from, to].map(place), VIOLET.gamma_multiply(0.6));
        }

        let (button, from) =
            self.pressed.take_if(|(button, _)| !ui.input(|input| input.pointer.button_down(*button)))?;
        let to = pointed?;
        let mark = match tool {
            _ if from != to => Mark::Arrow(from, to),
            _ if button == PointerButton::Secondary => Mark::Circle(to),
            Tool::Move | Tool::Circle => Mark::Circle(to),
            Tool::Letter => letter_at(to, marks)?,
            Tool::Arrow => match self.arrow_start.replace(to) {
                Some(start) => {
                    self.arrow_start = None;
                    (start != to).then_some(Mark::Arrow(start, to))?
                }
                None => return None,
            },
        };
        // Drawing a mark again takes it away.
        let others = marks.iter().filter(|&other| *other != mark).cloned();
        Some(others.chain((!marks.contains(&mark)).then(|| mark.clone())).collect())
    }
}

/// The label on a point, or else the first letter that is not in use.
fn letter_at(spot: Spot, marks: &[Mark]) -> Option<Mark> {
    let existing = marks.iter().find(|mark| matches!(mark, Mark::Label(at, _) if *at == spot));
    let is_free = |letter: &String| !marks.iter().any(|mark| matches!(mark, Mark::Label(_, text) if text == letter));
    existing.cloned().or_else(|| Some(Mark::Label(spot, ('A'..='Z').map(String::from).find(is_free)?)))
}

fn place(spot: Spot) -> Vec2 {
    spot.map(f32::from).into()
}

/// A file may have marks that are off this board, and those are not painted.
pub fn paint(ui: &Ui, grid: &Grid, marks: &[Mark], translator: &Translator) {
    const MAX_MARKS: usize = 1_000;
    let painter = ui.painter();
    let is_on_board = |spot: &Spot| spot[0] < grid.size[0] && spot[1] < grid.size[1];
    let mut in_order: Vec<&Mark> = marks.iter().take(MAX_MARKS).collect();
    in_order.sort();
    for (index, mark) in in_order.into_iter().enumerate() {
        let (at, spoken) = match mark {
            Mark::Arrow(from, to) if is_on_board(from) && is_on_board(to) && from != to => {
                grid.paint_arrow(painter, [*from, *to].map(place), VIOLET);
                (to, translator.text("study-arrow"))
            }
            Mark::Circle(at) if is_on_board(at) => {
                let width = (grid.cell * 0.07).clamp(2.5, 5.0);
                for (width, colour) in [(width + 2.5, PAPER), (width, VIOLET)] {
                    painter.circle_stroke(grid.place(place(*at)), (grid.cell * 0.42).min(44.0), (width, colour));
                }
                (at, translator.text("study-circle"))
            }
            Mark::Label(at, text) if is_on_board(at) => {
                let text: String =
                    text.chars().take(12).map(|mark| if mark.is_control() { ' ' } else { mark }).collect();
                paint_label(ui, grid, *at, &text);
                (at, translator.format("study-label", [("text", text.into())]))
            }
            _ => continue,
        };
        describe(ui, grid.square(*at), Id::unique(("study mark", index)), Role::Label, &spoken);
    }
}

fn paint_label(ui: &Ui, grid: &Grid, at: Spot, text: &str) {
    let height = (grid.cell * 0.74).min(28.0);
    let size = height * if text.chars().count() > 1 { 0.62 } else { 0.8 };
    let galley = fitted(ui, text, size, (grid.cell * 1.3).max(40.0));
    let pill = Rect::from_center_size(grid.place(place(at)), egui::vec2((galley.size().x + 4.0).max(height), height));
    ui.painter().rect(pill, height / 2.0, PAPER, (1.2, VIOLET), egui::StrokeKind::Inside);
    ui.painter().galley(Align2::CENTER_CENTER.align_size_within_rect(galley.size(), pill).min, galley, VIOLET);
}

/// Shows where the tree's moves from here go, as a dot or a fine arrow for each. `ends` are a move's points.
pub fn paint_choices(ui: &Ui, grid: &Grid, ends: impl Iterator<Item = (Option<Spot>, Spot)>) {
    const COLOUR: Color32 = BLUE_DEEP;
    let painter = ui.painter();
    for (from, to) in ends {
        let tip = grid.place(place(to));
        if let Some(from) = from.map(|from| grid.place(place(from))) {
            let tail = from + (tip - from).normalized() * grid.cell * 0.35;
            painter.extend(egui::Shape::dashed_line(&[tail, tip], (2.5, COLOUR), 6.0, 4.0));
        }
        painter.circle(tip, (grid.cell * 0.15).min(7.0), COLOUR, (1.5, PAPER));
    }
}
