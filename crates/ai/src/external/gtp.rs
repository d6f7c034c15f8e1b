//! The Go Text Protocol's commands and replies, whatever the game.

use std::time::Duration;

use super::{Process, START_TIMEOUT};
use crate::{Forfeit, Stop};

const MAX_REPLY_BYTES: usize = 1 << 16;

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

/// Sends a command whose reply may have several lines, and returns them with spaces between.
///
/// The blank line that ends a reply is not seen, so a second command marks the end.
pub fn ask_for_lines(
    process: &Process,
    command: &str,
    timeout: Duration,
    stop: &Stop,
) -> Result<Option<String>, Forfeit> {
    let Some(mut reply) = ask(process, command, timeout, stop)? else { return Ok(None) };
    process.send("protocol_version");
    process.read_until(timeout, stop, |line| {
        let is_next_reply = line.starts_with(['=', '?']);
        if !is_next_reply && reply.len() < MAX_REPLY_BYTES {
            reply = format!("{reply} {line}");
        }
        is_next_reply.then_some(())
    })?;
    Ok(Some(reply))
}
