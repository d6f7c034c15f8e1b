//! A table with a title, whatever shows it.

use egui::{Align2, Rect};
use shiziqi_play::meet::Points;

/// A wider cell is cut short.
const MAX_COLUMN_EMS: f32 = 16.0;

#[derive(Clone, Default)]
pub struct Report {
    pub title: String,
    pub subtitle: String,
    pub columns: Vec<Column>,
    pub rows: Vec<Vec<Cell>>,
    pub notes: Vec<String>,
}

#[derive(Clone)]
pub struct Column {
    pub heading: String,
    /// The width that its content needs, in sizes of the type.
    pub ems: f32,
    /// The width with no rows.
    min_ems: f32,
    pub is_centred: bool,
}

#[derive(Clone, Default)]
pub struct Cell {
    pub text: String,
    /// Only a value that the app worked out is ever a number in a spreadsheet.
    pub number: Option<f64>,
    pub is_marked: bool,
}

impl From<String> for Cell {
    fn from(text: String) -> Self {
        Self { text, ..Self::default() }
    }
}

impl From<&String> for Cell {
    fn from(text: &String) -> Self {
        text.clone().into()
    }
}

impl From<usize> for Cell {
    fn from(number: usize) -> Self {
        Self { text: number.to_string(), number: Some(number as f64), is_marked: false }
    }
}

impl From<Points> for Cell {
    fn from(points: Points) -> Self {
        Self { text: points.to_string(), number: Some(points.as_f64()), is_marked: false }
    }
}

impl Column {
    pub fn align(&self) -> Align2 {
        if self.is_centred { Align2::CENTER_CENTER } else { Align2::LEFT_CENTER }
    }

    fn make_room_for(&mut self, text: &str) {
        let ems: f32 = text.chars().map(|mark| if mark.is_ascii() { 0.58 } else { 1.0 }).sum();
        self.ems = self.ems.max(ems + 0.9).min(MAX_COLUMN_EMS);
    }
}

impl Report {
    pub fn new(title: String, subtitle: String) -> Self {
        Self { title, subtitle, ..Self::default() }
    }

    /// Adds a column of names.
    pub fn left(self, heading: String) -> Self {
        self.column(heading, 3.9, false)
    }

    /// Adds a column of figures or short words.
    pub fn centred(self, heading: String) -> Self {
        self.column(heading, 2.2, true)
    }

    /// Adds a column that is at least `ems` wide, such as one to write in.
    pub fn column(mut self, heading: String, ems: f32, is_centred: bool) -> Self {
        let mut column = Column { heading: heading.clone(), ems, min_ems: ems, is_centred };
        column.make_room_for(&heading);
        column.min_ems = column.ems;
        self.columns.push(column);
        self
    }

    /// A short row is filled up with empty cells.
    pub fn push(&mut self, mut row: Vec<Cell>) {
        row.resize(self.columns.len(), Cell::default());
        for (column, cell) in self.columns.iter_mut().zip(&row) {
            column.make_room_for(&cell.text);
        }
        self.rows.push(row);
    }

    pub fn ems(&self) -> f32 {
        self.columns.iter().map(|column| column.ems).sum()
    }

    /// Cuts a row into its columns, which share its width.
    pub fn cut(&self, row: Rect) -> impl Iterator<Item = Rect> {
        let scale = row.width() / self.ems();
        self.columns.iter().scan(row.left(), move |left, column| {
            let cell = row.with_min_x(*left).with_max_x(*left + column.ems * scale);
            *left = cell.right();
            Some(cell)
        })
    }

    /// A table with the same headings, and no wider than these rows need.
    pub fn with_rows(&self, rows: &[Vec<Cell>]) -> Self {
        let columns = self.columns.iter().map(|column| Column { ems: column.min_ems, ..column.clone() }).collect();
        let mut report = Self { columns, ..Self::new(self.title.clone(), self.subtitle.clone()) };
        for row in rows {
            report.push(row.clone());
        }
        report
    }

    /// The same table with only the columns at these indices.
    pub fn with_columns(&self, kept: &[usize]) -> Self {
        Self {
            columns: kept.iter().map(|&index| self.columns[index].clone()).collect(),
            rows: self.rows.iter().map(|row| kept.iter().map(|&index| row[index].clone()).collect()).collect(),
            ..self.clone()
        }
    }
}
