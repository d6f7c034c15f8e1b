//! Setting up a position.

use egui::{Rect, Ui};
use shiziqi_rules::Side;

use super::analysis::Analyser;
use super::board_area::BoardArea;
use super::board_game::BoardGame;
use super::mode::{Beneath, Destination, Mode};
use crate::services::{Services, Sound, Translator};
use crate::widgets::Icon;
use crate::widgets::panel::{self, PanelButton, PanelColumn};

/// Pieces as they have been put down, which may not make a possible position.
pub trait PositionEditor<G: BoardGame>: 'static {
    /// What one of the editor's own buttons does.
    type Edit: Copy;

    /// The key of the sentence that says how to edit.
    const GUIDE: &'static str;

    /// `home` is the seat at the bottom.
    fn new(game: &G, home: G::Seat) -> Self;

    /// A game that starts from the pieces, or what is wrong with them.
    fn game(&self, translator: &Translator) -> Result<G, String>;

    /// The panel's rows of buttons, with `exits` among them.
    fn buttons(&self, exits: ExitButtons<Self::Edit>, translator: &Translator) -> Vec<Vec<EditorButton<Self::Edit>>>;

    /// Shows pieces to choose from, under the heading.
    fn show_palette(&self, _column: &mut PanelColumn, _services: &Services) -> Option<Self::Edit> {
        None
    }

    fn apply(&mut self, edit: Self::Edit);

    /// Shows the pieces in `ui`, whose ground is painted, and changes them as the player asks.
    fn show_board(&mut self, ui: &Ui, view: &mut G::View, services: &Services) -> EditorResponse;
}

pub struct EditorResponse {
    /// Whether a click changed the pieces, or why it did not.
    pub change: Option<Result<(), String>>,
    /// The part of the window that an exported picture shows.
    pub frame: Rect,
}

pub type EditorButton<Edit> = PanelButton<EditorCommand<Edit>>;

#[derive(Clone, Copy)]
pub enum EditorCommand<Edit> {
    Edit(Edit),
    Analyse,
    Play,
    Leave,
}

/// The buttons that lead out of every editor.
pub struct ExitButtons<Edit> {
    pub analyse: EditorButton<Edit>,
    pub play: EditorButton<Edit>,
    pub leave: EditorButton<Edit>,
}

/// A row with a button for Black and one for White, of which `chosen` is ticked.
pub fn side_buttons<Edit>(
    edit: fn(Side) -> Edit,
    key: &str,
    chosen: Side,
    translator: &Translator,
) -> Vec<EditorButton<Edit>> {
    let button = |side| PanelButton::new(EditorCommand::Edit(edit(side)), translator.text_for_side(key, side), None);
    Side::ALL.map(|side| button(side).ticked(side == chosen)).into()
}

pub(super) struct EditorMode<E> {
    editor: E,
    beneath: Beneath,
    /// Why the last click did nothing.
    refusal: Option<String>,
}

impl<E> EditorMode<E> {
    pub fn new(editor: E, beneath: Beneath) -> Self {
        Self { editor, beneath, refusal: None }
    }

    fn show_status<G: BoardGame>(
        &self,
        ui: &mut Ui,
        game: &Result<G, String>,
        services: &Services,
    ) -> Option<EditorCommand<E::Edit>>
    where
        E: PositionEditor<G>,
    {
        let translator = &services.translator;
        let onward =
            |command, key, icon| PanelButton::new(command, translator.text(key), icon).primary().enabled(game.is_ok());
        let exits = ExitButtons {
            analyse: onward(EditorCommand::Analyse, "analyse", Icon::Graph),
            play: onward(EditorCommand::Play, "play-it-out", Icon::Play),
            leave: PanelButton::new(EditorCommand::Leave, translator.text(self.beneath.leave_button()), None),
        };
        panel::show(ui, |mut column| {
            column.heading(&translator.text("editor"));
            if services.settings.me.is_some() {
                column.note(&translator.text("editor-unrated"));
            }
            let from_palette = self.editor.show_palette(&mut column, services);
            let chosen = column.buttons(self.editor.buttons(exits, translator));
            match (&self.refusal, game) {
                (Some(refusal), _) => column.message("", refusal),
                (None, Ok(_)) => column.message("", &translator.text(E::GUIDE)),
                (None, Err(fault)) => column.message(&translator.text("editor-not-yet"), fault),
            }
            chosen.or(from_palette.map(EditorCommand::Edit))
        })
    }
}

impl<G: BoardGame, E: PositionEditor<G>> Mode<G> for EditorMode<E> {
    fn show(
        &mut self,
        ui: &mut Ui,
        board: &mut BoardArea<G>,
        _: &mut Analyser<G>,
        services: &mut Services,
    ) -> Option<Destination<G>> {
        let game = self.editor.game(&services.translator);
        let command = self.show_status(ui, &game, services);
        let response = board.fill(ui, services, |view, ui, services| self.editor.show_board(ui, view, services));
        board.frame = response.frame;
        board.shown = game.ok();
        if let Some(change) = response.change {
            services.play(if change.is_ok() { Sound::Select } else { Sound::Refusal });
            self.refusal = change.err();
            ui.ctx().request_repaint();
        }
        let game = board.shown.clone().map(Box::new);
        match command? {
            EditorCommand::Edit(edit) => {
                self.editor.apply(edit);
                self.refusal = None;
                None
            }
            EditorCommand::Analyse => game.map(Destination::StudyFrom),
            EditorCommand::Play => game.map(Destination::PlayFrom),
            EditorCommand::Leave => Some(Destination::Back),
        }
    }
}
