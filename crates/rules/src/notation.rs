use std::error::Error;
use std::fmt;

use crate::Game;

/// A game that can be written down and read back.
pub trait Notation: Game {
    /// Its name in files, such as `shiziqi`.
    const NAME: &'static str;

    /// Why a text is not a game.
    type Unreadable: Error + Send + Sync + 'static;

    /// The position that has been reached, without its past.
    fn write_position(&self) -> String;

    /// Reads a position and the actions from it, as [`Self::write_position`] and the actions display them.
    fn read_game(start: &str, actions: &str) -> Result<Written<Self>, Self::Unreadable>;

    /// Reads one or more games, as people type and paste them.
    fn read_list(text: &str) -> Result<Vec<Written<Self>>, Self::Unreadable>;

    /// Takes a legal action even if the game was drawn, since other programs' records have other draw rules.
    fn replay(&mut self, action: Self::Action) -> Result<(), Self::Refusal>;
}

/// A game that has been read. Its actions are legal.
#[derive(Clone, Debug)]
pub struct Written<G: Game> {
    pub start: G,
    pub actions: Vec<G::Action>,
    /// The result that the text states, if it states one.
    pub score: Option<Score>,
}

/// A result as records write it: `1-0`, `1/2-1/2` or `0-1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    FirstMoverWon,
    Drawn,
    FirstMoverLost,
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
