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
    pub is_of_a_workbook: bool,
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

    /// The columns that are blank in a quarter of the rows, as merged cells are once they have been saved as text.
    /// Fewer blanks are likelier to be slips.
    pub fn sparse_columns(&self) -> Vec<usize> {
        let is_a_word = |cell: &String| cell.contains(char::is_alphabetic);
        // An empty row of a form has only its number.
        let rows: Vec<&Vec<String>> = self.rows.values().filter(|cells| cells.iter().any(is_a_word)).collect();
        let is_blank = |cells: &[String], column: usize| cells.get(column).is_none_or(|cell| cell.trim().is_empty());
        let blanks = |column: usize| rows.iter().filter(|cells| is_blank(cells, column)).count();
        (0..MAX_COLUMNS).filter(|&column| 4 * blanks(column) >= rows.len()).collect()
    }

    /// The rows that are not blank, with their numbers.
    pub fn filled_rows(&self) -> impl Iterator<Item = (usize, &[String])> {
        let rows = self.rows.iter().map(|(&number, cells)| (number, cells.as_slice()));
        rows.filter(|(_, cells)| cells.iter().any(|cell| !cell.trim().is_empty()))
    }
}
