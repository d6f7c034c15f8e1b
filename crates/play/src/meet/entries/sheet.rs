//! The cells of one sheet or text.

use std::collections::BTreeMap;

use super::EntriesError;

pub const MAX_ROWS: usize = 20_000;
pub const MAX_COLUMNS: usize = 100;

#[derive(Default)]
pub struct Sheet {
    pub name: String,
    /// By their numbers from 1. A text's row is as long as it was written.
    pub rows: BTreeMap<usize, Vec<String>>,
    /// Whether merged cells have been filled in. In text they are just blank below their first row.
    pub knows_merges: bool,
}

impl Sheet {
    /// `row` and `column` count from 0.
    pub fn set(&mut self, row: usize, column: usize, text: String) -> Result<(), EntriesError> {
        if row >= MAX_ROWS || column >= MAX_COLUMNS {
            return if text.trim().is_empty() { Ok(()) } else { Err(EntriesError::TooManyCells) };
        }
        let cells = self.rows.entry(row + 1).or_default();
        cells.resize(cells.len().max(column + 1), String::new());
        cells[column] = text;
        Ok(())
    }

    /// `row` and `column` count from 0.
    pub fn get(&self, row: usize, column: usize) -> Option<&String> {
        self.rows.get(&(row + 1))?.get(column)
    }

    /// The rows that are not blank, with their numbers.
    pub fn filled_rows(&self) -> impl Iterator<Item = (usize, &[String])> {
        let rows = self.rows.iter().map(|(&number, cells)| (number, cells.as_slice()));
        rows.filter(|(_, cells)| cells.iter().any(|cell| !cell.trim().is_empty()))
    }
}
