//! From cells to entries.

use std::collections::HashMap;

use super::classes::{ClassKey, class_key, looks_like_a_class, with_year};
use super::columns::{Columns, game_headings};
use super::doubts::Doubt;
use super::games::{looks_like_a_game, split_games};
use super::sheet::Sheet;
use super::text::{folded, one_line, split_names, tidy, tidy_class};
use super::{EntriesError, EntryList, EntryRow, Skipped, Source};
use crate::meet::event::{Entry, MAX_ENTRIES, MAX_NAME_CHARS};

const DITTO_MARKS: [&str; 4] = ["同上", "〃", "\"", "ditto"];
/// How the lines under a list begin.
const FOOTERS: [&str; 9] = ["合计", "合計", "总计", "總計", "备注", "備註", "说明", "填表", "Total"];
/// In any cell of a row, folded.
const TOTALS: [&str; 8] = ["合计", "合計", "总计", "總計", "小计", "小計", "共计", "total"];
/// A cell may hold a whole team, or a remark under the list.
const MAX_CELL_BYTES: usize = 4096;
const QUOTED_CHARS: usize = 30;

/// `may_be_bare` allows a sheet of names alone, with no heading.
pub fn read(sheets: &[Sheet], may_be_bare: bool) -> Result<EntryList, EntriesError> {
    let sheets: Vec<&Sheet> = sheets.iter().filter(|sheet| sheet.filled_rows().next().is_some()).collect();
    let has_headings = |sheet: &Sheet| sheet.filled_rows().any(|(_, cells)| !Columns::of_headings(cells).is_empty());
    let any_has_headings = sheets.iter().any(|sheet| has_headings(sheet));
    let mut list = EntryList::default();
    let mut has_columns = false;
    for sheet in &sheets {
        let name = if sheets.len() > 1 { quoted(&sheet.name) } else { String::new() };
        let guessed = Some(Columns::guessed(sheet))
            .filter(|columns| !any_has_headings && columns.count() >= if may_be_bare { 1 } else { 2 });
        if guessed.is_none() && !has_headings(sheet) {
            let text = sheet.filled_rows().next().map(|(_, cells)| quoted(&cells.join(" "))).unwrap_or_default();
            list.skipped.push(Skipped { source: Source { sheet: name, row: 0 }, text });
            continue;
        }
        has_columns = true;
        let mut reader = SheetReader::new(sheet, guessed, &mut list);
        for (row, cells) in sheet.filled_rows() {
            reader.read_row(cells, &Source { sheet: name.clone(), row })?;
        }
    }
    if list.rows.is_empty() {
        return Err(if has_columns { EntriesError::NoEntries } else { EntriesError::NoHeading });
    }
    spell_classes_alike(&mut list.rows);
    Ok(list)
}

fn quoted(text: &str) -> String {
    one_line(text).chars().take(QUOTED_CHARS).collect()
}

struct SheetReader<'a> {
    list: &'a mut EntryList,
    /// The columns in which a blank cell stands for the one above it.
    sparse_columns: Vec<usize>,
    is_text: bool,
    /// Empty until the headings have been read.
    lists: Vec<Columns>,
    /// The number of cells in the row of headings.
    width: usize,
    /// Each column's last value.
    above: HashMap<usize, String>,
    /// The class and the game that the sheet's name or a line of its own gave, for lists with no such column.
    class: String,
    game: String,
}

impl<'a> SheetReader<'a> {
    fn new(sheet: &Sheet, guessed: Option<Columns>, list: &'a mut EntryList) -> Self {
        let mut reader = Self {
            list,
            sparse_columns: sheet.sparse_columns(),
            is_text: !sheet.is_of_a_workbook,
            lists: Vec::from_iter(guessed),
            width: usize::MAX,
            above: HashMap::new(),
            class: String::new(),
            game: String::new(),
        };
        reader.take_label(&sheet.name);
        reader
    }

    /// Takes a text such as 七(1)班 or 项目：象棋 for the rows below it. Returns whether it was one.
    fn take_label(&mut self, text: &str) -> bool {
        let value = text.rsplit([':', '：']).next().unwrap_or_default();
        if looks_like_a_class(&tidy_class(value)) {
            self.class = tidy_class(value);
        } else if looks_like_a_game(value) {
            self.game = tidy(value);
        } else {
            return false;
        }
        true
    }

    fn read_row(&mut self, cells: &[String], source: &Source) -> Result<(), EntriesError> {
        let headings = Columns::of_headings(cells);
        if !headings.is_empty() && headings[0].count() >= self.lists.first().map_or(0, Columns::count).min(2) {
            self.lists = headings;
            self.width = cells.len();
            self.above.clear();
            return Ok(());
        }
        let filled: Vec<&String> = cells.iter().filter(|cell| !cell.trim().is_empty()).collect();
        if self.lists.is_empty() {
            let labels = filled.iter().filter(|cell| self.take_label(cell)).count();
            // A title has one cell. A row with a class and a game may be a pupil who was sorted above the headings.
            if labels > 0 && labels < filled.len() && !filled.iter().any(|cell| cell.contains([':', '：'])) {
                self.skip(cells, source);
            }
            return Ok(());
        }
        let games = game_headings(cells);
        if self.above.is_empty() && games.len() > 1 && games.len() == filled.len() {
            self.lists[0].take_ticks(games);
            self.width = self.width.max(cells.len());
            return Ok(());
        }
        let lacks_a_column = self.lists[0].class.is_none() || self.lists[0].games.is_empty();
        if lacks_a_column && filled.len() == 1 && self.take_label(filled[0]) {
            return Ok(());
        }
        let count_before = self.list.rows.len();
        for columns in self.lists.clone() {
            self.read_entries(&columns, cells, source)?;
        }
        let is_only_a_number = filled.len() == 1 && tidy_class(filled[0]).parse::<f64>().is_ok();
        if self.list.rows.len() == count_before && !is_only_a_number {
            self.skip(cells, source);
        }
        Ok(())
    }

    fn skip(&mut self, cells: &[String], source: &Source) {
        self.list.skipped.push(Skipped { source: source.clone(), text: quoted(&cells.join(" ")) });
    }

    fn read_entries(&mut self, columns: &Columns, cells: &[String], source: &Source) -> Result<(), EntriesError> {
        let written = |column: usize| cells.get(column).map_or("", String::as_str);
        if columns.all().any(|column| written(column).len() > MAX_CELL_BYTES) {
            return Err(EntriesError::TooLong { row: source.row });
        }
        let name = columns.name.map_or("", written);
        let is_alone = columns.all().filter(|&column| !written(column).trim().is_empty()).count() == 1;
        let is_a_footer = FOOTERS.iter().any(|start| tidy(name).starts_with(start))
            || cells.iter().any(|cell| TOTALS.contains(&folded(cell).trim_end_matches(':')))
            || (is_alone && name.contains([':', '：']));
        let mut doubts = Vec::new();
        let mut value = |column: Option<usize>| column.map(|column| self.value(cells, column, &mut doubts));
        // These are read even on a row with no name, since a merged cell may begin there.
        let [class, year, age, game] =
            [columns.class, columns.year, columns.age, columns.games.first().copied()].map(&mut value);
        if tidy(name).is_empty() || is_a_footer || (is_alone && !name.contains(char::is_alphanumeric)) {
            return Ok(());
        }
        let class =
            with_year(tidy_class(class.as_ref().unwrap_or(&self.class)), &tidy_class(&year.unwrap_or_default()));
        let further_games = columns.games.iter().skip(1).map(|&column| written(column));
        let game_cells = [game.as_deref().unwrap_or(&self.game)].into_iter().chain(further_games);
        let mut games: Vec<String> = game_cells.flat_map(split_games).collect();
        let marked = columns.marked_games(cells);
        if !marked.is_empty() {
            games = marked;
        }
        games.extend(games.is_empty().then(String::new));
        let names = split_names(name);
        doubts.extend((names.len() > 1).then_some(Doubt::SharedCell));
        if self.is_text && cells.iter().skip(self.width).any(|cell| !cell.trim().is_empty()) {
            doubts.push(Doubt::ExtraCells);
        }
        for name in &names {
            for game in &games {
                let entry = Entry {
                    name: name.clone(),
                    class: class.clone(),
                    game: game.clone(),
                    age: tidy(age.as_deref().unwrap_or_default()),
                };
                self.add(EntryRow { source: source.clone(), entry, doubts: doubts.clone() })?;
            }
        }
        Ok(())
    }

    /// A cell's text, or the one above it if this is a ditto mark or may have been merged with it.
    fn value(&mut self, cells: &[String], column: usize, doubts: &mut Vec<Doubt>) -> String {
        // A short row of text has been cut off, but a workbook leaves out its blank cells.
        let Some(cell) = cells.get(column).map(String::as_str).or((!self.is_text).then_some("")) else {
            return String::new();
        };
        let is_blank = tidy(cell).is_empty();
        if !is_blank && !DITTO_MARKS.contains(&tidy(cell).as_str()) {
            self.above.insert(column, cell.into());
            return cell.into();
        }
        let above = self
            .above
            .get(&column)
            .filter(|_| !is_blank || self.sparse_columns.contains(&column))
            .cloned()
            .unwrap_or_default();
        if is_blank && !above.is_empty() && !doubts.contains(&Doubt::FilledDown) {
            doubts.push(Doubt::FilledDown);
        }
        above
    }

    fn add(&mut self, row: EntryRow) -> Result<(), EntriesError> {
        let Entry { name, class, game, age } = &row.entry;
        if [name, class, game, age].iter().any(|text| text.chars().count() > MAX_NAME_CHARS) {
            return Err(EntriesError::TooLong { row: row.source.row });
        }
        if self.list.rows.len() == MAX_ENTRIES {
            return Err(EntriesError::TooManyEntries);
        }
        self.list.rows.push(row);
        Ok(())
    }
}

/// One class under two spellings would be two in the class totals. The commoner spelling is kept.
fn spell_classes_alike(rows: &mut [EntryRow]) {
    let mut spellings: HashMap<ClassKey, Vec<(String, usize)>> = HashMap::new();
    for class in rows.iter().map(|row| &row.entry.class) {
        let Some(known) = class_key(class).map(|key| spellings.entry(key).or_default()) else { continue };
        match known.iter_mut().find(|(spelling, _)| spelling == class) {
            Some((_, count)) => *count += 1,
            None => known.push((class.clone(), 1)),
        }
    }
    for row in rows {
        let usual =
            class_key(&row.entry.class).and_then(|key| spellings[&key].iter().rev().max_by_key(|(_, count)| count));
        if let Some((usual, _)) = usual.filter(|(usual, _)| *usual != row.entry.class) {
            row.doubts.push(Doubt::ClassRespelt(std::mem::replace(&mut row.entry.class, usual.clone())));
        }
    }
}
