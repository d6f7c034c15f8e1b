//! A list of games to sort, search and choose from, and why any of them could not be read.

use std::cmp::Ordering;
use std::sync::Arc;

use egui::{Align2, Button, ComboBox, Context, Label, Rect, RichText, ScrollArea, TextEdit, Ui, Vec2, vec2};
use shiziqi_play::Task;
use shiziqi_rules::{NodeId, Score};

use super::list::{Choice, GameList, Row, folded};
use crate::screens::board::board_game::BoardGame;
use crate::screens::board::opened::{OpenedTree, Origin};
use crate::screens::board::scores;
use crate::services::{Services, Translator, names};
use crate::widgets::palette::{BLUE_DEEP, GOLD_LIGHT, INK, PAPER_EDGE, RED};
use crate::widgets::{Paragraph, dialog, page, paint_fitted, paint_sort_arrow};

const ROW_HEIGHT: f32 = 27.0;
/// The least room that the columns need.
const MIN_SIZE: Vec2 = vec2(730.0, 170.0);
/// The part of the height that goes to the games that could not be read.
const FAULTS_HEIGHT: f32 = 96.0;
/// The most faults that are spelt out. Their lines wrap, so all are laid out in each frame.
const MAX_FAULTS: usize = 200;
const RESULTS: [Option<Score>; 4] = [Some(Score::FirstMoverWon), Some(Score::Drawn), Some(Score::FirstMoverLost), None];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Column {
    Number,
    /// With the place of the player's colour.
    Player(usize),
    Result,
    Event,
    Date,
    Length,
}

/// Each column, and where it ends as a part of the width.
const COLUMNS: [(Column, f32); 7] = [
    (Column::Number, 0.075),
    (Column::Player(0), 0.25),
    (Column::Player(1), 0.425),
    (Column::Result, 0.525),
    (Column::Event, 0.775),
    (Column::Date, 0.905),
    (Column::Length, 1.0),
];

/// For each row, the node at which its game reaches a position, if it does.
type Reached = Vec<Option<NodeId>>;

enum PositionFilter {
    Off,
    Searching(Task<Reached>),
    On(Reached),
}

pub struct ListPage<G: BoardGame> {
    list: Arc<GameList<G>>,
    /// The key of the title, if it is not the count of the games.
    title: Option<&'static str>,
    query: String,
    /// The only result to list, which may be that there is none.
    result: Option<Option<Score>>,
    position: PositionFilter,
    /// The column that is sorted by, and whether in reverse.
    order: (Column, bool),
    /// The rows that pass, in order.
    found: Vec<usize>,
    last_chosen: Option<usize>,
}

impl<G: BoardGame> ListPage<G> {
    pub fn new(mut list: GameList<G>, title: Option<&'static str>, translator: &Translator) -> Self {
        list.name_players(translator);
        let found = (0..list.rows.len()).collect();
        let order = (Column::Number, false);
        Self {
            list: Arc::new(list),
            title,
            query: String::new(),
            result: None,
            position: PositionFilter::Off,
            order,
            found,
            last_chosen: None,
        }
    }

    pub fn with_newest_first(mut self) -> Self {
        self.order = (Column::Date, true);
        self.search();
        self
    }

    /// The board may have changed since the list was last searched for a position.
    pub fn reopen(&mut self, shown: Option<&G>, services: &Services) {
        if !matches!(self.position, PositionFilter::Off) && self.last_chosen.is_none() {
            self.filter_by(shown, services);
        }
    }

    /// `shown` is the position on the board. Returns whether the page stays open, and the game that was chosen.
    pub fn show(&mut self, ctx: &Context, shown: Option<&G>, services: &Services) -> (bool, Option<Choice<G>>) {
        let translator = &services.translator;
        if let PositionFilter::Searching(task) = &mut self.position
            && let Some(reached) = task.take()
        {
            self.position = PositionFilter::On(reached);
            self.search();
        }
        let (title, close) = match self.list.rows.len() {
            0 => (translator.text("not-opened"), "got-it"),
            count => (translator.format(self.title.unwrap_or("games-in-file"), [("count", count.into())]), "cancel"),
        };
        let min_size = if self.list.rows.is_empty() { Vec2::ZERO } else { MIN_SIZE + vec2(0.0, self.faults_height()) };
        let mut chosen = None;
        let is_open = page::show_table(ctx, &title, &translator.text(close), min_size, |ui| {
            ui.spacing_mut().interact_size.y = ROW_HEIGHT;
            ui.spacing_mut().item_spacing.y = 3.0;
            if !self.list.rows.is_empty() {
                self.show_filters(ui, shown, services);
                self.show_headings(ui, translator);
                chosen = self.show_rows(ui, translator);
            }
            if !self.list.faults.is_empty() {
                chosen = self.show_faults(ui, translator).or(chosen.take());
            }
        });
        (is_open && chosen.is_none(), chosen)
    }

    fn show_filters(&mut self, ui: &mut Ui, shown: Option<&G>, services: &Services) {
        let translator = &services.translator;
        let result = self.result;
        let mut is_changed = false;
        ui.horizontal(|ui| {
            let hint = translator.text("list-search");
            let field = TextEdit::singleline(&mut self.query).char_limit(200).hint_text(dialog::hint(hint.clone()));
            let field = ui.add(field.desired_width(250.0).margin(vec2(8.0, 4.0))).accessible_name(hint);
            dialog::focus_first(ui, &field);
            is_changed = field.changed();

            let name = |result: Option<Option<Score>>| {
                result.map_or_else(|| translator.text("list-any-result"), |score| scores::text::<G>(score, translator))
            };
            let choices = ComboBox::from_id_salt("result").selected_text(name(result)).show_ui(ui, |ui| {
                for result in [None].into_iter().chain(RESULTS.map(Some)) {
                    ui.selectable_value(&mut self.result, result, name(result));
                }
            });
            choices.response.accessible_name(translator.text("list-result-filter"));

            let mut is_on = !matches!(self.position, PositionFilter::Off);
            let checkbox = ui.add_enabled(
                is_on || shown.is_some(),
                egui::Checkbox::new(&mut is_on, translator.text("list-position")),
            );
            if checkbox.on_hover_ui(Paragraph::tooltip(translator.text("list-position-note"))).changed() {
                self.filter_by(shown.filter(|_| is_on), services);
            }
            let tally = [("found", self.found.len().into()), ("count", self.list.rows.len().into())];
            let is_searching = matches!(self.position, PositionFilter::Searching(_));
            let tally = if is_searching {
                translator.text("list-searching")
            } else {
                translator.format("history-tally", tally)
            };
            ui.add(Label::new(RichText::new(tally).weak()).truncate());
        });
        if is_changed || self.result != result {
            self.search();
        }
    }

    fn filter_by(&mut self, position: Option<&G>, services: &Services) {
        let list = self.list.clone();
        self.position = position.cloned().map_or(PositionFilter::Off, |wanted| {
            PositionFilter::Searching(Task::start(&services.wake, move |stop| {
                let reached = |row: &Row<G>| match &row.choice {
                    _ if stop.is_raised() => None,
                    Choice::Game(record) => record.tree(|_| String::new()).find_position(&wanted),
                    Choice::Tree(opened) => opened.tree.find_position(&wanted),
                    Choice::OtherGame(..) => None,
                };
                list.rows.iter().map(reached).collect()
            }))
        });
        self.search();
    }

    /// Every word of the query must be among a game's tags, or be its result as records write it.
    fn search(&mut self) {
        let query = folded(&self.query);
        let rows = &self.list.rows;
        let is_match = |&index: &usize| {
            let row = &rows[index];
            let has_word = |word: &str| {
                row.searchable.contains(word)
                    || row.score.is_some_and(|score| word.contains('-') && score.to_string() == word)
            };
            let reaches_position = match &self.position {
                PositionFilter::Off => true,
                PositionFilter::Searching(_) => false,
                PositionFilter::On(reached) => reached[index].is_some(),
            };
            reaches_position
                && self.result.is_none_or(|score| score == row.score)
                && query.split_whitespace().all(has_word)
        };
        let mut found: Vec<usize> = (0..rows.len()).filter(is_match).collect();
        let (column, is_reversed) = self.order;
        found.sort_by(|&a, &b| {
            if is_reversed { compare(&rows[b], &rows[a], column) } else { compare(&rows[a], &rows[b], column) }
        });
        self.found = found;
    }

    fn show_headings(&mut self, ui: &mut Ui, translator: &Translator) {
        let (_, rect) =
            ui.allocate_space(vec2(ui.available_width() - ui.spacing().scroll.allocated_width(), ROW_HEIGHT));
        for (column, place) in places(rect) {
            let heading = match column {
                Column::Number => "#".into(),
                Column::Player(place) => translator.colour(G::COLOURS[place]),
                Column::Result => translator.text("tag-result"),
                Column::Event => translator.text("tag-event"),
                Column::Date => translator.text("tag-date"),
                Column::Length => translator.text(if G::COUNTS_ROUNDS { "list-rounds" } else { "list-moves" }),
            };
            let name = translator.format("list-sort", [("column", heading.as_str().into())]);
            let button = ui
                .place(place, Button::new(()).frame_when_inactive(false).min_size(place.size()))
                .accessible_name(&name);
            paint_cell(ui, place.with_max_x(place.right() - 8.0), &heading, BLUE_DEEP);
            if let (sorted, is_reversed) = self.order
                && sorted == column
            {
                paint_sort_arrow(ui, place, is_reversed);
            }
            if button.on_hover_text(name).clicked() {
                self.order = (column, self.order == (column, false));
                self.search();
            }
        }
    }

    fn faults_height(&self) -> f32 {
        if self.list.faults.is_empty() { 0.0 } else { FAULTS_HEIGHT + ROW_HEIGHT + 9.0 }
    }

    fn show_rows(&mut self, ui: &mut Ui, translator: &Translator) -> Option<Choice<G>> {
        let height =
            ui.available_height() - self.faults_height() - if self.list.other_files > 0 { ROW_HEIGHT } else { 0.0 };
        let mut chosen = None;
        let area =
            ScrollArea::vertical().id_salt("games").max_height(height).min_scrolled_height(height).auto_shrink(false);
        area.show_rows(ui, ROW_HEIGHT, self.found.len(), |ui, range| {
            ui.spacing_mut().interact_size.y = ROW_HEIGHT;
            ui.spacing_mut().button_padding.y = 0.0;
            for &index in &self.found[range] {
                let row = &self.list.rows[index];
                let mut button =
                    Button::new(()).min_size(vec2(ui.available_width(), ROW_HEIGHT)).stroke((1.0, PAPER_EDGE));
                if self.last_chosen == Some(index) {
                    button = button.fill(GOLD_LIGHT);
                }
                let response = ui.add(button).accessible_name(caption(row, translator));
                for (column, place) in places(response.rect) {
                    paint_cell(ui, place, &cell(row, column, translator), INK);
                }
                chosen = response.clicked().then_some(index).or(chosen);
            }
        });
        if self.list.other_files > 0 {
            ui.label(
                RichText::new(translator.format("list-other-files", [("count", self.list.other_files.into())]))
                    .size(13.0)
                    .weak(),
            );
        }
        self.last_chosen = Some(chosen?);
        Some(self.choice_at(chosen?, translator))
    }

    /// A game that was found by a position opens there.
    fn choice_at(&self, index: usize, translator: &Translator) -> Choice<G> {
        let choice = self.list.rows[index].choice.clone();
        let PositionFilter::On(reached) = &self.position else { return choice };
        let opened = match choice {
            Choice::Game(record) => {
                OpenedTree::of_tree(record.tree(|player| names::name(player, translator)), Origin::Listed)
            }
            Choice::Tree(opened) => opened,
            Choice::OtherGame(..) => return choice,
        };
        Choice::Tree(OpenedTree { shown: reached[index].unwrap_or(NodeId::ROOT), ..opened })
    }

    fn show_faults(&self, ui: &mut Ui, translator: &Translator) -> Option<Choice<G>> {
        let faults = &self.list.faults;
        ui.add_space(6.0);
        let key = if faults.iter().any(|fault| fault.file.is_some()) { "files-not-read" } else { "games-not-read" };
        ui.colored_label(RED, translator.format(key, [("count", faults.len().into())]));
        let height = if self.list.rows.is_empty() { ui.available_height() } else { FAULTS_HEIGHT };
        let mut chosen = None;
        ScrollArea::vertical().id_salt("faults").max_height(height).min_scrolled_height(height).show(ui, |ui| {
            ui.set_width(ui.available_width());
            for fault in faults.iter().take(MAX_FAULTS) {
                let cause = ("cause", fault.cause.text(translator).into());
                let text = match fault.file.as_ref().and_then(|file| file.file_name()) {
                    Some(name) => translator
                        .format("file-not-read", [("file", names::one_line(&name.to_string_lossy()).into()), cause]),
                    None => translator.format("game-not-read", [("number", fault.number.into()), cause]),
                };
                ui.add(Paragraph::new(text).size(14.0));
                if let Some(part) = fault.cause.readable_part()
                    && ui.button(translator.text("open-part")).clicked()
                {
                    chosen = Some(Choice::Tree(part.clone()));
                }
            }
            if faults.len() > MAX_FAULTS {
                ui.weak(translator.format("and-more", [("count", (faults.len() - MAX_FAULTS).into())]));
            }
        });
        chosen
    }
}

fn places(row: Rect) -> impl Iterator<Item = (Column, Rect)> {
    let mut left = row.left();
    COLUMNS.into_iter().map(move |(column, end)| {
        let right = row.left() + end * row.width();
        (column, Rect::from_x_y_ranges(std::mem::replace(&mut left, right)..=right, row.y_range()))
    })
}

fn paint_cell(ui: &Ui, place: Rect, text: &str, colour: egui::Color32) {
    paint_fitted(ui, place.with_min_x(place.left() + 7.0), Align2::LEFT_CENTER, text, 14.0, colour);
}

fn compare<G: BoardGame>(a: &Row<G>, b: &Row<G>, column: Column) -> Ordering {
    let result_place = |row: &Row<G>| RESULTS.iter().position(|&score| score == row.score);
    // Files write a date with dots, dashes or characters between its numbers.
    let date = |row: &'_ Row<G>| {
        let mut numbers =
            row.date.split(|mark: char| !mark.is_ascii_digit()).filter_map(|digits| digits.parse::<u32>().ok());
        std::array::from_fn::<_, 5, _>(|_| numbers.next())
    };
    match column {
        Column::Number => a.number.cmp(&b.number),
        Column::Player(place) => a.players[place].cmp(&b.players[place]),
        Column::Result => result_place(a).cmp(&result_place(b)),
        Column::Event => a.event.cmp(&b.event),
        Column::Date => date(a).cmp(&date(b)),
        Column::Length => a.length.cmp(&b.length),
    }
}

fn cell<G: BoardGame>(row: &Row<G>, column: Column, translator: &Translator) -> String {
    match column {
        Column::Number => row.number.to_string(),
        Column::Player(place) => row.players[place].clone(),
        Column::Result => {
            let winner = || row.score.map(|score| scores::text::<G>(Some(score), translator));
            row.result.clone().or_else(winner).unwrap_or_default()
        }
        Column::Event => row.event.clone(),
        Column::Date => row.date.clone(),
        Column::Length if matches!(row.choice, Choice::OtherGame(..)) => String::new(),
        Column::Length => format!("{}{}", row.length, if row.has_variations { "+" } else { "" }),
    }
}

/// A row in one line, for screen readers.
fn caption<G: BoardGame>(row: &Row<G>, translator: &Translator) -> String {
    let [first, second] = row.players.clone().map(|name| if name.is_empty() { translator.text("guest") } else { name });
    let parts = [
        translator.format("history-players", [("first", first.into()), ("second", second.into())]),
        row.result.clone().or(row.score.map(|score| score.to_string())).unwrap_or_default(),
        if matches!(row.choice, Choice::OtherGame(..)) {
            String::new()
        } else {
            G::length_text(row.length, translator)
        },
        row.event.clone(),
        row.date.clone(),
    ];
    format!("{}. {}", row.number, parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · "))
}
