//! Setting up a position.

use egui::Ui;
use shiziqi_rules::Game;
use shiziqi_rules::tictactoe::{Mark, Square, TicTacToe};

use super::view::{View, colour_of};
use crate::screens::board::editor::{EditorButton, EditorCommand, EditorResponse, ExitButtons, PositionEditor};
use crate::services::{Services, Translator};
use crate::widgets::largest_square;
use crate::widgets::panel::PanelButton;

pub struct Editor {
    marks: Vec<(Square, Mark)>,
    turn: Mark,
    /// What a click on an empty square puts there.
    brush: Mark,
}

#[derive(Clone, Copy)]
pub enum Edit {
    Brush(Mark),
    Turn(Mark),
    Clear,
}

impl PositionEditor<TicTacToe> for Editor {
    type Edit = Edit;

    const GUIDE: &'static str = "ttt-editor-guide";

    fn new(game: &TicTacToe, _: Mark) -> Self {
        let marks = Square::all().filter_map(|square| Some((square, game.mark_at(square)?))).collect();
        Self { marks, turn: game.turn(), brush: Mark::X }
    }

    fn game(&self, translator: &Translator) -> Result<TicTacToe, String> {
        let [own, other] =
            [self.turn, !self.turn].map(|mark| self.marks.iter().filter(|placed| placed.1 == mark).count());
        match TicTacToe::set_up(|square| self.mark_at(square), self.turn) {
            _ if own.abs_diff(other) > 1 => Err(translator.text("ttt-setup-counts")),
            _ if own > other => Err(translator.text_for_side("ttt-setup-turn", colour_of(self.turn))),
            Some(game) if game.outcome().is_none() => Ok(game),
            _ => Err(translator.text("ttt-setup-over")),
        }
    }

    fn buttons(&self, exits: ExitButtons<Edit>, translator: &Translator) -> Vec<Vec<EditorButton<Edit>>> {
        let button = |edit, label| PanelButton::new(EditorCommand::Edit(edit), label, None);
        let each_mark = |edit: fn(Mark) -> Edit, key, chosen| {
            [Mark::X, Mark::O]
                .map(|mark| button(edit(mark), translator.text_for_side(key, colour_of(mark))).ticked(mark == chosen))
                .into()
        };
        vec![
            each_mark(Edit::Brush, "ttt-editor-brush", self.brush),
            each_mark(Edit::Turn, "editor-turn", self.turn),
            vec![button(Edit::Clear, translator.text("editor-clear")), exits.leave],
            vec![exits.analyse, exits.play],
        ]
    }

    fn apply(&mut self, edit: Edit) {
        match edit {
            Edit::Brush(mark) => self.brush = mark,
            Edit::Turn(mark) => self.turn = mark,
            Edit::Clear => self.marks.clear(),
        }
    }

    fn show_board(&mut self, ui: &Ui, view: &mut View, services: &Services) -> EditorResponse {
        let pressed = view.show_for_editing(ui, |square| self.mark_at(square), services);
        match pressed {
            Some(square) if self.mark_at(square).is_some() => self.marks.retain(|placed| placed.0 != square),
            Some(square) => self.marks.push((square, self.brush)),
            None => {}
        }
        EditorResponse { change: pressed.map(|_| Ok(())), frame: largest_square(ui.max_rect()) }
    }
}

impl Editor {
    fn mark_at(&self, square: Square) -> Option<Mark> {
        self.marks.iter().find(|placed| placed.0 == square).map(|placed| placed.1)
    }
}
