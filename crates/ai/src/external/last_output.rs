//! What an engine printed last, for the message of its forfeit.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

const MAX_QUOTED_CHARS: usize = 160;

/// The last line of each of an engine's two outputs. Clones share them.
///
/// Two pipes do not show which line came later, so both are quoted if both bear on the present command.
#[derive(Clone, Default)]
pub struct LastOutput(Arc<Mutex<Lines>>);

#[derive(Default)]
struct Lines {
    stdout: Option<String>,
    /// Whether `stdout` came after the last command.
    is_reply: bool,
    stderr: Option<String>,
}

impl LastOutput {
    pub fn record_command(&self) {
        self.lock().is_reply = false;
    }

    pub fn record_stdout(&self, line: String) {
        let mut lines = self.lock();
        lines.stdout = Some(line);
        lines.is_reply = true;
    }

    pub fn record_stderr(&self, line: String) {
        self.lock().stderr = Some(line);
    }

    /// Forgets standard error once the engine has shown that nothing there was fatal.
    pub fn clear_stderr(&self) {
        self.lock().stderr = None;
    }

    pub fn clear(&self) {
        *self.lock() = Lines::default();
    }

    pub fn quote(&self) -> Option<String> {
        let lines = self.lock();
        let stdout = lines.stdout.as_deref().and_then(printable);
        let stderr = lines.stderr.as_deref().and_then(printable);
        match (stdout, stderr) {
            (Some(stdout), Some(stderr)) if lines.is_reply => Some(format!("{stdout} | {stderr}")),
            (stdout, stderr) => stderr.or(stdout),
        }
    }

    fn lock(&self) -> MutexGuard<'_, Lines> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Shortens a line, and removes whatever could steer a terminal or reorder the text around it.
fn printable(line: &str) -> Option<String> {
    let mut pieces = line.split("\u{1b}[");
    let mut uncoloured = pieces.next()?.to_owned();
    for piece in pieces {
        // A terminal's escape sequence ends with its first letter.
        uncoloured += piece.split_once(|mark: char| mark.is_ascii_alphabetic()).map_or("", |(_, text)| text);
    }
    let is_hidden = |mark: char| mark.is_control() || matches!(mark, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let visible = uncoloured.replace('\t', " ").replace(is_hidden, "");
    let text = visible.trim();
    match text.char_indices().nth(MAX_QUOTED_CHARS) {
        Some((end, _)) => Some(format!("{}...", &text[..end])),
        None if text.is_empty() => None,
        None => Some(text.into()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_quoted_line_is_short_and_has_no_control_characters() {
        assert_eq!(printable("\u{1b}[1;31mNo\tNet\u{7}\u{202e}\u{1b}[0m\u{1b}[").unwrap(), "No Net");
        assert_eq!(printable(&"棋".repeat(1000)).unwrap(), "棋".repeat(MAX_QUOTED_CHARS) + "...");
        assert_eq!(printable("\0 \u{1b}"), None);
    }
}
