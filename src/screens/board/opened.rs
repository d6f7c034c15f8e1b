//! A tree on its way to the study board.

use std::path::PathBuf;
use std::sync::Arc;

use shiziqi_play::Study;
use shiziqi_rules::{Cut, GameError, GameTree, NodeId, ParsedGame, ParsedTree, TreeGame};

/// It is cheap to clone, so that a list of games can be opened from again and again.
#[derive(Clone)]
pub struct OpenedTree<G: TreeGame> {
    pub tree: Arc<GameTree<G>>,
    pub shown: NodeId,
    pub faults: Arc<ReadingFaults<G>>,
    pub origin: Origin,
}

/// What was wrong with the moves of a file.
pub struct ReadingFaults<G: TreeGame> {
    pub cuts: Vec<Cut<G::Unreadable>>,
    /// How many lines were cut, including those that are not described.
    pub cut_count: usize,
    pub irregular_moves: Vec<GameError<G::Unreadable>>,
}

#[derive(Clone, PartialEq, Eq)]
pub enum Origin {
    File(PathBuf),
    /// It was pasted or set up, and is stored nowhere yet.
    Unsaved,
    /// It stays in a list or a saved game, and so needs saving only once it is edited.
    Listed,
}

impl<G: TreeGame> OpenedTree<G> {
    pub fn new(study: Study<G>, origin: Origin) -> Self {
        let ParsedTree { tree, cuts, cut_count, irregular_moves, .. } = study.parsed;
        Self {
            tree: Arc::new(tree),
            shown: study.shown,
            faults: Arc::new(ReadingFaults { cuts, cut_count, irregular_moves }),
            origin,
        }
    }

    pub fn of_tree(tree: GameTree<G>, origin: Origin) -> Self {
        Self::new(ParsedTree::new(tree).into(), origin)
    }

    /// The tree as a game to go on with, unless it has something that only the study board shows.
    ///
    /// A pasted game or position is played from. A file's is there to be read, unless it is a bare, unfinished game.
    pub fn as_plain_game(&self) -> Option<ParsedGame<G>> {
        let parsed = self.tree.as_plain_game().filter(|_| self.faults.cut_count == 0)?;
        let is_played_on = match self.origin {
            Origin::Unsaved => !parsed.actions.is_empty() || parsed.notes == Default::default(),
            _ => !parsed.actions.is_empty() && parsed.notes.comments.is_empty() && self.tree.result().is_none(),
        };
        is_played_on.then_some(parsed)
    }
}
