//! The visible sheets of an xlsx or xls file.

use std::io::{self, Cursor, Read};

use calamine::{Data, Dimensions, Reader, SheetType, SheetVisible, Xls, XlsError, XlsOptions, Xlsx, XlsxError};

use super::EntriesError;
use super::sheet::{MAX_COLUMNS, MAX_ROWS, Sheet};
use crate::FileError;

const ZIP: &[u8] = b"PK\x03\x04";
/// An xls file, or an xlsx file with a password.
const COMPOUND_FILE: &[u8] = b"\xd0\xcf\x11\xe0";
const MAX_UNPACKED_MEGABYTES: u64 = 32;
/// In all the sheets. A merged cell, or a text that cells share, counts each time that it is used.
const MAX_TEXT_BYTES: usize = 16 << 20;

/// `None` if the bytes are no workbook.
pub fn read(bytes: &[u8]) -> Result<Option<Vec<Sheet>>, EntriesError> {
    let mut book = Book::default();
    if bytes.starts_with(ZIP) {
        check_unpacked_size(bytes)?;
        book.read_xlsx(bytes)?;
    } else if bytes.starts_with(COMPOUND_FILE) {
        if let Err(XlsxError::Password) = Xlsx::new(Cursor::new(bytes)) {
            return Err(EntriesError::Password);
        }
        book.read_xls(bytes)?;
    } else {
        return Ok(None);
    }
    Ok(Some(book.sheets))
}

fn damaged(cause: impl ToString) -> EntriesError {
    EntriesError::Damaged(cause.to_string())
}

/// The sizes that an archive states may be false, so it is unpacked into nothing first. That checks its sums too.
fn check_unpacked_size(bytes: &[u8]) -> Result<(), EntriesError> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut room = MAX_UNPACKED_MEGABYTES << 20;
    for index in 0..archive.len() {
        let mut part = archive.by_index(index).map_err(damaged)?.take(room + 1);
        let size = io::copy(&mut part, &mut io::sink()).map_err(damaged)?;
        room = room.checked_sub(size).ok_or(FileError::TooLarge { megabytes: MAX_UNPACKED_MEGABYTES })?;
    }
    Ok(())
}

fn visible(sheets: &[calamine::Sheet]) -> Vec<String> {
    let is_visible =
        |sheet: &&calamine::Sheet| sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet;
    sheets.iter().filter(is_visible).map(|sheet| sheet.name.clone()).collect()
}

#[derive(Default)]
struct Book {
    sheets: Vec<Sheet>,
    text_bytes: usize,
}

impl Book {
    /// Cell by cell, since one stray cell far away would make a whole range huge.
    fn read_xlsx(&mut self, bytes: &[u8]) -> Result<(), EntriesError> {
        let mut file = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
        for name in visible(file.sheets_metadata()) {
            let merges = file.merge_cells_by_sheet_name(&name).map_err(damaged)?;
            let mut sheet = Sheet { name, is_of_a_workbook: true, ..Sheet::default() };
            let mut cells = file.worksheet_cells_reader(&sheet.name).map_err(damaged)?;
            while let Some(cell) = cells.next_cell().map_err(damaged)? {
                let (row, column) = cell.get_position();
                self.set(&mut sheet, row as usize, column as usize, text_of(&cell.get_value().clone().into()))?;
            }
            self.add(sheet, &merges)?;
        }
        Ok(())
    }

    fn read_xls(&mut self, bytes: &[u8]) -> Result<(), EntriesError> {
        let mut options = XlsOptions::default();
        options.max_cells = MAX_ROWS * MAX_COLUMNS;
        let mut file = Xls::new_with_options(Cursor::new(bytes), options).map_err(|cause| match cause {
            XlsError::Password => EntriesError::Password,
            XlsError::CellLimitExceeded { .. } => EntriesError::TooManyCells,
            other => damaged(other),
        })?;
        for name in visible(file.sheets_metadata()) {
            let merges = file.merge_cells_by_sheet_name(&name).map_err(damaged)?;
            let range = file.worksheet_range(&name).map_err(damaged)?;
            let (top, left) = range.start().unwrap_or_default();
            let mut sheet = Sheet { name, is_of_a_workbook: true, ..Sheet::default() };
            for (row, column, value) in range.used_cells() {
                self.set(&mut sheet, top as usize + row, left as usize + column, text_of(value))?;
            }
            self.add(sheet, &merges)?;
        }
        Ok(())
    }

    fn set(&mut self, sheet: &mut Sheet, row: usize, column: usize, text: String) -> Result<(), EntriesError> {
        if text.is_empty() {
            return Ok(());
        }
        self.text_bytes += text.len() + column.min(MAX_COLUMNS) * size_of::<String>();
        if self.text_bytes > MAX_TEXT_BYTES { Err(EntriesError::TooManyCells) } else { sheet.set(row, column, text) }
    }

    /// Merged cells are filled down and not across, so that a title stays one cell.
    fn add(&mut self, mut sheet: Sheet, merges: &[Dimensions]) -> Result<(), EntriesError> {
        for Dimensions { start: (top, column), end: (bottom, _) } in merges {
            let Some(text) = sheet.get(*top as usize, *column as usize).filter(|text| !text.is_empty()).cloned() else {
                continue;
            };
            for row in *top as usize + 1..MAX_ROWS.min(*bottom as usize + 1) {
                self.set(&mut sheet, row, *column as usize, text.clone())?;
            }
        }
        self.sheets.push(sheet);
        Ok(())
    }
}

/// A spreadsheet turns a class such as 7-1 into a date, which comes back here as its month and day.
fn text_of(value: &Data) -> String {
    match value {
        Data::DateTime(date) => {
            let (_, month, day, ..) = date.to_ymd_hms_milli();
            format!("{month}-{day}")
        }
        other => other.to_string(),
    }
}
