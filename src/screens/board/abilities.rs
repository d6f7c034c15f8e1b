//! What a game can do beyond what every game does.

use shiziqi_rules::Game;

use super::analysis::TablebaseStore;
use super::board_game::BoardGame;
use super::course::{CourseMode, HasCourse};
use super::editor::{EditorMode, PositionEditor};
use super::engines::{AnalystAbility, EngineAbility, EngineKind, ExternalAnalyst, ExternalOpponent};
use super::mode::{Beneath, CourseEntry, Mode};
use crate::services::Services;

type OpenCourse<G> = fn(CourseEntry, &mut Services) -> Box<dyn Mode<G>>;
type OpenEditor<G> = fn(&G, <G as Game>::Seat, Beneath) -> Box<dyn Mode<G>>;

/// Each ability adds its own entries to the menus. The default has none.
pub struct Abilities<G: BoardGame> {
    pub(super) course: Option<OpenCourse<G>>,
    pub(super) editor: Option<OpenEditor<G>>,
    pub(super) tablebase: Option<Box<dyn TablebaseStore<G>>>,
    pub(super) engine: Option<EngineAbility<G>>,
    pub(super) analyst: Option<AnalystAbility<G>>,
}

impl<G: BoardGame> Default for Abilities<G> {
    fn default() -> Self {
        Self { course: None, editor: None, tablebase: None, engine: None, analyst: None }
    }
}

impl<G: BoardGame> Abilities<G> {
    /// The path of lessons, and the puzzles.
    pub fn with_course(self) -> Self
    where
        G: HasCourse,
    {
        Self { course: Some(|entry, services| Box::new(CourseMode::<G>::open(entry, services))), ..self }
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
        Self { engine: Some(EngineAbility { kind: EngineKind::of::<G>(), opponent: G::external_opponent }), ..self }
    }

    pub fn with_external_analyst(self) -> Self
    where
        G: ExternalAnalyst,
    {
        let analyst = AnalystAbility {
            kind: EngineKind::of::<G>(),
            program: G::analyst,
            set_program: G::set_analyst,
            search: G::external_search,
        };
        Self { analyst: Some(analyst), ..self }
    }
}
