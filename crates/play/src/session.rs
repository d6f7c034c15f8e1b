//! What a screen needs from a game in progress, wherever the other players are.

use std::net::SocketAddr;
use std::time::Duration;

use shiziqi_ai::NoChoice;
use shiziqi_rules::Game;

use crate::lan::{CloseReason, Code, Presence, Request};
use crate::{Finish, Record, Refused};

/// A game in progress, as seen from one screen. No method blocks.
///
/// [`LocalSession`](crate::LocalSession) has all its players at that screen, and
/// [`NetworkSession`](crate::lan::NetworkSession) has one.
pub trait Session<G: Game> {
    /// The game's record.
    fn record(&self) -> &Record<G>;

    /// What the game is waiting for.
    fn phase(&self) -> Phase<G::Seat, G::Ending>;

    /// Who plays at a seat.
    fn occupant(&self, seat: G::Seat) -> Occupant<'_>;

    /// Whether this session ever takes such an intent. A screen has no button for one that it does not.
    fn supports(&self, intent: Intent<G::Action>) -> bool;

    /// Whether `intent` makes sense now. The rules may still refuse an action.
    fn allows(&self, intent: Intent<G::Action>) -> bool;

    /// Carries out an intent, and returns its immediate effect. A refused intent changes nothing.
    ///
    /// An effect that waits for another player or for the host comes from [`Self::poll`].
    fn submit(&mut self, intent: Intent<G::Action>) -> Result<Option<SessionEvent>, Refused<G::Refusal>>;

    /// Returns the next thing that has happened. `now` is any steady clock.
    ///
    /// Call it until it returns `None`, whenever woken and at [`Self::next_poll`].
    fn poll(&mut self, now: Duration) -> Option<SessionEvent>;

    /// How long after `now` the session needs a poll that no wake-up will announce.
    fn next_poll(&self, _now: Duration) -> Option<Duration> {
        None
    }

    /// Whether a game that has begun waits for [`Intent::Start`], with its clock stopped.
    fn is_held(&self) -> bool {
        false
    }

    /// What the outside engine that last forfeited had printed last. A record does not keep it.
    fn forfeit_output(&self) -> Option<&str> {
        None
    }

    /// An action that was submitted and that the record does not show yet.
    fn pending_action(&self) -> Option<G::Action> {
        None
    }

    /// The proposal that waits for an answer.
    fn request(&self) -> Option<Request<G::Seat>> {
        None
    }

    /// The last proposal that was declined, until the game goes on.
    fn declined(&self) -> Option<Request<G::Seat>> {
        None
    }

    /// Why the game cannot go on for now.
    fn interruption(&self) -> Option<Interruption> {
        None
    }
}

/// Who plays at a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Occupant<'a> {
    /// A person at this screen.
    Person,
    /// A computer that has had the seat from the start.
    Computer,
    /// Someone at another screen.
    Remote {
        /// Empty for a vacant seat, and for someone who gave no name.
        name: &'a str,
        /// Whether they are connected, and whether a computer has taken over.
        presence: Presence,
    },
}

/// Why a game cannot go on for now.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Interruption {
    /// A seat is vacant, and this screen is the one that invites.
    Inviting {
        /// What a guest must type.
        code: Code,
        /// Where a guest is likeliest to reach the room.
        address: Option<SocketAddr>,
    },
    /// A seat is vacant, and another screen invites.
    Gathering,
    /// A player cannot be reached.
    Disconnected {
        /// That player's name, which may be empty.
        name: String,
        /// How long the game has waited.
        waited: Duration,
    },
    /// The game will never go on.
    Closed {
        /// The name of a player who is missing, which may be empty.
        name: String,
        /// Why the room closed.
        reason: CloseReason,
    },
}

/// What a person at the screen asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Intent<Action> {
    /// Takes an action for the person to move.
    Act(Action),
    /// Lets a waiting computer move or a held game go on, or gives a room's vacant seats to computers.
    Start,
    /// Goes back to before the last thing that a person did. Other people must agree first.
    Undo,
    /// Replays one undone event, and the computers' replies to it.
    Redo,
    /// Puts the cursor after this many events. Later events can still be redone.
    Seek(usize),
    /// Resigns for the person to move, or else for the first person in the game.
    Resign,
    /// Offers the others a draw. People at one screen have already agreed.
    OfferDraw,
    /// Takes a hint or other help, which makes the game unrated.
    UseHelp,
    /// Proposes another game with the same players.
    Rematch,
    /// Answers the open [request](Session::request). A no from the one who asked withdraws it.
    Answer(bool),
    /// Leaves the other players for good.
    Leave,
}

/// What a game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Phase<Seat, Ending> {
    /// The person at this seat, who is at this screen, is to move.
    PersonToMove(Seat),
    /// A computer is to move, once it is given [`Intent::Start`].
    AwaitingStart(Seat),
    /// A computer or a remote player is to move, or a computer is weighing a draw that this seat offered.
    Thinking(Seat),
    /// The game has ended.
    Over(Finish<Seat, Ending>),
}

/// Something that has happened in a session.
#[derive(Debug)]
#[non_exhaustive]
pub enum SessionEvent {
    /// The record has a new event.
    Recorded,
    /// A computer declined the offer of a draw.
    DrawDeclined,
    /// A computer could not move. It waits for [`Intent::Start`] to try again.
    Stuck(NoChoice),
    /// Undone events stand again.
    Redone,
    /// Events were undone.
    TakenBack,
    /// The record is now another game's.
    NewGame,
    /// Another player has made a [request](Session::request).
    Asked,
    /// A player has dropped out, and the game waits.
    Interrupted,
    /// Every seat is taken, and the game can go on.
    Resumed,
    /// The game will never go on, since the room has closed.
    Closed,
    /// This screen's player has left.
    Left,
}
