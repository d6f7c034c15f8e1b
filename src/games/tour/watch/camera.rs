//! Which part of a large board is in sight.

use egui::{CursorIcon, Id, Key, Rect, Sense, Ui, Vec2, vec2};
use shiziqi_rules::tour::{Area, Board};

use crate::games::tour::painter::Squares;
use crate::widgets::{menus, motion};

const MAX_SIDE: f32 = 90.0;

#[derive(Clone, Copy, PartialEq)]
struct Shot {
    /// In squares, from the board's top left corner.
    centre: Vec2,
    side: f32,
}

#[derive(Default)]
pub struct Camera {
    shot: Option<Shot>,
    /// Once the player has panned or zoomed, it no longer follows the show.
    pub is_steered: bool,
    /// A zoom that a button has asked for.
    pub zoom: Option<f32>,
}

fn framing(area: Area, rect: Rect) -> Shot {
    let size = vec2(area.columns as f32, area.rows as f32);
    let side = (rect.size() * 0.92 / size).min_elem().clamp(0.01, MAX_SIDE);
    Shot { centre: vec2(area.left as f32, area.top as f32) + size / 2.0, side }
}

impl Camera {
    /// Reads drags, the wheel and the arrow keys. Left alone, it glides to `subject`, or shows a small board whole.
    pub fn update(&mut self, ui: &Ui, rect: Rect, board: Board, subject: Area) -> Squares {
        let whole = framing(Area { top: 0, left: 0, rows: board.rows, columns: board.columns }, rect);
        let mut shot = self.shot.unwrap_or(whole);
        let response = ui.interact(rect, Id::unique("tour camera"), Sense::DRAG).on_hover_cursor(CursorIcon::Grab);
        let wheel = ui.input(|input| input.zoom_delta() * (input.smooth_scroll_delta().y / 200.0).exp());
        let zoom = self.zoom.take().unwrap_or(if response.hovered() { wheel } else { 1.0 });
        let arrows = [
            (Key::ArrowLeft, Vec2::RIGHT),
            (Key::ArrowRight, Vec2::LEFT),
            (Key::ArrowUp, Vec2::DOWN),
            (Key::ArrowDown, Vec2::UP),
        ];
        let keyed =
            arrows.into_iter().find(|&(key, _)| menus::pressed(ui, key)).map_or(Vec2::ZERO, |(_, way)| way * 60.0);
        let pan = response.drag_delta() + keyed;
        self.is_steered |= zoom != 1.0 || pan != Vec2::ZERO;

        if self.is_steered {
            let pointer = response.hover_pos().map_or(Vec2::ZERO, |pointer| pointer - rect.center());
            let side = (shot.side * zoom).clamp(whole.side, MAX_SIDE);
            let centre = shot.centre + pointer / shot.side - (pointer + pan) / side;
            shot = Shot { centre: centre.clamp(Vec2::ZERO, whole.centre * 2.0), side };
        } else {
            let wanted = if whole.side >= 14.0 { whole } else { framing(subject, rect) };
            shot = glide(ui, shot, wanted);
        }
        self.shot = Some(shot);
        Squares { board, corner: rect.center() - shot.centre * shot.side, side: shot.side }
    }
}

fn glide(ui: &Ui, from: Shot, to: Shot) -> Shot {
    let is_near = (to.centre - from.centre).length() * to.side < 0.5 && (to.side / from.side - 1.0).abs() < 0.003;
    if is_near || motion::is_reduced(ui.ctx()) {
        return to;
    }
    ui.ctx().request_repaint_after_secs(1.0 / 60.0);
    let part = 1.0 - (-7.0 * ui.input(|input| input.unstable_dt).min(0.1)).exp();
    Shot {
        centre: from.centre + (to.centre - from.centre) * part,
        side: 1.0 / egui::lerp(1.0 / from.side..=1.0 / to.side, part),
    }
}
