//! The text of a stored file: RON, with a format version beside the content.

use ron::Error::{NoSuchEnumVariant, NoSuchStructField};
use ron::error::SpannedError;
use ron::extensions::Extensions;
use ron::ser::PrettyConfig;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use shiziqi_rules::plain_text;

use super::FileError;
use super::fields::Node;
use super::text::MAX_MEGABYTES;

const MAX_NESTING: usize = 16;
/// How far into a text its RON may begin.
pub const MAX_TITLE_BYTES: usize = 4096;
/// A file with more fields than this that are not understood is hardly one of ours.
const MAX_UNKNOWN_FIELDS: usize = 200;

/// The content of a stored file.
///
/// Fields and variants must have lower-case names, because everything outside strings is lower-cased before parsing.
/// An `Option` field must be left out when it is `None`, since a lower-case `none` does not parse.
pub trait Stored: Serialize + DeserializeOwned {
    /// The newest format version, and so the highest that is read.
    const VERSION: u32;
    /// The size of the largest file that is read.
    const MAX_MEGABYTES: u64 = MAX_MEGABYTES;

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

/// Whether a text is meant as RON: a line opens with a bracket that holds no move number and no title, and nothing that opens
/// another program's record comes first. In such a record the line would be part of a note.
pub fn is_ron(text: &str) -> bool {
    const OTHER_OPENINGS: [&str; 5] = ["(;", "\"]", "{", "[dhtmlxq", "<?xml"];
    let text = &text[..text.floor_char_boundary(MAX_TITLE_BYTES)];
    let title: usize = text.split_inclusive('\n').take_while(|line| !opens_ron(line)).map(str::len).sum();
    let marks: String =
        text[..title].chars().chain(text[title..].chars().take(20)).filter(|c| !c.is_whitespace()).collect();
    let marks = plain_text(&marks);
    let before_content = marks.split("version:").next().unwrap_or_default();
    title < text.len() && !OTHER_OPENINGS.iter().any(|opening| before_content.contains(opening))
}

fn opens_ron(line: &str) -> bool {
    let opening: String = line.chars().filter(|c| !c.is_whitespace()).take(12).collect();
    let opening = plain_text(&opening);
    opening.strip_prefix('(').is_some_and(|rest| {
        rest.is_empty() || ["version", "content", "(", "//"].iter().any(|key| rest.starts_with(key))
    })
}

pub fn read<T: Stored>(text: &str) -> Result<T, FileError> {
    let text = normalise(text)?;
    let whole = options().from_str::<Versioned<T>>(&text);
    // A newer file may not parse, and must still be recognised as newer rather than damaged.
    let version = match &whole {
        Ok(whole) => Ok(whole.version),
        Err(_) => options().from_str(&text).map(|header: Header| header.version),
    };
    match (whole, version) {
        (_, Ok(version)) if version > T::VERSION => Err(FileError::Newer { version }),
        (Ok(whole), _) => Ok(whole.content),
        (
            Err(SpannedError { code: NoSuchStructField { found, .. } | NoSuchEnumVariant { found, .. }, span }),
            Ok(_),
        ) => Err(FileError::NotUnderstood { line: span.end.line, name: found.chars().take(40).collect() }),
        (Err(error), _) => Err(FileError::Malformed { line: error.span.start.line, detail: error.code.to_string() }),
    }
}

/// Reads a file that has a value on each line, and returns each with its line. Blank lines and a title are passed over.
pub fn read_lines<T: Stored>(
    lines: impl Iterator<Item = Result<impl AsRef<str>, FileError>>,
) -> impl Iterator<Item = (usize, Result<T, FileError>)> {
    let lines = lines.zip(1..).filter(|(text, _)| !text.as_ref().is_ok_and(|text| text.as_ref().trim().is_empty()));
    // A first line that has lost its opening is no title.
    let is_a_title = |text: &str| !is_ron(text) && !text.contains("moves:");
    lines.enumerate().filter_map(move |(index, (text, line))| {
        let value = match text {
            Ok(text) if index == 0 && is_a_title(text.as_ref()) => return None,
            Ok(text) => read(text.as_ref()),
            Err(cause) => Err(FileError::Malformed { line, detail: cause.to_string() }),
        };
        let on_this_line = |cause| match cause {
            FileError::Malformed { detail, .. } => FileError::Malformed { line, detail },
            FileError::NotUnderstood { name, .. } => FileError::NotUnderstood { line, name },
            other => other,
        };
        Some((line, value.map_err(on_this_line)))
    })
}

/// A file of which some fields may not have been understood.
pub struct Partial<T> {
    /// What was understood.
    pub content: T,
    /// The first field or name that was not.
    pub unknown: Option<FileError>,
    /// All of the file.
    text: String,
}

/// Reads a file as [`read`] does, but leaves out each field that is not understood.
pub fn read_partly<T: Stored>(text: &str) -> Result<Partial<T>, FileError> {
    let unknown = match read(text) {
        Ok(content) => return Ok(Partial { content, unknown: None, text: text.into() }),
        Err(unknown @ FileError::NotUnderstood { .. }) => unknown,
        Err(cause) => return Err(cause),
    };
    let mut understood = Node::parse(&normalise(text)?);
    for _ in 0..=MAX_UNKNOWN_FIELDS {
        match read(&understood.text(0)) {
            Ok(content) => return Ok(Partial { content, unknown: Some(unknown), text: text.into() }),
            Err(FileError::NotUnderstood { line, .. }) if understood.remove_field_at(line) => {}
            Err(_) => break,
        }
    }
    Err(unknown)
}

/// The text of a file once the changes from `before` to `after` are made in it. Both are texts from [`write`].
pub fn write_changes<T>(file: Partial<T>, before: &str, after: &str) -> Result<String, FileError> {
    let mut tree = Node::parse(&normalise(&file.text)?);
    tree.apply(&Node::parse(before), &Node::parse(after));
    Ok(tree.text(0) + "\n")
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
