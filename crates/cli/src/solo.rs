//! The commands of the games for one.

use std::io::Write;

use anyhow::{Result, anyhow, bail};
use shiziqi_rules::arithmetic::solutions;
use shiziqi_rules::plain_text;
use shiziqi_rules::tour::{Board, Construction, NoTour};

use crate::input::{answer_lines, is_comment_or_title};
use crate::stderr::report;

pub fn tour(board: Board, out: &mut dyn Write) -> Result<()> {
    match Construction::new(board) {
        Ok(tour) => out.write_all(tour.numbers(" ").as_bytes())?,
        Err(limit @ NoTour::TooLarge) => bail!(limit),
        Err(reason) => {
            let has_open_tour = Board { closed: false, ..board }.check().is_ok();
            report!("{reason}{}", if has_open_tour { "; --open finds an open tour" } else { "" });
            writeln!(out, "none")?;
        }
    }
    Ok(())
}

pub fn make24(words: &[String], is_all: bool, out: &mut dyn Write) -> Result<()> {
    let is_skipped = |line: &str, is_first| {
        let plain = plain_text(line);
        // A title such as "24 game" may have one number, but a mistyped hand has several.
        let cards = fields(&plain).filter(|word| rank(word).is_some() || word.parse::<f64>().is_ok()).count();
        plain.trim().is_empty() || is_comment_or_title(line, is_first && cards < 2, |_| false)
    };
    answer_lines(words, is_skipped, out, |line| {
        let found = solutions(read_hand(line)?);
        let shown: Vec<String> =
            found.iter().take(if is_all { usize::MAX } else { 1 }).map(|one| one.to_string()).collect();
        Ok(if shown.is_empty() { "none".into() } else { shown.join("\t") })
    })
}

fn fields(plain: &str) -> impl Iterator<Item = &str> {
    plain.split([' ', '\t', ',', ';']).filter(|word| !word.is_empty())
}

fn rank(word: &str) -> Option<u8> {
    match word {
        "a" => Some(1),
        "j" => Some(11),
        "q" => Some(12),
        "k" => Some(13),
        _ => word.parse().ok().filter(|rank| (1..=13).contains(rank)),
    }
}

fn read_hand(line: &str) -> Result<[u8; 4]> {
    let read = |word| rank(word).ok_or_else(|| anyhow!("\"{word:.20}\" is not a number from 1 to 13"));
    let ranks: Vec<u8> = fields(&plain_text(line)).map(read).collect::<Result<_>>()?;
    ranks.try_into().map_err(|ranks: Vec<u8>| anyhow!("a hand has 4 numbers, and this has {}", ranks.len()))
}
