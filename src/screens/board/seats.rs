//! The two ends of the status panel: each seat's lamp, name and stones.

use egui::accesskit::Role;
use egui::{Align2, FontId, Id, Painter, Pos2, Rect, pos2, vec2};

use super::board_game::{BoardGame, other_seat};
use super::view::BoardView;
use crate::services::Services;
use crate::widgets::palette::{GROUND, MIST};
use crate::widgets::panel::{End, PanelColumn, Seat, describe};

/// Shows the seats of a mode where nobody is named. The lamp of the side to move is lit while it `may_move`.
pub fn show_plain<G: BoardGame>(
    column: &mut PanelColumn,
    game: &G,
    home: G::Seat,
    may_move: bool,
    services: &Services,
) {
    let lit = Some(game.turn()).filter(|_| may_move);
    let state = |seat| if lit == Some(seat) { services.translator.text("state-to-move") } else { String::new() };
    show(column, game, home, lit, false, services, |seat| {
        [services.translator.colour(game.colour(seat)), state(seat), String::new(), String::new()]
    });
}

/// Shows both seats. `home` is at the bottom, unless the board is flipped. `caption` gives a seat's name, what it is doing,
/// its clock, and a note on its clock.
pub fn show<G: BoardGame>(
    column: &mut PanelColumn,
    game: &G,
    home: G::Seat,
    lit: Option<G::Seat>,
    is_movers_clock_low: bool,
    services: &Services,
    caption: impl Fn(G::Seat) -> [String; 4],
) {
    let bottom = if services.settings.flipped { other_seat::<G>(home) } else { home };
    for (end, seat) in [(End::Top, other_seat::<G>(bottom)), (End::Bottom, bottom)] {
        let [name, state, clock, clock_note] = caption(seat);
        let lit = lit == Some(seat);
        let id = Id::unique(("seat", end));
        let lamp_label =
            services.translator.text_for_side(if lit { "lamp-lit" } else { "lamp-dark" }, game.colour(seat));
        let is_clock_low = lit && is_movers_clock_low;
        let place = Seat { id, name, state, clock, clock_note, is_clock_low, lit, lamp_label };
        let Some(tray) = column.seat(end, &place) else { continue };
        let text = G::View::paint_tray(column.ui.painter(), tray, game, seat, services);
        describe(column.ui, tray, id.with("stones"), Role::Image, &text);
    }
}

/// Paints a tray of earth, since black stones would be lost on the dark blue, with `count` beside it.
/// Returns the centres of its `places`.
pub fn paint_earth(painter: &Painter, mut tray: Rect, places: u8, count: usize) -> impl Iterator<Item = Pos2> {
    tray.set_width(f32::from(places) * 24.0 + 6.0);
    painter.rect_filled(tray, 13.0, GROUND);
    painter.text(tray.right_center() + vec2(9.0, 0.0), Align2::LEFT_CENTER, count, FontId::proportional(16.0), MIST);
    (0..places).map(move |place| pos2(tray.left() + 15.0 + 24.0 * f32::from(place), tray.center().y))
}
