//! The member who listens, and holds the record.

use std::time::{Duration, Instant};

use mio::Registry;
use shiziqi_rules::{Game, Notation};

use super::beacon::Beacon;
use super::code::Key;
use super::door::{Caller, Door};
use super::ledger::Ledger;
use super::link::{Fault, Link};
use super::referee::Referee;
use super::shelf::{Keeping, Stay};
use super::stand_in::StandIn;
use super::table::{HOST, Person, Presence, is_plain};
use super::view::{CloseReason, View};
use super::wire::{Refusal, ToGuest, ToHost};
use super::worker::{Errand, Party, TICK};
use crate::Roster;

/// A seat that was promised is kept this long for its guest to sit down.
const PROMISE: Duration = Duration::from_secs(10);
/// While a clock runs, the most of it that a crash can give back.
const CLOCK_SAVES: Duration = Duration::from_secs(5);

pub struct Host<G: Game> {
    referee: Referee<G>,
    stay: Stay,
    keeping: Keeping,
    /// Until the room closes.
    door: Option<Door>,
    beacon: Option<Beacon>,
    /// By member. The host's own stays empty.
    chairs: Vec<Chair>,
    stand_in: Option<StandIn<G>>,
    opened_at: Instant,
    published_at: Instant,
    /// The first revision that held the present game's end.
    ended_at: Option<u64>,
    /// A room that nobody has come to is not.
    is_worth_reopening: bool,
    has_changed: bool,
    has_news: bool,
}

#[derive(Default)]
struct Chair {
    link: Option<Link>,
    promised_at: Option<Instant>,
    dropped_at: Option<Instant>,
    /// The last revisions that were sent over this link, and that the guest has confirmed.
    sent: Option<u64>,
    seen: Option<u64>,
}

impl<G: Notation> Host<G> {
    pub fn new(mut referee: Referee<G>, stay: Stay, keeping: Keeping, door: Door) -> Self {
        let guests = referee.ledger.table.members.iter_mut().skip(1);
        guests.filter(|guest| guest.presence == Presence::Present).for_each(|guest| guest.presence = Presence::Away);
        let (chairs, published_at) = (G::SEATS.iter().map(|_| Chair::default()).collect(), Instant::now());
        let (door, beacon) = (Some(door), None);
        Self {
            referee,
            stay,
            keeping,
            door,
            beacon,
            chairs,
            stand_in: None,
            opened_at: published_at,
            published_at,
            ended_at: None,
            is_worth_reopening: false,
            has_changed: true,
            has_news: true,
        }
    }

    /// Announces the room, unless only this computer can reach it. It is found by address if that fails.
    pub fn announce(&mut self) {
        let name = &self.ledger().table.members[HOST].person.name;
        let address = self.stay.addresses.first().filter(|address| !address.ip().to_canonical().is_loopback());
        self.beacon = address.and_then(|&address| Beacon::light(self.stay.room, name, address).ok());
    }

    fn ledger(&self) -> &Ledger<G> {
        &self.referee.ledger
    }

    fn holder(&self, key: &Key) -> Option<usize> {
        self.stay.keys.iter().find(|(_, held)| held == key).map(|&(member, _)| member)
    }

    fn greet(&mut self, Caller { mut link, from }: Caller, message: ToHost, now: Instant) {
        let Some(door) = &mut self.door else { return };
        let answer = match message {
            ToHost::Sit { key } => match self.holder(&key) {
                Some(member) => return self.seat(member, link),
                None => Err(Refusal::NoSeat),
            },
            ToHost::Join { .. } if !door.may_guess(from, now) => Err(Refusal::Wait),
            ToHost::Join { code, .. } if code != self.stay.code => {
                door.count_wrong_guess(from, now);
                Err(Refusal::WrongCode)
            }
            ToHost::Join { games, .. } if !games.iter().any(|game| game == G::NAME) => Err(Refusal::OtherGame),
            ToHost::Join { key, name, .. } if is_plain(&name, Roster::LONGEST_NAME) => {
                self.holder(&key).map_or_else(|| self.promise(key, name, now), Ok)
            }
            _ => Err(Refusal::Garbled),
        };
        let admit = |you| {
            self.publish(now);
            let table = Box::new(self.ledger().shown_to(you));
            ToGuest::Admitted { room: self.stay.room, game: G::NAME.into(), you, table }
        };
        link.send(&answer.map_or_else(ToGuest::from, admit), now);
    }

    fn promise(&mut self, key: Key, name: String, now: Instant) -> Result<usize, Refusal> {
        let is_vacant = |member: &usize| self.ledger().table.members[*member].presence == Presence::Vacant;
        let is_free = |member: &usize| self.chairs[*member].promised_at.is_none_or(|then| now >= then + PROMISE);
        let Some(member) = (1..self.chairs.len()).filter(is_vacant).find(is_free) else {
            return Err(if self.ledger().has(Presence::Vacant) { Refusal::Wait } else { Refusal::Full });
        };
        self.vacate(member);
        self.stay.keys.push((member, key));
        self.referee.ledger.table.members[member].person = Person { name, rating: None };
        (self.chairs[member].promised_at, self.has_changed) = (Some(now), true);
        Ok(member)
    }

    /// Takes a seat back from anyone who had its key. They have seen its cards, so those are dealt again.
    fn vacate(&mut self, member: usize) {
        if self.revoke_key(member) {
            self.referee.deal_again(0).ok();
        }
    }

    /// Returns whether there was one.
    fn revoke_key(&mut self, member: usize) -> bool {
        self.chairs[member] = Chair::default();
        self.stay.keys.extract_if(.., |(holder, _)| *holder == member).count() > 0
    }

    fn fill_seats(&mut self) {
        for member in 1..self.chairs.len() {
            if self.ledger().table.members[member].presence == Presence::Vacant {
                self.vacate(member);
                let filled = &mut self.referee.ledger.table.members[member];
                (filled.presence, filled.person) = (Presence::Computer, Person::default());
            }
        }
    }

    /// A link that the guest had before is dropped: it may be dead without anyone knowing yet.
    fn seat(&mut self, member: usize, link: Link) {
        (self.chairs[member].link, self.chairs[member].sent) = (Some(link), None);
        self.mark(member, Presence::Present);
    }

    fn mark(&mut self, member: usize, presence: Presence) {
        let marked = &mut self.referee.ledger.table.members[member].presence;
        if !matches!(*marked, Presence::Gone | Presence::Computer) {
            (*marked, self.has_changed) = (presence, true);
        }
    }

    fn listen_to(&mut self, member: usize, now: Instant) {
        while let Some(link) = &mut self.chairs[member].link {
            let heard = &mut self.referee.ledger.table.members[member].heard;
            let fault = match link.receive(now) {
                Ok(None) => return,
                Ok(Some(ToHost::Seen { revision })) => {
                    self.has_news |= self.chairs[member].seen.replace(revision) != Some(revision);
                    continue;
                }
                Ok(Some(ToHost::Order { number, order })) => {
                    if heard.checked_add(1) == Some(number) {
                        (*heard, self.has_changed) = (number, true);
                        self.referee.obey(member, order, now);
                    }
                    match self.ledger().table.members[member].presence {
                        Presence::Vacant => self.vacate(member),
                        Presence::Computer => _ = self.revoke_key(member),
                        _ => {}
                    }
                    continue;
                }
                Ok(Some(_)) => Fault::Refused(Refusal::Garbled),
                Err(fault) => fault,
            };
            if let Fault::Refused(reason) = fault {
                link.send(&ToGuest::from(reason), now);
            }
            (self.chairs[member].link, self.chairs[member].dropped_at) = (None, Some(now));
            self.mark(member, Presence::Away);
        }
    }

    /// Saves a change before anyone is told of it, so that a restart never takes back what a guest has seen.
    fn publish(&mut self, now: Instant) {
        if std::mem::take(&mut self.has_changed) {
            let ledger = &mut self.referee.ledger;
            ledger.table.revision = ledger.table.revision.saturating_add(1);
            ledger.write();
            self.ended_at = ledger.record.finish().and(self.ended_at.or(Some(ledger.table.revision)));
            (self.stay.table, self.published_at, self.has_news) = (ledger.table.clone(), now, true);
            self.is_worth_reopening |= !self.stay.keys.is_empty() || ledger.record.is_locked();
            if self.is_worth_reopening {
                self.keeping.save(&self.stay);
            }
        }
    }

    fn tell(&mut self, member: usize, now: Instant) {
        let (ledger, Chair { link: Some(link), sent, .. }) = (&self.referee.ledger, &mut self.chairs[member]) else {
            return;
        };
        link.flush();
        if link.is_clear(now) && sent.replace(ledger.table.revision) != Some(ledger.table.revision) {
            link.send(&ToGuest::Table(Box::new(ledger.shown_to(member))), now);
        } else if link.is_due_to_beat(now) {
            link.send(&ToGuest::Beat, now);
        }
    }
}

impl<G: Notation> Party<G> for Host<G> {
    fn take(&mut self, errand: Errand<G>, now: Instant) {
        self.has_changed = true;
        match errand {
            Errand::Bid(bid) => self.referee.obey(HOST, bid, now),
            Errand::Arrange(arrangement) if !self.ledger().record.is_locked() => _ = self.referee.arrange(arrangement),
            Errand::Arrange(_) => {}
            Errand::StandIn(stand_in) => (self.stand_in, self.referee.ledger.table.stand_ins) = (Some(stand_in), true),
            Errand::FillSeats if self.stand_in.is_some() => self.fill_seats(),
            Errand::FillSeats => {}
        }
    }

    fn work(&mut self, registry: &Registry, now: Instant) -> Duration {
        self.has_news |= self.referee.ledger.tick(now);
        self.has_changed |= self.referee.watch_the_clock();
        self.has_changed |= self.ledger().running_clock().is_some() && now >= self.published_at + CLOCK_SAVES;
        for (caller, message) in self.door.as_mut().map(|door| door.answer(registry, now)).unwrap_or_default() {
            self.greet(caller, message, now);
        }
        (1..self.chairs.len()).for_each(|member| self.listen_to(member, now));
        self.has_changed |= self.referee.grant();
        let away_since = |member: usize| self.chairs[member].dropped_at.unwrap_or(self.opened_at);
        if let Some((member, action)) =
            self.stand_in.as_mut().and_then(|stand_in| stand_in.poll(&self.referee.ledger, away_since, now))
        {
            self.referee.stand_in(member, action);
            self.has_changed = true;
        }
        self.publish(now);
        (1..self.chairs.len()).for_each(|member| self.tell(member, now));
        if self.ledger().has(Presence::Gone) {
            (self.door, self.beacon) = (None, None);
        }
        if self.door.as_ref().is_some_and(Door::is_busy) || self.stand_in.as_ref().is_some_and(StandIn::is_thinking) {
            TICK / 5
        } else {
            TICK
        }
    }

    fn news(&mut self) -> Option<View<G>> {
        std::mem::take(&mut self.has_news).then(|| {
            let mut view = View::new(self.ledger().clone(), &self.stay);
            let is_a_computer = |member: usize| self.ledger().table.members[member].presence == Presence::Computer;
            let has_heard = |member: usize| is_a_computer(member) || self.chairs[member].seen >= self.ended_at;
            view.is_settled = self.ended_at.is_some() && (1..self.chairs.len()).all(has_heard);
            view
        })
    }

    fn keeping(&mut self) -> &mut Keeping {
        &mut self.keeping
    }

    fn parting(&self) -> Option<CloseReason> {
        self.ledger().has(Presence::Gone).then_some(CloseReason::Left)
    }

    /// A guest hangs up once it has heard that someone is gone.
    fn is_done(&self) -> bool {
        self.chairs.iter().all(|chair| chair.link.is_none())
    }
}
