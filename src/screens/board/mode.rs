//! What can be on the board in place of the game in progress, which waits behind it as it was.

use egui::Ui;

use super::analysis::Analyser;
use super::board_area::BoardArea;
use super::board_game::BoardGame;
use crate::services::Services;

pub trait Mode<G: BoardGame> {
    /// Shows its panel and the board. Returns where the player goes, if anywhere.
    fn show(
        &mut self,
        ui: &mut Ui,
        board: &mut BoardArea<G>,
        analyser: &mut Analyser<G>,
        services: &mut Services,
    ) -> Option<Destination<G>>;

    /// The positions that led to the one on show, if they are not the game's own.
    fn earlier_positions(&self) -> Option<Vec<G>> {
        None
    }
}

/// Where the player goes from the game or from a mode.
pub enum Destination<G> {
    Game,
    Tutorial,
    Puzzles,
    Review,
    /// The editor, with the position on the board.
    Editor,
    /// Analysis of the position on the board. Undo goes back through the game that led there.
    Study,
    /// Analysis of a position that has no past.
    StudyFrom(Box<G>),
    /// The question about building the tablebase.
    BuildTablebase,
    /// A new game from this position.
    PlayFrom(Box<G>),
    /// The game in progress, as it stood after so many actions.
    Retry(usize),
}
