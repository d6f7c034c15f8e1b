//! Positions, from the arguments or from standard input.

use std::fmt::Display;
use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use encoding_rs_io::DecodeReaderBytesBuilder;
use shiziqi_play::decode_game_text;
use shiziqi_rules::plain_text;

use crate::cli_game::CliGame;

const MAX_LINE_BYTES: u64 = 1 << 20;
/// How long a program that starts this one with no arguments has to greet it as an engine.
const GREETING_TIMEOUT: Duration = Duration::from_secs(5);

/// Standard input, in any encoding that [`decode_game_text`] reads.
pub struct Lines {
    input: Box<dyn BufRead>,
    is_within_a_long_line: bool,
}

impl Lines {
    pub fn of_standard_input() -> Self {
        // PowerShell pipes and saves text as UTF-16, whose lines cannot be split as bytes.
        let decoded = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(io::stdin().lock());
        Self { input: Box::new(io::BufReader::new(decoded)), is_within_a_long_line: false }
    }
}

/// The lines end with the input, or once it cannot be read.
impl Iterator for Lines {
    type Item = Result<String>;

    fn next(&mut self) -> Option<Result<String>> {
        if std::mem::take(&mut self.is_within_a_long_line) {
            self.input.skip_until(b'\n').ok()?;
        }
        let mut bytes = Vec::new();
        match self.input.by_ref().take(MAX_LINE_BYTES + 1).read_until(b'\n', &mut bytes).ok()? as u64 {
            0 => None,
            length if length > MAX_LINE_BYTES => {
                self.is_within_a_long_line = !bytes.ends_with(b"\n");
                Some(Err(anyhow!("it is longer than 1 MB")))
            }
            _ => Some(decode_game_text(&bytes).map_err(Into::into)),
        }
    }
}

/// The command for the protocol that standard input opens in, if it opens in one. Nothing is taken from the input.
pub fn engine_protocol() -> Option<&'static str> {
    if io::stdin().is_terminal() {
        return None;
    }
    let (sender, opening) = std::sync::mpsc::channel();
    std::thread::spawn(move || sender.send(io::stdin().lock().fill_buf().map(<[u8]>::to_ascii_lowercase)));
    let opening = opening.recv_timeout(GREETING_TIMEOUT).ok()?.ok()?;
    match String::from_utf8_lossy(&opening).split_whitespace().next()? {
        "ucci" | "uci" => Some("ucci"),
        "start" | "rectstart" | "about" | "info" => Some("gomocup"),
        _ => None,
    }
}

/// Reads standard input on another thread, so that an engine server hears commands during a search.
///
/// `deliver` gets each line and then `None`, unless it returns `false` first.
pub fn read_in_background(mut deliver: impl FnMut(Option<Result<String>>) -> bool + Send + 'static) {
    std::thread::spawn(move || {
        for line in Lines::of_standard_input() {
            if !deliver(Some(line)) {
                return;
            }
        }
        deliver(None);
    });
}

/// Writes a line for the position that `words` spell or, if they are `-`, for each line of standard input.
pub fn answer_each<G: CliGame, T: Display>(
    start: &G,
    words: &[String],
    out: &mut dyn Write,
    mut answer: impl FnMut(&G) -> Result<T>,
) -> Result<()> {
    let is_skipped = |line: &str, is_first| start.is_skipped(line, is_first);
    answer_lines(words, is_skipped, out, |line| answer(&start.read(line).context("that is not a position")?))
}

pub fn answer_lines<T: Display>(
    words: &[String],
    is_skipped: impl Fn(&str, bool) -> bool,
    out: &mut dyn Write,
    mut answer: impl FnMut(&str) -> Result<T>,
) -> Result<()> {
    let mut reply = |line: &str| -> Result<()> {
        writeln!(out, "{}", answer(line)?)?;
        Ok(out.flush()?)
    };
    if words != ["-"] {
        return reply(&words.join(" "));
    }
    for (text, number) in Lines::of_standard_input().zip(1_u64..) {
        let answered =
            text.and_then(|text| text.lines().filter(|line| !is_skipped(line, number == 1)).try_for_each(&mut reply));
        answered.with_context(|| format!("line {number}"))?;
    }
    Ok(())
}

/// Whether a line is a `#` comment, or a title on top: a line with no word that `is_play`.
pub fn is_comment_or_title(line: &str, is_first: bool, is_play: impl Fn(&str) -> bool) -> bool {
    let plain = plain_text(line);
    // A lone word in Latin letters is more likely a mistake than a title.
    let is_title =
        (!plain.is_ascii() || plain.split_whitespace().count() > 1) && !plain.split(['/', ' ', '\t']).any(is_play);
    plain.trim().starts_with('#') || (is_first && is_title)
}

/// Whether a line has two or more of the punctuation marks that `position` is written with.
/// Such a line is a position with a mistake in it, which must be reported and not skipped as a title.
pub fn is_punctuated_like(line: &str, position: &str) -> bool {
    plain_text(line).chars().filter(|&mark| mark.is_ascii_punctuation() && position.contains(mark)).count() >= 2
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mistyped_position_is_told_from_a_title_by_its_punctuation() {
        let position = ".../.../... x";
        assert!(is_punctuated_like("x../.o./.. x", position));
        assert!(is_punctuated_like("ｘｏｘ／ｏｘｏ／ｘ ｏ", position));
        assert!(!is_punctuated_like("Grandpa's puzzles, no. 2", position));
    }
}
