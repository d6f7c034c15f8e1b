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
use crate::services::{Shell, Sound, Words};
use crate::widgets::palette::{BLUE_DEEP, EARTH, GREEN, RED, WHITE};
use crate::widgets::panel::describe;
use crate::widgets::{Pebble, paint_ground, shading};
pub use diagram::paint_diagram;
use geometry::{Geometry, spot};
pub use input::Gesture;
use input::Hand;
use motion::Motion;
use painter::Easel;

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
    pub fn bottom(&self, shell: &Shell) -> Side {
        if shell.settings.flipped { !self.home } else { self.home }
    }

    fn captured(&self) -> Points {
        self.last.map_or(Points::NONE, Move::captures)
    }
}

#[derive(Default)]
pub struct BoardView {
    hand: Hand,
    motion: Motion,
    board: Board,
    selected_since: f64,
    frame: Option<Rect>,
    position: Option<Position>,
}

impl BoardView {
    /// Fills what is left of the window, and sounds a selection or a refusal.
    pub fn show(&mut self, ui: &mut Ui, scene: &Scene, shell: &mut Shell) -> Option<Gesture> {
        shell.notices.show(ui, &shell.words);
        let gesture = CentralPanel::no_frame().show(ui, |ui| self.fill(ui, scene, shell)).inner;
        match gesture? {
            Gesture::Selected => shell.play(Sound::Select),
            Gesture::Refused(_) => shell.play(Sound::Refusal),
            Gesture::Moved(_) | Gesture::Touched(_) => {}
        }
        ui.ctx().request_repaint();
        gesture
    }

    pub fn has_selection(&self) -> bool {
        self.hand.selected().is_some()
    }

    pub fn has_keyboard(&self) -> bool {
        self.hand.focused().is_some()
    }

    /// The position that was last shown.
    pub fn position(&self) -> Option<Position> {
        self.position
    }

    /// The square that the board was last drawn in.
    pub fn frame(&self) -> Rect {
        self.frame.unwrap_or(Rect::ZERO)
    }

    fn fill(&mut self, ui: &Ui, scene: &Scene, shell: &Shell) -> Option<Gesture> {
        let (rect, now) = (ui.max_rect(), ui.input(|input| input.time));
        let geometry = Geometry::fit(rect, scene.board, scene.bottom(shell), 0.66);
        self.position = scene.position;
        self.frame = Some(Rect::from_center_size(rect.center(), Vec2::splat(rect.size().min_elem())));
        if std::mem::replace(&mut self.board, scene.board) != scene.board {
            self.motion = Motion::default();
        }
        for side in Side::ALL {
            self.motion.follow(side, scene.stones(side), now);
        }

        self.hand.offer(scene.movable);
        let (held, moves) = (self.hand.selected().zip(self.hand.dragged_to()), self.hand.moves());
        let gesture = self.hand.read(ui, rect, geometry, |point| label(point, scene, &moves, &shell.words));
        if let Some((point, spot)) = held.filter(|_| self.hand.dragged_to().is_none()) {
            self.motion.let_go(point, spot, now);
        }
        if gesture == Some(Gesture::Selected) {
            self.selected_since = now;
        }

        paint_ground(ui.painter(), rect);
        self.paint(Easel { painter: ui.painter(), geometry, boldness: 1.0 }, scene, shell, now);
        if let Some(analysis) = scene.analysis.as_ref().filter(|_| self.motion.is_still(now)) {
            mark_moves(ui, Easel { painter: ui.painter(), geometry, boldness: 1.0 }, analysis, &shell.words);
        }
        if !self.motion.is_still(now) {
            ui.ctx().request_repaint();
        } else if self.has_selection() {
            ui.ctx().request_repaint_after(BLINK_FRAME);
        }
        gesture
    }

    fn paint(&self, easel: Easel, scene: &Scene, shell: &Shell, now: f64) {
        easel.lines();
        if shell.settings.show_coordinates {
            easel.geometry.paint_coordinates(easel.painter, easel.cells(0.47), 15.0);
        }
        if let Some(last) = scene.last {
            easel.trail(last);
            easel.corners(last.to());
        }
        scene.captured().iter().for_each(|point| easel.captured_stone(point));
        let moves = if shell.settings.show_targets { self.hand.moves() } else { Vec::new() };
        moves.iter().for_each(|&step| easel.target(step, self.is_pointed_at(step.to())));
        self.paint_stones(easel, now);

        // Pointing at one target narrows the crosses to its own victims.
        let pointed = moves.iter().any(|step| self.is_pointed_at(step.to()) && !step.captures().is_empty());
        let threats = moves.iter().filter(|step| !pointed || self.is_pointed_at(step.to()));
        threats.flat_map(|step| step.captures().iter()).for_each(|point| easel.victim(point));
        scene.arrows.iter().for_each(|&(step, colour)| easel.arrow(step, colour));
        scene.arrows.iter().filter(|(_, colour)| *colour == RED).for_each(|&(step, _)| _ = easel.badge(step, "?", RED));
        self.hand.focused().into_iter().for_each(|point| easel.geometry.paint_cursor(easel.painter, spot(point), 0.82));
    }

    fn paint_stones(&self, easel: Easel, now: f64) {
        let (painter, radius) = (easel.painter, easel.geometry.stone_radius());
        let (held, resting): (Vec<_>, Vec<_>) =
            self.motion.stones().iter().partition(|stone| Some(stone.point) == self.hand.selected());
        for stone in resting {
            let (centre, opacity) = (easel.geometry.place(stone.spot(now)), stone.opacity(now));
            Pebble::paint_shadow(painter, centre, radius, 0.0, opacity);
            Pebble { side: Some(stone.side), shape: stone.shape }.paint(painter, centre, radius, opacity);
        }
        for stone in held {
            let centre = easel.geometry.place(self.hand.dragged_to().unwrap_or(stone.spot(now)));
            // It blinks with light. Fading would make it look like a captured stone.
            let beat = shading::ease(0.5 + 0.5 * ((now - self.selected_since) / BLINK * TAU).cos() as f32);
            let flash = if self.hand.dragged_to().is_some() { 0.0 } else { beat };
            painter.add(shading::glow(
                centre,
                Vec2::splat(radius * 1.9),
                0.55,
                WHITE.gamma_multiply(0.25 + 0.75 * flash),
            ));
            Pebble::paint_shadow(painter, centre, radius, 1.0, 1.0 - 0.7 * flash);
            Pebble { side: Some(stone.side), shape: stone.shape }.paint(painter, centre, radius * 1.06, 1.0);
            painter.add(shading::glow(centre, Vec2::splat(radius * 1.25), 0.6, FLASH.gamma_multiply(0.62 * flash)));
            painter.circle_stroke(centre, radius * 1.27, (easel.cells(0.028), BLUE_DEEP));
        }
    }

    fn is_pointed_at(&self, point: Point) -> bool {
        self.hand.focused().or(self.hand.hovered()) == Some(point)
    }
}

fn mark_moves(ui: &Ui, easel: Easel, analysis: &Analysis, words: &Words) {
    for &(step, value) in &analysis.moves {
        let doubt = if analysis.exact { "" } else { "?" };
        let rect = easel.badge(
            step,
            &(texts::short_value(value, words) + doubt),
            [RED, EARTH, GREEN][(value.sign() + 1) as usize],
        );
        let spoken = format!("{step}: {}{doubt}", texts::value(value, words));
        describe(ui, rect, Id::unique(("mark", step)), Role::Label, &spoken);
    }
}

/// What a screen reader says of a point.
fn label(point: Point, scene: &Scene, moves: &[Move], words: &Words) -> String {
    let step = moves.iter().find(|step| step.to() == point);
    let key = match step {
        Some(step) if step.captures().is_empty() => "point-target",
        Some(_) => "point-capturing-target",
        None if scene.black.contains(point) => "point-black",
        None if scene.white.contains(point) => "point-white",
        None if scene.captured().contains(point) => "point-captured",
        None => "point-empty",
    };
    let victims: Vec<String> = step.iter().flat_map(|step| step.captures().iter()).map(|at| at.to_string()).collect();
    words.fill(key, [("point", point.to_string().into()), ("victims", victims.join(" ").into())])
}
