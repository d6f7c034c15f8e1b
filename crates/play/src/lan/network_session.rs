//! A room as a [`Session`].

use std::cmp::Ordering;
use std::collections::VecDeque;
use std::time::{Duration, Instant};

use shiziqi_rules::{Game, Notation};

use super::room::{Closing, Room, RoomCommand};
use super::state::{Presence, Proposal};
use super::view::{Request, View};
use crate::{Event, EventKind, Intent, Interruption, Occupant, Phase, Record, Refused, Session, SessionEvent};

/// One seat at a game in a [`Room`]. It takes no help, and goes back only by agreement.
pub struct NetworkSession<G: Game> {
    room: Room<G>,
    /// The room's record, with the date that this session first saw it.
    record: Record<G>,
    date: fn() -> String,
    events: VecDeque<SessionEvent>,
}

impl<G: Notation> NetworkSession<G> {
    /// `date` gives the local date and time, which the room does not know, for each game's record.
    pub fn new(room: Room<G>, date: fn() -> String) -> Self {
        let record = dated(room.view().record(), date());
        let mut session = Self { room, record, date, events: VecDeque::new() };
        session.report_new_game();
        session
    }

    /// The room, for its chat and its settings.
    pub fn room(&self) -> &Room<G> {
        &self.room
    }

    /// The room, for its chat and its settings. Only [`Session::poll`] may refresh it.
    pub fn room_mut(&mut self) -> &mut Room<G> {
        &mut self.room
    }

    /// Ends the session. The seat is kept unless [`Intent::Leave`] was submitted first.
    pub fn hang_up(self) -> Closing {
        self.room.hang_up()
    }

    fn view(&self) -> &View<G> {
        self.room.view()
    }

    fn report_new_game(&mut self) {
        self.events.push_back(SessionEvent::NewGame);
        if !self.record.done().is_empty() {
            self.events.push_back(SessionEvent::Recorded);
        }
    }

    fn refresh(&mut self) {
        let was_asked = is_asked(self.view());
        let was_complete = self.view().is_complete();
        let was_open = self.view().parting().is_none();
        if !self.room.refresh() {
            return;
        }
        let view = self.room.view();
        if !was_asked && is_asked(view) {
            self.events.push_back(SessionEvent::Asked);
        }
        if was_complete != view.is_complete() {
            self.events.push_back(if was_complete { SessionEvent::Interrupted } else { SessionEvent::Resumed });
        }
        let has_closed = was_open && view.parting().is_some();
        self.follow_record();
        if has_closed {
            self.events.push_back(SessionEvent::Closed);
        }
    }

    fn follow_record(&mut self) {
        let latest = self.room.view().record();
        if latest.terms().id != self.record.terms().id {
            self.record = dated(latest, (self.date)());
            return self.report_new_game();
        }
        match latest.done().len().cmp(&self.record.done().len()) {
            Ordering::Greater => self.events.push_back(SessionEvent::Recorded),
            Ordering::Less => self.events.push_back(SessionEvent::TakenBack),
            // Between two polls, one event may have been taken back and another made.
            Ordering::Equal if latest.move_list() != self.record.move_list() => {
                self.events.push_back(SessionEvent::Recorded)
            }
            Ordering::Equal => {}
        }
        self.record = dated(latest, self.record.terms().began.clone());
    }

    fn leave(&mut self) {
        // An action that is on its way reaches the host before the leaving does, so it belongs in both records.
        if self.view().is_complete()
            && let Some(action) = self.view().sent()
        {
            self.record.push(Event { seat: self.view().seat(), deed: EventKind::Act(action) }).ok();
        }
        self.room.announce_leaving();
    }

    fn first_seat_that_is(&self, presence: Presence) -> Option<G::Seat> {
        G::SEATS.iter().copied().find(|&seat| self.view().presence(seat) == presence)
    }
}

impl<G: Notation> Session<G> for NetworkSession<G> {
    fn record(&self) -> &Record<G> {
        &self.record
    }

    fn phase(&self) -> Phase<G::Seat, G::Ending> {
        let turn = self.record.game().turn();
        match self.record.finish() {
            Some(finish) => Phase::Over(finish),
            None if self.view().may_act() => Phase::PersonToMove(turn),
            None => Phase::Thinking(turn),
        }
    }

    fn occupant(&self, seat: G::Seat) -> Occupant<'_> {
        let name = self.view().name(seat);
        match self.view().presence(seat) {
            _ if seat == self.view().seat() => Occupant::Person,
            Presence::Computer if name.is_empty() => Occupant::Computer,
            presence => Occupant::Remote { name, presence },
        }
    }

    fn supports(&self, intent: Intent<G::Action>) -> bool {
        match intent {
            Intent::Start => self.view().is_host(),
            Intent::Leave => true,
            _ => command_for(intent).is_some(),
        }
    }

    fn allows(&self, intent: Intent<G::Action>) -> bool {
        match intent {
            Intent::Act(_) => self.view().may_act(),
            Intent::Start => self.view().is_host() && self.first_seat_that_is(Presence::Vacant).is_some(),
            Intent::Leave => true,
            _ => command_for(intent).is_some_and(|command| self.view().allows(&command)),
        }
    }

    fn submit(&mut self, intent: Intent<G::Action>) -> Result<Option<SessionEvent>, Refused<G::Refusal>> {
        if !self.allows(intent) {
            return Err(Refused::NotNow);
        }
        match intent {
            Intent::Start => self.room.fill_seats(),
            Intent::Leave => {
                self.leave();
                return Ok(Some(SessionEvent::Left));
            }
            Intent::Act(action) => self.record.game().clone().apply(action).map_err(Refused::ByRules)?,
            _ => {}
        }
        if let Some(command) = command_for(intent) {
            self.room.order(&command);
        }
        Ok(None)
    }

    fn poll(&mut self, _: Duration) -> Option<SessionEvent> {
        if self.events.is_empty() {
            self.refresh();
        }
        self.events.pop_front()
    }

    fn pending_action(&self) -> Option<G::Action> {
        self.view().sent()
    }

    fn request(&self) -> Option<Request<G::Seat>> {
        self.view().request()
    }

    fn declined(&self) -> Option<Request<G::Seat>> {
        self.view().declined()
    }

    fn interruption(&self) -> Option<Interruption> {
        let view = self.view();
        if view.is_complete() {
            return None;
        }
        let missing = self.first_seat_that_is(Presence::Gone).or(self.first_seat_that_is(Presence::Away));
        let name = missing.map_or("", |seat| view.name(seat)).to_owned();
        let has_vacancy = self.first_seat_that_is(Presence::Vacant).is_some();
        Some(match view.parting() {
            Some(reason) => Interruption::Closed { name, reason },
            None if has_vacancy && view.is_host() => Interruption::Inviting {
                code: self.room.code().clone(),
                address: self.room.addresses().first().copied(),
            },
            None if has_vacancy => Interruption::Gathering,
            None => Interruption::Disconnected { name, waited: view.waited(Instant::now()).unwrap_or_default() },
        })
    }
}

fn command_for<Action>(intent: Intent<Action>) -> Option<RoomCommand<Action>> {
    match intent {
        Intent::Act(action) => Some(RoomCommand::Act(action)),
        Intent::Resign => Some(RoomCommand::Resign),
        Intent::Undo => Some(RoomCommand::Ask(Proposal::Undo)),
        Intent::OfferDraw => Some(RoomCommand::Ask(Proposal::Draw)),
        Intent::Rematch => Some(RoomCommand::Ask(Proposal::Rematch)),
        Intent::Answer(yes) => Some(RoomCommand::Answer(yes)),
        Intent::Start | Intent::Redo | Intent::Seek(_) | Intent::UseHelp | Intent::Leave => None,
    }
}

fn is_asked<G: Notation>(view: &View<G>) -> bool {
    view.request().is_some_and(|request| !request.is_agreed)
}

fn dated<G: Notation>(record: &Record<G>, began: String) -> Record<G> {
    let mut terms = record.terms().clone();
    terms.began = began;
    record.clone().with_terms(terms)
}
