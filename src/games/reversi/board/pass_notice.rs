//! A pass is easy to miss, so the board itself tells of it, on a strip below the squares that hides no disc.

use egui::accesskit::Role;
use egui::{Align2, Color32, CursorIcon, Id, Rect, Sense, StrokeKind, Ui, WidgetInfo, vec2};
use shiziqi_rules::Game;
use shiziqi_rules::reversi::Reversi;

use super::painter::cloth;
use crate::games::reversi::texts;
use crate::services::Translator;
use crate::widgets::palette::{GOLD, GOLD_LIGHT, INK, PAPER};
use crate::widgets::panel::describe;
use crate::widgets::{Grid, paint_fitted};

/// Shows the button that a player with no move presses. Returns whether it was pressed.
pub fn show_button(ui: &Ui, grid: &Grid, game: &Reversi, translator: &Translator) -> bool {
    let text = translator.text_for_side("reversi-click-to-pass", game.turn());
    let response = ui.interact(strip(grid), Id::unique("pass"), Sense::click());
    let response = response.on_hover_cursor(CursorIcon::PointingHand);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &text));
    paint_strip(ui, grid, &text, if response.hovered() || response.has_focus() { GOLD_LIGHT } else { GOLD });
    response.clicked()
}

/// Says that a side must pass, or has just passed.
pub fn show_label(ui: &Ui, grid: &Grid, game: &Reversi, translator: &Translator) {
    let text = match game.position().must_pass() {
        true => translator.text_for_side("reversi-no-move", game.turn()),
        false if game.has_passed() => texts::about_both_sides("reversi-passed", game, translator),
        false => return,
    };
    paint_strip(ui, grid, &text, PAPER);
    describe(ui, strip(grid), Id::unique("pass label"), Role::Label, &text);
}

/// It lies between the two counts.
fn strip(grid: &Grid) -> Rect {
    Align2::CENTER_TOP
        .anchor_size(cloth(grid).center_bottom() - vec2(0.0, 0.06 * grid.cell), vec2(6.2, 0.6) * grid.cell)
}

fn paint_strip(ui: &Ui, grid: &Grid, text: &str, colour: Color32) {
    let strip = strip(grid);
    ui.painter().rect(strip, 0.2 * grid.cell, colour, (2.0, INK), StrokeKind::Inside);
    let size = (0.32 * grid.cell).round().max(12.0);
    paint_fitted(ui, strip.shrink2(vec2(8.0, 0.0)), Align2::CENTER_CENTER, text, size, INK);
}
