use std::error::Error;
use std::fmt;

use crate::Game;
use crate::formats::NO_LINE;

/// The most games that are read from one text.
pub(crate) const MAX_GAMES: usize = 200_000;
/// The most moves that are read for one game of a text.
pub(crate) const MAX_MOVES: usize = 10_000;
/// The most moves of a stored game. It is far higher, since a game of [`MAX_MOVES`] can be opened and played on.
pub(crate) const MAX_STORED_MOVES: usize = 100_000;

/// A game that can be written down and read back.
pub trait Notation: Game {
    /// The game's name in files, such as `shiziqi`.
    const NAME: &'static str;

    /// Why a text is not a game.
    type Unreadable: Error + Send + Sync + 'static;

    /// The position that has been reached, without its past.
    fn write_position(&self) -> String;

    /// Reads a position and the actions from it, as [`Self::write_position`] and the actions display them.
    fn read_game(start: &str, actions: &str) -> Result<ParsedGame<Self>, Self::Unreadable>;

    /// Reads one or more games, as people type and paste them.
    fn read_list(text: &str) -> Result<Vec<ParsedGame<Self>>, Self::Unreadable>;

    /// Reads games as [`Self::read_list`] does, taking from `like` whatever the text does not say, such as its rule set.
    fn read_list_like(text: &str, _like: &Self) -> Result<Vec<ParsedGame<Self>>, Self::Unreadable> {
        Self::read_list(text)
    }

    /// Reads games as [`Self::read_list_like`] does, but goes on past one that cannot be read.
    ///
    /// The outer error is for a text with no game, or with too many.
    fn read_collection(text: &str, like: &Self) -> Result<ParsedCollection<Self>, Self::Unreadable> {
        Ok(Self::read_list_like(text, like)?.into_iter().map(Ok).collect())
    }

    /// The seat that a [`Score`] calls the first mover, in a game that starts here.
    fn first_mover(&self) -> Self::Seat {
        self.turn()
    }

    /// The game from here on, as text that [`Self::read_list`] reads.
    fn write_list(&self, actions: &[Self::Action]) -> String {
        actions.iter().fold(self.write_position() + " moves", |list, action| format!("{list} {action}"))
    }

    /// If this start holds a handicap that release 1 cannot read, the even start that stands in for it.
    fn fallback_start(&self) -> Option<Self> {
        None
    }

    /// Takes a legal action even if the game was drawn, since other programs' records have other draw rules.
    fn replay(&mut self, action: Self::Action) -> Result<(), Self::Refusal>;
}

/// Each game of a text in order, or why it could not be read.
pub type ParsedCollection<G> = Vec<Result<ParsedGame<G>, GameError<<G as Notation>::Unreadable>>>;

/// Why one game of a text could not be read, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{cause}", if *line == NO_LINE { String::new() } else { format!("line {line}: ") })]
#[non_exhaustive]
pub struct GameError<Unreadable> {
    /// The line of the fault, counted from 1, or 0 in a file that is not read by lines.
    pub line: usize,
    /// The fault.
    pub cause: Unreadable,
}

impl<Unreadable> GameError<Unreadable> {
    /// The line of the fault, if the file is read by lines.
    pub fn known_line(&self) -> Option<usize> {
        (self.line != NO_LINE).then_some(self.line)
    }

    pub(crate) fn with_no_line(cause: Unreadable) -> Self {
        Self { line: NO_LINE, cause }
    }
}

/// The games of a collection, or the first one's fault.
pub(crate) fn all_games<G: Notation>(games: ParsedCollection<G>) -> Result<Vec<ParsedGame<G>>, G::Unreadable> {
    games.into_iter().map(|game| game.map_err(|error| error.cause)).collect()
}

/// A game that has been read. Its actions are legal.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ParsedGame<G: Game> {
    /// The position that the game starts from.
    pub start: G,
    /// The actions from the start, in order.
    pub actions: Vec<G::Action>,
    /// The result that the text states, if it states one.
    pub score: Option<Score>,
    /// The text's tags and comments.
    pub notes: Notes,
}

impl<G: Game> ParsedGame<G> {
    /// A game with this start and no actions yet.
    pub fn new(start: G) -> Self {
        Self { start, actions: Vec::new(), score: None, notes: Notes::default() }
    }
}

/// What a record says besides its game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Notes {
    /// Names and values, such as `Event` and what it was called.
    pub tags: Vec<(String, String)>,
    /// Each comment, with the number of actions that come before it.
    pub comments: Vec<(usize, String)>,
}

impl Notes {
    /// The value of the tag with this name, in any letter case.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags.iter().find(|(tagged, _)| tagged.eq_ignore_ascii_case(name)).map(|(_, value)| value.as_str())
    }

    /// The comment that comes after `after` actions.
    pub fn comment(&self, after: usize) -> Option<&str> {
        self.comments.iter().find(|(ply, _)| *ply == after).map(|(_, text)| text.as_str())
    }
}

/// A result as records write it: `1-0`, `1/2-1/2` or `0-1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    /// `1-0`.
    FirstMoverWon,
    /// `1/2-1/2`.
    Drawn,
    /// `0-1`.
    FirstMoverLost,
}

impl Score {
    /// The same result for the other side.
    pub fn reversed(self) -> Self {
        match self {
            Self::FirstMoverWon => Self::FirstMoverLost,
            Self::Drawn => Self::Drawn,
            Self::FirstMoverLost => Self::FirstMoverWon,
        }
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::FirstMoverWon => "1-0",
            Self::Drawn => "1/2-1/2",
            Self::FirstMoverLost => "0-1",
        })
    }
}
