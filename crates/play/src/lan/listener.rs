//! The host's listening socket, and the connections that have not yet sent a message.

use std::collections::HashMap;
use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::time::{Duration, Instant};

use mio::net::TcpListener;
use mio::{Interest, Registry, Token};
use socket2::{Domain, Socket, Type};

use super::connection::{Connection, ConnectionError};
use super::rate_limit::RateLimit;
use super::wire::{ToGuest, ToHost};

const MAX_PENDING: usize = 64;
const GUESS_LIMIT_PER_ADDRESS: RateLimit = RateLimit::new(5, Duration::from_secs(2));
const TOTAL_GUESS_LIMIT: RateLimit = RateLimit::new(20, Duration::from_secs(1));

pub struct Listener {
    socket: TcpListener,
    /// The connections that have not yet sent a message, oldest first.
    pending: Vec<Incoming>,
    guesses: HashMap<IpAddr, RateLimit>,
    all_guesses: RateLimit,
}

pub struct Incoming {
    pub connection: Connection,
    pub from: IpAddr,
}

impl Listener {
    /// Listens at `address`. `[::]` takes IPv4 too, and only IPv4 on a machine with no IPv6.
    pub fn open(address: SocketAddr, registry: &Registry) -> io::Result<Self> {
        let is_any_ipv6 = address.is_ipv6() && address.ip().is_unspecified();
        let mut socket = match listen(address) {
            Err(error) if is_any_ipv6 && error.kind() != io::ErrorKind::AddrInUse => {
                listen((Ipv4Addr::UNSPECIFIED, address.port()).into())?
            }
            other => other?,
        };
        registry.register(&mut socket, Token(0), Interest::READABLE)?;
        Ok(Self { socket, pending: Vec::new(), guesses: HashMap::new(), all_guesses: TOTAL_GUESS_LIMIT })
    }

    pub fn address(&self) -> io::Result<SocketAddr> {
        self.socket.local_addr()
    }

    /// Accepts new connections, and returns those whose first message has come, with that message.
    pub fn poll(&mut self, registry: &Registry, now: Instant) -> Vec<(Incoming, ToHost)> {
        // Accepting half the limit at a time reads each connection at least twice before a flood can evict it.
        for _ in 0..MAX_PENDING / 2 {
            let Ok((stream, from)) = self.socket.accept() else { break };
            if self.pending.len() == MAX_PENDING {
                self.evict_one();
            }
            if let Ok(connection) = Connection::new(stream, now).register_with(registry) {
                self.pending.push(Incoming { connection, from: from.ip().to_canonical() });
            }
        }
        let mut received = Vec::new();
        for mut incoming in std::mem::take(&mut self.pending) {
            match incoming.connection.receive(now) {
                Ok(None) => self.pending.push(incoming),
                Ok(Some(message)) => received.push((incoming, message)),
                Err(ConnectionError::Refused(reason)) => incoming.connection.send(&ToGuest::from(reason), now),
                Err(ConnectionError::Lost) => {}
            }
        }
        received
    }

    /// Whether more connections may be waiting than one call of [`Self::poll`] accepts.
    pub fn is_busy(&self) -> bool {
        self.pending.len() >= MAX_PENDING / 2
    }

    pub fn may_guess(&self, from: IpAddr, now: Instant) -> bool {
        self.all_guesses.allows(now) && self.guesses.get(&from).is_none_or(|limit| limit.allows(now))
    }

    pub fn count_wrong_guess(&mut self, from: IpAddr, now: Instant) {
        self.guesses.retain(|_, limit| !limit.is_idle(now));
        self.guesses.entry(from).or_insert(GUESS_LIMIT_PER_ADDRESS).take(now);
        self.all_guesses.take(now);
    }

    /// Drops the oldest pending connection from the address that has the most.
    fn evict_one(&mut self) {
        let crowd = |at: &usize| self.pending.iter().filter(|other| other.from == self.pending[*at].from).count();
        if let Some(at) = (0..self.pending.len()).rev().max_by_key(crowd) {
            self.pending.remove(at);
        }
    }
}

fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = Socket::new(Domain::for_address(address), Type::STREAM, None)?;
    if address.is_ipv6() {
        socket.set_only_v6(false)?;
    }
    // Unix needs SO_REUSEADDR to reopen a port at once. On Windows it would let two rooms share a port.
    socket.set_reuse_address(cfg!(unix))?;
    socket.bind(&address.into())?;
    socket.listen(512)?;
    socket.set_nonblocking(true)?;
    Ok(TcpListener::from_std(socket.into()))
}
