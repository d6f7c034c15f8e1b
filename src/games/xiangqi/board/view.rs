use egui::emath::ease_in_ease_out;
use egui::{Align2, Context, FontId, Painter, Rect, Ui, Vec2, vec2};
use shiziqi_rules::xiangqi::{Colour, Ending, Kind, Move, MoveError, Piece, Point, Position, Touch, Xiangqi};
use shiziqi_rules::{Game, Spot, TreeGame};

use super::painter::{BoardPainter, spot};
use super::piece::paint_piece;
use crate::games::xiangqi::options::TOUCH_MOVE;
use crate::games::xiangqi::preferences::Preferences;
use crate::games::xiangqi::texts;
use crate::screens::board::{BoardInput, BoardResponse, BoardView, MoveRejection, Scene};
use crate::services::{Services, Translator};
use crate::widgets::palette::{BLUE, GREEN, GROUND, RED, WHITE};
use crate::widgets::{Crossing, DragEvent, DragInput, Grid, Halos, SideColour, menus, motion};

/// Seconds for a piece to slide.
const SLIDE: f64 = 0.18;

pub type Pieces = [Option<Piece>; Point::COUNT];

pub fn pieces_of(position: &Position) -> Pieces {
    let mut points = Point::all();
    std::array::from_fn(|_| position.piece_at(points.next()?))
}

pub fn point_at([file, rank]: Crossing) -> Option<Point> {
    Point::at(file, rank)
}

fn crossing(point: Point) -> Crossing {
    [point.file(), point.rank()]
}

#[derive(Default)]
pub struct View {
    input: DragInput,
    /// The game that was last shown, and when its last move began to slide.
    shown: Option<(Xiangqi, f64)>,
    /// What has been touched, with the game that it binds. Looking back through the moves is no way out of it.
    touched: Option<(Xiangqi, Touch)>,
    /// The piece that kept the last move from being made.
    culprit: Option<Point>,
    /// A move that was dragged all the way, and so does not slide.
    dropped: Option<Move>,
    halos: Halos,
}

impl BoardView<Xiangqi> for View {
    fn show(&mut self, ui: &Ui, scene: &Scene<Xiangqi>, services: &Services) -> BoardResponse<Xiangqi> {
        let painter = paint_board(ui, scene.home, services);
        let event = self.play(ui, painter, scene, services);
        BoardResponse {
            input: event.and_then(|event| self.react(event, scene)),
            frame: frame(ui, services),
            grid: painter.grid,
            has_keyboard: self.input.focused.is_some(),
            has_selection: self.input.selected.is_some(),
        }
    }

    fn paint_thumbnail(painter: &Painter, rect: Rect, game: &Xiangqi, services: &Services) {
        let grid = Grid::oblong(rect, [9, 10], false, 0.6);
        let board = BoardPainter { egui: painter, grid, has_pictures: Preferences::of(services).pictures };
        painter.rect_filled(rect, 10.0, GROUND);
        board.board();
        for (point, piece) in Point::all().filter_map(|point| Some((point, game.position().piece_at(point)?))) {
            let centre = grid.place(spot(point));
            // A smaller character could not be read.
            if grid.cell >= 10.5 {
                paint_piece(painter, piece, centre, grid.cell * 0.52, board.has_pictures, 1.0);
            } else {
                painter.circle(centre, grid.cell * 0.44, SideColour::from(piece.colour).colour, (0.7, WHITE));
            }
        }
    }

    fn ends(mv: Move) -> Option<(Option<Spot>, Spot)> {
        Some((Some(crossing(mv.from)), crossing(mv.to)))
    }

    /// A side's general, and then what it has taken.
    fn paint_tray(painter: &Painter, tray: Rect, game: &Xiangqi, colour: Colour, services: &Services) -> String {
        let count =
            |kind: Kind| game.captures().iter().filter(|&&piece| piece == Piece { colour: !colour, kind }).count();
        let taken: Vec<(Kind, usize)> =
            Kind::ALL.into_iter().rev().map(|kind| (kind, count(kind))).filter(|&(_, count)| count > 0).collect();
        let first = tray.left_center() + vec2(13.0, 0.0);
        let has_pictures = Preferences::of(services).pictures;
        paint_piece(painter, Piece { colour, kind: Kind::General }, first, 13.0, has_pictures, 1.0);
        let pitch = ((tray.width() - 52.0) / taken.len().saturating_sub(1).max(1) as f32).min(21.0);
        for (place, &(kind, count)) in taken.iter().enumerate().rev() {
            let centre = first + vec2(29.0 + pitch * place as f32, 0.0);
            paint_piece(painter, Piece { colour: !colour, kind }, centre, 10.0, has_pictures, 1.0);
            if count > 1 {
                painter.circle_filled(centre + vec2(3.0, 11.0), 6.0, BLUE);
                painter.text(centre + vec2(3.0, 10.5), Align2::CENTER_CENTER, count, FontId::proportional(11.0), WHITE);
            }
        }
        let total: usize = taken.iter().map(|&(_, count)| count).sum();
        services
            .translator
            .format("pieces-taken", [("side", services.translator.colour(colour).into()), ("count", total.into())])
    }

    fn display_items(ui: &mut Ui, services: &mut Services) {
        Preferences::menu_items(ui, services);
        menus::switch(ui, services.translator.text("show-piece-targets"), &mut services.settings.show_targets);
    }
}

/// The room round the lines, in cells.
fn margin(services: &Services) -> f32 {
    if services.settings.show_coordinates { 0.86 } else { 0.66 }
}

fn grid(rect: Rect, is_turned: bool, services: &Services) -> Grid {
    // The numbers are above and below, so the sides need less room.
    Grid::oblong(rect.expand2(vec2(rect.width() * 0.022, 0.0)), [9, 10], is_turned, margin(services))
}

/// The part of `ui` that the board and its margin take.
pub fn frame(ui: &Ui, services: &Services) -> Rect {
    let rect = ui.max_rect();
    let cells = vec2(8.0, 9.0) + Vec2::splat(2.0 * margin(services));
    Rect::from_center_size(rect.center(), cells * grid(rect, false, services).cell).intersect(rect)
}

/// Paints the empty board, with `home` at the bottom unless it is flipped.
fn paint_board<'a>(ui: &'a Ui, home: Colour, services: &Services) -> BoardPainter<'a> {
    let preferences = Preferences::of(services);
    let is_turned = services.settings.flipped != (home == Colour::Black);
    let painter = BoardPainter {
        egui: ui.painter(),
        grid: grid(ui.max_rect(), is_turned, services),
        has_pictures: preferences.pictures,
    };
    painter.board();
    painter.river();
    if services.settings.show_coordinates {
        painter.file_numbers(preferences.style(&services.translator));
    }
    painter
}

impl View {
    /// Shows pieces for the editor, where any can be dragged and a click picks none up.
    pub fn show_for_editing(
        &mut self,
        ui: &Ui,
        pieces: &Pieces,
        home: Colour,
        services: &Services,
    ) -> Option<DragEvent> {
        self.shown = None;
        let painter = paint_board(ui, home, services);
        let all: Vec<Crossing> = Point::all().filter(|point| pieces[point.index()].is_some()).map(crossing).collect();
        let event = self.input.read(ui, &painter.grid, [&all, &[]], |at| label(at, pieces, &services.translator));
        self.paint_pieces(painter, pieces, None);
        self.paint_cursor(painter);
        if self.input.dragged_to.is_none()
            && let Some(clicked) = self.input.selected.take()
        {
            return Some(DragEvent::Touched(clicked));
        }
        event
    }

    fn game(&self) -> Option<&Xiangqi> {
        self.shown.as_ref().map(|(game, _)| game)
    }

    fn paint_cursor(&self, painter: BoardPainter) {
        if let Some(at) = self.input.focused {
            painter.grid.paint_cursor(painter.egui, at.map(f32::from).into(), 1.0);
        }
    }

    fn play(
        &mut self,
        ui: &Ui,
        painter: BoardPainter,
        scene: &Scene<Xiangqi>,
        services: &Services,
    ) -> Option<DragEvent> {
        let game = scene.game;
        let position = scene.game.position();
        let pieces = pieces_of(scene.game.position());
        let slid = self.follow(game, ui.ctx());
        let touch = self.touch(scene);
        if !scene.is_playable {
            self.input.put_down();
        } else if self.input.dragged_to.is_none() {
            self.input.selected = touch.must_move().map(crossing).or(self.input.selected);
        }
        let own: Vec<Crossing> =
            position.army(game.turn()).iter().filter(|_| scene.is_playable).map(crossing).collect();
        let is_open = |mv: &Move| Some(crossing(mv.from)) == self.input.selected && touch.allows(*mv);
        let moves: Vec<Move> = if self.input.selected.is_some() {
            game.actions().into_iter().filter(is_open).collect()
        } else {
            Vec::new()
        };
        let targets: Vec<Crossing> = moves.iter().map(|mv| crossing(mv.to)).collect();
        let was_dragged = self.input.dragged_to.is_some();
        let event = self.input.read(ui, &painter.grid, [&own, &targets], |at| label(at, &pieces, &services.translator));
        if let Some(DragEvent::Moved(from, Some(to))) = event {
            self.dropped = point_at(from).zip(point_at(to)).map(|(from, to)| Move { from, to }).filter(|_| was_dragged);
        }

        let last = game.moves().last().copied();
        if let Some(mv) = last {
            painter.trail(mv);
        }
        if game.flaw().is_none() && position.is_in_check() {
            painter.alarm(position.general(game.turn()));
        }
        if let Some((taken, mv)) = game.last_capture().zip(last).filter(|_| slid < 1.0) {
            painter.piece(taken, spot(mv.to), 0.0, 1.0 - slid * slid);
        }
        self.paint_pieces(painter, &pieces, last.map(|mv| (mv, slid)));
        let is_mate =
            game.flaw().is_none() && game.outcome().is_some_and(|outcome| outcome.ending == Ending::Checkmate);
        let mating = is_mate.then(|| position.checkers().iter().map(|point| painter.grid.place(spot(point))));
        self.halos.paint(painter.egui, &Vec::from_iter(mating.into_iter().flatten()), painter.grid.cell * 0.43);
        for mv in moves.iter().filter(|_| services.settings.show_targets) {
            painter.target(mv.to, position.kind_at(mv.to).is_some());
        }
        for point in self.culprit.into_iter().chain(touch.must_capture()) {
            painter.ring(point, RED);
        }
        if let Some(mv) = scene.mistake {
            painter.arrow(mv, RED);
        }
        if let Some(mv) = scene.hint {
            painter.arrow(mv, GREEN);
        }
        self.paint_cursor(painter);
        event
    }

    /// Pieces in the air are painted last.
    fn paint_pieces(&self, painter: BoardPainter, pieces: &Pieces, sliding: Option<(Move, f32)>) {
        let place = |point: Point| match sliding {
            _ if Some(crossing(point)) == self.input.selected => (self.input.dragged_to.unwrap_or(spot(point)), 1.0),
            Some((mv, slid)) if mv.to == point => {
                (egui::lerp(spot(mv.from)..=spot(point), slid), 2.0 * slid * (1.0 - slid))
            }
            _ => (spot(point), 0.0),
        };
        let mut placed: Vec<_> =
            Point::all().filter_map(|point| Some((pieces[point.index()]?, place(point)))).collect();
        placed.sort_by_key(|(_, (_, lift))| *lift > 0.0);
        for (piece, (at, lift)) in placed {
            painter.piece(piece, at, lift, 1.0);
        }
    }

    /// Gives how far the last move has slid, from 0 to 1.
    fn follow(&mut self, game: &Xiangqi, ctx: &Context) -> f32 {
        let now = ctx.input(|input| input.time);
        if self.game() != Some(game) {
            let leads_here =
                |before: &Xiangqi| game.moves().split_last().is_some_and(|(_, rest)| rest == before.moves());
            let slides = self.game().is_some_and(leads_here) && self.dropped.take().as_ref() != game.moves().last();
            self.shown = Some((game.clone(), if slides { now } else { f64::NEG_INFINITY }));
            self.culprit = None;
            self.input.put_down();
        }
        self.shown.as_ref().map_or(1.0, |(_, since)| ease_in_ease_out(motion::progress(ctx, *since, SLIDE)))
    }

    fn touch(&self, scene: &Scene<Xiangqi>) -> Touch {
        self.touched
            .as_ref()
            .filter(|(game, _)| scene.has_rule_setting(TOUCH_MOVE) && game == scene.game)
            .map(|(_, touch)| *touch)
            .unwrap_or_default()
    }

    fn react(&mut self, event: DragEvent, scene: &Scene<Xiangqi>) -> Option<BoardInput<Move>> {
        self.culprit = None;
        let at = match event {
            _ if !scene.is_playable => return Some(BoardInput::Rejected(None)),
            DragEvent::Moved(_, None) => return Some(BoardInput::Rejected(None)),
            DragEvent::Picked(at) | DragEvent::Touched(at) | DragEvent::Moved(_, Some(at)) => at,
        };
        let point = point_at(at)?;
        let position = scene.game.position();
        let mut touch = self.touch(scene);
        if scene.has_rule_setting(TOUCH_MOVE) {
            touch.touch(position, point);
            self.touched = Some((scene.game.clone(), touch));
        }
        let is_other_bound = |piece: Point| touch.must_move().is_some_and(|bound| bound != piece);
        let rejection = match event {
            DragEvent::Picked(_) if is_other_bound(point) => MoveRejection::new("touch-must-move"),
            DragEvent::Picked(_) => return Some(BoardInput::Selected),
            DragEvent::Touched(_) if touch.must_capture().is_some() => MoveRejection::new("touch-must-capture"),
            DragEvent::Touched(_) => texts::rejection(MoveError::NotOwn(position.turn())),
            DragEvent::Moved(from, _) => {
                let mv = Move { from: point_at(from)?, to: point };
                match position.check(mv) {
                    Err(error) => {
                        self.culprit = error.culprit();
                        texts::rejection(error)
                    }
                    Ok(()) if touch.allows(mv) => {
                        self.touched = None;
                        return Some(BoardInput::Played(mv));
                    }
                    Ok(()) if is_other_bound(mv.from) => MoveRejection::new("touch-must-move"),
                    Ok(()) => MoveRejection::new("touch-must-capture"),
                }
            }
        };
        Some(BoardInput::Rejected(Some(rejection)))
    }
}

fn label(at: Crossing, pieces: &Pieces, translator: &Translator) -> String {
    let point = point_at(at).map(|point| (point.to_string(), pieces[point.index()])).unwrap_or_default();
    match point {
        (name, None) => translator.format("point-empty", [("point", name.into())]),
        (name, Some(piece)) => translator
            .format("point-piece", [("point", name.into()), ("piece", texts::piece(piece, translator).into())]),
    }
}
