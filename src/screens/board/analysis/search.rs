//! What a game's search is asked, and what it answers.

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::Duration;

use shiziqi_ai::{Evaluation, Stop};
use shiziqi_rules::{Game, Value};

/// Analyses a game, and reports each opinion on the way. A search that fails reports none.
pub type Search<G> = Arc<dyn Fn(&G, Purpose, &Stop, &mut dyn FnMut(Analysis<G>)) + Send + Sync>;

pub trait Analysable: Game {
    /// The game's own search.
    fn search() -> Search<Self>;

    /// This position as the start of a new game.
    fn without_history(&self) -> Self {
        self.clone()
    }

    /// Changes where an analysis begins, for a game whose positions need it.
    fn adjust_study(start: StudyStart<Self>) -> StudyStart<Self> {
        start
    }
}

/// Where an analysis begins.
pub struct StudyStart<G: Game> {
    pub game: G,
    /// What Undo goes back through, oldest first.
    pub earlier: Vec<G>,
    /// The seat at the bottom.
    pub home: G::Seat,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Hint,
    Study,
    /// One position of many.
    Review,
}

impl Purpose {
    /// How long an estimate may take. Even a study ends, so that a window left open does not keep every core busy.
    pub fn time(self) -> Duration {
        Duration::from_millis(match self {
            Self::Hint => 700,
            Self::Study => 15_000,
            Self::Review => 120,
        })
    }
}

#[derive(Clone)]
pub struct Analysis<G: Game> {
    pub best: G::Action,
    /// The play that is expected. A search that gives every move's value may leave it empty.
    pub line: Vec<G::Action>,
    pub verdict: Verdict<G>,
}

/// How a position stands for the colour to move.
#[derive(Clone)]
pub enum Verdict<G: Game> {
    Solved(Solved<G>),
    /// A `depth` of 0 means that the action came with no opinion.
    Estimated {
        evaluation: Evaluation,
        depth: u8,
    },
}

/// The result of best play.
#[derive(Clone)]
pub struct Solved<G: Game> {
    pub value: Value,
    /// Each legal action, with its value for the side that takes it.
    pub moves: Vec<(G::Action, Value)>,
    /// False if repetitions bore on too many positions to follow.
    pub is_exact: bool,
}

impl<G: Game> Analysis<G> {
    pub fn estimated(best: G::Action, line: Vec<G::Action>, evaluation: Evaluation, depth: u8) -> Self {
        Self { best, line, verdict: Verdict::Estimated { evaluation, depth } }
    }

    /// An action that came with no opinion of the position.
    pub fn bare(best: G::Action) -> Self {
        Self::estimated(best, vec![best], Evaluation::Chance(0.5), 0)
    }

    /// From each legal action's value. The first of the best is taken, and with no action there is no analysis.
    pub fn solved(moves: Vec<(G::Action, Value)>, is_exact: bool) -> Option<Self> {
        let value = moves.iter().map(|&(_, value)| value).max()?;
        let &(best, _) = moves.iter().find(|(_, other)| *other == value)?;
        Some(Self { best, line: Vec::new(), verdict: Verdict::Solved(Solved { value, moves, is_exact }) })
    }

    pub fn as_solved(&self) -> Option<&Solved<G>> {
        match &self.verdict {
            Verdict::Solved(solved) => Some(solved),
            Verdict::Estimated { .. } => None,
        }
    }
}

impl<G: Game> Solved<G> {
    pub fn value_of(&self, action: G::Action) -> Option<Value> {
        self.moves.iter().find(|(legal, _)| *legal == action).map(|&(_, value)| value)
    }

    /// Whether an action turns a win into a draw or a loss, or a draw into a loss.
    pub fn is_mistake(&self, action: G::Action) -> bool {
        self.value_of(action).is_some_and(|value| value.sign() < self.value.sign())
    }
}

pub fn is_same_search<G: Game>(a: Option<&Search<G>>, b: Option<&Search<G>>) -> bool {
    match (a, b) {
        (Some(a), Some(b)) => Arc::ptr_eq(a, b),
        _ => a.is_none() && b.is_none(),
    }
}

pub fn all_cores() -> NonZeroUsize {
    std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN)
}
