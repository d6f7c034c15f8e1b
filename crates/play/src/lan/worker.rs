//! A room's thread. It goes on answering while its window is hidden or busy.

use std::path::PathBuf;
use std::sync::mpsc::{Receiver, TryRecvError};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use mio::{Events, Poll, Registry};
use shiziqi_rules::{Game, Notation};

use super::referee::RoomSettings;
use super::shelf::Keeping;
use super::stand_in::StandIn;
use super::view::{CloseReason, View};
use super::wire::Bid;
use crate::{FileError, Wake};

pub const TICK: Duration = Duration::from_millis(50);
/// How long a closing room goes on trying to say so.
const FAREWELL: Duration = Duration::from_secs(2);

/// The host, or a guest.
pub trait Party<G: Game>: Send + 'static {
    fn take(&mut self, errand: Errand<G>, now: Instant);

    /// Does all that can be done without waiting, and says how long it may then rest.
    fn work(&mut self, registry: &Registry, now: Instant) -> Duration;

    /// The view, if it has changed since it was last given.
    fn news(&mut self) -> Option<View<G>>;

    fn keeping(&mut self) -> &mut Keeping;

    fn parting(&self) -> Option<CloseReason>;

    /// Whether it has left or been left, and has nobody more to tell.
    fn is_done(&self) -> bool;
}

pub enum Errand<G: Game> {
    Bid(Bid),
    Arrange(RoomSettings<G>),
    StandIn(StandIn<G>),
    FillSeats,
}

/// What the thread has left for the room's owner. Newer news replaces older, so an owner that sleeps costs no memory.
pub struct Mailbox<G: Game> {
    /// With the number of errands that had been done by then.
    pub view: Option<(View<G>, u64)>,
    pub failure: Option<(PathBuf, FileError)>,
}

pub struct Worker<G: Game> {
    pub poll: Poll,
    pub errands: Receiver<Errand<G>>,
    pub mailbox: Arc<Mutex<Mailbox<G>>>,
    pub wake: Wake,
}

impl<G: Notation> Worker<G> {
    /// Until the room has closed, or its owner is gone.
    pub fn run(mut self, mut party: impl Party<G>) {
        let (mut events, mut errands_done) = (Events::with_capacity(64), 0);
        let (mut incomplete_since, mut closing_since) = (None, None);
        loop {
            let now = Instant::now();
            let is_dropped = loop {
                match self.errands.try_recv() {
                    Ok(errand) => {
                        if matches!(errand, Errand::Bid(Bid::Leave)) {
                            party.keeping().clear();
                            closing_since.get_or_insert(now);
                        }
                        party.take(errand, now);
                        errands_done += 1;
                    }
                    Err(cause) => break cause == TryRecvError::Disconnected,
                }
            };
            let rest = party.work(self.poll.registry(), now);
            if let Some(mut view) = party.news() {
                incomplete_since = incomplete_since.or(Some(now)).filter(|_| !view.is_complete());
                (view.incomplete_since, view.parting) = (incomplete_since, party.parting());
                let mut mailbox = self.mailbox.lock().unwrap_or_else(PoisonError::into_inner);
                mailbox.view = Some((view, errands_done));
                mailbox.failure = party.keeping().failure.take().or(mailbox.failure.take());
                drop(mailbox);
                self.wake.call();
            }
            // A room that was left by the other keeps its file, until its owner has taken the record and leaves too.
            match closing_since {
                Some(since) if party.is_done() || now >= since + FAREWELL => return,
                None if is_dropped => return,
                _ => _ = self.poll.poll(&mut events, Some(rest)),
            }
        }
    }
}
