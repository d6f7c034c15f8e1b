//! Setting up a position.

use egui::Ui;
use shiziqi_rules::shiziqi::{Board, Point, Points, Position, PositionError, Side};

use super::board::{BoardView, Gesture, Scene};
use super::{Exit, texts};
use crate::services::{Services, Sound, Translator};
use crate::widgets::Icon;
use crate::widgets::panel::{self, PanelButton};

/// Stones as they have been put down, which may not make a possible position.
#[derive(Clone, Copy)]
pub struct Editor {
    board: Board,
    black: Points,
    white: Points,
    turn: Side,
    /// What a click on an empty point puts there.
    brush: Side,
    home: Side,
}

#[derive(Clone, Copy)]
enum Command {
    Brush(Side),
    Turn(Side),
    Reset(Board),
    Clear,
    Analyse,
    Play,
    Leave,
}

impl Editor {
    pub fn new(position: Position, home: Side) -> Self {
        let (black, white) = (position.stones(Side::Black), position.stones(Side::White));
        Self { board: position.board(), black, white, turn: position.turn(), brush: Side::Black, home }
    }

    pub fn show(&mut self, ui: &mut Ui, view: &mut BoardView, services: &mut Services) -> Option<Exit> {
        let position = self.playable(&services.translator);
        let command = self.show_status(ui, &position, services);
        let scene = Scene {
            position: position.as_ref().ok().copied(),
            black: self.black,
            white: self.white,
            ..Scene::of(Position::start(self.board, self.turn), None, self.home)
        };
        if let Some(Gesture::Touched(point)) = view.show(ui, &scene, services) {
            self.touch(point);
            services.play(Sound::Select);
        }
        match command? {
            Command::Brush(side) => self.brush = side,
            Command::Turn(side) => self.turn = side,
            Command::Reset(board) => *self = Self::new(Position::start(board, self.turn), self.home),
            Command::Clear => (self.black, self.white) = (Points::NONE, Points::NONE),
            Command::Analyse => return position.ok().map(Exit::Study),
            Command::Play => return position.ok().map(Exit::PlayFrom),
            Command::Leave => return Some(Exit::Back),
        }
        None
    }

    fn touch(&mut self, point: Point) {
        if (self.black | self.white).contains(point) {
            (self.black, self.white) = (self.black - point, self.white - point);
        } else if self.brush == Side::Black {
            self.black = self.black | point;
        } else {
            self.white = self.white | point;
        }
    }

    /// The position, or what is wrong with it.
    fn playable(&self, translator: &Translator) -> Result<Position, String> {
        let position = Position::new(self.board, self.black, self.white, self.turn);
        match position.map_err(|error: PositionError| texts::impossibility(error, translator))? {
            position if position.bitboards().is_beaten() => {
                Err(translator.text_for_side("position-too-few", self.turn))
            }
            position if position.outcome().is_some() => Err(translator.text_for_side("position-blocked", self.turn)),
            position => Ok(position),
        }
    }

    fn show_status(&self, ui: &mut Ui, position: &Result<Position, String>, services: &Services) -> Option<Command> {
        let translator = &services.translator;
        let choice = |command, key, icon: Option<Icon>| PanelButton::new(command, translator.text(key), icon);
        let each_side = |command: fn(Side) -> Command, key, chosen| {
            Side::ALL
                .map(|side| {
                    PanelButton::new(command(side), translator.text_for_side(key, side), None).ticked(side == chosen)
                })
                .into()
        };
        let rows = vec![
            each_side(Command::Brush, "editor-brush", self.brush),
            each_side(Command::Turn, "editor-turn", self.turn),
            vec![
                choice(Command::Reset(Board::Standard), "board-standard", None).ticked(self.board == Board::Standard),
                choice(Command::Reset(Board::Small), "board-small", None).ticked(self.board == Board::Small),
            ],
            vec![choice(Command::Clear, "editor-clear", None), choice(Command::Leave, "back-to-game", None)],
            vec![choice(Command::Analyse, "analyse", Some(Icon::Graph)).primary().enabled(position.is_ok())],
            vec![choice(Command::Play, "play-it-out", Some(Icon::Play)).primary().enabled(position.is_ok())],
        ];
        panel::show(ui, |mut column| {
            column.heading(&translator.text("editor"));
            column.note(&services.settings.me.map(|_| translator.text("editor-unrated")).unwrap_or_default());
            let chosen = column.buttons(rows);
            match position {
                Ok(_) => column.message("", &translator.text("editor-guide")),
                Err(fault) => column.message(&translator.text("editor-not-yet"), fault),
            }
            chosen
        })
    }
}
