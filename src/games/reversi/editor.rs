//! Setting up a position.

use egui::Ui;
use shiziqi_rules::Side;
use shiziqi_rules::reversi::{Position, Reversi};

use super::board::View;
use crate::screens::board::editor::{
    EditorButton, EditorCommand, EditorResponse, ExitButtons, PositionEditor, side_buttons,
};
use crate::services::{Services, Translator};
use crate::widgets::largest_square;
use crate::widgets::panel::PanelButton;

pub struct Editor {
    position: Position,
    /// What a click puts on a square.
    brush: Side,
}

#[derive(Clone, Copy)]
pub enum Edit {
    Brush(Side),
    Turn(Side),
    Reset,
    Clear,
}

impl PositionEditor<Reversi> for Editor {
    type Edit = Edit;

    const GUIDE: &'static str = "reversi-editor-guide";

    fn new(game: &Reversi, _: Side) -> Self {
        Self { position: game.position(), brush: Side::Black }
    }

    fn game(&self, translator: &Translator) -> Result<Reversi, String> {
        if self.position.is_over() { Err(translator.text("reversi-setup-over")) } else { Ok(self.position.into()) }
    }

    fn buttons(&self, exits: ExitButtons<Edit>, translator: &Translator) -> Vec<Vec<EditorButton<Edit>>> {
        let button = |edit, label| PanelButton::new(EditorCommand::Edit(edit), label, None);
        vec![
            side_buttons(Edit::Brush, "editor-brush", self.brush, translator),
            side_buttons(Edit::Turn, "editor-turn", self.position.turn(), translator),
            vec![
                button(Edit::Reset, translator.text("reversi-editor-reset")),
                button(Edit::Clear, translator.text("editor-clear")),
            ],
            vec![exits.leave],
            vec![exits.analyse, exits.play],
        ]
    }

    fn apply(&mut self, edit: Edit) {
        let before = self.position;
        match edit {
            Edit::Brush(side) => self.brush = side,
            Edit::Turn(side) => self.position = Position::set_up(|square| before.disc_at(square), side),
            Edit::Reset => self.position = Position::default(),
            Edit::Clear => self.position = Position::set_up(|_| None, before.turn()),
        }
    }

    fn show_board(&mut self, ui: &Ui, view: &mut View, services: &Services) -> EditorResponse {
        let before = self.position;
        let pressed = view.show_for_editing(ui, before, services);
        if let Some(pressed) = pressed {
            let disc = Some(self.brush).filter(|&brush| before.disc_at(pressed) != Some(brush));
            self.position =
                Position::set_up(|square| if square == pressed { disc } else { before.disc_at(square) }, before.turn());
        }
        EditorResponse { change: pressed.map(|_| Ok(())), frame: largest_square(ui.max_rect()) }
    }
}
