//! A room as one member sees it.

use std::borrow::Cow;
use std::time::{Duration, Instant};

use shiziqi_rules::{Game, Notation};

use super::replica::Replica;
use super::room::RoomCommand;
use super::room_store::SavedRoom;
use super::state::{HOST, MAX_CHAT_CHARS, PendingRequest, Presence, Proposal, sanitise};
use super::wire::Command;
use crate::{Event, EventKind, Player, Profile, Record};

#[derive(Clone, Debug)]
pub struct View<G: Game> {
    replica: Replica<G>,
    me: usize,
    profile: Option<Profile>,
    record: Record<G>,
    /// Orders that have been given, and that the record does not yet show.
    pub(super) unacknowledged: Vec<Command>,
    pub(super) close_reason: Option<CloseReason>,
    pub(super) is_settled: bool,
    pub(super) incomplete_since: Option<Instant>,
}

/// Why a room has closed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CloseReason {
    #[error("the other player has left")]
    Left,
    #[error("the room is no longer there")]
    Closed,
    #[error("the other program speaks another version of the protocol")]
    OtherVersion,
    #[error("the host sent a game that breaks the rules, or differs from the one played")]
    Disagreement,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Request<Seat> {
    pub wish: Proposal,
    pub by: Seat,
    /// Whether this member has said yes, or is the asker.
    pub is_agreed: bool,
}

/// A line of chat. Neither text holds a control character.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ChatLine<'a> {
    /// Rises from line to line.
    pub number: u64,
    pub name: &'a str,
    pub is_own: bool,
    pub text: &'a str,
}

impl<G: Notation> View<G> {
    pub(super) fn new(replica: Replica<G>, saved: &SavedRoom) -> Self {
        let mut terms = replica.record.terms().clone();
        let seat = replica.state.members[saved.me].seat;
        let is_rated = replica.state.game.players[seat].rating.is_some();
        terms.players[seat] = match &saved.profile {
            Some(profile) if is_rated => Player::Named(profile.clone()),
            _ => Player::Guest,
        };
        // Two members may share a history, in which one id is one game, rated once.
        terms.id = terms.id.wrapping_add(saved.me as u64);
        let record = replica.record.clone().with_terms(terms);
        let unacknowledged = saved.unacknowledged.clone();
        Self {
            replica,
            me: saved.me,
            profile: saved.profile.clone(),
            record,
            unacknowledged,
            close_reason: None,
            is_settled: false,
            incomplete_since: None,
        }
    }

    /// What the host has confirmed. The other seats' players are [`Player::Remote`], and it has no date.
    pub fn record(&self) -> &Record<G> {
        &self.record
    }

    pub fn seat(&self) -> G::Seat {
        self.replica.seat_of(self.me)
    }

    /// The one that this member came in with.
    pub fn profile(&self) -> Option<&Profile> {
        self.profile.as_ref()
    }

    /// Whether the room is open, and everyone is there or has a stand-in.
    pub fn is_complete(&self) -> bool {
        self.close_reason.is_none() && self.replica.is_complete()
    }

    pub fn is_host(&self) -> bool {
        self.me == HOST
    }

    /// This member's action, while it is on its way to the host.
    pub fn sent(&self) -> Option<G::Action> {
        self.unacknowledged.iter().find_map(|command| match command {
            Command::Act { action, .. } if self.replica.allows(self.me, command) => {
                self.record.game().read_action(action).ok()
            }
            _ => None,
        })
    }

    /// Empty for a vacant seat, and for someone who gave none.
    pub fn name(&self, seat: G::Seat) -> &str {
        &self.replica.state.members[self.member_at(seat)].person.name
    }

    /// To a guest whose own link is down, everyone else is away.
    pub fn presence(&self, seat: G::Seat) -> Presence {
        self.replica.state.members[self.member_at(seat)].presence
    }

    /// How long the game has been waiting for someone, or `None` if everyone is there.
    pub fn waited(&self, now: Instant) -> Option<Duration> {
        self.incomplete_since.map(|since| now - since)
    }

    /// Whether the game is over, and nobody depends on this member to hear of it.
    pub fn is_settled(&self) -> bool {
        self.is_settled
    }

    /// Once there is one, nothing changes any more.
    pub fn parting(&self) -> Option<CloseReason> {
        self.close_reason
    }

    /// See [`RoomSettings::customs`](super::RoomSettings::customs).
    pub fn customs(&self) -> &[String] {
        &self.replica.state.customs
    }

    pub fn request(&self) -> Option<Request<G::Seat>> {
        self.replica.state.request.as_ref().map(|asked| self.describe(asked))
    }

    /// The last request that got a no, until the game goes on.
    pub fn declined(&self) -> Option<Request<G::Seat>> {
        self.replica.state.declined.as_ref().map(|asked| self.describe(asked))
    }

    /// The last 30 lines, oldest first.
    pub fn chat(&self) -> impl DoubleEndedIterator<Item = ChatLine<'_>> {
        let state = &self.replica.state;
        state.chat.iter().map(|line| {
            let name = &state.members[line.by].person.name;
            ChatLine { number: line.number, name, is_own: line.by == self.me, text: &line.text }
        })
    }

    /// Whether it is this member's turn, and nothing keeps it from acting.
    pub fn may_act(&self) -> bool {
        let game = &self.replica.state.game;
        self.admits(&Command::Act { game: game.id, ply: game.done().len(), action: String::new() })
    }

    /// Whether now is a time for `order`.
    pub fn allows(&self, order: &RoomCommand<G::Action>) -> bool {
        self.to_command(order).is_some()
    }

    /// The order as the host is to get it, if now is a time for it.
    pub(super) fn to_command(&self, order: &RoomCommand<G::Action>) -> Option<Command> {
        let state = &self.replica.state;
        let game = self.replica.state.game.id;
        let command = match *order {
            RoomCommand::Act(action) => {
                self.record.game().clone().apply(action).ok()?;
                Command::Act { game, ply: self.record.done().len(), action: action.to_string() }
            }
            RoomCommand::Resign => Command::Resign { game },
            RoomCommand::Ask(wish) => Command::Ask { game, wish },
            RoomCommand::Answer(yes) => {
                state.request.as_ref().map(|open| Command::Answer { request: open.number, wish: open.wish, yes })?
            }
            RoomCommand::Say(ref text) => Command::Say(sanitise(text, MAX_CHAT_CHARS)),
            RoomCommand::Rate(rating) if state.members[self.me].person.rating == Some(rating) => return None,
            RoomCommand::Rate(rating) => Command::Rate(rating),
        };
        self.admits(&command).then_some(command)
    }

    /// One order of each kind is on its way at a time, so a double click gives one.
    fn admits(&self, command: &Command) -> bool {
        let is_repeated =
            self.unacknowledged.iter().any(|other| std::mem::discriminant(other) == std::mem::discriminant(command));
        let is_attended = self.replica.is_complete() || matches!(command, Command::Rate(_));
        self.close_reason.is_none() && is_attended && !is_repeated && self.replica_for(command).allows(self.me, command)
    }

    /// The host takes orders in turn, so these will find the action that is still on its way already made.
    /// A rematch waits for the end to be confirmed, or the guest might never see it.
    fn replica_for(&self, command: &Command) -> Cow<'_, Replica<G>> {
        let mut replica = Cow::Borrowed(&self.replica);
        if matches!(command, Command::Resign { .. } | Command::Ask { wish: Proposal::Undo | Proposal::Draw, .. })
            && let Some(action) = self.sent()
        {
            replica.to_mut().record.push(Event { seat: self.seat(), deed: EventKind::Act(action) }).ok();
        }
        replica
    }

    fn describe(&self, asked: &PendingRequest) -> Request<G::Seat> {
        Request { wish: asked.wish, by: self.replica.seat_of(asked.by), is_agreed: asked.agreed.contains(&self.me) }
    }

    fn member_at(&self, seat: G::Seat) -> usize {
        (0..G::SEATS.len()).find(|&member| self.replica.seat_of(member) == seat).unwrap_or(HOST)
    }
}
