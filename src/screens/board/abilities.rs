//! What a game can do beyond what every game does.

use shiziqi_rules::Game;

use super::analysis::TablebaseStore;
use super::board_game::BoardGame;
use super::editor::{EditorMode, PositionEditor};
use super::engines::{AnalystAbility, EngineAbility, ExternalAnalyst, ExternalOpponent};
use super::mode::{Beneath, Mode};
use super::puzzles::{HasPuzzles, PuzzleMode};
use super::tutorial::Lesson;
use crate::services::Services;

type OpenEditor<G> = fn(&G, <G as Game>::Seat, Beneath) -> Box<dyn Mode<G>>;

/// Each ability adds its own entries to the menus. The default has none.
pub struct Abilities<G: BoardGame> {
    pub(super) lessons: &'static [Lesson],
    pub(super) puzzles: Option<PuzzleAbility<G>>,
    pub(super) editor: Option<OpenEditor<G>>,
    pub(super) tablebase: Option<Box<dyn TablebaseStore<G>>>,
    pub(super) engine: Option<EngineAbility<G>>,
    pub(super) analyst: Option<AnalystAbility<G>>,
}

pub(super) struct PuzzleAbility<G: BoardGame> {
    pub menu_entry: &'static str,
    pub open: fn(&mut Services) -> Option<Box<dyn Mode<G>>>,
}

impl<G: BoardGame> Default for Abilities<G> {
    fn default() -> Self {
        Self { lessons: &[], puzzles: None, editor: None, tablebase: None, engine: None, analyst: None }
    }
}

impl<G: BoardGame> Abilities<G> {
    pub fn with_tutorial(self, lessons: &'static [Lesson]) -> Self {
        Self { lessons, ..self }
    }

    pub fn with_puzzles(self) -> Self
    where
        G: HasPuzzles,
    {
        let open = |services: &mut Services| Some(Box::new(PuzzleMode::<G>::open(services)?) as Box<dyn Mode<G>>);
        Self { puzzles: Some(PuzzleAbility { menu_entry: G::MENU_ENTRY, open }), ..self }
    }

    pub fn with_editor<E: PositionEditor<G>>(self) -> Self {
        Self { editor: Some(|game, home, beneath| Box::new(EditorMode::new(E::new(game, home), beneath))), ..self }
    }

    /// Also brings the Perfect opponent, the marks on each move, and the warning before a losing move.
    pub fn with_tablebase(self, tablebase: impl TablebaseStore<G> + 'static) -> Self {
        Self { tablebase: Some(Box::new(tablebase)), ..self }
    }

    pub fn with_external_opponent(self) -> Self
    where
        G: ExternalOpponent,
    {
        Self { engine: Some(EngineAbility { kind: G::ENGINE_KIND, opponent: G::external_opponent }), ..self }
    }

    pub fn with_external_analyst(self) -> Self
    where
        G: ExternalAnalyst,
    {
        let analyst = AnalystAbility {
            kind: G::ENGINE_KIND,
            program: G::analyst,
            set_program: G::set_analyst,
            search: G::external_search,
        };
        Self { analyst: Some(analyst), ..self }
    }
}
