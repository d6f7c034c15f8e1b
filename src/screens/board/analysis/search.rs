//! What a game's search is asked, and what it answers.

use std::cmp::Reverse;
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::Duration;

use shiziqi_ai::{Evaluation, Stop};
use shiziqi_rules::{Game, Spot, Value};

use crate::services::Translator;

/// The most actions in a line that is won or lost.
const DECISIVE_LINE: usize = 40;
/// The most in any other, which has no end to show.
const LEVEL_LINE: usize = 8;

/// Analyses a game, and reports each opinion on the way. A search that fails reports none.
pub type Search<G> = Arc<dyn Fn(&G, Purpose, &Stop, &mut dyn FnMut(Analysis<G>)) + Send + Sync>;

/// Looks for a forced win for the side to move. It reports how far it has looked, and last any win.
pub type WinFinder<G> = fn(&G, &Stop, &mut dyn FnMut(WinReport<<G as Game>::Action>));

/// A sentence that follows a change of language.
pub type Sentence = Arc<dyn Fn(&Translator) -> String + Send + Sync>;

pub struct WinReport<Action> {
    pub sentence: Sentence,
    /// The win, once one is found.
    pub line: Option<Line<Action>>,
}

pub trait Analysable: Game {
    /// The search behind the study board's "Find a forced win", in a game that has one.
    const WIN_FINDER: Option<WinFinder<Self>> = None;

    /// The game's own search.
    fn search() -> Search<Self>;

    /// This position as the start of a new game.
    fn without_history(&self) -> Self {
        self.clone()
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Hint,
    /// So many lines, each with a different first move.
    Study {
        lines: usize,
    },
    /// One position of many.
    Review,
    /// A deeper look at a position where a review suspects a mistake.
    Confirm,
}

impl Purpose {
    /// How long an estimate may take. Even a study ends, so that a window left open does not keep every core busy.
    pub fn time(self) -> Duration {
        Duration::from_millis(match self {
            Self::Hint => 700,
            Self::Study { .. } => 15_000,
            Self::Review => 120,
            Self::Confirm => 1_000,
        })
    }
}

#[derive(Clone)]
pub struct Analysis<G: Game> {
    pub best: G::Action,
    /// At least one, best first.
    pub lines: Vec<Line<G::Action>>,
    pub territory: Option<Territory>,
    solved: Option<Solved<G>>,
}

/// How the board is likely to be shared out, in a game that is won on territory.
#[derive(Clone)]
pub struct Territory {
    /// How firmly each point is the first colour's, from 1, or the other's, from -1.
    pub shares: Vec<(Spot, f32)>,
    /// The points by which the first colour is likely to win.
    pub lead: f32,
}

/// The play that is expected after one action.
#[derive(Clone)]
pub struct Line<Action> {
    /// That action, and any that follow.
    pub moves: Vec<Action>,
    pub worth: Worth,
}

/// How a position stands for the colour to move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Worth {
    Solved {
        value: Value,
        is_exact: bool,
    },
    /// A `depth` of 0 means that the action came with no opinion.
    Estimated {
        evaluation: Evaluation,
        depth: u8,
    },
    Lead(Lead),
}

/// How far ahead the colour to move will finish, in a game that is won on a count.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lead {
    pub points: f32,
    /// The share of the game's points that such a lead brings between fallible players.
    pub share: f32,
    pub depth: u8,
    pub is_exact: bool,
}

impl Worth {
    /// The share of the points to expect, from 0 to 1.
    pub fn share(self) -> f32 {
        match self {
            Self::Solved { value: Value::Win(_), .. } => 1.0,
            Self::Solved { value: Value::Draw, .. } => 0.5,
            Self::Solved { value: Value::Loss(_), .. } => 0.0,
            Self::Estimated { evaluation, .. } => evaluation.share(),
            Self::Lead(Lead { is_exact: false, share, .. }) => share,
            Self::Lead(Lead { points: 0.0, .. }) => 0.5,
            Self::Lead(Lead { points, .. }) => f32::from(points > 0.0),
        }
    }

    /// Whether no deeper look could change it.
    pub fn is_final(self) -> bool {
        matches!(self, Self::Solved { .. } | Self::Lead(Lead { is_exact: true, .. }))
    }
}

impl<Action> Line<Action> {
    pub fn estimated(mut moves: Vec<Action>, evaluation: Evaluation, depth: u8) -> Self {
        moves.truncate(if matches!(evaluation, Evaluation::Chance(_)) { LEVEL_LINE } else { DECISIVE_LINE });
        Self { moves, worth: Worth::Estimated { evaluation, depth } }
    }

    /// An action that came with no opinion of the position.
    pub fn bare(action: Action) -> Self {
        Self::estimated(vec![action], Evaluation::Chance(0.5), 0)
    }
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
    /// With no line there is no analysis.
    pub fn of_lines(lines: impl IntoIterator<Item = Line<G::Action>>) -> Option<Self> {
        let lines: Vec<_> = lines.into_iter().filter(|line| !line.moves.is_empty()).collect();
        Some(Self { best: lines.first()?.moves[0], lines, territory: None, solved: None })
    }

    /// The exact lines that `purpose` needs. `values_of` gives each legal action's value, and whether all are exact.
    /// Of equally good actions the first is taken.
    pub fn solve(
        game: &G,
        purpose: Purpose,
        mut values_of: impl FnMut(&G) -> Option<(Vec<(G::Action, Value)>, bool)>,
    ) -> Option<Self> {
        let (count, decisive_length) = match purpose {
            Purpose::Hint => (1, 1),
            Purpose::Study { lines } => (lines, DECISIVE_LINE),
            Purpose::Review | Purpose::Confirm => (1, LEVEL_LINE),
        };
        let (moves, is_exact) = values_of(game)?;
        let mut ranked = moves.clone();
        ranked.sort_by_key(|&(_, value)| Reverse(value));
        let line = |&(first, value): &(G::Action, Value)| {
            let length = if value == Value::Draw { decisive_length.min(LEVEL_LINE) } else { decisive_length };
            let mut game = game.clone();
            let mut moves = vec![first];
            while moves.len() < length && game.apply(moves[moves.len() - 1]).is_ok() && game.outcome().is_none() {
                let best =
                    values_of(&game).and_then(|(next, _)| next.into_iter().min_by_key(|&(_, value)| Reverse(value)));
                let Some((action, _)) = best else { break };
                moves.push(action);
            }
            Line { moves, worth: Worth::Solved { value, is_exact } }
        };
        let analysis = Self::of_lines(ranked.iter().take(count).map(line))?;
        Some(Self { solved: Some(Solved { value: ranked[0].1, moves, is_exact }), ..analysis })
    }

    pub fn worth(&self) -> Worth {
        self.lines[0].worth
    }

    pub fn as_solved(&self) -> Option<&Solved<G>> {
        self.solved.as_ref()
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
