use std::f64::consts::TAU;
use std::time::Duration;

use egui::emath::ease_in_ease_out;
use egui::{Color32, Painter, Rect, Ui, Vec2};
use shiziqi_rules::Spot;
use shiziqi_rules::shiziqi::{Board, Move, Point, Points, Position, Shiziqi, Side};

use super::deciding::deciding_stones;
use super::diagram::paint_diagram;
use super::geometry::{Geometry, spot};
use super::input::{Gesture, MoveInput};
use super::motion::Motion;
use super::painter::BoardPainter;
use super::style::{BoardStyle, Piece};
use crate::games::shiziqi::texts;
use crate::screens::board::analysis::verdicts;
use crate::screens::board::{BoardInput, BoardResponse, BoardView, Scene, seats};
use crate::services::{Services, Translator};
use crate::widgets::palette::{BLUE_DEEP, EARTH, GREEN, PAPER, RED, WHITE};
use crate::widgets::{Halos, largest_square, menus, motion, paint_badge, shading};

/// Seconds for one blink: far below the three a second that can trouble some players.
const BLINK: f64 = 0.9;
const FLASH: Color32 = Color32::from_rgb(70, 160, 255);
const BLINK_FRAME: Duration = Duration::from_millis(40);

/// Stones on a board, which may not make a possible position.
#[derive(Clone, Copy)]
pub struct Stones {
    pub board: Board,
    pub black: Points,
    pub white: Points,
}

impl Stones {
    pub fn of(position: Position) -> Self {
        Self { board: position.board(), black: position.stones(Side::Black), white: position.stones(Side::White) }
    }
}

#[derive(Default)]
pub struct View {
    input: MoveInput,
    motion: Motion,
    board: Board,
    selected_since: f64,
    halos: Halos,
}

impl BoardView<Shiziqi> for View {
    fn show(&mut self, ui: &Ui, scene: &Scene<Shiziqi>, services: &Services) -> BoardResponse<Shiziqi> {
        let position = scene.game.position();
        let painter = board_painter(ui, position.board(), scene.home, services);
        self.input.offer(scene.is_playable.then_some(position));
        let gesture = self.show_stones(ui, painter, Stones::of(position), scene.game.moves().last().copied(), services);
        let deciding: Vec<_> = deciding_stones(scene.game).iter().map(|point| painter.geometry.at(point)).collect();
        self.halos.paint(painter.egui, &deciding, painter.geometry.stone_radius());
        if let Some(mv) = scene.mistake {
            painter.arrow(mv, RED);
        }
        if let Some(mv) = scene.hint {
            painter.arrow(mv, GREEN);
        }
        if let Some(mv) = scene.mistake {
            paint_badge(painter.egui, painter.geometry.beside(mv), "?", RED, 1.0);
        }
        self.paint_cursor(painter);
        if let Some(solved) = scene.move_values
            && self.motion.is_still(ui.input(|input| input.time))
        {
            verdicts::paint_move_values(
                ui,
                solved,
                painter.geometry.cell,
                |mv| painter.geometry.beside(mv),
                &services.translator,
            );
        }
        BoardResponse {
            input: gesture.map(|gesture| match gesture {
                Gesture::Selected => BoardInput::Selected,
                Gesture::Moved(mv) => BoardInput::Played(mv),
                Gesture::Refused(error) => BoardInput::Rejected(Some(texts::rejection(error))),
                Gesture::Touched(_) => BoardInput::OutOfTurn,
            }),
            frame: largest_square(ui.max_rect()),
            grid: *painter.geometry,
            has_keyboard: self.input.focused().is_some(),
            has_selection: self.input.selected().is_some(),
        }
    }

    fn paint_thumbnail(painter: &Painter, rect: Rect, game: &Shiziqi, _: &Services) {
        paint_diagram(painter, rect, game.position(), &[]);
    }

    fn ends(mv: Move) -> Option<(Option<Spot>, Spot)> {
        let [from, to] = [mv.from(), mv.to()].map(|point| [point.file(), point.rank()]);
        Some((Some(from), to))
    }

    fn paint_tray(painter: &Painter, tray: Rect, game: &Shiziqi, side: Side, services: &Services) -> String {
        let left = game.position().stones(side).len();
        for (centre, shape) in seats::paint_earth(painter, tray, game.position().board().size(), left).zip(0..) {
            if usize::from(shape) < left {
                BoardStyle::chosen(services).paint_piece(painter, Piece::at_rest(side, shape, centre, 9.0));
            } else {
                painter.circle_stroke(centre, 6.5, (1.0, EARTH.gamma_multiply(0.55)));
            }
        }
        services
            .translator
            .format("stones-left", [("side", services.translator.colour(side).into()), ("count", left.into())])
    }

    fn display_items(ui: &mut Ui, services: &mut Services) {
        menus::switch(ui, services.translator.text("show-targets"), &mut services.settings.show_targets);
    }
}

/// `home` is the side whose line is nearest the player, before any flip.
fn board_painter<'a>(ui: &'a Ui, board: Board, home: Side, services: &Services) -> BoardPainter<'a> {
    let bottom = if services.settings.flipped { !home } else { home };
    BoardPainter { egui: ui.painter(), geometry: Geometry::fit(ui.max_rect(), board, bottom, 0.66), boldness: 1.0 }
}

/// Paints all that lies under the stones.
fn paint_board(painter: BoardPainter, rect: Rect, stones: Stones, last: Option<Move>, services: &Services) {
    let style = BoardStyle::chosen(services);
    match style {
        // Its ground is there already.
        BoardStyle::Yellow => painter.geometry.paint_lines(painter.egui, painter.cells(0.022)),
        _ => style.paint_board(painter.egui, rect, &painter.geometry),
    }
    if services.settings.show_coordinates {
        painter.geometry.paint_coordinates(painter.egui, painter.cells(0.47), 15.0, style.ink());
    }
    let Some(last) = last else { return };
    painter.trail(last);
    painter.corners(last.to());
    let victim = if stones.black.contains(last.to()) { Side::White } else { Side::Black };
    for point in last.captures().iter() {
        style.paint_captured(painter.egui, victim, painter.geometry.at(point), painter.geometry.stone_radius());
    }
}

impl View {
    /// Shows stones that cannot be moved, for the editor.
    pub fn show_for_editing(&mut self, ui: &Ui, stones: Stones, home: Side, services: &Services) -> Option<Gesture> {
        let painter = board_painter(ui, stones.board, home, services);
        self.input.offer(None);
        let gesture = self.show_stones(ui, painter, stones, None, services);
        self.paint_cursor(painter);
        gesture
    }

    fn show_stones(
        &mut self,
        ui: &Ui,
        painter: BoardPainter,
        stones: Stones,
        last: Option<Move>,
        services: &Services,
    ) -> Option<Gesture> {
        let now = ui.input(|input| input.time);
        if self.board != stones.board {
            self.board = stones.board;
            self.motion = Motion::default();
        }
        self.motion.follow(Side::Black, stones.black, last, now);
        self.motion.follow(Side::White, stones.white, last, now);

        let held = self.input.selected().zip(self.input.dragged_to());
        let moves = self.input.moves();
        let captured = last.map_or(Points::NONE, Move::captures);
        let gesture =
            self.input.read(ui, painter.geometry, |point| label(point, stones, captured, &moves, &services.translator));
        if let Some((point, spot)) = held
            && self.input.dragged_to().is_none()
        {
            self.motion.let_go(point, spot, now);
        }
        if gesture == Some(Gesture::Selected) {
            self.selected_since = now;
        }

        let is_reduced = motion::is_reduced(ui);
        if is_reduced {
            self.motion.finish();
            self.selected_since = now;
        }
        paint_board(painter, ui.max_rect(), stones, last, services);
        self.paint(painter, services, now);
        if !self.motion.is_settled(now) {
            ui.ctx().request_repaint();
        } else if self.input.selected().is_some() && !is_reduced {
            ui.ctx().request_repaint_after(BLINK_FRAME);
        }
        gesture
    }

    fn paint(&self, painter: BoardPainter, services: &Services, now: f64) {
        let moves = if services.settings.show_targets { self.input.moves() } else { Vec::new() };
        for &mv in &moves {
            painter.target(mv, self.is_pointed_at(mv.to()));
        }
        self.paint_stones(painter, BoardStyle::chosen(services), now);

        // Pointing at one target narrows the crosses to its own victims.
        let pointed = moves.iter().any(|mv| self.is_pointed_at(mv.to()) && !mv.captures().is_empty());
        let threats = moves.iter().filter(|mv| !pointed || self.is_pointed_at(mv.to()));
        for point in threats.flat_map(|mv| mv.captures().iter()) {
            painter.victim(point);
        }
    }

    fn paint_cursor(&self, painter: BoardPainter) {
        if let Some(point) = self.input.focused() {
            painter.geometry.paint_cursor(painter.egui, spot(point), 0.82);
        }
    }

    fn paint_stones(&self, painter: BoardPainter, style: BoardStyle, now: f64) {
        let radius = painter.geometry.stone_radius();
        let (held, resting): (Vec<_>, Vec<_>) =
            self.motion.stones().iter().partition(|stone| Some(stone.point) == self.input.selected());
        for stone in resting {
            if let Some(spread) = stone.dust(now).filter(|&spread| spread > 0.0) {
                painter.dust(stone.point, spread);
            }
            let lift = stone.lift(now);
            let centre = painter.geometry.place(stone.spot(now));
            let piece = Piece::at_rest(stone.side, stone.shape, centre, radius);
            style.paint_piece(painter.egui, Piece { lift, opacity: stone.opacity(now), ..piece });
        }
        for stone in held {
            let centre = painter.geometry.place(self.input.dragged_to().unwrap_or(stone.spot(now)));
            // It blinks with light. Fading would make it look like a captured stone.
            let beat = ease_in_ease_out(0.5 + 0.5 * ((now - self.selected_since) / BLINK * TAU).cos() as f32);
            let flash = if self.input.dragged_to().is_some() { 0.0 } else { beat };
            painter.egui.add(shading::glow(
                centre,
                Vec2::splat(radius * 1.9),
                0.55,
                WHITE.gamma_multiply(0.25 + 0.75 * flash),
            ));
            style.paint_piece(
                painter.egui,
                Piece { lift: 1.0, ..Piece::at_rest(stone.side, stone.shape, centre, radius) },
            );
            painter.egui.add(shading::glow(
                centre,
                Vec2::splat(radius * 1.25),
                0.6,
                FLASH.gamma_multiply(0.62 * flash),
            ));
            for (width, colour) in [(0.052, PAPER), (0.028, BLUE_DEEP)] {
                painter.egui.circle_stroke(
                    centre,
                    radius * 1.3 - painter.cells(width / 2.0),
                    (painter.cells(width), colour),
                );
            }
        }
    }

    fn is_pointed_at(&self, point: Point) -> bool {
        self.input.focused().or(self.input.hovered()) == Some(point)
    }
}

/// What a screen reader says of a point.
fn label(point: Point, stones: Stones, captured: Points, moves: &[Move], translator: &Translator) -> String {
    let mv = moves.iter().find(|mv| mv.to() == point);
    let key = match mv {
        Some(mv) if mv.captures().is_empty() => "point-target",
        Some(_) => "point-capturing-target",
        None if stones.black.contains(point) => "point-black",
        None if stones.white.contains(point) => "point-white",
        None if captured.contains(point) => "point-captured",
        None => "point-empty",
    };
    let victims: Vec<String> = mv.iter().flat_map(|mv| mv.captures().iter()).map(|at| at.to_string()).collect();
    translator.format(key, [("point", point.to_string().into()), ("victims", victims.join(" ").into())])
}
