//! A member who calls the host, and calls again whenever the link drops.

use std::time::{Duration, Instant};

use mio::Registry;
use mio::net::TcpStream;
use shiziqi_rules::{Game, Notation};

use super::address::MOST_ADDRESSES;
use super::beacon::{Finder, Found};
use super::ledger::Ledger;
use super::link::{Fault, Link};
use super::shelf::{Keeping, Stay};
use super::table::{Presence, Table};
use super::view::{CloseReason, View};
use super::wire::{Bid, Refusal, ToGuest, ToHost};
use super::witness;
use super::worker::{Errand, Party, TICK};
use crate::Wake;

const LONGEST_PAUSE: Duration = Duration::from_millis(500);
/// After so many calls that failed, the host is also looked for at other addresses.
const CALLS_BEFORE_SEARCHING: u32 = 3;
const SEARCH: Duration = Duration::from_secs(8);

pub struct Guest<G: Game> {
    ledger: Ledger<G>,
    stay: Stay,
    keeping: Keeping,
    call: Option<Call>,
    next_call: Instant,
    failed_calls: u32,
    finder: Option<Finder>,
    turned_away_at: Option<Instant>,
    parting: Option<CloseReason>,
    has_news: bool,
}

struct Call {
    link: Link,
    /// The last revisions that came over this link, and that were confirmed over it.
    revision: Option<u64>,
    confirmed: Option<u64>,
    /// The number of the last order that was sent over it.
    sent: u64,
}

impl<G: Notation> Guest<G> {
    pub fn new(ledger: Ledger<G>, stay: Stay, keeping: Keeping) -> Self {
        let (call, next_call, finder, parting) = (None, Instant::now(), None, None);
        let mut guest = Self {
            ledger,
            stay,
            keeping,
            call,
            next_call,
            failed_calls: 0,
            turned_away_at: None,
            finder,
            parting,
            has_news: true,
        };
        guest.lose_sight();
        guest
    }

    /// The key must be on the disk before it is used.
    pub fn save(&mut self) {
        self.keeping.save(&self.stay);
    }

    fn lose_sight(&mut self) {
        for (member, number) in self.ledger.table.members.iter_mut().zip(0..) {
            match member.presence {
                Presence::Gone => self.parting = Some(CloseReason::Left),
                _ if number == self.stay.me => member.presence = Presence::Present,
                Presence::Present => (member.presence, self.has_news) = (Presence::Away, true),
                _ => {}
            }
        }
    }

    fn is_local(&self) -> bool {
        self.stay.addresses.iter().all(|address| address.ip().to_canonical().is_loopback())
    }

    fn announced(&self) -> Option<Found> {
        self.finder.iter().flat_map(Finder::rooms).find(|found| found.room == self.stay.room)
    }

    fn dial(&mut self, registry: &Registry, now: Instant) {
        if self.failed_calls == CALLS_BEFORE_SEARCHING && !self.is_local() {
            self.finder = Finder::start(Wake::never()).ok();
        }
        for &address in self.announced().iter().flat_map(|found| found.addresses().iter().rev()) {
            if !self.stay.addresses.contains(&address) {
                self.stay.addresses.insert(0, address);
                self.stay.addresses.truncate(2 * MOST_ADDRESSES);
            }
        }
        let (Some(&address), Some((_, key))) = (self.stay.addresses.first(), self.stay.keys.first()) else {
            return self.part(CloseReason::Closed);
        };
        match TcpStream::connect(address).and_then(|stream| Link::new(stream, now).watched_by(registry)) {
            Ok(mut link) => {
                link.send(&ToHost::Sit { key: key.clone() }, now);
                self.call = Some(Call { link, revision: None, confirmed: None, sent: 0 });
            }
            Err(_) => self.hang_up(now),
        }
    }

    fn hang_up(&mut self, now: Instant) {
        if self.call.take().is_none_or(|call| call.revision.is_none()) {
            self.failed_calls = self.failed_calls.saturating_add(1);
            self.stay.addresses.rotate_left(1);
        }
        self.next_call = now + (TICK * self.failed_calls).min(LONGEST_PAUSE);
        self.lose_sight();
    }

    fn part(&mut self, parting: CloseReason) {
        (self.parting, self.call, self.finder, self.has_news) = (Some(parting), None, None, true);
    }

    fn listen(&mut self, now: Instant) {
        while let Some(call) = &mut self.call {
            let is_answered = call.revision.is_some();
            match call.link.receive(now) {
                Ok(None) => return,
                Ok(Some(ToGuest::Beat)) if is_answered => {}
                Ok(Some(ToGuest::Table(table))) if Some(table.revision) > call.revision => {
                    call.revision = Some(table.revision);
                    self.accept(*table, now);
                }
                Ok(Some(ToGuest::Table(_))) => {}
                // Another room has this address now. This one may have moved, and is given time to be found.
                Ok(Some(ToGuest::Refused { reason: Refusal::NoSeat, .. })) => {
                    let since = *self.turned_away_at.get_or_insert(now);
                    if self.is_local() || (now >= since + SEARCH && self.announced().is_none()) {
                        return self.part(CloseReason::Closed);
                    }
                    self.hang_up(now);
                }
                Ok(Some(ToGuest::Refused { reason: Refusal::Version, .. })) | Err(Fault::Refused(Refusal::Version)) => {
                    self.part(CloseReason::OtherVersion)
                }
                Ok(Some(_)) | Err(_) => self.hang_up(now),
            }
        }
    }

    fn accept(&mut self, table: Table, now: Instant) {
        let (me, sent) = (self.stay.me, &self.stay.unheard);
        let Some(ledger) = Ledger::read(table).filter(|new| witness::follows(&self.ledger, new, me, sent)) else {
            self.stay.unheard.push(Bid::Leave);
            self.speak(now);
            return self.part(CloseReason::Disagreement);
        };
        let dealt_with = ledger.table.members[me].heard.saturating_sub(self.heard());
        self.stay.unheard.drain(..usize::try_from(dealt_with).unwrap_or(usize::MAX).min(sent.len()));
        (self.stay.table, self.ledger) = (ledger.table.clone(), ledger);
        (self.failed_calls, self.finder, self.turned_away_at, self.has_news) = (0, None, None, true);
        self.save();
        if self.ledger.has(Presence::Gone) {
            self.part(CloseReason::Left);
        } else if self.ledger.table.members[me].presence == Presence::Computer {
            self.part(CloseReason::Closed);
        }
    }

    /// The orders that are still unheard take the numbers after this.
    fn heard(&self) -> u64 {
        self.ledger.table.members[self.stay.me].heard
    }

    fn speak(&mut self, now: Instant) {
        let heard = self.heard();
        let Some(call) = &mut self.call else { return };
        call.link.flush();
        let Some(revision) = call.revision else { return };
        for (order, number) in self.stay.unheard.iter().zip((1..).map(|after| heard.saturating_add(after))) {
            if number > call.sent && call.link.is_clear(now) {
                call.link.send(&ToHost::Order { number, order: order.clone() }, now);
                call.sent = number;
            }
        }
        // The host waits to hear that the end has been seen. Until then the heartbeat is soon enough.
        let is_awaited = self.ledger.record.finish().is_some() && call.confirmed != call.revision;
        if call.link.is_due_to_beat(now) || (is_awaited && call.link.is_clear(now)) {
            call.link.send(&ToHost::Seen { revision }, now);
            call.confirmed = call.revision;
        }
    }
}

impl<G: Notation> Party<G> for Guest<G> {
    /// An order is saved before it is sent, so that after a restart the guest knows it for its own.
    fn take(&mut self, errand: Errand<G>, _: Instant) {
        self.has_news = true;
        if let Errand::Bid(bid) = errand {
            self.stay.unheard.push(bid);
            self.save();
        }
    }

    fn work(&mut self, registry: &Registry, now: Instant) -> Duration {
        self.listen(now);
        if self.parting.is_none() {
            self.has_news |= self.ledger.tick(now);
            if self.call.is_none() && now >= self.next_call {
                self.dial(registry, now);
            }
        }
        self.speak(now);
        TICK
    }

    fn news(&mut self) -> Option<View<G>> {
        std::mem::take(&mut self.has_news).then(|| {
            let mut view = View::new(self.ledger.clone(), &self.stay);
            view.is_settled = self.ledger.record.finish().is_some();
            view
        })
    }

    fn keeping(&mut self) -> &mut Keeping {
        &mut self.keeping
    }

    fn parting(&self) -> Option<CloseReason> {
        self.parting
    }

    fn is_done(&self) -> bool {
        self.parting.is_some()
    }
}
