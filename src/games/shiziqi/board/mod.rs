//! The yellow area: it shows a [`Scene`], and reports what the player did to it. It holds no rules.

mod diagram;
mod geometry;
mod input;
mod motion;
mod painter;

use std::f64::consts::TAU;
use std::time::Duration;

use egui::accesskit::Role;
use egui::{CentralPanel, Color32, Id, Rect, Ui, Vec2};
use shiziqi_ai::shiziqi::Analysis;
use shiziqi_rules::shiziqi::{Board, Move, Point, Points, Position, Side};

use super::texts;
use crate::services::{Services, Sound, Translator};
use crate::widgets::palette::{BLUE_DEEP, EARTH, GREEN, RED, WHITE};
use crate::widgets::panel::describe;
use crate::widgets::{Pebble, paint_ground, shading};
pub use diagram::paint_diagram;
use geometry::{Geometry, spot};
pub use input::Gesture;
use input::MoveInput;
use motion::Motion;
use painter::BoardPainter;

/// Seconds for one blink: far below the three a second that can trouble some players.
const BLINK: f64 = 0.9;
const FLASH: Color32 = Color32::from_rgb(70, 160, 255);
const BLINK_FRAME: Duration = Duration::from_millis(40);

/// What the board is to show.
pub struct Scene {
    /// `None` while the stones make no possible position.
    pub position: Option<Position>,
    pub board: Board,
    pub black: Points,
    pub white: Points,
    /// Whose home line is nearest the player, before any flip.
    pub home: Side,
    pub last: Option<Move>,
    /// The position to make a move in, if the player may.
    pub movable: Option<Position>,
    pub arrows: Vec<(Move, Color32)>,
    /// Marks each legal move with its value.
    pub analysis: Option<Analysis>,
}

impl Scene {
    pub fn of(position: Position, last: Option<Move>, home: Side) -> Self {
        let (black, white) = (position.stones(Side::Black), position.stones(Side::White));
        Self {
            position: Some(position),
            board: position.board(),
            black,
            white,
            home,
            last,
            movable: None,
            arrows: Vec::new(),
            analysis: None,
        }
    }

    pub fn stones(&self, side: Side) -> Points {
        if side == Side::Black { self.black } else { self.white }
    }

    /// The side at the bottom of the window.
    pub fn bottom(&self, services: &Services) -> Side {
        if services.settings.flipped { !self.home } else { self.home }
    }

    fn captured(&self) -> Points {
        self.last.map_or(Points::NONE, Move::captures)
    }
}

#[derive(Default)]
pub struct BoardView {
    input: MoveInput,
    motion: Motion,
    board: Board,
    selected_since: f64,
    frame: Option<Rect>,
    position: Option<Position>,
}

impl BoardView {
    /// Fills what is left of the window, and sounds a selection or a refusal.
    pub fn show(&mut self, ui: &mut Ui, scene: &Scene, services: &mut Services) -> Option<Gesture> {
        services.notices.show(ui, &services.translator);
        let gesture = CentralPanel::no_frame().show(ui, |ui| self.fill(ui, scene, services)).inner;
        match gesture? {
            Gesture::Selected => services.play(Sound::Select),
            Gesture::Refused(_) => services.play(Sound::Refusal),
            Gesture::Moved(_) | Gesture::Touched(_) => {}
        }
        ui.ctx().request_repaint();
        gesture
    }

    pub fn has_selection(&self) -> bool {
        self.input.selected().is_some()
    }

    pub fn has_keyboard(&self) -> bool {
        self.input.focused().is_some()
    }

    /// The position that was last shown.
    pub fn position(&self) -> Option<Position> {
        self.position
    }

    /// The square that the board was last drawn in.
    pub fn frame(&self) -> Rect {
        self.frame.unwrap_or(Rect::ZERO)
    }

    fn fill(&mut self, ui: &Ui, scene: &Scene, services: &Services) -> Option<Gesture> {
        let (rect, now) = (ui.max_rect(), ui.input(|input| input.time));
        let geometry = Geometry::fit(rect, scene.board, scene.bottom(services), 0.66);
        self.position = scene.position;
        self.frame = Some(Rect::from_center_size(rect.center(), Vec2::splat(rect.size().min_elem())));
        if std::mem::replace(&mut self.board, scene.board) != scene.board {
            self.motion = Motion::default();
        }
        for side in Side::ALL {
            self.motion.follow(side, scene.stones(side), now);
        }

        self.input.offer(scene.movable);
        let (held, moves) = (self.input.selected().zip(self.input.dragged_to()), self.input.moves());
        let gesture = self.input.read(ui, rect, geometry, |point| label(point, scene, &moves, &services.translator));
        if let Some((point, spot)) = held.filter(|_| self.input.dragged_to().is_none()) {
            self.motion.let_go(point, spot, now);
        }
        if gesture == Some(Gesture::Selected) {
            self.selected_since = now;
        }

        paint_ground(ui.painter(), rect);
        self.paint(BoardPainter { egui: ui.painter(), geometry, boldness: 1.0 }, scene, services, now);
        if let Some(analysis) = scene.analysis.as_ref().filter(|_| self.motion.is_still(now)) {
            mark_moves(
                ui,
                BoardPainter { egui: ui.painter(), geometry, boldness: 1.0 },
                analysis,
                &services.translator,
            );
        }
        if !self.motion.is_still(now) {
            ui.ctx().request_repaint();
        } else if self.has_selection() {
            ui.ctx().request_repaint_after(BLINK_FRAME);
        }
        gesture
    }

    fn paint(&self, painter: BoardPainter, scene: &Scene, services: &Services, now: f64) {
        painter.lines();
        if services.settings.show_coordinates {
            painter.geometry.paint_coordinates(painter.egui, painter.cells(0.47), 15.0);
        }
        if let Some(last) = scene.last {
            painter.trail(last);
            painter.corners(last.to());
        }
        scene.captured().iter().for_each(|point| painter.captured_stone(point));
        let moves = if services.settings.show_targets { self.input.moves() } else { Vec::new() };
        moves.iter().for_each(|&mv| painter.target(mv, self.is_pointed_at(mv.to())));
        self.paint_stones(painter, now);

        // Pointing at one target narrows the crosses to its own victims.
        let pointed = moves.iter().any(|mv| self.is_pointed_at(mv.to()) && !mv.captures().is_empty());
        let threats = moves.iter().filter(|mv| !pointed || self.is_pointed_at(mv.to()));
        threats.flat_map(|mv| mv.captures().iter()).for_each(|point| painter.victim(point));
        scene.arrows.iter().for_each(|&(mv, colour)| painter.arrow(mv, colour));
        scene.arrows.iter().filter(|(_, colour)| *colour == RED).for_each(|&(mv, _)| _ = painter.badge(mv, "?", RED));
        self.input
            .focused()
            .into_iter()
            .for_each(|point| painter.geometry.paint_cursor(painter.egui, spot(point), 0.82));
    }

    fn paint_stones(&self, painter: BoardPainter, now: f64) {
        let radius = painter.geometry.stone_radius();
        let (held, resting): (Vec<_>, Vec<_>) =
            self.motion.stones().iter().partition(|stone| Some(stone.point) == self.input.selected());
        for stone in resting {
            let (centre, opacity) = (painter.geometry.place(stone.spot(now)), stone.opacity(now));
            Pebble::paint_shadow(painter.egui, centre, radius, 0.0, opacity);
            Pebble { side: Some(stone.side), shape: stone.shape }.paint(painter.egui, centre, radius, opacity);
        }
        for stone in held {
            let centre = painter.geometry.place(self.input.dragged_to().unwrap_or(stone.spot(now)));
            // It blinks with light. Fading would make it look like a captured stone.
            let beat = shading::ease(0.5 + 0.5 * ((now - self.selected_since) / BLINK * TAU).cos() as f32);
            let flash = if self.input.dragged_to().is_some() { 0.0 } else { beat };
            painter.egui.add(shading::glow(
                centre,
                Vec2::splat(radius * 1.9),
                0.55,
                WHITE.gamma_multiply(0.25 + 0.75 * flash),
            ));
            Pebble::paint_shadow(painter.egui, centre, radius, 1.0, 1.0 - 0.7 * flash);
            Pebble { side: Some(stone.side), shape: stone.shape }.paint(painter.egui, centre, radius * 1.06, 1.0);
            painter.egui.add(shading::glow(
                centre,
                Vec2::splat(radius * 1.25),
                0.6,
                FLASH.gamma_multiply(0.62 * flash),
            ));
            painter.egui.circle_stroke(centre, radius * 1.27, (painter.cells(0.028), BLUE_DEEP));
        }
    }

    fn is_pointed_at(&self, point: Point) -> bool {
        self.input.focused().or(self.input.hovered()) == Some(point)
    }
}

fn mark_moves(ui: &Ui, painter: BoardPainter, analysis: &Analysis, translator: &Translator) {
    for &(mv, value) in &analysis.moves {
        let doubt = if analysis.exact { "" } else { "?" };
        let rect = painter.badge(
            mv,
            &(texts::short_value(value, translator) + doubt),
            [RED, EARTH, GREEN][(value.sign() + 1) as usize],
        );
        let spoken = format!("{mv}: {}{doubt}", texts::value(value, translator));
        describe(ui, rect, Id::unique(("mark", mv)), Role::Label, &spoken);
    }
}

/// What a screen reader says of a point.
fn label(point: Point, scene: &Scene, moves: &[Move], translator: &Translator) -> String {
    let mv = moves.iter().find(|mv| mv.to() == point);
    let key = match mv {
        Some(mv) if mv.captures().is_empty() => "point-target",
        Some(_) => "point-capturing-target",
        None if scene.black.contains(point) => "point-black",
        None if scene.white.contains(point) => "point-white",
        None if scene.captured().contains(point) => "point-captured",
        None => "point-empty",
    };
    let victims: Vec<String> = mv.iter().flat_map(|mv| mv.captures().iter()).map(|at| at.to_string()).collect();
    translator.format(key, [("point", point.to_string().into()), ("victims", victims.join(" ").into())])
}
