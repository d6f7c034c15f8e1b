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

    /// Whether two seats win and lose together.
    fn are_allies(&self, a: Self::Seat, b: Self::Seat) -> bool {
        a == b
    }

    /// This start with only what a seat may know of it, once the game has come to `now`. It takes the same actions.
    ///
    /// Actions are seen by all, so whatever is hidden lies in the start. A board hides nothing.
    fn seen_by(&self, _seat: Self::Seat, _now: &Self) -> Self {
        self.clone()
    }

    /// The start of the game after the one that starts here and has come to `now`. Cards would be shuffled with `random`.
    fn dealt_again(&self, _now: &Self, _random: &mut dyn FnMut() -> u64) -> Self {
        self.clone()
    }
}

/// The end of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome<Seat, Ending> {
    /// `None` is a draw.
    pub winner: Option<Seat>,
    pub ending: Ending,
}
