//! The yellow area: it shows a [`Scene`], and reports what the player did to it.

mod painter;
mod piece;

use egui::{CentralPanel, Rect, Ui, Vec2, vec2};
use shiziqi_rules::Game;
use shiziqi_rules::xiangqi::{Colour, Move, MoveError, Piece, Point, Position, Touch, Xiangqi};

use super::{MoveRejection, texts};
use crate::screens::board::puzzles::Try;
use crate::services::{Services, Sound, Translator};
use crate::widgets::palette::{GREEN, RED};
use crate::widgets::{Crossing, DragEvent, DragInput, Grid, paint_ground, shading};
pub use painter::{BoardPainter, spot};
pub use piece::paint_piece;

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

/// What the board is to show.
pub struct Scene<'a> {
    pub game: &'a Xiangqi,
    /// The colour at the bottom, unless the board is flipped.
    pub home: Colour,
    pub is_playable: bool,
    pub touch_move: bool,
    pub hint: Option<Move>,
    /// A move to mark as the wrong one.
    pub mistake: Option<Move>,
}

impl<'a> Scene<'a> {
    pub fn of(game: &'a Xiangqi, home: Colour) -> Self {
        Self { game, home, is_playable: false, touch_move: false, hint: None, mistake: None }
    }
}

#[derive(Default)]
pub struct BoardView {
    input: DragInput,
    /// The game that was last shown, and when its last move began to slide.
    shown: Option<(Xiangqi, f64)>,
    /// What has been touched, with the game that it binds. Looking back through the moves is no way out of it.
    touched: Option<(Xiangqi, Touch)>,
    /// The piece that kept the last move from being made.
    culprit: Option<Point>,
    /// A move that was dragged all the way, and so does not slide.
    dropped: Option<Move>,
    frame: Option<Rect>,
}

impl BoardView {
    /// Fills what is left of the window, and sounds a piece being picked up or a refusal.
    pub fn show(&mut self, ui: &mut Ui, scene: &Scene, services: &mut Services) -> Option<Try<Xiangqi>> {
        let event = self.with_painter(ui, scene.home, services, |view, ui, painter, services| {
            view.play(ui, painter, scene, services)
        })?;
        self.culprit = None;
        let tried = self.react(event, scene);
        match (tried, event) {
            (Err(None), DragEvent::Picked(_)) => services.play(Sound::Select),
            (Err(_), _) => services.play(Sound::Refusal),
            (Ok(_), _) => self.touched = None,
        }
        ui.ctx().request_repaint();
        Some(tried)
    }

    /// For the editor, where any piece can be dragged and a click picks none up.
    pub fn arrange(
        &mut self,
        ui: &mut Ui,
        pieces: &Pieces,
        home: Colour,
        services: &mut Services,
    ) -> Option<DragEvent> {
        self.shown = None;
        self.with_painter(ui, home, services, |view, ui, painter, services| {
            let all: Vec<Crossing> =
                Point::all().filter(|point| pieces[point.index()].is_some()).map(crossing).collect();
            let event = view
                .input
                .read(ui, (ui.max_rect(), &painter.grid), [&all, &[]], |at| label(at, pieces, &services.translator));
            view.paint_pieces(painter, pieces, None);
            view.input
                .focused
                .into_iter()
                .for_each(|at| painter.grid.paint_cursor(painter.egui, at.map(f32::from).into(), 1.0));
            match (event, view.input.selected.take_if(|_| view.input.dragged_to.is_none())) {
                (_, Some(at)) => Some(DragEvent::Touched(at)),
                (event, None) => event,
            }
        })
    }

    pub fn has_keyboard(&self) -> bool {
        self.input.focused.is_some()
    }

    /// The game that was last shown.
    pub fn game(&self) -> Option<&Xiangqi> {
        self.shown.as_ref().map(|(game, _)| game)
    }

    /// Where the board was last drawn.
    pub fn frame(&self) -> Rect {
        self.frame.unwrap_or(Rect::ZERO)
    }

    fn with_painter<R>(
        &mut self,
        ui: &mut Ui,
        home: Colour,
        services: &mut Services,
        fill: impl FnOnce(&mut Self, &Ui, BoardPainter, &Services) -> R,
    ) -> R {
        services.notices.show(ui, &services.translator);
        let (settings, margin) = (&services.settings, if services.settings.show_coordinates { 0.86 } else { 0.66 });
        let shown = CentralPanel::no_frame().show(ui, |ui| {
            let (rect, is_turned) = (ui.max_rect(), settings.flipped != (home == Colour::Black));
            // The numbers are above and below, so the sides need less room.
            let grid = Grid::oblong(rect.expand2(vec2(rect.width() * 0.022, 0.0)), [9, 10], is_turned, margin);
            self.frame = Some(
                Rect::from_center_size(rect.center(), (vec2(8.0, 9.0) + Vec2::splat(2.0 * margin)) * grid.cell)
                    .intersect(rect),
            );
            let painter = BoardPainter { egui: ui.painter(), grid, has_pictures: settings.xiangqi_looks.pictures };
            paint_ground(ui.painter(), rect);
            painter.board();
            painter.river();
            if settings.show_coordinates {
                painter.file_numbers(settings.xiangqi_looks.style(&services.translator));
            }
            fill(self, ui, painter, services)
        });
        shown.inner
    }

    fn play(&mut self, ui: &Ui, painter: BoardPainter, scene: &Scene, services: &Services) -> Option<DragEvent> {
        let (game, position, pieces) = (scene.game, scene.game.position(), pieces_of(scene.game.position()));
        let (slid, touch) = (self.follow(game, ui.input(|input| input.time)), self.touch(scene));
        if slid < 1.0 {
            ui.ctx().request_repaint();
        }
        if !scene.is_playable {
            self.input.put_down();
        } else if self.input.dragged_to.is_none() {
            self.input.selected = touch.must_move().map(crossing).or(self.input.selected);
        }
        let own: Vec<Crossing> =
            position.army(game.turn()).iter().filter(|_| scene.is_playable).map(crossing).collect();
        let is_open = |mv: &Move| Some(crossing(mv.from)) == self.input.selected && touch.allows(*mv);
        let moves: Vec<Move> = self.input.selected.iter().flat_map(|_| game.actions()).filter(is_open).collect();
        let (targets, was_dragged): (Vec<Crossing>, _) =
            (moves.iter().map(|mv| crossing(mv.to)).collect(), self.input.dragged_to.is_some());
        let event = self
            .input
            .read(ui, (ui.max_rect(), &painter.grid), [&own, &targets], |at| label(at, &pieces, &services.translator));
        if let Some(DragEvent::Moved(from, Some(to))) = event {
            self.dropped = point_at(from).zip(point_at(to)).map(|(from, to)| Move { from, to }).filter(|_| was_dragged);
        }

        let last = game.moves().last().copied();
        last.into_iter().for_each(|mv| painter.trail(mv));
        if position.is_in_check() {
            painter.alarm(position.general(game.turn()));
        }
        if let Some((taken, mv)) = game.last_capture().zip(last).filter(|_| slid < 1.0) {
            painter.piece(taken, spot(mv.to), 0.0, 1.0 - slid * slid);
        }
        self.paint_pieces(painter, &pieces, last.map(|mv| (mv, slid)));
        for mv in moves.iter().filter(|_| services.settings.show_targets) {
            painter.target(mv.to, position.kind_at(mv.to).is_some());
        }
        self.culprit.into_iter().chain(touch.must_capture()).for_each(|point| painter.ring(point, RED));
        scene.mistake.into_iter().for_each(|mv| painter.arrow(mv, RED));
        scene.hint.into_iter().for_each(|mv| painter.arrow(mv, GREEN));
        self.input
            .focused
            .into_iter()
            .for_each(|at| painter.grid.paint_cursor(painter.egui, at.map(f32::from).into(), 1.0));
        event
    }

    /// Those in the air are painted last.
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
        placed.into_iter().for_each(|(piece, (at, lift))| painter.piece(piece, at, lift, 1.0));
    }

    /// Gives how far the last move has slid, from 0 to 1.
    fn follow(&mut self, game: &Xiangqi, now: f64) -> f32 {
        if self.game() != Some(game) {
            let leads_here =
                |before: &Xiangqi| game.moves().split_last().is_some_and(|(_, rest)| rest == before.moves());
            let slides = self.game().is_some_and(leads_here) && self.dropped.take().as_ref() != game.moves().last();
            (self.shown, self.culprit) = (Some((game.clone(), if slides { now } else { now - SLIDE })), None);
            self.input.put_down();
        }
        self.shown.as_ref().map_or(1.0, |(_, since)| shading::ease(((now - since) / SLIDE) as f32 + 1e-3))
    }

    fn touch(&self, scene: &Scene) -> Touch {
        self.touched
            .as_ref()
            .filter(|(game, _)| scene.touch_move && game == scene.game)
            .map(|(_, touch)| *touch)
            .unwrap_or_default()
    }

    fn react(&mut self, event: DragEvent, scene: &Scene) -> Try<Xiangqi> {
        let (position, mut touch) = (scene.game.position(), self.touch(scene));
        let (DragEvent::Picked(at) | DragEvent::Touched(at) | DragEvent::Moved(_, Some(at))) = event else {
            return Err(None);
        };
        let point = point_at(at).filter(|_| scene.is_playable).ok_or(None)?;
        if scene.touch_move {
            touch.touch(position, point);
            self.touched = Some((scene.game.clone(), touch));
        }
        let mv = match event {
            DragEvent::Moved(from, _) => Move { from: point_at(from).ok_or(None)?, to: point },
            DragEvent::Picked(_) if touch.must_move().is_some_and(|bound| bound != point) => {
                return Err(Some(MoveRejection::MustMove));
            }
            DragEvent::Picked(_) => return Err(None),
            DragEvent::Touched(_) if touch.must_capture().is_some() => return Err(Some(MoveRejection::MustCapture)),
            DragEvent::Touched(_) => return Err(Some(MoveRejection::Rule(MoveError::NotOwn(position.turn())))),
        };
        position.check(mv).map_err(|error| {
            self.culprit = error.culprit();
            Some(MoveRejection::Rule(error))
        })?;
        match touch.must_move().is_some_and(|bound| bound != mv.from) {
            _ if touch.allows(mv) => Ok(mv),
            true => Err(Some(MoveRejection::MustMove)),
            false => Err(Some(MoveRejection::MustCapture)),
        }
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
