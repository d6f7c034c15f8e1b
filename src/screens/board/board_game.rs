use std::sync::Arc;

use serde::Serialize;
use serde::de::DeserializeOwned;
use shiziqi_ai::{Ladder, Opponent, Stop, Strength};
use shiziqi_play::Player;
use shiziqi_rules::{Game, Notation, Spot};

use super::analysis::{Analysable, Explanation};
use super::files::FileFormats;
use super::options::GameOptions;
use super::texts::{GameTexts, MoveNames};
use super::view::BoardView;
use crate::services::{Services, Sound, Translator};
use crate::widgets::SideColour;

/// What a game for two supplies beyond its rules: its options, its board view, its opponent and its texts.
///
/// Every member of [`MoveNames`] and [`FileFormats`] has a default.
pub trait BoardGame:
    Notation<Seat: Default + Sync + Serialize + DeserializeOwned>
    + PartialEq
    + GameTexts
    + MoveNames
    + FileFormats
    + Analysable
{
    type Options: GameOptions<Self>;
    type View: BoardView<Self>;

    /// The side that usually moves first, and the other.
    const COLOURS: [SideColour; 2];

    /// How many moves the opening lasts, by both sides together.
    const OPENING_PLIES: usize = 20;

    /// Whether a new player is offered the first lesson on the first screen.
    const OFFERS_TUTORIAL: bool = false;

    /// Whether Master keeps what it has searched from move to move, and so gains by thinking on the player's time.
    const PONDERS: bool = false;

    /// Whether [`Self::explain_by_rules`] answers for every action, so that Why and the review can use it with no table.
    const EXPLAINS_EVERY_ACTION: bool = false;

    /// The key of the sentence that goes with the [rings of a hint](Self::hint_spots), if its action moves no piece.
    const HINT_RINGS: &'static str = "hint-stones";

    /// Where the computer's steps and levels stand.
    const LADDER: Ladder;

    fn computer(strength: Strength) -> Arc<dyn Opponent<Self>>;

    /// Whether the game is still in its opening, which these many actions led to.
    fn is_in_opening(&self, actions: usize) -> bool {
        actions < Self::OPENING_PLIES
    }

    fn colour(&self, seat: Self::Seat) -> SideColour {
        Self::COLOURS[usize::from(seat != Self::SEATS[0])]
    }

    /// The colour that is next put down or moved, whichever seat chooses how.
    fn colour_to_move(&self) -> SideColour {
        self.colour(self.turn())
    }

    /// Whether there is nothing on the board, as in a book's preface.
    fn is_blank(&self) -> bool {
        false
    }

    /// The sound of the action that led to this position.
    fn sound(&self, _action: Self::Action) -> Sound {
        Sound::Move
    }

    /// Whether the computer at `seat` is still trying to win here, even if it finds the position level.
    fn is_worth_playing_on(&self, _seat: Self::Seat) -> bool {
        false
    }

    /// Whether forbidden points are to be marked, where the game allows that.
    fn wants_foul_signs(_services: &Services) -> bool {
        false
    }

    /// Whether a person at this screen agrees to those marks in a rated game.
    fn agrees_to_foul_signs(_player: &Player, _services: &Services) -> bool {
        false
    }

    /// What the rules and a search show of an action, with no table. It runs off the window's thread.
    fn explain_by_rules(&self, _action: Self::Action, _stop: &Stop) -> Option<Explanation<Self::Action>> {
        None
    }

    /// The key of a hint's first stage, which gives an action's idea and not the action. An explanation has its own.
    fn hint_idea(&self, _action: Self::Action) -> &'static str {
        "hint-idea"
    }

    /// What a hint's second stage rings. With nothing, that stage is left out.
    fn hint_spots(&self, action: Self::Action) -> Vec<Spot> {
        Vec::from_iter(Self::View::ends(action).and_then(|(from, _)| from))
    }

    /// The legal actions that are not made on the board, each with its button's label.
    fn button_actions(&self, _translator: &Translator) -> Vec<(Self::Action, String)> {
        Vec::new()
    }

    /// Whether its analyses have a [territory](super::analysis::Territory), which the player may ask to see.
    fn has_estimate(&self) -> bool {
        false
    }

    /// Whether the seat to move is making an even position, choosing a colour or agreeing a count. A review does not judge that.
    fn is_negotiating(&self) -> bool {
        false
    }
}

pub fn other_seat<G: Game>(seat: G::Seat) -> G::Seat {
    G::SEATS[usize::from(seat == G::SEATS[0])]
}
