//! The two ends of the status panel: each side's lamp, name and stones.

use egui::accesskit::Role;
use egui::{Id, pos2};
use shiziqi_rules::shiziqi::Side;

use super::board::{Pebble, Scene};
use super::names;
use crate::look::palette::{EARTH, GROUND, MIST};
use crate::look::panel::{Column, End, Seat, describe};
use crate::shell::Shell;

/// For screens where nobody plays a side: the lamp is that of the side that may move.
pub fn show_plain(column: &mut Column, scene: &Scene, shell: &Shell) {
    let lit = scene.movable.map(|position| position.turn());
    let state = |side| if lit == Some(side) { shell.words.say("state-to-move") } else { String::new() };
    show(column, scene, shell, lit, |side| [names::side(side, &shell.words), state(side), String::new()]);
}

/// `lit` is the side to move. `caption` gives a side's name, what it is doing, and its clock.
pub fn show(
    column: &mut Column,
    scene: &Scene,
    shell: &Shell,
    lit: Option<Side>,
    caption: impl Fn(Side) -> [String; 3],
) {
    let (words, bottom) = (&shell.words, scene.bottom(shell));
    for (end, side) in [(End::Top, !bottom), (End::Bottom, bottom)] {
        let ([name, state, clock], lit, id) = (caption(side), lit == Some(side), Id::unique(("seat", end)));
        let lamp_label = names::about(if lit { "lamp-lit" } else { "lamp-dark" }, side, words);
        let mut tray = column.seat(end, &Seat { id, name, state, clock, lit, lamp_label });

        // A tray of earth, since black stones would be lost on the dark blue.
        let (left, places) = (scene.stones(side).len(), scene.board.size());
        tray.set_width(f32::from(places) * 24.0 + 6.0);
        let painter = column.ui.painter();
        painter.rect_filled(tray, 13.0, GROUND);
        for shape in 0..places {
            let centre = pos2(tray.left() + 15.0 + 24.0 * f32::from(shape), tray.center().y);
            if usize::from(shape) < left {
                Pebble::paint_shadow(painter, centre, 9.0, 0.0, 0.8);
                Pebble { side: Some(side), shape }.paint(painter, centre, 9.0, 1.0);
            } else {
                painter.circle_stroke(centre, 6.5, (1.0, EARTH.gamma_multiply(0.55)));
            }
        }
        let font = egui::FontId::proportional(16.0);
        painter.text(tray.right_center() + egui::vec2(9.0, 0.0), egui::Align2::LEFT_CENTER, left, font, MIST);
        let count = words.fill("stones-left", [("side", names::side(side, words).into()), ("count", left.into())]);
        describe(column.ui, tray, id.with("stones"), Role::Image, &count);
    }
}
