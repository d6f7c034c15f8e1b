//! A room as one member sees it.

use std::borrow::Cow;
use std::time::{Duration, Instant};

use shiziqi_rules::{Game, Notation};

use super::ledger::Ledger;
use super::room::RoomCommand;
use super::shelf::Stay;
use super::table::{Asked, HOST, MAX_CHAT_CHARS, Presence, Proposal, plain};
use super::wire::Bid;
use crate::{Event, EventKind, Player, Profile, Record};

#[derive(Clone, Debug)]
pub struct View<G: Game> {
    ledger: Ledger<G>,
    me: usize,
    profile: Option<Profile>,
    record: Record<G>,
    /// Orders that have been given, and that the record does not yet show.
    pub(super) unheard: Vec<Bid>,
    pub(super) parting: Option<CloseReason>,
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
    pub(super) fn new(ledger: Ledger<G>, stay: &Stay) -> Self {
        let (mut terms, seat) = (ledger.record.terms().clone(), ledger.table.members[stay.me].seat);
        let profile = stay.profile.clone().filter(|_| ledger.table.game.players[seat].rating.is_some());
        terms.players[seat] = profile.map_or(Player::Guest, Player::Named);
        // Two members may share a history, in which one id is one game, rated once.
        terms.id = terms.id.wrapping_add(stay.me as u64);
        let (record, unheard) = (ledger.record.clone().with_terms(terms), stay.unheard.clone());
        Self {
            ledger,
            me: stay.me,
            profile: stay.profile.clone(),
            record,
            unheard,
            parting: None,
            is_settled: false,
            incomplete_since: None,
        }
    }

    /// What the host has confirmed. The other seats' players are [`Player::Remote`], and it has no date.
    pub fn record(&self) -> &Record<G> {
        &self.record
    }

    pub fn seat(&self) -> G::Seat {
        self.ledger.seat_of(self.me)
    }

    /// The one that this member came in with.
    pub fn profile(&self) -> Option<&Profile> {
        self.profile.as_ref()
    }

    /// Whether the room is open, and everyone is there or has a stand-in.
    pub fn is_complete(&self) -> bool {
        self.parting.is_none() && self.ledger.is_complete()
    }

    pub fn is_host(&self) -> bool {
        self.me == HOST
    }

    /// This member's action, while it is on its way to the host.
    pub fn sent(&self) -> Option<G::Action> {
        self.unheard.iter().find_map(|bid| match bid {
            Bid::Act { action, .. } if self.ledger.allows(self.me, bid) => self.record.game().read_action(action).ok(),
            _ => None,
        })
    }

    /// Empty for a vacant seat, and for someone who gave none.
    pub fn name(&self, seat: G::Seat) -> &str {
        &self.ledger.table.members[self.member_at(seat)].person.name
    }

    /// To a guest whose own link is down, everyone else is away.
    pub fn presence(&self, seat: G::Seat) -> Presence {
        self.ledger.table.members[self.member_at(seat)].presence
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
        self.parting
    }

    /// See [`RoomSettings::customs`](super::RoomSettings::customs).
    pub fn customs(&self) -> &[String] {
        &self.ledger.table.customs
    }

    pub fn request(&self) -> Option<Request<G::Seat>> {
        self.ledger.table.request.as_ref().map(|asked| self.describe(asked))
    }

    /// The last request that got a no, until the game goes on.
    pub fn declined(&self) -> Option<Request<G::Seat>> {
        self.ledger.table.declined.as_ref().map(|asked| self.describe(asked))
    }

    /// The last 30 lines, oldest first.
    pub fn chat(&self) -> impl DoubleEndedIterator<Item = ChatLine<'_>> {
        let table = &self.ledger.table;
        table.chat.iter().map(|line| {
            let name = &table.members[line.by].person.name;
            ChatLine { number: line.number, name, is_own: line.by == self.me, text: &line.text }
        })
    }

    /// Whether it is this member's turn, and nothing keeps it from acting.
    pub fn may_act(&self) -> bool {
        let game = &self.ledger.table.game;
        self.admits(&Bid::Act { game: game.id, ply: game.done().len(), action: String::new() })
    }

    /// Whether now is a time for `order`.
    pub fn allows(&self, order: &RoomCommand<G::Action>) -> bool {
        self.bid(order).is_some()
    }

    /// The order as the host is to get it, if now is a time for it.
    pub(super) fn bid(&self, order: &RoomCommand<G::Action>) -> Option<Bid> {
        let (table, game) = (&self.ledger.table, self.ledger.table.game.id);
        let bid = match *order {
            RoomCommand::Act(action) => {
                self.record.game().clone().apply(action).ok()?;
                Bid::Act { game, ply: self.record.done().len(), action: action.to_string() }
            }
            RoomCommand::Resign => Bid::Resign { game },
            RoomCommand::Ask(wish) => Bid::Ask { game, wish },
            RoomCommand::Answer(yes) => {
                table.request.as_ref().map(|open| Bid::Answer { request: open.number, wish: open.wish, yes })?
            }
            RoomCommand::Say(ref text) => Bid::Say(plain(text, MAX_CHAT_CHARS)),
            RoomCommand::Rate(rating) if table.members[self.me].person.rating == Some(rating) => return None,
            RoomCommand::Rate(rating) => Bid::Rate(rating),
        };
        Some(bid).filter(|bid| self.admits(bid))
    }

    /// One order of each kind is on its way at a time, so a double click gives one.
    fn admits(&self, bid: &Bid) -> bool {
        let is_repeated = self.unheard.iter().any(|other| std::mem::discriminant(other) == std::mem::discriminant(bid));
        let is_attended = self.ledger.is_complete() || matches!(bid, Bid::Rate(_));
        self.parting.is_none() && is_attended && !is_repeated && self.ledger_for(bid).allows(self.me, bid)
    }

    /// The host takes orders in turn, so these will find the action that is still on its way already made.
    /// A rematch waits for the end to be confirmed, or the guest might never see it.
    fn ledger_for(&self, bid: &Bid) -> Cow<'_, Ledger<G>> {
        let mut ledger = Cow::Borrowed(&self.ledger);
        if matches!(bid, Bid::Resign { .. } | Bid::Ask { wish: Proposal::Undo | Proposal::Draw, .. })
            && let Some(action) = self.sent()
        {
            ledger.to_mut().record.push(Event { seat: self.seat(), deed: EventKind::Act(action) }).ok();
        }
        ledger
    }

    fn describe(&self, asked: &Asked) -> Request<G::Seat> {
        Request { wish: asked.wish, by: self.ledger.seat_of(asked.by), is_agreed: asked.agreed.contains(&self.me) }
    }

    fn member_at(&self, seat: G::Seat) -> usize {
        (0..G::SEATS.len()).find(|&member| self.ledger.seat_of(member) == seat).unwrap_or(HOST)
    }
}
