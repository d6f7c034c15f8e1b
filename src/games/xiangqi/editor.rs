//! Setting up a position.

use egui::accesskit::Role;
use egui::{Id, Rect, Sense, Ui, Vec2, WidgetInfo, vec2};
use shiziqi_rules::Game;
use shiziqi_rules::xiangqi::{Colour, Kind, Piece, Point, Position, SetupError, Xiangqi};

use super::board::{BoardView, Pieces, paint_piece, pieces_of, point_at};
use super::{Exit, texts};
use crate::screens::board::analysis::Leaving;
use crate::services::{Services, Sound, Translator};
use crate::widgets::palette::GOLD;
use crate::widgets::panel::{self, Column, End, PanelButton};
use crate::widgets::{DragEvent, Icon};

/// Pieces as they have been put down, which may not make a possible position.
pub struct Editor {
    pieces: Pieces,
    turn: Colour,
    /// What a click on an empty point puts there.
    brush: Piece,
    home: Colour,
    /// Why the last click did nothing.
    refused: Option<SetupError>,
}

#[derive(Clone, Copy)]
enum Command {
    Brush(Piece),
    Turn(Colour),
    Reset,
    Clear,
    Analyse,
    Play,
    Leave,
}

impl Editor {
    pub fn new(position: &Position, home: Colour) -> Self {
        let brush = Piece { colour: Colour::Red, kind: Kind::Chariot };
        Self { pieces: pieces_of(position), turn: position.turn(), brush, home, refused: None }
    }

    pub fn show(&mut self, ui: &mut Ui, view: &mut BoardView, services: &mut Services) -> Option<Exit> {
        let position = self.playable(&services.translator);
        let command = self.show_status(ui, &position, services);
        let handled = match view.arrange(ui, &self.pieces, self.home, services) {
            Some(DragEvent::Touched(at)) => point_at(at).map(|point| self.touch(point)),
            Some(DragEvent::Moved(from, to)) => point_at(from).map(|from| self.carry(from, to.and_then(point_at))),
            _ => None,
        };
        if let Some(handled) = handled {
            services.play(if handled.is_ok() { Sound::Select } else { Sound::Refusal });
            self.refused = handled.err();
            ui.ctx().request_repaint();
        }
        match command? {
            Command::Brush(piece) => self.brush = piece,
            Command::Turn(colour) => self.turn = colour,
            Command::Reset => *self = Self::new(&Position::start(), self.home),
            Command::Clear => self.pieces = self.pieces.map(|piece| piece.filter(|piece| piece.kind == Kind::General)),
            Command::Analyse => return position.ok().map(|position| Exit::Study(Some(position.into()))),
            Command::Play => {
                return position.ok().map(|position| Exit::Leave(Leaving::PlayFrom(Xiangqi::new(position).into())));
            }
            Command::Leave => return Some(Exit::Leave(Leaving::Back)),
        }
        self.refused = None;
        None
    }

    fn touch(&mut self, point: Point) -> Result<(), SetupError> {
        let (brush, like) = (self.brush, Point::all().filter(|other| self.pieces[other.index()] == Some(self.brush)));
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
            piece.may_stand_at(to).then_some(()).ok_or(SetupError::Misplaced(piece, to))?;
            self.pieces[to.index()] = Some(piece);
        }
        self.pieces[from.index()] = None;
        Ok(())
    }

    /// The position, or what is wrong with it.
    fn playable(&self, translator: &Translator) -> Result<Position, String> {
        let position =
            Position::set_up(&self.pieces, self.turn).map_err(|error| texts::impossibility(error, translator))?;
        match Xiangqi::new(position).outcome().map(|outcome| outcome.winner) {
            Some(Some(_)) => Err(translator.text_for_side("position-blocked", self.turn)),
            Some(None) => Err(translator.text("reason-no-attackers")),
            None => Ok(position),
        }
    }

    fn show_status(&self, ui: &mut Ui, position: &Result<Position, String>, services: &Services) -> Option<Command> {
        let translator = &services.translator;
        let choice = |command, key, icon: Option<Icon>| PanelButton::new(command, translator.text(key), icon);
        let turn = |colour| {
            PanelButton::new(Command::Turn(colour), translator.text_for_side("editor-turn", colour), None)
                .ticked(colour == self.turn)
        };
        let rows = vec![
            Colour::ALL.map(turn).into(),
            vec![choice(Command::Reset, "editor-reset", None), choice(Command::Clear, "editor-clear", None)],
            vec![
                choice(Command::Analyse, "analyse", Some(Icon::Graph)).primary().enabled(position.is_ok()),
                choice(Command::Play, "play-it-out", Some(Icon::Play)).primary().enabled(position.is_ok()),
            ],
            vec![choice(Command::Leave, "back-to-game", None)],
        ];
        panel::show(ui, |mut column| {
            column.heading(&translator.text("editor"));
            column.note(&services.settings.me.map(|_| translator.text("editor-unrated")).unwrap_or_default());
            let brush = self.palette(&mut column, services);
            let chosen = column.buttons(rows);
            match (self.refused, position) {
                (Some(error), _) => column.message("", &texts::impossibility(error, translator)),
                (None, Ok(_)) => column.message("", &translator.text("editor-guide-pieces")),
                (None, Err(fault)) => column.message(&translator.text("editor-not-yet"), fault),
            }
            chosen.or(brush.map(Command::Brush))
        })
    }

    fn palette(&self, column: &mut Column, services: &Services) -> Option<Piece> {
        let mut chosen = None;
        for colour in Colour::ALL {
            let (row, ui) = (column.take(End::Top, 38.0), &*column.ui);
            for (kind, place) in Kind::ALL.into_iter().rev().zip(0_u8..) {
                let (piece, pitch) = (Piece { colour, kind }, row.width() / 7.0);
                let centre = row.left_center() + vec2(pitch * (f32::from(place) + 0.5), 0.0);
                let (square, name) =
                    (Rect::from_center_size(centre, Vec2::splat(pitch)), texts::piece(piece, &services.translator));
                let response = ui.interact(square, Id::unique(piece), Sense::click());
                response.widget_info(|| WidgetInfo::selected(Role::Button, true, piece == self.brush, &name));
                if piece == self.brush || response.has_focus() {
                    ui.painter().circle_filled(
                        centre,
                        pitch * 0.57,
                        if piece == self.brush { GOLD } else { egui::Color32::WHITE },
                    );
                }
                paint_piece(ui.painter(), piece, centre, pitch * 0.45, services.settings.xiangqi_looks.pictures, 1.0);
                chosen = response.on_hover_text(name).clicked().then_some(piece).or(chosen);
            }
        }
        chosen
    }
}
