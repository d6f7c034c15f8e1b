//! The host's listening socket, and the callers who have yet to say who they are.

use std::collections::HashMap;
use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::time::{Duration, Instant};

use mio::net::TcpListener;
use mio::{Interest, Registry, Token};
use socket2::{Domain, Socket, Type};

use super::link::{Fault, Link};
use super::pace::Pace;
use super::wire::{ToGuest, ToHost};

const MOST_CALLERS: usize = 64;
const GUESSES_EACH: Pace = Pace::new(5, Duration::from_secs(2));
const GUESSES_IN_ALL: Pace = Pace::new(20, Duration::from_secs(1));

pub struct Door {
    listener: TcpListener,
    /// Oldest first.
    callers: Vec<Caller>,
    guesses: HashMap<IpAddr, Pace>,
    all_guesses: Pace,
}

pub struct Caller {
    pub link: Link,
    pub from: IpAddr,
}

impl Door {
    /// `[::]` takes IPv4 too, and only that where there is no IPv6.
    pub fn open(address: SocketAddr, registry: &Registry) -> io::Result<Self> {
        let mut listener = listen(address).or_else(|error| match error.kind() {
            kind if kind == io::ErrorKind::AddrInUse || address.is_ipv4() || !address.ip().is_unspecified() => {
                Err(error)
            }
            _ => listen((Ipv4Addr::UNSPECIFIED, address.port()).into()),
        })?;
        registry.register(&mut listener, Token(0), Interest::READABLE)?;
        Ok(Self { listener, callers: Vec::new(), guesses: HashMap::new(), all_guesses: GUESSES_IN_ALL })
    }

    pub fn address(&self) -> io::Result<SocketAddr> {
        self.listener.local_addr()
    }

    /// The callers who have spoken, with what they said.
    pub fn answer(&mut self, registry: &Registry, now: Instant) -> Vec<(Caller, ToHost)> {
        // Half at a time, so that each is listened to at least twice before a crowd can push it out.
        for _ in 0..MOST_CALLERS / 2 {
            let Ok((stream, from)) = self.listener.accept() else { break };
            if self.callers.len() == MOST_CALLERS {
                self.make_room();
            }
            let link = Link::new(stream, now).watched_by(registry);
            self.callers.extend(link.map(|link| Caller { link, from: from.ip().to_canonical() }));
        }
        let mut spoken = Vec::new();
        for mut caller in std::mem::take(&mut self.callers) {
            match caller.link.receive(now) {
                Ok(None) => self.callers.push(caller),
                Ok(Some(message)) => spoken.push((caller, message)),
                Err(Fault::Refused(reason)) => caller.link.send(&ToGuest::from(reason), now),
                Err(Fault::Lost) => {}
            }
        }
        spoken
    }

    /// Whether more may be waiting than one call of [`Self::answer`] takes.
    pub fn is_busy(&self) -> bool {
        self.callers.len() >= MOST_CALLERS / 2
    }

    pub fn may_guess(&self, from: IpAddr, now: Instant) -> bool {
        self.all_guesses.allows(now) && self.guesses.get(&from).is_none_or(|pace| pace.allows(now))
    }

    pub fn count_wrong_guess(&mut self, from: IpAddr, now: Instant) {
        self.guesses.retain(|_, pace| !pace.is_rested(now));
        self.guesses.entry(from).or_insert(GUESSES_EACH).take(now);
        self.all_guesses.take(now);
    }

    /// Hangs up on the oldest caller from the address that has the most.
    fn make_room(&mut self) {
        let crowd = |at: &usize| self.callers.iter().filter(|other| other.from == self.callers[*at].from).count();
        if let Some(at) = (0..self.callers.len()).rev().max_by_key(crowd) {
            self.callers.remove(at);
        }
    }
}

fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = Socket::new(Domain::for_address(address), Type::STREAM, None)?;
    if address.is_ipv6() {
        socket.set_only_v6(false)?;
    }
    // Unix needs this to reopen a port at once. On Windows it would let two rooms share one.
    socket.set_reuse_address(cfg!(unix))?;
    socket.bind(&address.into())?;
    socket.listen(512)?;
    socket.set_nonblocking(true)?;
    Ok(TcpListener::from_std(socket.into()))
}
