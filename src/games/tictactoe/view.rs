//! The board: four strokes, with the marks written between them.

use std::f32::consts::TAU;

use egui::{CursorIcon, Id, Painter, Pos2, Rect, Ui, Vec2, vec2};
use shiziqi_rules::tictactoe::{Mark, Square, TicTacToe};
use shiziqi_rules::{Game, Spot};

use crate::screens::board::analysis::verdicts;
use crate::screens::board::{BoardInput, BoardResponse, BoardView, MoveRejection, Scene, seats};
use crate::services::{Services, Translator};
use crate::widgets::palette::{EARTH, GROUND, INK, LINE, PAPER, RED};
use crate::widgets::{Crossing, Grid, PlaceInput, SideColour, largest_square, motion, paint_badge, paint_stroke};

/// Seconds for a mark to be written.
const WRITING: f32 = 0.19;

pub const fn colour_of(mark: Mark) -> SideColour {
    match mark {
        Mark::X => SideColour { name: "ttt-x", play_as: "ttt-play-x", colour: INK },
        Mark::O => SideColour { name: "ttt-o", play_as: "ttt-play-o", colour: RED },
    }
}

#[derive(Default)]
pub struct View(PlaceInput);

impl BoardView<TicTacToe> for View {
    fn show(&mut self, ui: &Ui, scene: &Scene<TicTacToe>, services: &Services) -> BoardResponse<TicTacToe> {
        let Scene { game, hint, mistake, .. } = *scene;
        let grid = grid(ui, services);
        let painter = ui.painter();
        let pressed =
            self.0.read(ui, &grid, [1, 1], |at| label(at, |square| game.mark_at(square), hint, &services.translator));
        let seconds = if motion::is_reduced(ui) { 0.0 } else { WRITING };
        let written = |at| ui.ctx().animate_bool_with_time(Id::unique(at), game.mark_at(at).is_some(), seconds);
        paint_position(painter, &grid, game, written);
        if services.settings.show_coordinates {
            grid.paint_coordinates(painter, grid.cell * 0.63, 15.0, EARTH);
        }
        let aimed_at = self.0.focused.or(self.0.hovered).and_then(square_at);
        if let Some(square) = aimed_at.filter(|square| scene.is_playable && game.actions().contains(square)) {
            paint_mark(painter, centre(&grid, square), grid.cell, game.turn(), 1.0, 0.16);
            ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
        }
        if let Some(square) = hint {
            grid.paint_target(painter, [square.file(), square.rank()]);
        }
        if let Some(square) = mistake {
            paint_badge(painter, centre(&grid, square), "?", RED, 1.0);
        }
        if let Some(solved) = scene.move_values {
            verdicts::paint_move_values(ui, solved, grid.cell, |square| centre(&grid, square), &services.translator);
        }
        if let Some(at) = self.0.focused {
            grid.paint_cursor(painter, at.map(f32::from).into(), 0.84);
        }
        let input = pressed.and_then(square_at).map(|square| match game.mark_at(square) {
            _ if !scene.is_playable => BoardInput::OutOfTurn,
            Some(_) => BoardInput::Rejected(Some(MoveRejection::new("ttt-taken"))),
            None => BoardInput::Played(square),
        });
        let has_keyboard = self.0.focused.is_some();
        BoardResponse { input, frame: largest_square(ui.max_rect()), grid, has_keyboard, has_selection: false }
    }

    fn paint_thumbnail(painter: &Painter, rect: Rect, game: &TicTacToe, _: &Services) {
        painter.rect_filled(rect, 10.0, GROUND);
        paint_position(painter, &Grid::fit(rect, 3, false, 0.65), game, |_| 1.0);
    }

    fn ends(square: Square) -> Option<(Option<Spot>, Spot)> {
        Some((None, [square.file(), square.rank()]))
    }

    fn paint_tray(painter: &Painter, tray: Rect, game: &TicTacToe, mark: Mark, services: &Services) -> String {
        for centre in seats::paint_earth(painter, tray, 1, game.count(mark)) {
            paint_mark(painter, centre, 28.0, mark, 1.0, 1.0);
        }
        let side = services.translator.colour(colour_of(mark));
        services.translator.format("ttt-marks", [("side", side.into()), ("count", game.count(mark).into())])
    }
}

impl View {
    /// Shows marks for the editor. Returns the square that was pressed.
    pub fn show_for_editing(
        &mut self,
        ui: &Ui,
        mark_at: impl Fn(Square) -> Option<Mark>,
        services: &Services,
    ) -> Option<Square> {
        let grid = grid(ui, services);
        let pressed = self.0.read(ui, &grid, [1, 1], |at| label(at, &mark_at, None, &services.translator));
        paint_position(ui.painter(), &grid, &TicTacToe::default(), |_| 1.0);
        for (square, mark) in Square::all().filter_map(|square| Some((square, mark_at(square)?))) {
            paint_mark(ui.painter(), centre(&grid, square), grid.cell, mark, 1.0, 1.0);
        }
        if let Some(at) = self.0.focused {
            grid.paint_cursor(ui.painter(), at.map(f32::from).into(), 0.84);
        }
        pressed.and_then(square_at)
    }
}

fn grid(ui: &Ui, services: &Services) -> Grid {
    Grid::fit(ui.max_rect(), 3, services.settings.flipped, 0.8)
}

/// `written` says how much of a square's mark there is so far, from 0 to 1.
pub fn paint_position(painter: &Painter, grid: &Grid, game: &TicTacToe, written: impl Fn(Square) -> f32) {
    for [first, _, last] in game.lines(!game.turn()) {
        paint_stroke(painter, vec![centre(grid, first), centre(grid, last)], grid.cell * 0.86, PAPER);
    }
    for at in [0.5, 1.5] {
        for ends in [[vec2(at, -0.47), vec2(at, 2.47)], [vec2(-0.47, at), vec2(2.47, at)]] {
            paint_stroke(painter, ends.map(|end| grid.place(end)).into(), grid.cell * 0.035, LINE);
        }
    }
    for square in Square::all() {
        let part = written(square);
        if let Some(mark) = game.mark_at(square) {
            paint_mark(painter, centre(grid, square), grid.cell, mark, part, 1.0);
        }
    }
}

fn paint_mark(painter: &Painter, centre: Pos2, cell: f32, mark: Mark, part: f32, opacity: f32) {
    let colour = GROUND.lerp_to_gamma(colour_of(mark).colour, opacity);
    if mark == Mark::O {
        let along = |step: u8| centre + Vec2::angled(-TAU * (0.25 + part * f32::from(step) / 48.0)) * cell * 0.27;
        return paint_stroke(painter, (0..=48).map(along).collect(), cell * 0.09, colour);
    }
    for (way, part) in [(vec2(1.0, 1.0), 2.0 * part), (vec2(-1.0, 1.0), 2.0 * part - 1.0)] {
        let from = centre - way * cell * 0.24;
        if part > 0.0 {
            paint_stroke(painter, vec![from, from + way * cell * 0.48 * part.min(1.0)], cell * 0.09, colour);
        }
    }
}

fn square_at([file, rank]: Crossing) -> Option<Square> {
    Square::new(file, rank)
}

fn centre(grid: &Grid, square: Square) -> Pos2 {
    grid.square([square.file(), square.rank()]).center()
}

/// What a screen reader says of a square.
fn label(
    at: Crossing,
    mark_at: impl Fn(Square) -> Option<Mark>,
    hint: Option<Square>,
    translator: &Translator,
) -> String {
    let Some(square) = square_at(at) else { return String::new() };
    let key = match mark_at(square) {
        Some(Mark::X) => "ttt-square-x",
        Some(Mark::O) => "ttt-square-o",
        None if hint == Some(square) => "point-target",
        None => "point-empty",
    };
    translator.format(key, [("point", square.to_string().into())])
}
