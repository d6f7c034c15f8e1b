//! The yellow area: it shows a [`Scene`], and reports what the player did to it.

mod painter;
mod piece;

use egui::{CentralPanel, Rect, Ui, Vec2, vec2};
use shiziqi_rules::Game;
use shiziqi_rules::xiangqi::{Colour, Move, MoveError, Piece, Point, Position, Touch, Xiangqi};

use super::{Objection, texts};
use crate::screens::board::puzzles::Try;
use crate::services::{Shell, Sound, Words};
use crate::widgets::palette::{GREEN, RED};
use crate::widgets::{Crossing, Grid, Hand, Handling, paint_ground, shading};
pub use painter::{Easel, spot};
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
    hand: Hand,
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
    pub fn show(&mut self, ui: &mut Ui, scene: &Scene, shell: &mut Shell) -> Option<Try<Xiangqi>> {
        let handling =
            self.on_the_ground(ui, scene.home, shell, |view, ui, easel, shell| view.play(ui, easel, scene, shell))?;
        self.culprit = None;
        let tried = self.react(handling, scene);
        match (tried, handling) {
            (Err(None), Handling::Picked(_)) => shell.play(Sound::Select),
            (Err(_), _) => shell.play(Sound::Refusal),
            (Ok(_), _) => self.touched = None,
        }
        ui.ctx().request_repaint();
        Some(tried)
    }

    /// For the editor, where any piece can be dragged and a click picks none up.
    pub fn arrange(&mut self, ui: &mut Ui, pieces: &Pieces, home: Colour, shell: &mut Shell) -> Option<Handling> {
        self.shown = None;
        self.on_the_ground(ui, home, shell, |view, ui, easel, shell| {
            let all: Vec<Crossing> =
                Point::all().filter(|point| pieces[point.index()].is_some()).map(crossing).collect();
            let handling =
                view.hand.read(ui, (ui.max_rect(), &easel.grid), [&all, &[]], |at| label(at, pieces, &shell.words));
            view.paint_pieces(easel, pieces, None);
            view.hand
                .focused
                .into_iter()
                .for_each(|at| easel.grid.paint_cursor(easel.painter, at.map(f32::from).into(), 1.0));
            match (handling, view.hand.selected.take_if(|_| view.hand.dragged_to.is_none())) {
                (_, Some(at)) => Some(Handling::Touched(at)),
                (handling, None) => handling,
            }
        })
    }

    pub fn has_keyboard(&self) -> bool {
        self.hand.focused.is_some()
    }

    /// The game that was last shown.
    pub fn game(&self) -> Option<&Xiangqi> {
        self.shown.as_ref().map(|(game, _)| game)
    }

    /// Where the board was last drawn.
    pub fn frame(&self) -> Rect {
        self.frame.unwrap_or(Rect::ZERO)
    }

    fn on_the_ground<R>(
        &mut self,
        ui: &mut Ui,
        home: Colour,
        shell: &mut Shell,
        fill: impl FnOnce(&mut Self, &Ui, Easel, &Shell) -> R,
    ) -> R {
        shell.notices.show(ui, &shell.words);
        let (settings, margin) = (&shell.settings, if shell.settings.show_coordinates { 0.86 } else { 0.66 });
        let shown = CentralPanel::no_frame().show(ui, |ui| {
            let (rect, is_turned) = (ui.max_rect(), settings.flipped != (home == Colour::Black));
            // The numbers are above and below, so the sides need less room.
            let grid = Grid::oblong(rect.expand2(vec2(rect.width() * 0.022, 0.0)), [9, 10], is_turned, margin);
            self.frame = Some(
                Rect::from_center_size(rect.center(), (vec2(8.0, 9.0) + Vec2::splat(2.0 * margin)) * grid.cell)
                    .intersect(rect),
            );
            let easel = Easel { painter: ui.painter(), grid, has_pictures: settings.xiangqi_looks.pictures };
            paint_ground(ui.painter(), rect);
            easel.board();
            easel.river();
            if settings.show_coordinates {
                easel.file_numbers(settings.xiangqi_looks.style(&shell.words));
            }
            fill(self, ui, easel, shell)
        });
        shown.inner
    }

    fn play(&mut self, ui: &Ui, easel: Easel, scene: &Scene, shell: &Shell) -> Option<Handling> {
        let (game, position, pieces) = (scene.game, scene.game.position(), pieces_of(scene.game.position()));
        let (slid, touch) = (self.follow(game, ui.input(|input| input.time)), self.touch(scene));
        if slid < 1.0 {
            ui.ctx().request_repaint();
        }
        if !scene.is_playable {
            self.hand.put_down();
        } else if self.hand.dragged_to.is_none() {
            self.hand.selected = touch.must_move().map(crossing).or(self.hand.selected);
        }
        let own: Vec<Crossing> =
            position.army(game.turn()).iter().filter(|_| scene.is_playable).map(crossing).collect();
        let is_open = |step: &Move| Some(crossing(step.from)) == self.hand.selected && touch.allows(*step);
        let moves: Vec<Move> = self.hand.selected.iter().flat_map(|_| game.actions()).filter(is_open).collect();
        let (targets, was_dragged): (Vec<Crossing>, _) =
            (moves.iter().map(|step| crossing(step.to)).collect(), self.hand.dragged_to.is_some());
        let handling =
            self.hand.read(ui, (ui.max_rect(), &easel.grid), [&own, &targets], |at| label(at, &pieces, &shell.words));
        if let Some(Handling::Moved(from, Some(to))) = handling {
            self.dropped = point_at(from).zip(point_at(to)).map(|(from, to)| Move { from, to }).filter(|_| was_dragged);
        }

        let last = game.moves().last().copied();
        last.into_iter().for_each(|step| easel.trail(step));
        if position.is_in_check() {
            easel.alarm(position.general(game.turn()));
        }
        if let Some((taken, step)) = game.last_capture().zip(last).filter(|_| slid < 1.0) {
            easel.piece(taken, spot(step.to), 0.0, 1.0 - slid * slid);
        }
        self.paint_pieces(easel, &pieces, last.map(|step| (step, slid)));
        for step in moves.iter().filter(|_| shell.settings.show_targets) {
            easel.target(step.to, position.kind_at(step.to).is_some());
        }
        self.culprit.into_iter().chain(touch.must_capture()).for_each(|point| easel.ring(point, RED));
        scene.mistake.into_iter().for_each(|step| easel.arrow(step, RED));
        scene.hint.into_iter().for_each(|step| easel.arrow(step, GREEN));
        self.hand
            .focused
            .into_iter()
            .for_each(|at| easel.grid.paint_cursor(easel.painter, at.map(f32::from).into(), 1.0));
        handling
    }

    /// Those in the air are painted last.
    fn paint_pieces(&self, easel: Easel, pieces: &Pieces, sliding: Option<(Move, f32)>) {
        let place = |point: Point| match sliding {
            _ if Some(crossing(point)) == self.hand.selected => (self.hand.dragged_to.unwrap_or(spot(point)), 1.0),
            Some((step, slid)) if step.to == point => {
                (egui::lerp(spot(step.from)..=spot(point), slid), 2.0 * slid * (1.0 - slid))
            }
            _ => (spot(point), 0.0),
        };
        let mut placed: Vec<_> =
            Point::all().filter_map(|point| Some((pieces[point.index()]?, place(point)))).collect();
        placed.sort_by_key(|(_, (_, lift))| *lift > 0.0);
        placed.into_iter().for_each(|(piece, (at, lift))| easel.piece(piece, at, lift, 1.0));
    }

    /// Gives how far the last move has slid, from 0 to 1.
    fn follow(&mut self, game: &Xiangqi, now: f64) -> f32 {
        if self.game() != Some(game) {
            let leads_here =
                |before: &Xiangqi| game.moves().split_last().is_some_and(|(_, rest)| rest == before.moves());
            let slides = self.game().is_some_and(leads_here) && self.dropped.take().as_ref() != game.moves().last();
            (self.shown, self.culprit) = (Some((game.clone(), if slides { now } else { now - SLIDE })), None);
            self.hand.put_down();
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

    fn react(&mut self, handling: Handling, scene: &Scene) -> Try<Xiangqi> {
        let (position, mut touch) = (scene.game.position(), self.touch(scene));
        let (Handling::Picked(at) | Handling::Touched(at) | Handling::Moved(_, Some(at))) = handling else {
            return Err(None);
        };
        let point = point_at(at).filter(|_| scene.is_playable).ok_or(None)?;
        if scene.touch_move {
            touch.touch(position, point);
            self.touched = Some((scene.game.clone(), touch));
        }
        let step = match handling {
            Handling::Moved(from, _) => Move { from: point_at(from).ok_or(None)?, to: point },
            Handling::Picked(_) if touch.must_move().is_some_and(|bound| bound != point) => {
                return Err(Some(Objection::MustMove));
            }
            Handling::Picked(_) => return Err(None),
            Handling::Touched(_) if touch.must_capture().is_some() => return Err(Some(Objection::MustCapture)),
            Handling::Touched(_) => return Err(Some(Objection::Rule(MoveError::NotOwn(position.turn())))),
        };
        position.check(step).map_err(|error| {
            self.culprit = error.culprit();
            Some(Objection::Rule(error))
        })?;
        match touch.must_move().is_some_and(|bound| bound != step.from) {
            _ if touch.allows(step) => Ok(step),
            true => Err(Some(Objection::MustMove)),
            false => Err(Some(Objection::MustCapture)),
        }
    }
}

fn label(at: Crossing, pieces: &Pieces, words: &Words) -> String {
    let point = point_at(at).map(|point| (point.to_string(), pieces[point.index()])).unwrap_or_default();
    match point {
        (name, None) => words.fill("point-empty", [("point", name.into())]),
        (name, Some(piece)) => {
            words.fill("point-piece", [("point", name.into()), ("piece", texts::piece(piece, words).into())])
        }
    }
}
