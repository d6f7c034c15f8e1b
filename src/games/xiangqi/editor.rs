//! Setting up a position.

use egui::accesskit::Role;
use egui::{Id, Rect, Sense, Ui, Vec2, WidgetInfo, vec2};
use shiziqi_rules::Game;
use shiziqi_rules::xiangqi::{Colour, Kind, Piece, Point, Position, SetupError, Xiangqi};

use super::board::{Pieces, View, frame, paint_piece, pieces_of, point_at};
use super::preferences::Preferences;
use super::texts;
use crate::screens::board::editor::{EditorButton, EditorCommand, EditorResponse, ExitButtons, PositionEditor};
use crate::services::{Services, Translator};
use crate::widgets::DragEvent;
use crate::widgets::palette::GOLD;
use crate::widgets::panel::{End, PanelButton, PanelColumn};

pub struct Editor {
    pieces: Pieces,
    turn: Colour,
    /// What a click on an empty point puts there.
    brush: Piece,
    home: Colour,
}

#[derive(Clone, Copy)]
pub enum Edit {
    Brush(Piece),
    Turn(Colour),
    Mirror,
    /// Turns the board round and has the sides change colours, so that each still moves towards the other.
    Rotate,
    Reset,
    Clear,
}

impl PositionEditor<Xiangqi> for Editor {
    type Edit = Edit;

    const GUIDE: &'static str = "editor-guide-pieces";

    fn new(game: &Xiangqi, home: Colour) -> Self {
        let brush = Piece { colour: Colour::Red, kind: Kind::Chariot };
        Self { pieces: pieces_of(game.position()), turn: game.turn(), brush, home }
    }

    fn game(&self, translator: &Translator) -> Result<Xiangqi, String> {
        let position =
            Position::set_up(&self.pieces, self.turn).map_err(|error| texts::impossibility(error, translator))?;
        let game = Xiangqi::new(position);
        match game.outcome().map(|outcome| outcome.winner) {
            Some(Some(_)) => Err(translator.text_for_side("position-blocked", self.turn)),
            Some(None) => Err(translator.text("reason-no-attackers")),
            None => Ok(game),
        }
    }

    fn buttons(&self, exits: ExitButtons<Edit>, translator: &Translator) -> Vec<Vec<EditorButton<Edit>>> {
        let button = |edit, label| PanelButton::new(EditorCommand::Edit(edit), label, None);
        let turn = |colour| {
            button(Edit::Turn(colour), translator.text_for_side("editor-turn", colour)).ticked(colour == self.turn)
        };
        vec![
            Colour::ALL.map(turn).into(),
            vec![
                button(Edit::Mirror, translator.text("editor-mirror")),
                button(Edit::Rotate, translator.text("editor-swap-sides")),
            ],
            vec![
                button(Edit::Reset, translator.text("editor-reset")),
                button(Edit::Clear, translator.text("editor-clear")),
            ],
            vec![exits.analyse, exits.play],
            vec![exits.leave],
        ]
    }

    fn show_palette(&self, column: &mut PanelColumn, services: &Services) -> Option<Edit> {
        let mut chosen = None;
        for colour in Colour::ALL {
            let row = column.take(End::Top, 38.0);
            let ui = &*column.ui;
            for (kind, place) in Kind::ALL.into_iter().rev().zip(0_u8..) {
                let piece = Piece { colour, kind };
                let pitch = row.width() / 7.0;
                let centre = row.left_center() + vec2(pitch * (f32::from(place) + 0.5), 0.0);
                let square = Rect::from_center_size(centre, Vec2::splat(pitch));
                let name = texts::piece(piece, &services.translator);
                let response = ui.interact(square, Id::unique(piece), Sense::click());
                response.widget_info(|| WidgetInfo::selected(Role::Button, true, piece == self.brush, &name));
                if piece == self.brush || response.has_focus() {
                    ui.painter().circle_filled(
                        centre,
                        pitch * 0.57,
                        if piece == self.brush { GOLD } else { egui::Color32::WHITE },
                    );
                }
                paint_piece(ui.painter(), piece, centre, pitch * 0.45, Preferences::of(services).pictures, 1.0);
                if response.on_hover_text(name).clicked() {
                    chosen = Some(Edit::Brush(piece));
                }
            }
        }
        chosen
    }

    fn apply(&mut self, edit: Edit) {
        match edit {
            Edit::Brush(piece) => self.brush = piece,
            Edit::Turn(colour) => self.turn = colour,
            Edit::Mirror => self.move_pieces(|point| Point::at(8 - point.file(), point.rank())),
            Edit::Rotate => {
                self.move_pieces(|point| Point::at(8 - point.file(), 9 - point.rank()));
                self.pieces = self.pieces.map(|piece| piece.map(|piece| Piece { colour: !piece.colour, ..piece }));
                self.turn = !self.turn;
            }
            Edit::Reset => *self = Self::new(&Xiangqi::default(), self.home),
            Edit::Clear => self.pieces = self.pieces.map(|piece| piece.filter(|piece| piece.kind == Kind::General)),
        }
    }

    fn show_board(&mut self, ui: &Ui, view: &mut View, services: &Services) -> EditorResponse {
        let change = match view.show_for_editing(ui, &self.pieces, self.home, services) {
            Some(DragEvent::Touched(at)) => point_at(at).map(|point| self.touch(point)),
            Some(DragEvent::Moved(from, to)) => point_at(from).map(|from| self.carry(from, to.and_then(point_at))),
            _ => None,
        };
        let change = change.map(|change| change.map_err(|error| texts::impossibility(error, &services.translator)));
        EditorResponse { change, frame: frame(ui, services) }
    }
}

impl Editor {
    fn move_pieces(&mut self, to: impl Fn(Point) -> Option<Point>) {
        let before = self.pieces;
        for point in Point::all() {
            self.pieces[to(point).unwrap_or(point).index()] = before[point.index()];
        }
    }

    fn touch(&mut self, point: Point) -> Result<(), SetupError> {
        let brush = self.brush;
        let like = Point::all().filter(|other| self.pieces[other.index()] == Some(self.brush));
        match like.collect::<Vec<_>>()[..] {
            _ if self.pieces[point.index()].is_some() => self.pieces[point.index()] = None,
            _ if !brush.may_stand_at(point) => return Err(SetupError::Misplaced(brush, point)),
            [general] if brush.kind == Kind::General => return self.carry(general, Some(point)),
            ref like if like.len() >= brush.kind.count() => return Err(SetupError::TooMany(brush)),
            _ => self.pieces[point.index()] = Some(brush),
        }
        Ok(())
    }

    /// A piece that is dragged off the board is taken away.
    fn carry(&mut self, from: Point, to: Option<Point>) -> Result<(), SetupError> {
        if let Some((piece, to)) = self.pieces[from.index()].zip(to) {
            if !piece.may_stand_at(to) {
                return Err(SetupError::Misplaced(piece, to));
            }
            self.pieces[to.index()] = Some(piece);
        }
        self.pieces[from.index()] = None;
        Ok(())
    }
}
