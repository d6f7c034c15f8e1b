//! Reports as an xlsx file.

use std::io;

use rust_xlsxwriter::{Format, FormatAlign, FormatBorder, Workbook, Worksheet, XlsxError};
use shiziqi_play::FileError;

use crate::tools::meet::reports::Report;

const MARK: u32 = 0xFFE9A3;
const A4: u8 = 9;
/// Excel allows 31, and a number may be added.
const MAX_NAME_CHARS: usize = 26;

/// Each sheet is a name, and the tables that stand on it one under another.
pub fn encode(sheets: &[(String, Vec<Report>)]) -> Result<Vec<u8>, FileError> {
    write_sheets(sheets).map_err(|cause| io::Error::other(cause).into())
}

fn write_sheets(sheets: &[(String, Vec<Report>)]) -> Result<Vec<u8>, XlsxError> {
    let mut book = Workbook::new();
    let mut names: Vec<String> = Vec::new();
    for (title, reports) in sheets {
        let name = free_name(title, &names);
        let sheet = book.add_worksheet().set_name(&name)?.set_paper_size(A4).set_print_fit_to_pages(1, 0);
        names.push(name.to_lowercase());
        let mut row = 0;
        for report in reports {
            row = write_report(sheet, report, row)? + 1;
        }
        for column in 0..reports.iter().map(|report| report.columns.len()).max().unwrap_or(0) {
            let ems = reports
                .iter()
                .filter_map(|report| report.columns.get(column))
                .map(|column| column.ems)
                .fold(0.0, f32::max);
            sheet.set_column_width(column as u16, 2.0 * ems)?;
        }
    }
    book.save_to_buffer()
}

/// A sheet's name has few signs, and differs from the others by more than its case.
fn free_name(title: &str, taken: &[String]) -> String {
    let plain: String =
        title.replace(|mark: char| "[]:*?/\\'".contains(mark), " ").chars().take(MAX_NAME_CHARS).collect();
    let numbered = (2..).map(|number| format!("{plain} {number}"));
    let is_free = |name: &String| !taken.contains(&name.to_lowercase()) && !name.eq_ignore_ascii_case("history");
    [plain.clone()].into_iter().chain(numbered).find(is_free).unwrap_or_default()
}

/// Returns the row after it.
fn write_report(sheet: &mut Worksheet, report: &Report, top: u32) -> Result<u32, XlsxError> {
    let boxed = Format::new().set_border(FormatBorder::Thin);
    // Such a cell stays text even when it is edited, so that =1+1 never becomes a formula, nor 7-1 a date.
    let as_text = |format: Format| format.set_num_format("@").set_quote_prefix();
    let title = format!("{} {}", report.title, report.subtitle);
    sheet.write_string_with_format(top, 0, title.trim(), &as_text(Format::new().set_bold().set_font_size(14)))?;
    let mut row = top + 1;
    for (column, index) in report.columns.iter().zip(0..) {
        let format = as_text(boxed.clone().set_bold().set_align(FormatAlign::Center));
        sheet.write_string_with_format(row, index, &column.heading, &format)?;
    }
    for cells in &report.rows {
        row += 1;
        for ((cell, column), index) in cells.iter().zip(&report.columns).zip(0..) {
            let format =
                boxed.clone().set_align(if column.is_centred { FormatAlign::Center } else { FormatAlign::Left });
            let format = if cell.is_marked { format.set_background_color(MARK) } else { format };
            match cell.number {
                Some(number) => sheet.write_number_with_format(row, index, number, &format)?,
                None => sheet.write_string_with_format(row, index, &cell.text, &as_text(format))?,
            };
        }
    }
    for note in &report.notes {
        row += 1;
        sheet.write_string_with_format(row, 0, note, &as_text(Format::new()))?;
    }
    Ok(row + 1)
}
