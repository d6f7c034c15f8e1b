//! PGN's tags, such as `[Red "胡荣华"]`, which other records have borrowed.

use crate::text::{narrow_char, narrow_text};

/// The names and values of the tags that a line opens with, and their length in bytes.
pub fn read(line: &str) -> Option<(Vec<(String, String)>, usize)> {
    let mut marks = line.chars();
    let mut tags = Vec::new();
    let is_a_quote = |mark: char| matches!(mark, '"' | '＂' | '“' | '”');
    while marks.clone().map(narrow_char).find(|mark| !mark.is_whitespace()) == Some('[') {
        marks.find(|&mark| narrow_char(mark) == '[');
        let name: String = marks.by_ref().take_while(|&mark| !is_a_quote(mark)).map(narrow_char).collect();
        if name.trim().is_empty() {
            return None;
        }
        let mut value = String::new();
        loop {
            // People do not escape the quotation marks inside a value, so only one before the bracket ends it.
            match (marks.next()?, marks.as_str().trim_start().chars().next().map(narrow_char)) {
                ('\\', _) if marks.as_str().starts_with(|next| next == '\\' || is_a_quote(next)) => {
                    value.extend(marks.next())
                }
                (mark, Some(']')) if is_a_quote(mark) => break,
                (mark, _) => value.push(mark),
            }
        }
        tags.push((name.trim().into(), value));
        marks.find(|&mark| narrow_char(mark) == ']');
    }
    if tags.is_empty() { None } else { Some((tags, line.len() - marks.as_str().len())) }
}

/// The value of a tag with this name, however its quotation marks and its closing bracket were typed.
pub fn read_damaged(line: &str, name: &str) -> Option<String> {
    let line = narrow_text(line);
    let (found, value) = line.trim().strip_prefix('[')?.trim_start().split_at_checked(name.len())?;
    let value = value.trim_start_matches([' ', ':', '=']).replace(['"', '\'', '“', '”', ']'], " ");
    found.eq_ignore_ascii_case(name).then_some(value)
}
