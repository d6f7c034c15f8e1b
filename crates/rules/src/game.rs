use std::error::Error;
use std::fmt::{Debug, Display};

/// A game at one moment, with as much of its past as its rules need.
///
/// This is all that the record, the seats and the match runner know of a game.
pub trait Game: Clone + Debug + Send + 'static {
    /// A place at the table.
    type Seat: Copy + Eq + Debug + Send + 'static;
    /// What a seat does on its turn. An action displays in the game's notation.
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

    /// Whether the clocks stand still, as they do while the players of Go count.
    fn stops_the_clock(&self) -> bool {
        false
    }

    /// Whether two seats win and lose together.
    fn are_allies(&self, a: Self::Seat, b: Self::Seat) -> bool {
        a == b
    }

    /// Returns this start with only what `seat` may know of it, once the game has reached `now`.
    ///
    /// Every seat sees every action, so whatever is hidden lies in the start, and the copy takes the same actions.
    /// A board game hides nothing.
    fn seen_by(&self, _seat: Self::Seat, _now: &Self) -> Self {
        self.clone()
    }

    /// Returns the next game's start; a card game shuffles with `random`.
    ///
    /// `self` is the last game's start, and `now` is where that game stopped.
    fn dealt_again(&self, _now: &Self, _random: &mut dyn FnMut() -> u64) -> Self {
        self.clone()
    }
}

/// The end of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome<Seat, Ending> {
    /// The winning seat, or `None` for a draw.
    pub winner: Option<Seat>,
    /// Why the game ended.
    pub ending: Ending,
}
