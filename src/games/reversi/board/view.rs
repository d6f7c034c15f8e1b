use egui::{Align2, CursorIcon, FontId, Painter, Rect, Ui, vec2};
use shiziqi_rules::reversi::{Move, Position, Reversi, Square};
use shiziqi_rules::{Game, Side, Spot};

use super::painter::{self, DISC_RADIUS, centre, face_colour};
use super::pass_notice;
use super::wave::Wave;
use crate::games::reversi::preferences::Preferences;
use crate::screens::board::analysis::verdicts;
use crate::screens::board::{BoardInput, BoardResponse, BoardView, MoveRejection, Scene};
use crate::services::{Services, Translator};
use crate::widgets::palette::{GROUND, RED, WHITE, hex};
use crate::widgets::{Crossing, Grid, PlaceInput, largest_square, paint_badge};

/// Cells of ground round the frame.
const MARGIN: f32 = 0.2;

#[derive(Default)]
pub struct View {
    input: PlaceInput,
    wave: Wave,
}

impl BoardView<Reversi> for View {
    fn show(&mut self, ui: &Ui, scene: &Scene<Reversi>, services: &Services) -> BoardResponse<Reversi> {
        let game = scene.game;
        let position = game.position();
        let translator = &services.translator;
        let grid = painter::grid(ui.max_rect(), services.settings.flipped, MARGIN);
        let is_marked = scene.is_playable && Preferences::of(services).legal_squares;
        let pressed = self.read(
            ui,
            &grid,
            |square| match position.disc_at(square) {
                None if scene.hint == Some(Move::Place(square)) => "point-target",
                None if is_marked && position.moves().contains(square) => "reversi-square-legal",
                disc => square_key(disc),
            },
            translator,
        );

        self.wave.update(ui.ctx(), position);
        paint_board(ui.painter(), &grid, services);
        self.paint_discs(ui.painter(), &grid, game);
        if is_marked {
            self.paint_choices(ui, &grid, position);
        }
        paint_advice(ui, &grid, scene, services);
        self.paint_cursor(ui.painter(), &grid);

        let is_to_pass = scene.is_playable && position.must_pass();
        let is_pass_pressed =
            is_to_pass && !self.wave.is_moving() && pass_notice::show_button(ui, &grid, game, translator);
        if !is_to_pass {
            pass_notice::show_label(ui, &grid, game, translator);
        }
        let input = pressed.map(|square| match position.disc_at(square) {
            _ if !scene.is_playable => BoardInput::OutOfTurn,
            _ if position.moves().contains(square) => BoardInput::Played(Move::Place(square)),
            // A click that was meant as a move must not pass before the notice has been read.
            _ if is_to_pass && self.input.focused.is_none() => BoardInput::Rejected(None),
            _ if is_to_pass => BoardInput::Played(Move::Pass),
            Some(_) => BoardInput::Rejected(Some(MoveRejection::new("reversi-taken"))),
            None => BoardInput::Rejected(Some(MoveRejection::new("reversi-flips-nothing").for_side(!game.turn()))),
        });
        let input = is_pass_pressed.then_some(BoardInput::Played(Move::Pass)).or(input);
        let has_keyboard = self.input.focused.is_some();
        BoardResponse { input, frame: largest_square(ui.max_rect()), grid, has_keyboard, has_selection: false }
    }

    /// The running count, in large figures beside a disc.
    fn paint_tray(painter: &Painter, tray: Rect, game: &Reversi, side: Side, services: &Services) -> String {
        let count = game.position().discs(side).len();
        let cloth = tray.with_max_x(tray.left() + 32.0);
        painter.rect_filled(cloth, 8.0, painter::CLOTH[0]);
        painter::paint_disc(painter, cloth.center(), 10.0, side);
        painter.text(
            cloth.right_center() + vec2(9.0, 0.0),
            Align2::LEFT_CENTER,
            count,
            FontId::proportional(22.0),
            WHITE,
        );
        let side = services.translator.colour(side);
        services.translator.format("reversi-discs", [("side", side.into()), ("count", count.into())])
    }

    fn paint_thumbnail(painter: &Painter, rect: Rect, game: &Reversi, _: &Services) {
        painter.rect_filled(rect, 10.0, GROUND);
        painter::paint_position(painter, &painter::grid(rect, false, MARGIN), game.position());
    }

    fn ends(mv: Move) -> Option<(Option<Spot>, Spot)> {
        Some((None, mv.square()?.spot()))
    }

    fn display_items(ui: &mut Ui, services: &mut Services) {
        Preferences::menu_items(ui, services);
    }
}

impl View {
    /// Shows discs for the editor. Returns the square that was pressed.
    pub fn show_for_editing(&mut self, ui: &Ui, position: Position, services: &Services) -> Option<Square> {
        let grid = painter::grid(ui.max_rect(), services.settings.flipped, MARGIN);
        let pressed = self.read(ui, &grid, |square| square_key(position.disc_at(square)), &services.translator);
        self.wave = Wave::default();
        paint_board(ui.painter(), &grid, services);
        self.paint_discs(ui.painter(), &grid, &position.into());
        self.paint_cursor(ui.painter(), &grid);
        pressed
    }

    /// `key_of` gives the key of what a screen reader says of a square.
    fn read(
        &mut self,
        ui: &Ui,
        grid: &Grid,
        key_of: impl Fn(Square) -> &'static str,
        translator: &Translator,
    ) -> Option<Square> {
        let label = |square: Square| translator.format(key_of(square), [("point", square.to_string().into())]);
        self.input.read(ui, grid, [3, 2], |at| square_at(at).map(label).unwrap_or_default()).and_then(square_at)
    }

    fn paint_discs(&self, painter: &Painter, grid: &Grid, game: &Reversi) {
        for square in Square::all() {
            if let Some(side) = game.position().disc_at(square) {
                painter::paint_turning_disc(
                    painter,
                    centre(grid, square),
                    DISC_RADIUS * grid.cell,
                    side,
                    self.wave.turned(square),
                );
            }
        }
        painter::paint_counts(painter, grid, game.position());
        if let Some(&last) = game.played().last() {
            painter.circle_filled(centre(grid, last), 0.085 * grid.cell, hex(0xE8452F));
        }
    }

    /// A dot on each legal square. The one that is aimed at shows its disc, and those that it would turn over.
    fn paint_choices(&self, ui: &Ui, grid: &Grid, position: Position) {
        let colour = face_colour(position.turn());
        let aimed_at = self
            .input
            .focused
            .or(self.input.hovered)
            .and_then(square_at)
            .filter(|&square| position.moves().contains(square));
        for square in position.moves() {
            let radius = if aimed_at == Some(square) { DISC_RADIUS } else { 0.12 };
            ui.painter().circle_filled(centre(grid, square), radius * grid.cell, colour.gamma_multiply(0.55));
        }
        if let Some(square) = aimed_at {
            ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
            for disc in position.flips(square).filter(|_| !self.wave.is_moving()) {
                ui.painter().circle_stroke(
                    centre(grid, disc),
                    0.2 * grid.cell,
                    (0.04 * grid.cell, colour.gamma_multiply(0.6)),
                );
            }
        }
    }

    fn paint_cursor(&self, painter: &Painter, grid: &Grid) {
        if let Some(at) = self.input.focused {
            grid.paint_cursor(painter, at.map(f32::from).into(), 0.94);
        }
    }
}

fn paint_board(painter: &Painter, grid: &Grid, services: &Services) {
    painter::paint_board(painter, grid);
    if services.settings.show_coordinates {
        painter::paint_coordinates(painter, grid);
    }
}

/// The hint, the mistake, and each move's value.
fn paint_advice(ui: &Ui, grid: &Grid, scene: &Scene<Reversi>, services: &Services) {
    let place_of = |mv: Move| Some(centre(grid, mv.square()?));
    if let Some(place) = scene.hint.and_then(place_of) {
        painter::paint_target(ui.painter(), place, grid.cell);
    }
    if let Some(place) = scene.mistake.and_then(place_of) {
        paint_badge(ui.painter(), place, "?", RED, 1.0);
    }
    if Preferences::of(services).values {
        verdicts::paint_line_values(ui, scene.game, scene.lines, grid.cell, place_of, &services.translator);
    }
}

fn square_at([column, row]: Crossing) -> Option<Square> {
    Square::new(column, row)
}

fn square_key(disc: Option<Side>) -> &'static str {
    match disc {
        Some(Side::Black) => "reversi-square-black",
        Some(Side::White) => "reversi-square-white",
        None => "point-empty",
    }
}
