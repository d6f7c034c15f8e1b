//! Setting up a position.

use egui::Ui;
use shiziqi_rules::Game;
use shiziqi_rules::shiziqi::{Board, Point, Points, Position, Shiziqi, Side};

use super::board::{Gesture, Stones, View};
use super::texts;
use crate::screens::board::editor::{
    EditorButton, EditorCommand, EditorResponse, ExitButtons, PositionEditor, side_buttons,
};
use crate::services::{Services, Translator};
use crate::widgets::largest_square;
use crate::widgets::panel::PanelButton;

pub struct Editor {
    stones: Stones,
    turn: Side,
    /// What a click on an empty point puts there.
    brush: Side,
    home: Side,
}

#[derive(Clone, Copy)]
pub enum Edit {
    Brush(Side),
    Turn(Side),
    Reset(Board),
    Clear,
}

impl PositionEditor<Shiziqi> for Editor {
    type Edit = Edit;

    const GUIDE: &'static str = "editor-guide";

    fn new(game: &Shiziqi, home: Side) -> Self {
        Self { stones: Stones::of(game.position()), turn: game.turn(), brush: Side::Black, home }
    }

    fn game(&self, translator: &Translator) -> Result<Shiziqi, String> {
        let Stones { board, black, white } = self.stones;
        match Position::new(board, black, white, self.turn) {
            Err(error) => Err(texts::impossibility(error, translator)),
            Ok(position) if position.bitboards().is_beaten() => {
                Err(translator.text_for_side("position-too-few", self.turn))
            }
            Ok(position) if position.outcome().is_some() => {
                Err(translator.text_for_side("position-blocked", self.turn))
            }
            Ok(position) => Ok(Shiziqi::new(position)),
        }
    }

    fn buttons(&self, exits: ExitButtons<Edit>, translator: &Translator) -> Vec<Vec<EditorButton<Edit>>> {
        let button = |edit, label| PanelButton::new(EditorCommand::Edit(edit), label, None);
        let reset = |board, key| button(Edit::Reset(board), translator.text(key)).ticked(self.stones.board == board);
        vec![
            side_buttons(Edit::Brush, "editor-brush", self.brush, translator),
            side_buttons(Edit::Turn, "editor-turn", self.turn, translator),
            vec![reset(Board::Standard, "board-standard"), reset(Board::Small, "board-small")],
            vec![button(Edit::Clear, translator.text("editor-clear")), exits.leave],
            vec![exits.analyse],
            vec![exits.play],
        ]
    }

    fn apply(&mut self, edit: Edit) {
        match edit {
            Edit::Brush(side) => self.brush = side,
            Edit::Turn(side) => self.turn = side,
            Edit::Reset(board) => *self = Self::new(&Shiziqi::new(Position::start(board, self.turn)), self.home),
            Edit::Clear => self.stones = Stones { black: Points::NONE, white: Points::NONE, ..self.stones },
        }
    }

    fn show_board(&mut self, ui: &Ui, view: &mut View, services: &Services) -> EditorResponse {
        let mut change = None;
        if let Some(Gesture::Touched(point)) = view.show_for_editing(ui, self.stones, self.home, services) {
            self.toggle(point);
            change = Some(Ok(()));
        }
        EditorResponse { change, frame: largest_square(ui.max_rect()) }
    }
}

impl Editor {
    fn toggle(&mut self, point: Point) {
        let Stones { black, white, .. } = &mut self.stones;
        if (*black | *white).contains(point) {
            *black = *black - point;
            *white = *white - point;
        } else if self.brush == Side::Black {
            *black = *black | point;
        } else {
            *white = *white | point;
        }
    }
}
