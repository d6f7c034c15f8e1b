//! CSV files and pasted cells.

use super::EntriesError;
use super::columns::Columns;
use super::sheet::Sheet;

/// The likeliest first. The Chinese comma, and spaces, part the cells of lists that were typed in a message.
const DELIMITERS: [char; 5] = ['\t', ',', ';', '，', ' '];
/// Stands in for a delimiter that the CSV reader cannot take, since it is no single byte.
const UNIT_SEPARATOR: u8 = 0x1f;

/// `text` has `\n` at its line ends.
pub fn read(text: &str) -> Result<Sheet, EntriesError> {
    let mut best: Option<(usize, Sheet)> = None;
    let mut failure = None;
    for delimiter in DELIMITERS.into_iter().filter(|&delimiter| delimiter == '\t' || text.contains(delimiter)) {
        match split(text, delimiter) {
            Ok(sheet) => {
                let understood = Columns::understood_in(&sheet);
                if best.as_ref().is_none_or(|(most, _)| understood > *most) {
                    best = Some((understood, sheet));
                }
            }
            Err(cause) => failure = failure.or(Some(cause)),
        }
    }
    match (best, failure) {
        (Some((understood, sheet)), failure) if understood > 1 || failure.is_none() => Ok(sheet),
        (_, failure) => Err(failure.unwrap_or(EntriesError::NoHeading)),
    }
}

fn split(text: &str, delimiter: char) -> Result<Sheet, EntriesError> {
    let separator = char::from(UNIT_SEPARATOR).to_string();
    let respaced = |line: &str| line.split_whitespace().collect::<Vec<_>>().join(&separator) + "\n";
    let (text, byte) = match delimiter {
        ' ' => (text.lines().map(respaced).collect(), UNIT_SEPARATOR),
        '，' => (text.replace([',', '，'], &separator), UNIT_SEPARATOR),
        _ => (text.to_owned(), delimiter as u8),
    };
    let mut reader =
        csv::ReaderBuilder::new().delimiter(byte).has_headers(false).flexible(true).from_reader(text.as_bytes());
    let mut sheet = Sheet::default();
    let mut record = csv::StringRecord::new();
    let mut row = 0;
    let mut start = 0;
    while reader.read_record(&mut record).map_err(|_| crate::FileError::NotText)? {
        let end = reader.position().byte() as usize;
        let written = text.get(start..end).unwrap_or_default();
        // The reader passes over blank lines, which a spreadsheet counts as rows.
        row += written.bytes().take_while(|&byte| byte == b'\n').count();
        if has_swallowed_rows(written, &record, char::from(byte)) {
            return Err(EntriesError::OpenQuote { row: row + 1 });
        }
        for (column, cell) in record.iter().enumerate() {
            sheet.set(row, column, cell.into())?;
        }
        row += 1;
        start = end;
    }
    Ok(sheet)
}

/// A quotation mark that is not closed takes the rows after it into its cell, up to the next such mark.
fn has_swallowed_rows(written: &str, record: &csv::StringRecord, delimiter: char) -> bool {
    let holds_rows = |cell: &str| cell.lines().filter(|line| line.matches(delimiter).count() >= 2).count() > 1;
    let is_unclosed = written.matches('"').count() % 2 == 1 && record.iter().any(|cell| cell.contains('\n'));
    is_unclosed || record.iter().any(holds_rows)
}
