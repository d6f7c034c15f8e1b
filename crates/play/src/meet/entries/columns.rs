//! Which column holds what: by the row of headings, or else by the cells.

use super::classes::looks_like_a_class;
use super::games::{looks_like_a_game, split_games};
use super::sheet::Sheet;
use super::text::{folded, tidy, tidy_class};

/// The rows from the top whose cells say what a column without a heading holds.
const SAMPLE_ROWS: usize = 50;
/// What says no under a game's heading, folded.
const NO_MARKS: [&str; 10] = ["", "x", "✗", "0", "-", "/", "否", "无", "no", "false"];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Name,
    Class,
    Game,
    Year,
    Age,
}

/// Folded. Only these will do, since 教师姓名 and 家长姓名 are other people's.
const HEADINGS: [(Kind, &str); 5] = [
    (
        Kind::Name,
        "姓名 名字 学生 學生 学生姓名 學生姓名 选手 選手 选手姓名 選手姓名 运动员 运动员姓名 参赛选手 参赛学生 参赛者 name pupil student player fullname pupilname studentname",
    ),
    (Kind::Class, "班级 班級 班别 班別 班 所在班级 所在班級 年级班级 年級班級 class form"),
    (Kind::Game, "项目 項目 参赛项目 參賽項目 比赛项目 比賽項目 报名项目 報名項目 棋种 棋類 棋类 game games event"),
    (Kind::Year, "年级 年級 year grade"),
    (Kind::Age, "组别 組別 年龄组 年齡組 参赛组别 參賽組別 group agegroup section"),
];

/// The columns of one list. A sheet may have several lists side by side.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Columns {
    pub name: Option<usize>,
    pub class: Option<usize>,
    pub year: Option<usize>,
    pub age: Option<usize>,
    pub games: Vec<usize>,
    /// Columns that are headed by a game, in which a pupil who enters it has a mark.
    pub ticks: Vec<(usize, String)>,
    /// The game that heads the column of names.
    pub own_game: Option<String>,
}

fn kind_of(heading: &str) -> Option<Kind> {
    let folded = folded(heading);
    let is_an_ornament = |mark: char| mark.is_ascii_digit() || "*:一二三四".contains(mark);
    // A heading may be given in both languages.
    let (english, chinese): (String, String) = folded.trim_matches(is_an_ornament).chars().partition(char::is_ascii);
    let heading = if chinese.is_empty() { english } else { chinese };
    HEADINGS.iter().find(|(_, headings)| headings.split(' ').any(|known| known == heading)).map(|&(kind, _)| kind)
}

/// The cells of a row that name a game, with their columns.
pub fn game_headings(cells: &[String]) -> Vec<(usize, String)> {
    cells.iter().map(|cell| tidy(cell)).enumerate().filter(|(_, cell)| looks_like_a_game(cell)).collect()
}

impl Columns {
    /// The lists that a row of headings begins. There are none if it is another row.
    pub fn of_headings(cells: &[String]) -> Vec<Self> {
        let mut lists = vec![Self::default()];
        let mut headings = 0;
        for (column, kind) in cells.iter().enumerate().filter_map(|(column, cell)| Some((column, kind_of(cell)?))) {
            headings += 1;
            if !lists.last_mut().is_some_and(|list| list.take(kind, column)) {
                let mut next = Self::default();
                next.take(kind, column);
                lists.push(next);
            }
        }
        // A pupil may be called Player 1.
        let games = game_headings(cells);
        if headings == 1 && (games.len() == 1 || cells.iter().any(|cell| looks_like_a_class(&tidy_class(cell)))) {
            return Vec::new();
        }
        match lists.iter().position(|list| list.name.is_some()) {
            Some(first) if games.len() > 1 => lists[first].take_ticks(games),
            None if lists[0].class.is_some() => {
                let list = |(column, game)| Self { name: Some(column), own_game: Some(game), ..lists[0].clone() };
                return games.into_iter().map(list).collect();
            }
            _ => {}
        }
        let all = lists.clone();
        lists.retain(|list| list.name.is_some());
        for list in &mut lists {
            for other in &all {
                list.class = list.class.or(other.class);
                list.year = list.year.or(other.year);
                list.age = list.age.or(other.age);
                if list.games.is_empty() && list.ticks.is_empty() {
                    list.games = other.games.clone();
                }
            }
        }
        lists
    }

    /// For a sheet with no headings. The names are the first column of words that is nothing else.
    pub fn guessed(sheet: &Sheet) -> Self {
        let rows: Vec<&[String]> = sheet.filled_rows().take(SAMPLE_ROWS).map(|(_, cells)| cells).collect();
        let mut columns = Self::default();
        for column in 0..rows.iter().map(|cells| cells.len()).max().unwrap_or(0) {
            let cells: Vec<String> = rows.iter().filter_map(|cells| cells.get(column)).map(|cell| tidy(cell)).collect();
            let filled = cells.iter().filter(|cell| !cell.is_empty()).count();
            let mostly = |is_such: fn(&str) -> bool| 2 * cells.iter().filter(|cell| is_such(cell)).count() > filled;
            if mostly(|cell| looks_like_a_class(&tidy_class(cell))) {
                columns.take(Kind::Class, column);
            } else if mostly(|cell| split_games(cell).iter().any(|game| looks_like_a_game(game))) {
                columns.take(Kind::Game, column);
            } else if mostly(|cell| cell.contains(char::is_alphabetic)) && 2 * filled > rows.len() {
                columns.take(Kind::Name, column);
            }
        }
        columns
    }

    /// How many columns of a sheet make sense. Headings count for more than guesses.
    pub fn understood_in(sheet: &Sheet) -> usize {
        let by_headings =
            sheet.filled_rows().map(|(_, cells)| Self::of_headings(cells)).find(|lists| !lists.is_empty());
        by_headings.map_or_else(|| Self::guessed(sheet).count(), |lists| 2 * lists[0].count() - 1)
    }

    pub fn count(&self) -> usize {
        self.name.map_or(0, |_| self.all().count())
    }

    pub fn all(&self) -> impl Iterator<Item = usize> {
        let ticks = self.ticks.iter().map(|tick| tick.0);
        [self.name, self.class, self.year, self.age]
            .into_iter()
            .flatten()
            .chain(self.games.iter().copied())
            .chain(ticks)
    }

    /// A heading such as 项目 may stand over the first of them.
    pub fn take_ticks(&mut self, ticks: Vec<(usize, String)>) {
        self.games.retain(|&column| ticks.iter().all(|tick| tick.0 != column));
        self.ticks = ticks;
    }

    /// The games that a row has by its marks, or by its column of names.
    pub fn marked_games(&self, cells: &[String]) -> Vec<String> {
        let is_marked =
            |column: usize| cells.get(column).is_some_and(|cell| !NO_MARKS.contains(&folded(cell).as_str()));
        let ticked = self.ticks.iter().filter(|tick| is_marked(tick.0)).map(|tick| tick.1.clone());
        self.own_game.clone().into_iter().chain(ticked).collect()
    }

    /// Returns whether the list had room for such a column.
    fn take(&mut self, kind: Kind, column: usize) -> bool {
        let place = match kind {
            Kind::Name => &mut self.name,
            Kind::Class => &mut self.class,
            Kind::Year => &mut self.year,
            Kind::Age => &mut self.age,
            Kind::Game => {
                self.games.push(column);
                return true;
            }
        };
        *place.get_or_insert(column) == column
    }
}
