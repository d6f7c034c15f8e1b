//! Positions, from the arguments or from standard input.

use std::fmt::Display;
use std::io::{self, BufRead, Read, Write};

use anyhow::{Context, Result, bail};
use encoding_rs_io::DecodeReaderBytesBuilder;
use shiziqi_play::decode_text;
use shiziqi_rules::shiziqi::Shiziqi;

const LONGEST_LINE: u64 = 1 << 20;

/// Writes a line for the position that `words` spell or, if they are `-`, for each line of standard input.
pub fn answer_each<T: Display>(
    words: &[String],
    out: &mut impl Write,
    mut answer: impl FnMut(&Shiziqi) -> Result<T>,
) -> Result<()> {
    let mut reply = |game: Shiziqi| -> Result<()> {
        writeln!(out, "{}", answer(&game)?)?;
        Ok(out.flush()?)
    };
    if words != ["-"] {
        return reply(words.join(" ").parse().context("that is not a position")?);
    }
    // PowerShell pipes and saves text as UTF-16, whose lines cannot be split as bytes.
    let decoded = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(io::stdin().lock());
    let mut input = io::BufReader::new(decoded);
    for number in 1_u64.. {
        let mut bytes = Vec::new();
        match input.by_ref().take(LONGEST_LINE + 1).read_until(b'\n', &mut bytes)? as u64 {
            0 => break,
            length if length > LONGEST_LINE => bail!("line {number} is longer than 1 MB"),
            _ => {}
        }
        let text = decode_text(&bytes).with_context(|| format!("line {number}"))?;
        for line in text.lines().filter(|line| !is_aside(line, number == 1)) {
            reply(line.parse().with_context(|| format!("line {number} is not a position"))?)?;
        }
    }
    Ok(())
}

/// Whether a line is blank, a `#` comment, or a title on top.
pub fn is_aside(line: &str, on_top: bool) -> bool {
    let plain = shiziqi_rules::plain_text(line);
    let is_rank = |word: &str| word.len() >= 4 && word.chars().all(|c| "bw.".contains(c));
    let is_move = |word: &[u8]| matches!(word, [b'a'..=b'z', b'0'..=b'9', b'-' | b'a'..=b'e', ..]);
    let names_play = plain.split(['/', ' ', '\t']).any(|word| is_rank(word) || is_move(word.as_bytes()));
    plain.trim().is_empty() || plain.trim().starts_with('#') || (on_top && !names_play && is_title(&plain))
}

/// A lone word in Latin letters is more likely a mistake than a title.
fn is_title(line: &str) -> bool {
    !line.is_ascii() || line.split_whitespace().count() > 1
}
