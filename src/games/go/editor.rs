//! Setting up a position.

use egui::Ui;
use shiziqi_rules::Side;
use shiziqi_rules::go::{Go, Position, Rules};

use super::board::View;
use super::options::SIZES;
use crate::screens::board::editor::{
    EditorButton, EditorCommand, EditorResponse, ExitButtons, PositionEditor, side_buttons,
};
use crate::services::{Services, Translator};
use crate::widgets::largest_square;
use crate::widgets::panel::PanelButton;

pub struct Editor {
    position: Position,
    rules: Rules,
    /// What a click puts on a point.
    brush: Side,
    /// The stones on each other board, so that a slip on a board's button loses nothing.
    set_aside: Vec<Position>,
}

#[derive(Clone, Copy)]
pub enum Edit {
    Brush(Side),
    Turn(Side),
    Size(u8),
    Clear,
}

impl PositionEditor<Go> for Editor {
    type Edit = Edit;

    const GUIDE: &'static str = "go-editor-guide";

    fn new(game: &Go, _: Side) -> Self {
        Self { position: game.position(), rules: game.rules(), brush: Side::Black, set_aside: Vec::new() }
    }

    fn game(&self, translator: &Translator) -> Result<Go, String> {
        match self.position.without_liberties().first() {
            Some(stone) => Err(translator.format("go-setup-no-liberty", [("point", stone.to_string().into())])),
            None => Ok(Go::new(self.position, self.rules)),
        }
    }

    fn buttons(&self, exits: ExitButtons<Edit>, translator: &Translator) -> Vec<Vec<EditorButton<Edit>>> {
        let button = |edit, label| PanelButton::new(EditorCommand::Edit(edit), label, None);
        vec![
            side_buttons(Edit::Brush, "editor-brush", self.brush, translator),
            side_buttons(Edit::Turn, "editor-turn", self.position.turn(), translator),
            SIZES.map(|size| button(Edit::Size(size), size.to_string()).ticked(size == self.position.size())).into(),
            vec![button(Edit::Clear, translator.text("editor-clear")), exits.leave],
            vec![exits.analyse, exits.play],
        ]
    }

    fn apply(&mut self, edit: Edit) {
        let before = self.position;
        match edit {
            Edit::Brush(side) => self.brush = side,
            Edit::Turn(side) => self.position = before.with_turn(side),
            Edit::Size(size) => {
                self.set_aside.retain(|position| position.size() != before.size());
                self.set_aside.push(before);
                let earlier = self.set_aside.iter().find(|position| position.size() == size);
                self.position = earlier.copied().unwrap_or(Position::empty(size));
            }
            Edit::Clear => self.position = before.with(before.occupied(), None),
        }
        // Handicap stones that are gone earn White nothing.
        if self.position.occupied().is_empty() {
            self.rules.handicap = 0;
        }
    }

    fn show_board(&mut self, ui: &Ui, view: &mut View, services: &Services) -> EditorResponse {
        let pressed = view.show_for_editing(ui, self.position, services);
        if let Some(point) = pressed {
            let stone = Some(self.brush).filter(|&brush| self.position.stone_at(point) != Some(brush));
            self.position = self.position.with(point.alone(), stone);
        }
        EditorResponse { change: pressed.map(|_| Ok(())), frame: largest_square(ui.max_rect()) }
    }
}
