//! A room's state together with the record that the rules have made of it. The host and each guest keep one.

use std::time::{Duration, Instant};

use shiziqi_rules::{Game, Notation};

use super::state::{Ending, GameText, HOST, MAX_CHAT_CHARS, Presence, Proposal, RoomState, is_sanitised};
use super::wire::Command;
use crate::clock::{read_clocks, write_clocks};
use crate::record::seat_number;
use crate::{Event, EventKind, Player, Record, Terms};

/// The most that is charged between two readings of the clock. A longer gap means that the computer slept.
const MAX_TICK: Duration = Duration::from_secs(1);

#[derive(Clone, Debug)]
pub struct Replica<G: Game> {
    pub state: RoomState,
    pub record: Record<G>,
    last_tick: Option<Instant>,
}

impl<G: Notation> Replica<G> {
    /// Replays a state. Returns `None` if the state is invalid, or the rules refuse any of its game.
    pub fn read(state: RoomState) -> Option<Self> {
        if !state.is_valid(G::SEATS.len()) {
            return None;
        }
        let game = &state.game;
        let mut record = Record::new(G::read_game(&game.start, "").ok()?.start).with_terms(terms(game));
        for text in &game.actions {
            let seat = record.game().turn();
            let action = record.game().read_action(text).ok()?;
            record.push(Event { seat, deed: EventKind::Act(action) }).ok()?;
        }
        if game.undone > 0 {
            record.seek(game.done().len());
        }
        if let Some(ending) = game.ending {
            let (seat, deed) = match ending {
                Ending::Resigned(seat) => (seat, EventKind::Resign),
                Ending::DrawOfferedBy(seat) => (seat, EventKind::AgreeDraw),
                Ending::OutOfTime(seat) => (seat, EventKind::RunOutOfTime),
            };
            record.push(Event { seat: *G::SEATS.get(seat)?, deed }).ok()?;
        }
        if game.aided {
            record.mark_aided();
        }
        read_clocks(&mut record.clocks, &game.spent_ms, &game.gained_ms);
        Some(Self::new(state, record))
    }

    pub fn new(state: RoomState, record: Record<G>) -> Self {
        Self { state, record, last_tick: None }
    }

    /// Updates the state from the record. Until the first move, the players are whoever has the seats.
    pub fn write(&mut self) {
        let record = &self.record;
        let game = &mut self.state.game;
        if game.actions.is_empty() {
            let members = self.state.members.iter();
            let at = |seat| members.clone().find(|member| member.seat == seat).map(|member| member.person.clone());
            game.players = (0..G::SEATS.len()).filter_map(at).collect();
        }
        game.start = record.start().write_position();
        game.actions = record.actions().map(|action| action.to_string()).collect();
        game.undone = record.undone().len();
        game.aided = record.is_aided();
        game.ending = record.done().last().and_then(|event| match (event.deed, seat_number::<G>(event.seat)) {
            (EventKind::Resign, seat) => Some(Ending::Resigned(seat)),
            (EventKind::AgreeDraw, seat) => Some(Ending::DrawOfferedBy(seat)),
            (EventKind::RunOutOfTime, seat) => Some(Ending::OutOfTime(seat)),
            _ => None,
        });
        (game.spent_ms, game.gained_ms) = write_clocks(&record.clocks);
        self.record = self.record.clone().with_terms(terms(game));
    }

    /// The state with only what this member may see.
    pub fn shown_to(&self, member: usize) -> RoomState {
        let mut state = self.state.clone();
        let mut whole = self.record.clone();
        if state.game.undone > 0 {
            whole.seek(usize::MAX);
        }
        state.game.start = self.record.start().seen_by(self.seat_of(member), whole.game()).write_position();
        state
    }

    pub fn seat_of(&self, member: usize) -> G::Seat {
        G::SEATS[self.state.members[member].seat]
    }

    pub fn has(&self, presence: Presence) -> bool {
        self.state.members.iter().any(|member| member.presence == presence)
    }

    /// Whether every seat has someone to play it.
    pub fn is_complete(&self) -> bool {
        let is_covered = |presence| self.state.has_bot && matches!(presence, Presence::Away | Presence::Computer);
        let mut members = self.state.members.iter().zip(0..);
        members.all(|(member, number)| {
            member.presence == Presence::Present || (number != HOST && is_covered(member.presence))
        })
    }

    /// Whether this member may give this command now. The rules may still refuse an action.
    pub fn allows(&self, member: usize, command: &Command) -> bool {
        let state = &self.state;
        let record = &self.record;
        let seat = self.seat_of(member);
        let is_current = |game: u64| game == state.game.id && !self.has(Presence::Vacant) && !self.has(Presence::Gone);
        let is_on = record.finish().is_none();
        let is_begun = !record.done().is_empty();
        match *command {
            // A player with a partner cannot resign, draw or undo alone.
            Command::Resign { .. } | Command::Ask { wish: Proposal::Draw | Proposal::Undo, .. }
                if G::SEATS.len() > 2 =>
            {
                false
            }
            Command::Act { game, ply, .. } => {
                is_current(game) && is_on && ply == record.done().len() && record.game().turn() == seat
            }
            Command::Resign { game } => is_current(game) && is_on && is_begun,
            Command::Ask { game, wish } => {
                let is_nagging = state.declined.as_ref().is_some_and(|asked| (asked.by, asked.wish) == (member, wish));
                let makes_sense = match wish {
                    Proposal::Undo => is_on && !is_nagging && self.undo_point(member).is_some(),
                    Proposal::Draw => is_on && !is_nagging && is_begun,
                    Proposal::Rematch => !is_on,
                };
                // Two who ask for the same thing at once have agreed. Their undos, though, are different things.
                let fits = state
                    .request
                    .as_ref()
                    .is_none_or(|open| open.wish == wish && wish != Proposal::Undo && !open.agreed.contains(&member));
                is_current(game) && makes_sense && fits
            }
            Command::Answer { request, wish, .. } => {
                state.request.as_ref().is_some_and(|open| (open.number, open.wish) == (request, wish))
            }
            Command::Say(ref text) => !text.is_empty() && is_sanitised(text, MAX_CHAT_CHARS),
            Command::Rate(_) | Command::Leave => true,
        }
    }

    pub fn undo_point(&self, member: usize) -> Option<usize> {
        self.record.done().iter().rposition(|event| event.seat == self.seat_of(member))
    }

    /// The mover's time, while it runs: from the first move, and only while everyone is there.
    pub fn running_clock(&self) -> Option<Duration> {
        if !self.is_complete() || !self.record.is_on_the_clock() {
            return None;
        }
        self.record.time_left(self.record.game().turn())
    }

    /// Charges the mover. Returns whether the clock now shows another second.
    pub fn tick(&mut self, now: Instant) -> bool {
        let Some(left) = self.running_clock() else {
            self.last_tick = None;
            return false;
        };
        let Some(since) = self.last_tick.replace(now) else { return false };
        let used = (now - since).min(MAX_TICK).min(left);
        let mover = self.record.game().turn();
        self.record.clocks[seat_number::<G>(mover)].spent += used;
        left.as_millis().div_ceil(1000) != (left - used).as_millis().div_ceil(1000)
    }
}

fn terms(game: &GameText) -> Terms {
    let players = game.players.iter().map(|person| Player::Remote { name: person.name.clone(), rating: person.rating });
    let plain = Terms::new(game.id, String::new(), players.collect(), game.minutes);
    Terms { clocks: game.clocks.clone(), handicap: game.handicap, ..plain }
}
