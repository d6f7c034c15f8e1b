//! One non-blocking connection, which carries whole messages.

use std::io::{self, ErrorKind, Read, Write};
use std::time::{Duration, Instant};

use mio::net::TcpStream;
use mio::{Interest, Registry, Token};

use super::rate_limit::RateLimit;
use super::wire::{self, Message, Refusal};

const HEARTBEAT_INTERVAL: Duration = Duration::from_secs(1);
/// With no whole message for this long, the connection is down.
const IDLE_TIMEOUT: Duration = Duration::from_millis(3500);
const RECEIVE_LIMIT: RateLimit = RateLimit::new(200, Duration::from_millis(10));
/// Half of the other end's receive limit, since messages bunch up on the way.
const SEND_LIMIT: RateLimit = RateLimit::new(100, Duration::from_millis(20));

pub struct Connection {
    stream: TcpStream,
    inbox: Vec<u8>,
    outbox: Vec<u8>,
    received_at: Instant,
    sent_at: Instant,
    receive_limit: RateLimit,
    send_limit: RateLimit,
}

/// Why a connection is of no more use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ConnectionError {
    Lost,
    Refused(Refusal),
}

impl Connection {
    /// Wraps a stream, which may still be connecting.
    pub fn new(stream: TcpStream, now: Instant) -> Self {
        stream.set_nodelay(true).ok();

        Self {
            stream,
            inbox: Vec::new(),
            outbox: Vec::new(),
            received_at: now,
            sent_at: now,
            receive_limit: RECEIVE_LIMIT,
            send_limit: SEND_LIMIT,
        }
    }

    /// Registers the stream, so that the registry's thread wakes when it can read or write.
    pub fn register_with(mut self, registry: &Registry) -> io::Result<Self> {
        registry.register(&mut self.stream, Token(0), Interest::READABLE | Interest::WRITABLE)?;
        Ok(self)
    }

    /// The next message, if a whole one has come.
    pub fn receive<T: Message>(&mut self, now: Instant) -> Result<Option<T>, ConnectionError> {
        let mut searched = 0;
        loop {
            if let Some(end) = self.inbox[searched..].iter().position(|&byte| byte == b'\n') {
                let line: Vec<u8> = self.inbox.drain(..=searched + end).collect();
                if !self.receive_limit.take(now) {
                    return Err(ConnectionError::Refused(Refusal::TooFast));
                }
                self.received_at = now;
                return wire::decode(&line[..line.len() - 1]).map(Some).map_err(ConnectionError::Refused);
            }
            searched = self.inbox.len();
            if searched > T::MAX_BYTES {
                return Err(ConnectionError::Refused(Refusal::TooLong));
            }
            let mut chunk = [0; 2048];
            match self.stream.read(&mut chunk) {
                Ok(length @ 1..) => self.inbox.extend_from_slice(&chunk[..length]),
                Err(error) if is_transient(&error) && now < self.received_at + IDLE_TIMEOUT && self.has_no_error() => {
                    return Ok(None);
                }
                _ => return Err(ConnectionError::Lost),
            }
        }
    }

    /// Whether the last message has left, and another would be within the rate.
    pub fn can_send(&self, now: Instant) -> bool {
        self.outbox.is_empty() && self.send_limit.allows(now)
    }

    pub fn is_heartbeat_due(&self, now: Instant) -> bool {
        self.can_send(now) && now >= self.sent_at + HEARTBEAT_INTERVAL
    }

    pub fn send(&mut self, message: &impl Message, now: Instant) {
        self.send_limit.take(now);
        self.sent_at = now;
        self.outbox.extend(wire::encode(message));
        self.flush();
    }

    /// Writes as much of the outbox as the socket takes. A failure shows at the next [`Self::receive`].
    pub fn flush(&mut self) {
        while !self.outbox.is_empty()
            && let Ok(length @ 1..) = self.stream.write(&self.outbox)
        {
            self.outbox.drain(..length);
        }
    }

    /// On Windows a failed attempt to connect shows only as the socket's pending error.
    fn has_no_error(&self) -> bool {
        matches!(self.stream.take_error(), Ok(None))
    }
}

fn is_transient(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted | ErrorKind::NotConnected)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lan::wire::ToGuest;

    #[test]
    fn silence_shows_within_five_seconds_even_if_bytes_trickle_in() {
        let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
        let began = Instant::now();
        let mut connection = Connection::new(TcpStream::connect(listener.local_addr().unwrap()).unwrap(), began);
        let mut other_end = listener.accept().unwrap().0;
        for (seconds, expected) in [(3, Ok(None)), (4, Err(ConnectionError::Lost))] {
            other_end.write_all(b" ").unwrap();
            assert_eq!(connection.receive::<ToGuest>(began + Duration::from_secs(seconds)), expected);
        }
    }
}
