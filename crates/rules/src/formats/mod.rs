//! What the readers and writers of all games' files share.
//!
//! A reader first builds a tree of moves as the file spells them, with no rules. [`check`] then plays that tree.

pub(crate) mod brackets;
pub(crate) mod bytes;
pub(crate) mod check;
pub(crate) mod commands;
pub(crate) mod depth_first;
mod parsed;
pub(crate) mod sgf;
mod writer;
pub(crate) mod xml;

pub use parsed::{Cut, FormatError, ParsedTree, TreeCollection};
pub(crate) use parsed::{MAX_CUTS, NO_LINE, main_lines};
pub use writer::{Content, Loss, Writer, WrittenFile};

use crate::notation::MAX_STORED_MOVES;
use crate::{GameTree, Notation};

/// The most moves in one line of a tree.
pub(crate) const MAX_DEPTH: usize = MAX_STORED_MOVES;
/// How much of a text shows which format it is in.
const OPENING_BYTES: usize = 1 << 16;

/// A game whose records may have variations. By default it has only the plain games of its [`Notation`].
pub trait TreeGame: Notation<Action: Sync> + Sync {
    /// The tags that name the two players, in the order of the colours.
    const PLAYER_TAGS: [&'static str; 2] = ["Black", "White"];
    /// The extensions of other programs' files that are read.
    const EXTENSIONS: &'static [&'static str] = &[];
    /// The formats that are written. The first is text that can be pasted.
    const WRITERS: &'static [Writer<Self>] = &[];

    /// Reads every game of a text, taking from `like` whatever the text does not say, such as its rule set.
    ///
    /// The outer error is for a text with no game, or with too many.
    fn read_trees(text: &str, like: &Self) -> Result<TreeCollection<Self>, Self::Unreadable> {
        let games = Self::read_collection(text, like)?;
        Ok(games.into_iter().map(|game| Ok(ParsedTree::new(GameTree::from(game?)))).collect())
    }

    /// Whether a text is in a format that only this game has, whether or not it can be read.
    fn is_own_text(text: &str) -> bool {
        brackets::is_headed_by::<Self>(text)
    }

    /// Whether a file is in one of this game's binary formats. `extension` is in lower case, with no dot.
    fn is_own_binary(_bytes: &[u8], _extension: &str) -> bool {
        false
    }

    /// Reads a file that [`Self::is_own_binary`] has recognised, as [`Self::read_trees`] reads a text.
    fn read_binary(_bytes: &[u8], _extension: &str, like: &Self) -> Result<TreeCollection<Self>, Self::Unreadable> {
        Self::read_trees("", like)
    }

    /// Reads a binary file that may keep part of its content in others. `beside` reads a file of its folder by name.
    fn read_binary_in_folder(
        bytes: &[u8],
        extension: &str,
        like: &Self,
        _beside: &dyn Fn(&str) -> Option<Vec<u8>>,
    ) -> Result<TreeCollection<Self>, Self::Unreadable> {
        Self::read_binary(bytes, extension, like)
    }

    /// Reads what [`Notation::write_position`] writes, even if it has a [flaw](Self::flaw).
    fn read_start(text: &str) -> Result<Self, Self::Unreadable> {
        Ok(Self::read_game(text, "")?.start)
    }

    /// Takes an action of a tree. That may go on where a game could not: past its end, or from a flawed position.
    fn follow(&mut self, action: Self::Action) -> Result<(), Self::Refusal> {
        self.replay(action)
    }

    /// Follows the action that displays as `word`, and returns it. `number` is its place in its line, from 1.
    fn follow_word(&mut self, word: &str, number: usize) -> Result<Self::Action, Self::Unreadable>;

    /// The rule that this position breaks, if it is only a diagram to look at.
    fn flaw(&self) -> Option<Self::Unreadable> {
        None
    }

    /// A copy that the same actions can follow, with as little of its past as that takes.
    fn snapshot(&self) -> Self {
        self.clone()
    }

    /// Whether both have the same pieces and the same side to move, however they got there.
    fn has_same_board(&self, other: &Self) -> bool {
        self.write_position() == other.write_position()
    }

    /// The seats of the players that [`Self::PLAYER_TAGS`] name, in a game that has come this far.
    fn tagged_seats(&self) -> [Self::Seat; 2] {
        [Self::SEATS[0], Self::SEATS[1]]
    }

    /// A tree as it is studied, with only the actions that change the board. Nothing if it has no others.
    fn for_study(_tree: &GameTree<Self>) -> Option<GameTree<Self>> {
        None
    }
}

/// The start of a text, which is enough to tell its format.
pub(crate) fn opening(text: &str) -> &str {
    &text[..text.floor_char_boundary(OPENING_BYTES)]
}

/// Where a format's `marker` first stands in a text, in any letter case. After a tag it is only part of someone's note.
pub(crate) fn find_marker(text: &str, marker: &str) -> Option<usize> {
    let opening = opening(text).to_ascii_lowercase();
    let at = opening.find(marker)?;
    let line_end = opening[at..].find('\n').map_or(opening.len(), |length| at + length);
    let has_a_tag =
        opening[..line_end].lines().any(|line| crate::tags::read(line).is_some_and(|(tags, _)| is_a_name(&tags[0].0)));
    (!has_a_tag).then_some(at)
}

fn is_a_name(text: &str) -> bool {
    text.chars().all(|mark| mark.is_alphanumeric() || mark == '_')
}
