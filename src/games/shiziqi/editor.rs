//! Setting up a position.

use egui::Ui;
use shiziqi_rules::shiziqi::{Board, Point, Points, Position, PositionError, Side};

use super::board::{BoardView, Gesture, Scene};
use super::{Exit, texts};
use crate::services::{Shell, Sound, Words};
use crate::widgets::Icon;
use crate::widgets::panel::{self, Choice};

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

    pub fn show(&mut self, ui: &mut Ui, view: &mut BoardView, shell: &mut Shell) -> Option<Exit> {
        let position = self.playable(&shell.words);
        let command = self.show_status(ui, &position, shell);
        let scene = Scene {
            position: position.as_ref().ok().copied(),
            black: self.black,
            white: self.white,
            ..Scene::of(Position::start(self.board, self.turn), None, self.home)
        };
        if let Some(Gesture::Touched(point)) = view.show(ui, &scene, shell) {
            self.touch(point);
            shell.play(Sound::Select);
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
    fn playable(&self, words: &Words) -> Result<Position, String> {
        let position = Position::new(self.board, self.black, self.white, self.turn);
        match position.map_err(|error: PositionError| texts::impossibility(error, words))? {
            position if position.bitboards().is_beaten() => Err(words.about("position-too-few", self.turn)),
            position if position.outcome().is_some() => Err(words.about("position-blocked", self.turn)),
            position => Ok(position),
        }
    }

    fn show_status(&self, ui: &mut Ui, position: &Result<Position, String>, shell: &Shell) -> Option<Command> {
        let words = &shell.words;
        let choice = |command, key, icon: Option<Icon>| Choice::new(command, words.say(key), icon);
        let each_side = |command: fn(Side) -> Command, key, chosen| {
            Side::ALL.map(|side| Choice::new(command(side), words.about(key, side), None).ticked(side == chosen)).into()
        };
        let rows = vec![
            each_side(Command::Brush, "editor-brush", self.brush),
            each_side(Command::Turn, "editor-turn", self.turn),
            vec![
                choice(Command::Reset(Board::Standard), "board-standard", None).ticked(self.board == Board::Standard),
                choice(Command::Reset(Board::Small), "board-small", None).ticked(self.board == Board::Small),
            ],
            vec![choice(Command::Clear, "editor-clear", None), choice(Command::Leave, "back-to-game", None)],
            vec![choice(Command::Analyse, "analyse", Some(Icon::Graph)).leading().enabled(position.is_ok())],
            vec![choice(Command::Play, "play-it-out", Some(Icon::Play)).leading().enabled(position.is_ok())],
        ];
        panel::show(ui, |mut column| {
            column.plaque(&words.say("editor"));
            column.note(&shell.settings.me.map(|_| words.say("editor-unrated")).unwrap_or_default());
            let chosen = column.buttons(rows);
            match position {
                Ok(_) => column.message("", &words.say("editor-guide")),
                Err(fault) => column.message(&words.say("editor-not-yet"), fault),
            }
            chosen
        })
    }
}
