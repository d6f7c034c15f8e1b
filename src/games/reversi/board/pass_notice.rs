//! A pass is easy to miss, so the board itself tells of it.

use egui::accesskit::Role;
use egui::{Align2, CursorIcon, Id, Rect, Sense, StrokeKind, Ui, WidgetInfo, pos2, vec2};
use shiziqi_rules::Game;
use shiziqi_rules::reversi::Reversi;

use super::painter::cloth;
use crate::games::reversi::texts;
use crate::services::Translator;
use crate::widgets::palette::{GOLD, GOLD_LIGHT, INK, PAPER};
use crate::widgets::panel::describe;
use crate::widgets::{Grid, fitted, paint_fitted};

/// Shows the card that a player with no move presses. Returns whether it was pressed.
pub fn show_card(ui: &Ui, grid: &Grid, game: &Reversi, translator: &Translator) -> bool {
    let card = Rect::from_center_size(cloth(grid).center(), vec2(4.6, 1.7) * grid.cell);
    let headline = translator.text_for_side("reversi-no-move", game.turn());
    let action = translator.text("reversi-click-to-pass");
    let response = ui.interact(card, Id::unique("pass card"), Sense::click()).on_hover_cursor(CursorIcon::PointingHand);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, format!("{headline} {action}")));
    ui.painter().rect(card, 0.2 * grid.cell, PAPER, (2.0, INK), StrokeKind::Outside);
    let (above, button) = card.shrink(0.16 * grid.cell).split_top_bottom_at_fraction(0.5);
    ui.painter().rect_filled(
        button,
        0.15 * grid.cell,
        if response.hovered() || response.has_focus() { GOLD_LIGHT } else { GOLD },
    );
    for (text, place) in [(&headline, above), (&action, button)] {
        paint_fitted(ui, place.shrink(2.0), Align2::CENTER_CENTER, text, (0.3 * grid.cell).round(), INK);
    }
    response.clicked()
}

/// Says on the frame below the squares that a side must pass, or has just passed.
pub fn show_ribbon(ui: &Ui, grid: &Grid, game: &Reversi, translator: &Translator) {
    let text = match game.position().must_pass() {
        true => translator.text_for_side("reversi-no-move", game.turn()),
        false if game.has_passed() => texts::about_both_sides("reversi-passed", game, translator),
        false => return,
    };
    let cloth = cloth(grid);
    let galley = fitted(ui, &text, (0.27 * grid.cell).round().max(12.0), cloth.width() - 20.0);
    let ribbon =
        Align2::CENTER_TOP.anchor_size(pos2(cloth.center().x, cloth.bottom() + 1.0), galley.size() + vec2(24.0, 4.0));
    ui.painter().rect(ribbon, ribbon.height() / 2.0, GOLD, (1.5, INK), StrokeKind::Inside);
    ui.painter().galley(ribbon.center() - galley.size() / 2.0, galley, INK);
    describe(ui, ribbon, Id::unique("pass ribbon"), Role::Label, &text);
}
