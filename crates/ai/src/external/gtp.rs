//! The Go Text Protocol's commands and replies, whatever the game.

use std::time::Duration;

use super::{Process, START_TIMEOUT};
use crate::{Forfeit, Stop};

/// Sends a command. Returns the first line of its reply in lower case, or `None` if the engine refuses it.
pub fn ask(process: &Process, command: &str, timeout: Duration, stop: &Stop) -> Result<Option<String>, Forfeit> {
    process.send(command);
    process.read_until(timeout, stop, |line| match line.split_at_checked(1)? {
        ("=", reply) => Some(Some(reply.trim().into())),
        ("?", _) => Some(None),
        _ => None,
    })
}

/// Sends a command that takes no thought. Returns whether the engine accepts it.
pub fn tell(process: &Process, command: &str, stop: &Stop) -> Result<bool, Forfeit> {
    Ok(ask(process, command, START_TIMEOUT, stop)?.is_some())
}
