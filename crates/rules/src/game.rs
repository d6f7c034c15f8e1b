use std::error::Error;
use std::fmt::{Debug, Display};

/// A game at one moment, with as much of its past as its rules need.
///
/// This is all that the record, the seats and the match runner know of a game.
pub trait Game: Clone + Debug + Send + 'static {
    /// A place at the table.
    type Seat: Copy + Eq + Debug + Send + 'static;
    /// What a seat does on its turn. It displays in the game's notation.
    type Action: Copy + Eq + Debug + Display + Send + 'static;
    /// Why a game ended.
    type Ending: Copy + Eq + Debug;
    /// Why an action, or the text of one, was refused.
    type Refusal: Error + Send + Sync + 'static;

    /// Every seat.
    const SEATS: &'static [Self::Seat];

    /// Whose turn it is.
    fn turn(&self) -> Self::Seat;

    /// The legal actions: none once the game is over.
    fn actions(&self) -> Vec<Self::Action>;

    /// Takes an action. A refused one changes nothing.
    fn apply(&mut self, action: Self::Action) -> Result<(), Self::Refusal>;

    /// How the game ended, if it has.
    fn outcome(&self) -> Option<Outcome<Self::Seat, Self::Ending>>;

    /// The legal action that `text` names.
    fn read_action(&self, text: &str) -> Result<Self::Action, Self::Refusal>;
}

/// The end of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome<Seat, Ending> {
    /// `None` is a draw.
    pub winner: Option<Seat>,
    pub ending: Ending,
}
