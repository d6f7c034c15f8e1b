//! One connection. Nothing here waits.

use std::io::{self, ErrorKind, Read, Write};
use std::time::{Duration, Instant};

use mio::net::TcpStream;
use mio::{Interest, Registry, Token};

use super::pace::Pace;
use super::wire::{self, Message, Refusal};

const BEAT: Duration = Duration::from_secs(1);
/// With no whole message for this long, the link is down.
const SILENCE: Duration = Duration::from_millis(3500);
const INTAKE: Pace = Pace::new(200, Duration::from_millis(10));
/// Half of what the other end takes, since messages bunch up on the way.
const OUTPUT: Pace = Pace::new(100, Duration::from_millis(20));

pub struct Link {
    stream: TcpStream,
    inbox: Vec<u8>,
    outbox: Vec<u8>,
    heard_at: Instant,
    spoke_at: Instant,
    intake: Pace,
    output: Pace,
}

/// Why a link is of no more use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Lost,
    Refused(Refusal),
}

impl Link {
    /// The stream may still be connecting.
    pub fn new(stream: TcpStream, now: Instant) -> Self {
        stream.set_nodelay(true).ok();
        let (inbox, outbox) = (Vec::new(), Vec::new());
        Self { stream, inbox, outbox, heard_at: now, spoke_at: now, intake: INTAKE, output: OUTPUT }
    }

    /// Has the registry's thread woken when there is something to do.
    pub fn watched_by(mut self, registry: &Registry) -> io::Result<Self> {
        registry.register(&mut self.stream, Token(0), Interest::READABLE | Interest::WRITABLE).map(|()| self)
    }

    /// The next message, if a whole one has come.
    pub fn receive<T: Message>(&mut self, now: Instant) -> Result<Option<T>, Fault> {
        let mut searched = 0;
        loop {
            if let Some(end) = self.inbox[searched..].iter().position(|&byte| byte == b'\n') {
                let line: Vec<u8> = self.inbox.drain(..=searched + end).collect();
                if !self.intake.take(now) {
                    return Err(Fault::Refused(Refusal::TooFast));
                }
                self.heard_at = now;
                return wire::decode(&line[..line.len() - 1]).map(Some).map_err(Fault::Refused);
            }
            searched = self.inbox.len();
            if searched > T::LONGEST {
                return Err(Fault::Refused(Refusal::TooLong));
            }
            let mut chunk = [0; 2048];
            match self.stream.read(&mut chunk) {
                Ok(length @ 1..) => self.inbox.extend_from_slice(&chunk[..length]),
                Err(error) if is_passing(&error) && now < self.heard_at + SILENCE && self.is_sound() => {
                    return Ok(None);
                }
                _ => return Err(Fault::Lost),
            }
        }
    }

    /// Whether the last message has left, and another would be within the rate.
    pub fn is_clear(&self, now: Instant) -> bool {
        self.outbox.is_empty() && self.output.allows(now)
    }

    pub fn is_due_to_beat(&self, now: Instant) -> bool {
        self.is_clear(now) && now >= self.spoke_at + BEAT
    }

    pub fn send(&mut self, message: &impl Message, now: Instant) {
        self.output.take(now);
        self.spoke_at = now;
        self.outbox.extend(wire::encode(message));
        self.flush();
    }

    /// A failure shows at the next [`Self::receive`].
    pub fn flush(&mut self) {
        while !self.outbox.is_empty()
            && let Ok(length @ 1..) = self.stream.write(&self.outbox)
        {
            self.outbox.drain(..length);
        }
    }

    /// On Windows a connection that failed says so only here.
    fn is_sound(&self) -> bool {
        matches!(self.stream.take_error(), Ok(None))
    }
}

fn is_passing(error: &io::Error) -> bool {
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
        let mut link = Link::new(TcpStream::connect(listener.local_addr().unwrap()).unwrap(), began);
        let mut other_end = listener.accept().unwrap().0;
        for (seconds, expected) in [(3, Ok(None)), (4, Err(Fault::Lost))] {
            other_end.write_all(b" ").unwrap();
            assert_eq!(link.receive::<ToGuest>(began + Duration::from_secs(seconds)), expected);
        }
    }
}
