//! What comes of reading a file: trees, the lines that had to be cut, and errors.

use super::check::{Snapshot, check};
use crate::{GameError, GameTree, MoveTree, Notation, ParsedCollection, ParsedGame, TreeGame};

/// The line of a fault in a file that has no lines to speak of.
pub(crate) const NO_LINE: usize = 0;
/// The most cuts that are described for one game. Any more are only counted.
pub(crate) const MAX_CUTS: usize = 100;

/// Each game of a file in order, or why it could not be read.
pub type TreeCollection<G> = Vec<Result<ParsedTree<G>, GameError<<G as Notation>::Unreadable>>>;

/// A tree that has been read.
#[derive(Debug)]
#[non_exhaustive]
pub struct ParsedTree<G: Notation> {
    /// All that could be read.
    pub tree: GameTree<G>,
    /// The first lines that end early, at a move that could not be played. The main line's comes first.
    pub cuts: Vec<Cut<G::Unreadable>>,
    /// How many lines end early, including those that `cuts` has no room for.
    pub cut_count: usize,
    /// The first moves that the rules refuse, and that were kept because their piece can make them.
    pub irregular_moves: Vec<GameError<G::Unreadable>>,
}

/// A line that ends early.
#[derive(Debug)]
#[non_exhaustive]
pub struct Cut<Unreadable> {
    /// Whether it was the main line.
    pub is_main_line: bool,
    /// What was wrong with its next move.
    pub error: GameError<Unreadable>,
}

/// What can be wrong with another program's file as a whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FormatError {
    /// The file is not laid out as its format, which is named here, requires.
    #[error("it is a damaged {0} file")]
    Damaged(&'static str),
    /// The file ends in the middle of its moves.
    #[error("the file ends too soon, and the rest is missing")]
    CutShort,
    /// The file goes on after its last move.
    #[error("what follows its last move could not be read")]
    ExtraBytes,
    /// The file is a CCBridge library of the kind that no one has described.
    #[error("it is in the old compressed CBL format, which cannot be read; open it in CCBridge, and save it again")]
    OldCbl,
    /// A game has too many moves in all its variations.
    #[error("it has more than {most} moves in its variations")]
    TooManyNodes {
        /// The most moves that are read.
        most: usize,
    },
    /// The format, which is named here, has no way to write the board or the pieces that a game starts with.
    #[error("{0} has no place for this board, handicap or starting position")]
    NoRoomForStart(&'static str),
    /// Several games were to be written in a format, named here, that holds one.
    #[error("{0} holds only one game")]
    OneGameOnly(&'static str),
}

impl<G: Notation> ParsedTree<G> {
    /// A tree that was read whole.
    pub fn new(tree: GameTree<G>) -> Self {
        Self { tree, cuts: Vec::new(), cut_count: 0, irregular_moves: Vec::new() }
    }

    /// Whether the main line ends early.
    pub fn is_main_line_cut(&self) -> bool {
        self.cuts.first().is_some_and(|cut| cut.is_main_line)
    }

    /// Whether this is one typed line of moves with a slip in it. What is left of that is another game.
    pub fn is_mistyped(&self) -> bool {
        self.cut_count == 1
            && self.is_main_line_cut()
            && self.cuts[0].error.line != NO_LINE
            && !self.tree.moves.has_variations()
    }

    pub(crate) fn add_cut(&mut self, is_main_line: bool, error: GameError<G::Unreadable>) {
        self.cut_count += 1;
        let place = if is_main_line && !self.is_main_line_cut() { 0 } else { self.cuts.len() };
        self.cuts.insert(place, Cut { is_main_line, error });
        self.cuts.truncate(MAX_CUTS);
    }
}

impl<G: TreeGame> ParsedTree<G> {
    /// Plays a tree of actions as they display.
    pub fn of_words(start: G, words: MoveTree<&str>) -> Self {
        let state = Snapshot(start.snapshot());
        check(start, state, words, |game, word, number| {
            game.0.follow_word(word, number).map_err(GameError::with_no_line)
        })
    }

    /// The main line, if it is a whole game by the rules.
    fn into_main_line(mut self) -> Result<ParsedGame<G>, GameError<G::Unreadable>> {
        if self.is_main_line_cut() {
            return Err(self.cuts.swap_remove(0).error);
        }
        let parsed = self.tree.main_line();
        let mut game = parsed.start.clone();
        if game.flaw().is_none() && parsed.actions.iter().all(|&action| game.replay(action).is_ok()) {
            return Ok(parsed);
        }
        // The reader of stored games says what the rules refuse.
        let words: Vec<String> = parsed.actions.iter().map(ToString::to_string).collect();
        G::read_game(&parsed.start.write_position(), &words.join(" ")).map_err(GameError::with_no_line)
    }
}

/// Each game's main line.
pub(crate) fn main_lines<G: TreeGame>(trees: TreeCollection<G>) -> ParsedCollection<G> {
    trees.into_iter().map(|parsed| parsed?.into_main_line()).collect()
}
