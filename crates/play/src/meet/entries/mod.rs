//! Lists of entries as teachers keep them: workbooks, CSV files and pasted cells.

mod classes;
mod columns;
mod delimited;
mod doubts;
pub(super) mod games;
mod rows;
mod sheet;
pub(super) mod text;
mod workbook;

use std::path::Path;

use super::event::{Entry, MAX_ENTRIES, MAX_NAME_CHARS};
use crate::files::{check_size, read_bytes};
use crate::{FileError, decode_text};
pub use classes::{ClassSpellings, school_year};
pub use doubts::{Doubt, review};
use sheet::{MAX_COLUMNS, MAX_ROWS, Sheet};
pub use text::{one_line, tidy, tidy_class};

const MAX_MEGABYTES: u64 = 4;

/// What was understood of a list.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct EntryList {
    pub rows: Vec<EntryRow>,
    /// What had content and gave no entry, besides titles and headings.
    pub skipped: Vec<Skipped>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EntryRow {
    pub source: Source,
    pub entry: Entry,
    /// What had to be guessed. [`review`] finds the doubts that follow from the entries themselves.
    pub doubts: Vec<Doubt>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Skipped {
    pub source: Source,
    /// The start of what stands there.
    pub text: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Source {
    /// Empty unless the workbook has several sheets with content.
    pub sheet: String,
    /// From 1, as the spreadsheet counts. It is 0 for a whole sheet.
    pub row: usize,
}

#[derive(Debug, thiserror::Error)]
pub enum EntriesError {
    #[error(transparent)]
    File(#[from] FileError),
    #[error("the workbook is damaged, or is of a kind that must first be saved as xlsx: {0}")]
    Damaged(String),
    #[error("the workbook has a password")]
    Password,
    #[error("no row has a heading such as 姓名 or Name")]
    NoHeading,
    #[error("there is no name under the heading")]
    NoEntries,
    #[error("it has more than {MAX_ENTRIES} entries")]
    TooManyEntries,
    #[error("it has more than {MAX_ROWS} rows or {MAX_COLUMNS} columns")]
    TooManyCells,
    #[error("row {row}: a quotation mark is not closed")]
    OpenQuote { row: usize },
    #[error("row {row}: a cell has more than {MAX_NAME_CHARS} characters")]
    TooLong { row: usize },
}

/// Tells a workbook from text by its content, since teachers rename files.
pub fn read_file(path: &Path) -> Result<EntryList, EntriesError> {
    read(&read_bytes(path, MAX_MEGABYTES)?)
}

pub fn read(bytes: &[u8]) -> Result<EntryList, EntriesError> {
    let sheets = match workbook::read(bytes)? {
        Some(sheets) => sheets,
        None => vec![delimited::read(&decode_text(bytes)?)?],
    };
    rows::read(&sheets, false)
}

/// Unlike a file, pasted text may be bare names.
pub fn read_pasted(text: &str) -> Result<EntryList, EntriesError> {
    check_size(text.len() as u64, MAX_MEGABYTES)?;
    let sheet: Sheet = delimited::read(&text.replace("\r\n", "\n").replace('\r', "\n"))?;
    rows::read(&[sheet], true)
}
