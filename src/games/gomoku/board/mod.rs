//! The yellow area: it shows a [`Scene`], and reports what the player did to it. It holds no rules.

mod painter;

use egui::accesskit::Role;
use egui::{CentralPanel, CursorIcon, Rect, Sense, Ui, Vec2, WidgetInfo};
use shiziqi_rules::gomoku::{Action, Ending, Foul, Gomoku, Point, Stage};
use shiziqi_rules::{Game, Side};

use super::{MoveRejection, texts};
use crate::screens::board::puzzles::Try;
use crate::services::{Services, Sound, Translator};
use crate::widgets::palette::{GREEN, RED};
use crate::widgets::{Cursor, Grid, paint_ground, shading};
pub use painter::BoardPainter;
use painter::spot;

/// Seconds for a stone to land.
const LANDING: f64 = 0.16;

/// What the board is to show.
pub struct Scene<'a> {
    pub game: &'a Gomoku,
    pub is_playable: bool,
    /// Whether a forbidden point can be played.
    pub fouls_lose: bool,
    pub hint: Option<Action>,
    /// A move to mark as the wrong one.
    pub mistake: Option<Point>,
    /// The play that is expected, drawn as faint numbered stones.
    pub line: &'a [Point],
}

impl<'a> Scene<'a> {
    pub fn of(game: &'a Gomoku) -> Self {
        Self { game, is_playable: false, fouls_lose: false, hint: None, mistake: None, line: &[] }
    }

    fn try_at(&self, point: Point) -> Try<Gomoku> {
        if !self.is_playable {
            return Err(None);
        }
        let action = self.game.action_at(point).map_err(|error| Some(MoveRejection::Rule(error)))?;
        // With nothing else left, a foul has to be played.
        match self.game.foul(action).filter(|_| !self.fouls_lose && !self.game.actions().contains(&action)) {
            Some(foul) => Err(Some(MoveRejection::Forbidden(foul))),
            None => Ok(action),
        }
    }
}

#[derive(Default)]
pub struct BoardView {
    cursor: Cursor,
    focused: Option<Point>,
    /// The game that was last shown, and when its last stone was put down.
    shown: Option<(Gomoku, f64)>,
    fouls: Vec<(Point, Foul)>,
    frame: Option<Rect>,
}

impl BoardView {
    /// Fills what is left of the window, and sounds a refusal.
    pub fn show(&mut self, ui: &mut Ui, scene: &Scene, services: &mut Services) -> Option<Try<Gomoku>> {
        services.notices.show(ui, &services.translator);
        let tried = scene.try_at(CentralPanel::no_frame().show(ui, |ui| self.fill(ui, scene, services)).inner?);
        if tried.is_err() {
            services.play(Sound::Refusal);
        }
        ui.ctx().request_repaint();
        Some(tried)
    }

    pub fn has_keyboard(&self) -> bool {
        self.focused.is_some()
    }

    /// The game that was last shown.
    pub fn game(&self) -> Option<&Gomoku> {
        self.shown.as_ref().map(|(game, _)| game)
    }

    /// The square that the board was last drawn in.
    pub fn frame(&self) -> Rect {
        self.frame.unwrap_or(Rect::ZERO)
    }

    /// Returns the point that was pressed.
    fn fill(&mut self, ui: &Ui, scene: &Scene, services: &Services) -> Option<Point> {
        let (rect, board) = (ui.max_rect(), scene.game.position().board());
        let grid = Grid::fit(rect, board.size(), services.settings.flipped, f32::from(board.size()) * 0.078);
        self.frame = Some(Rect::from_center_size(rect.center(), Vec2::splat(rect.size().min_elem())));
        let landed = self.follow(scene.game, ui.input(|input| input.time));
        if landed < 1.0 {
            ui.ctx().request_repaint();
        }
        let (pressed, hovered) = self.read(ui, &grid, scene, &services.translator);
        let aimed_at = self.focused.or(hovered).filter(|&point| scene.try_at(point).is_ok());
        if hovered.is_some_and(|point| scene.try_at(point).is_ok()) {
            ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
        }

        paint_ground(ui.painter(), rect);
        let painter = BoardPainter { egui: ui.painter(), grid };
        painter.board(board);
        if services.settings.show_coordinates {
            grid.paint_coordinates(
                painter.egui,
                grid.cell * (0.5 + f32::from(board.size()) * 0.021),
                (grid.cell * 0.5).min(13.0),
            );
        }
        paint_stones(painter, scene.game, landed, services.settings.show_numbers);
        self.paint_marks(painter, scene, aimed_at, &services.translator);
        pressed
    }

    /// Gives how far the last stone has landed, from 0 to 1.
    fn follow(&mut self, game: &Gomoku, now: f64) -> f32 {
        if self.game() != Some(game) {
            let is_next = self
                .game()
                .is_some_and(|before| game.stones().split_last().is_some_and(|(_, rest)| rest == before.stones()));
            let is_blacks_turn = game.position().turn() == Side::Black && game.outcome().is_none();
            self.fouls = if is_blacks_turn { game.position().fouls().collect() } else { Vec::new() };
            self.shown = Some((game.clone(), if is_next { now } else { now - LANDING }));
        }
        self.shown.as_ref().map_or(1.0, |(_, since)| shading::ease(((now - since) / LANDING) as f32 + 1e-3))
    }

    /// Makes a widget of each point. Returns the one that was pressed, and the one under the pointer.
    fn read(&mut self, ui: &Ui, grid: &Grid, scene: &Scene, translator: &Translator) -> (Option<Point>, Option<Point>) {
        let (board, crossing) = (scene.game.position().board(), |point: Point| [point.column(), point.row()]);
        let start = scene.game.stones().last().copied().unwrap_or(board.centre());
        let (cursor, mut pressed, mut hovered) = (self.cursor.steer(ui, grid, crossing(start), false), None, None);
        self.focused = None;
        for point in board.points() {
            let sense = if crossing(point) == cursor { Sense::click_and_drag() } else { Sense::CLICK | Sense::DRAG };
            let square = Rect::from_center_size(grid.place(spot(point)), Vec2::splat(grid.cell));
            let response = ui.interact(square, Cursor::id(crossing(point)), sense);
            response.widget_info(|| WidgetInfo::labeled(Role::Button, true, self.label(point, scene, translator)));
            // A slow or shaky click counts as a drag. Some players double-click everything.
            let was_held =
                response.drag_stopped() && response.interact_pointer_pos().is_some_and(|at| square.contains(at));
            if was_held || (response.clicked() && !(response.double_clicked() && self.cursor.is_at(crossing(point)))) {
                self.cursor.move_to(crossing(point));
                pressed = Some(point);
            }
            hovered = response.contains_pointer().then_some(point).or(hovered);
            self.focused = response.has_focus().then_some(point).or(self.focused);
        }
        (pressed, hovered)
    }

    fn paint_marks(&self, painter: BoardPainter, scene: &Scene, aimed_at: Option<Point>, translator: &Translator) {
        let (game, mover) = (scene.game, scene.game.position().turn());
        if scene.is_playable && game.stage() == Stage::Laying {
            game.actions().into_iter().filter_map(Action::stone).for_each(|point| painter.dot(point, GREEN));
        }
        for (&point, letter) in game.offers().iter().zip(["A", "B"]) {
            painter.faint_stone(point, Side::Black, letter);
        }
        for (&point, number) in scene.line.iter().zip(1..) {
            painter.faint_stone(point, if number % 2 == 1 { mover } else { !mover }, &number.to_string());
        }
        if let Some(point) = aimed_at.filter(|point| !game.offers().contains(point) && !scene.line.contains(point)) {
            painter.stone(point, mover, 1.0, 0.4);
        }
        for &(point, foul) in self.fouls.iter().filter(|(point, _)| !scene.line.contains(point)) {
            painter.foul(point, foul, translator);
        }
        if let Some(Action::Place(point) | Action::Offer(point) | Action::Keep(point)) = scene.hint {
            painter.ring(point, GREEN);
        }
        scene.mistake.into_iter().for_each(|point| painter.badge(point, "?", RED));
        self.focused.into_iter().for_each(|point| painter.grid.paint_cursor(painter.egui, spot(point), 1.06));
    }

    /// What a screen reader says of a point.
    fn label(&self, point: Point, scene: &Scene, translator: &Translator) -> String {
        let foul = self
            .fouls
            .iter()
            .find(|&&(forbidden, _)| forbidden == point)
            .map(|&(_, foul)| texts::foul(foul, translator));
        let key = match scene.game.position().stone_at(point) {
            Some(Side::Black) => "point-black",
            Some(Side::White) => "point-white",
            None if foul.is_some() => "point-forbidden",
            None if matches!(scene.hint, Some(Action::Place(at) | Action::Offer(at) | Action::Keep(at)) if at == point) => {
                "point-target"
            }
            None if scene.game.offers().contains(&point) => "point-offered",
            None => "point-empty",
        };
        translator.format(key, [("point", point.to_string().into()), ("foul", foul.unwrap_or_default().into())])
    }
}

fn paint_stones(painter: BoardPainter, game: &Gomoku, landed: f32, numbered: bool) {
    let (ending, count) = (game.outcome().map(|outcome| outcome.ending), game.stones().len());
    if let Some(Ending::Five(ends)) = ending {
        painter.halo(ends, landed);
    }
    let sides = || game.stones().iter().copied().zip(Side::ALL.into_iter().cycle()).zip(1..);
    let landing = |number: usize| if number == count { landed } else { 1.0 };
    sides().for_each(|((point, _), number)| painter.shadow(point, landing(number)));
    sides()
        .for_each(|((point, side), number)| painter.stone(point, side, 1.35 - 0.35 * landing(number), landing(number)));
    if let Some(Ending::Five(ends)) = ending.filter(|_| !numbered) {
        painter.strike(ends, landed);
    }
    for ((point, side), number) in sides() {
        match ending {
            Some(Ending::Foul(_)) if number == count => painter.badge(point, "×", RED),
            _ if number == count => {
                painter.badge(point, &if numbered { number.to_string() } else { String::new() }, RED)
            }
            _ if numbered => painter.number(point, side, &number.to_string()),
            _ => {}
        }
    }
}
