//! The text of a stored file: RON, with a format version beside the content.

use ron::error::SpannedError;
use ron::extensions::Extensions;
use ron::ser::PrettyConfig;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use shiziqi_rules::plain_text;

use super::FileError;

const MAX_NESTING: usize = 16;

/// The content of a stored file.
///
/// Fields and variants must have lower-case names, because everything outside strings is lower-cased before parsing.
/// An `Option` field must be left out when it is `None`, since a lower-case `none` does not parse.
pub trait Stored: Serialize + DeserializeOwned {
    /// The newest format version, and so the highest that is read.
    const VERSION: u32;

    /// The version that is written: the oldest that can hold this content, so that earlier releases can open it.
    fn version(&self) -> u32 {
        Self::VERSION
    }
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    content: T,
}

/// The part of a file that every format version has.
#[derive(Deserialize)]
struct Header {
    version: u32,
}

fn options() -> ron::Options {
    ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME)
}

pub fn write<T: Stored>(content: &T) -> Result<String, FileError> {
    let layout = PrettyConfig::new().new_line("\n").compact_arrays(true);
    let text = options().to_string_pretty(&Versioned { version: content.version(), content }, layout);
    Ok(text.map_err(std::io::Error::other)? + "\n")
}

pub fn write_line<T: Stored>(content: &T) -> Result<String, FileError> {
    Ok(options().to_string(&Versioned { version: content.version(), content }).map_err(std::io::Error::other)? + "\n")
}

/// Whether a text is meant as RON: a line opens with a bracket that holds no move number and no title, and SGF's `(;`
/// does not come first.
pub fn is_ron(text: &str) -> bool {
    let title: usize = text.split_inclusive('\n').take_while(|line| !opens_ron(line)).map(str::len).sum();
    let marks: String =
        text[..title].chars().chain(text[title..].chars().take(20)).filter(|c| !c.is_whitespace()).collect();
    title < text.len() && !plain_text(&marks).contains("(;")
}

fn opens_ron(line: &str) -> bool {
    let opening: String = line.chars().filter(|c| !c.is_whitespace()).take(12).collect();
    let opening = plain_text(&opening);
    opening.strip_prefix('(').is_some_and(|rest| {
        rest.is_empty() || ["version", "content", "(", "//"].iter().any(|key| rest.starts_with(key))
    })
}

pub fn read<T: Stored>(text: &str) -> Result<T, FileError> {
    let malformed =
        |error: SpannedError| FileError::Malformed { line: error.span.start.line, detail: error.code.to_string() };
    let text = normalise(text)?;
    let whole = options().from_str::<Versioned<T>>(&text);
    // A newer file may not parse, and must still be recognised as newer rather than damaged.
    let version = match &whole {
        Ok(whole) => Ok(whole.version),
        Err(_) => options().from_str(&text).map(|header: Header| header.version),
    };
    match version {
        Ok(version) if version > T::VERSION => Err(FileError::Newer { version }),
        _ => Ok(whole.map_err(malformed)?.content),
    }
}

/// Blanks a title and comments, and makes all but strings lower-case ASCII. Every line keeps its number.
fn normalise(text: &str) -> Result<String, FileError> {
    let title: Vec<&str> = text.split_inclusive('\n').take_while(|line| !opens_ron(line)).collect();
    let body = &text[title.concat().len()..];
    // With no line that opens RON, the whole text is parsed, so that the error names its first line.
    let mut tidy = if body.is_empty() { String::new() } else { "\n".repeat(title.len()) };
    let mut rest = if body.is_empty() { text.chars() } else { body.chars() };
    let mut depth = 0_usize;
    while let Some(next) = rest.next() {
        let narrowed = || plain_text(next.encode_utf8(&mut [0; 4])).chars().next().unwrap_or(' ');
        let plain = if next.is_ascii() { next.to_ascii_lowercase() } else { narrowed() };
        match plain {
            '(' | '[' | '{' if depth == MAX_NESTING => return Err(FileError::TooDeep { most: MAX_NESTING }),
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth = depth.saturating_sub(1),
            '/' if rest.as_str().starts_with(['/', '／']) => {
                tidy.extend(rest.find(|&c| c == '\n'));
                continue;
            }
            '"' | '“' => {
                copy_string(&mut rest, if next == '“' { '”' } else { next }, &mut tidy);
                continue;
            }
            _ => {}
        }
        tidy.push(plain);
    }
    Ok(tidy)
}

fn copy_string(rest: &mut impl Iterator<Item = char>, closing: char, tidy: &mut String) {
    tidy.push('"');
    while let Some(next) = rest.next() {
        if next == closing {
            tidy.push('"');
            return;
        }
        tidy.push(next);
        if next == '\\' {
            tidy.extend(rest.next());
        }
    }
}
