//! What the host does with each member's orders, its own among them.

use std::io;
use std::time::{Duration, Instant};

use shiziqi_rules::{Game, Notation};

use super::code::{random_id, system_random};
use super::ledger::Ledger;
use super::pace::Pace;
use super::table::{Asked, GameText, HOST, Line, MOST_CUSTOMS, MOST_LINES, Member, Person, Presence, Proposal, Table};
use super::wire::Bid;
use crate::record::seat_number;
use crate::{Event, EventKind, Record};

const CHAT: Pace = Pace::new(10, Duration::from_secs(1));

/// The host's settings.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct RoomSettings<G: Game> {
    pub start: G,
    /// The host's. Guests take the following ones as they come.
    pub seat: G::Seat,
    /// Each seat's time for the whole game, or 0 for no clock. A game for more than two has none.
    pub minutes: u16,
    /// Whether the start is one that keeps the game from being rated.
    pub is_set_up: bool,
    /// Words for settings that the rules do not hold. The first 16 are passed on, unread.
    pub customs: Vec<String>,
}

impl<G: Game> RoomSettings<G> {
    pub fn new(start: G, seat: G::Seat) -> Self {
        Self { start, seat, minutes: 0, is_set_up: false, customs: Vec::new() }
    }
}

pub struct Referee<G: Game> {
    pub ledger: Ledger<G>,
    /// By member.
    chatter: Vec<Pace>,
}

impl<G: Notation> Referee<G> {
    pub fn new(host: Person, arrangement: RoomSettings<G>) -> io::Result<Self> {
        let mut members = vec![Member::default(); G::SEATS.len()];
        members[0] = Member { person: host, presence: Presence::Present, ..Member::default() };
        let table = Table { members, ..Table::default() };
        let mut referee = Self::resume(Ledger::new(table, Record::new(arrangement.start.clone())));
        referee.arrange(arrangement).map(|()| referee)
    }

    pub fn resume(ledger: Ledger<G>) -> Self {
        Self { ledger, chatter: vec![CHAT; G::SEATS.len()] }
    }

    /// Begins another game, whatever has become of this one.
    pub fn arrange(&mut self, arrangement: RoomSettings<G>) -> io::Result<()> {
        let RoomSettings { start, seat, minutes, is_set_up, mut customs } = arrangement;
        // With a partner, a lost clock would not be one player's loss.
        let minutes = if G::SEATS.len() > 2 { 0 } else { minutes };
        customs.truncate(MOST_CUSTOMS);
        let (table, id) = (&mut self.ledger.table, random_id()?);
        for (member, number) in table.members.iter_mut().zip(seat_number::<G>(seat)..) {
            member.seat = number % G::SEATS.len();
        }
        table.game = GameText { id, minutes, set_up: is_set_up, ..GameText::default() };
        (table.customs, table.request, table.declined) = (customs, None, None);
        self.ledger.record = Record::new(start);
        if is_set_up {
            self.ledger.record.mark_aided();
        }
        self.ledger.write();
        Ok(())
    }

    /// The same settings with any cards shuffled anew, and everyone moved on by so many seats.
    pub fn deal_again(&mut self, seats_on: usize) -> io::Result<()> {
        let (Ledger { table, record, .. }, mut failure) = (&self.ledger, Ok(()));
        let start = record
            .start()
            .dealt_again(record.game(), &mut || system_random().map_err(|cause| failure = Err(cause)).unwrap_or(0));
        let seat = G::SEATS[(table.members[0].seat + seats_on) % G::SEATS.len()];
        let (minutes, is_set_up, customs) = (table.game.minutes, table.game.set_up, table.customs.clone());
        failure.and_then(|()| self.arrange(RoomSettings { start, seat, minutes, is_set_up, customs }))
    }

    /// An order that is out of place changes nothing.
    pub fn obey(&mut self, member: usize, bid: Bid, now: Instant) {
        if !self.ledger.allows(member, &bid) {
            return;
        }
        let Ledger { table, record, .. } = &mut self.ledger;
        match bid {
            Bid::Act { action, .. } => {
                if let Ok(action) = record.game().read_action(&action) {
                    self.record(member, EventKind::Act(action));
                }
            }
            Bid::Resign { .. } => self.record(member, EventKind::Resign),
            Bid::Ask { wish, .. } => {
                let number = table.declined.take().map_or(0, |last| last.number).max(table.revision).saturating_add(1);
                table.request.get_or_insert(Asked { number, wish, by: member, agreed: Vec::new() });
                self.agree(member);
            }
            Bid::Answer { yes: true, .. } => self.agree(member),
            Bid::Answer { yes: false, .. } => table.declined = table.request.take().filter(|open| open.by != member),
            Bid::Say(text) if self.chatter[member].take(now) => {
                let number = table.chat.last().map_or(1, |last| last.number.saturating_add(1));
                table.chat.push(Line { number, by: member, text });
                table.chat.drain(..table.chat.len().saturating_sub(MOST_LINES));
            }
            Bid::Say(_) => {}
            Bid::Rate(rating) => table.members[member].person.rating = Some(rating),
            // Until the first action, the seat can still go to someone else.
            Bid::Leave if table.stand_ins && member != HOST && !record.is_locked() => {
                table.members[member] = Member { seat: table.members[member].seat, ..Member::default() };
            }
            Bid::Leave if table.stand_ins && member != HOST => table.members[member].presence = Presence::Computer,
            Bid::Leave => (table.members[member].presence, table.request) = (Presence::Gone, None),
        }
        self.ledger.write();
    }

    /// Takes a computer's action for the seat to move.
    pub fn stand_in(&mut self, member: usize, action: G::Action) {
        let ply = self.ledger.record.done().len();
        self.record(member, EventKind::Act(action));
        self.ledger.table.game.stood_in.extend((self.ledger.record.done().len() > ply).then_some(ply));
    }

    /// Ends the game if the mover's time is up, and returns whether it was.
    pub fn watch_the_clock(&mut self) -> bool {
        let (ledger, mover) = (&self.ledger, self.ledger.record.game().turn());
        let is_up = ledger.running_clock() == Some(Duration::ZERO);
        let late = (0..G::SEATS.len()).find(|&member| is_up && ledger.seat_of(member) == mover);
        late.map(|member| self.record(member, EventKind::RunOutOfTime)).is_some()
    }

    fn record(&mut self, member: usize, deed: EventKind<G::Action>) {
        let seat = self.ledger.seat_of(member);
        let Ledger { table, record, .. } = &mut self.ledger;
        if record.push(Event { seat, deed }).is_ok() {
            // To play on is to say no. Only one's own offer of a draw outlasts one's move.
            let open = table.request.take().filter(|_| record.finish().is_none());
            table.declined = open.clone().filter(|open| open.by != member);
            table.request = open.filter(|open| open.by == member && open.wish == Proposal::Draw);
        }
    }

    fn agree(&mut self, member: usize) {
        let request = &mut self.ledger.table.request;
        request.iter_mut().filter(|open| !open.agreed.contains(&member)).for_each(|open| open.agreed.push(member));
        self.grant();
    }

    /// Grants the open request if everyone has agreed, and returns whether it did. A stand-in agrees to anything.
    pub fn grant(&mut self) -> bool {
        let Table { request, members, stand_ins, .. } = &mut self.ledger.table;
        let has_a_say = |&member: &usize| !*stand_ins || members[member].presence == Presence::Present;
        let is_granted =
            |open: &mut Asked| (0..members.len()).filter(has_a_say).all(|member| open.agreed.contains(&member));
        let Some(Asked { wish, by, .. }) = request.take_if(is_granted) else { return false };
        match wish {
            Proposal::Undo => {
                self.ledger.record.seek(self.ledger.undo_point(by).unwrap_or(usize::MAX));
                self.ledger.record.mark_aided();
            }
            Proposal::Draw => self.record(by, EventKind::AgreeDraw),
            Proposal::Rematch => _ = self.deal_again(usize::from(G::SEATS.len() == 2)),
        }
        true
    }
}
