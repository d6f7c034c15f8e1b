//! The yellow part of the window, which every mode shares.

use egui::{CentralPanel, Rect, Ui};

use super::board_game::BoardGame;
use super::marks;
use super::view::{BoardInput, BoardView, Scene};
use crate::services::{Services, Sound};
use crate::widgets::{Grid, paint_ground};

pub struct BoardArea<G: BoardGame> {
    view: G::View,
    /// The position that was last shown, unless the editor's pieces made none.
    pub shown: Option<G>,
    /// The part of the window that an exported picture shows.
    pub frame: Rect,
    /// Where the points were last drawn.
    pub grid: Option<Grid>,
    pub has_keyboard: bool,
    pub has_selection: bool,
}

impl<G: BoardGame> BoardArea<G> {
    pub fn new() -> Self {
        Self {
            view: G::View::default(),
            shown: None,
            frame: Rect::ZERO,
            grid: None,
            has_keyboard: false,
            has_selection: false,
        }
    }

    /// Fills what is left of the window, and sounds a selection or a refusal.
    pub fn show(&mut self, ui: &mut Ui, scene: &Scene<G>, services: &mut Services) -> Option<BoardInput<G::Action>> {
        if self.shown.as_ref() != Some(scene.game) {
            self.shown = Some(scene.game.clone());
        }
        let response = self.fill(ui, services, |view, ui, services| {
            let response = view.show(ui, scene, services);
            marks::paint(ui, &response.grid, scene.marks, &services.translator);
            response
        });
        self.frame = response.frame;
        self.grid = Some(response.grid);
        self.has_keyboard = response.has_keyboard;
        self.has_selection = response.has_selection;
        match response.input? {
            BoardInput::Selected => services.play(Sound::Select),
            BoardInput::Rejected(_) => services.play(Sound::Refusal),
            BoardInput::Played(_) | BoardInput::OutOfTurn => {}
        }
        ui.ctx().request_repaint();
        response.input
    }

    /// How far down the window an action ends, if it is made on the board.
    pub fn height_of(&self, action: Option<G::Action>) -> Option<f32> {
        let (_, to) = G::View::ends(action?)?;
        Some(self.grid?.place(marks::place(to)).y)
    }

    /// Shows any notice, paints the ground on the rest, and has `draw` go on from there.
    pub fn fill<R>(
        &mut self,
        ui: &mut Ui,
        services: &mut Services,
        draw: impl FnOnce(&mut G::View, &mut Ui, &Services) -> R,
    ) -> R {
        services.notices.show(ui, &services.translator);
        let shown = CentralPanel::no_frame().show(ui, |ui| {
            paint_ground(ui.painter(), ui.max_rect());
            draw(&mut self.view, ui, services)
        });
        shown.inner
    }
}
