//! The list of past games, newest first, with a search.

use std::collections::HashMap;

use egui::{Align2, Button, Context, ScrollArea, TextEdit, Ui, vec2};
use shiziqi_play::{Player, SavedGame, Verdict};
use shiziqi_rules::plain_text;

use crate::screens::{GameSummary, Headline, Summarise};
use crate::services::names::name;
use crate::services::{Services, Translator};
use crate::widgets::palette::{INK, PAPER_EDGE};
use crate::widgets::{SideColour, dialog, paint_fitted};

const ROW_HEIGHT: f32 = 30.0;
const LIST_HEIGHT: f32 = 350.0;
/// Where each column ends, as a part of the width.
const COLUMN_ENDS: [f32; 4] = [0.185, 0.515, 0.765, 1.0];

pub struct PastGamesPage {
    summarise: Summarise,
    /// Games that other copies of the app have not finished. They come first.
    unfinished: Vec<SavedGame>,
    query: String,
    /// The reading of the history that `searchable` was made from.
    reading: Option<u32>,
    /// Each row's words, as a search compares them.
    searchable: Vec<String>,
    found: Vec<usize>,
}

impl PastGamesPage {
    pub fn open(unfinished: Vec<SavedGame>, summarise: Summarise, services: &mut Services) -> Self {
        services.profiles.read_history();
        Self { summarise, unfinished, query: String::new(), reading: None, searchable: Vec::new(), found: Vec::new() }
    }

    /// Returns whether it stays open, and the game that was chosen.
    pub fn show(&mut self, ctx: &Context, services: &Services) -> (bool, Option<SavedGame>) {
        let translator = &services.translator;
        let mut chosen = None;
        if self.reading.replace(services.profiles.readings) != Some(services.profiles.readings) {
            self.index(services);
        }
        let open = dialog::page(ctx, &translator.text("history-title"), 740.0, &translator.text("close"), |ui| {
            ui.horizontal(|ui| {
                let field =
                    TextEdit::singleline(&mut self.query).char_limit(200).hint_text(translator.text("history-search"));
                let field = ui
                    .add(field.desired_width(420.0).margin(vec2(8.0, 4.0)))
                    .accessible_name(translator.text("history-search"));
                dialog::focus_first(ui, &field);
                if field.changed() {
                    self.search(services);
                }
                let tally = [("found", self.found.len().into()), ("count", self.searchable.len().into())];
                ui.weak(if services.profiles.reading.is_some() {
                    translator.text("history-reading")
                } else {
                    translator.format("history-tally", tally)
                });
            });
            ui.spacing_mut().item_spacing.y = 3.0;
            let list =
                ScrollArea::vertical().max_height(LIST_HEIGHT).min_scrolled_height(LIST_HEIGHT).auto_shrink(false);
            list.show_rows(ui, ROW_HEIGHT, self.found.len(), |ui, rows| {
                for saved in self.found[rows].iter().filter_map(|&row| self.saved(row, services)) {
                    if row(ui, cells(saved, &(self.summarise)(saved, translator), translator)) {
                        chosen = Some(saved.clone());
                    }
                }
            });
        });
        (open && chosen.is_none(), chosen)
    }

    fn saved<'a>(&'a self, row: usize, services: &'a Services) -> Option<&'a SavedGame> {
        self.unfinished.iter().chain(services.profiles.games.iter().rev()).nth(row)
    }

    fn index(&mut self, services: &Services) {
        // The same few pairings and results come up again and again, and wording them is the slow part.
        let mut worded: HashMap<_, String> = HashMap::new();
        let games = self.unfinished.iter().chain(services.profiles.games.iter().rev());
        let searchable = games.map(|saved| {
            // Between two of a kind the winner is named by colour, which a swap may have changed.
            // With more than two players, no game's words are another's.
            let own = (saved.player(2) != &Player::Guest || saved.player(3) != &Player::Guest).then(|| saved.id());
            let key = (saved.player(0), saved.player(1), saved.result(), saved.moves().contains("swap"), own);
            let cells = || cells(saved, &(self.summarise)(saved, &services.translator), &services.translator);
            let translator = worded.entry(key).or_insert_with(|| folded(&cells()[1..3].join(" ")));
            format!("{} {translator}", saved.began())
        });
        self.searchable = searchable.collect();
        self.search(services);
    }

    /// Every word of the query must be in a game's date, names, result or moves.
    fn search(&mut self, services: &Services) {
        let query = folded(&self.query);
        let is_match = |&row: &usize| {
            let moves = self.saved(row, services).map_or("", SavedGame::moves);
            query.split_whitespace().all(|word| self.searchable[row].contains(word) || has_move(moves, word))
        };
        self.found = (0..self.searchable.len()).filter(is_match).collect();
    }
}

/// A word such as `c2-c3` may be part of a move, and one such as `h8` must be a whole one.
fn has_move(moves: &str, word: &str) -> bool {
    match word.as_bytes() {
        _ if word.contains('-') => moves.contains(word),
        [b'a'..=b'z', b'0'..=b'9', ..] => moves.split(' ').any(|played| played == word),
        _ => false,
    }
}

fn folded(text: &str) -> String {
    plain_text(text).to_lowercase()
}

fn cells(saved: &SavedGame, summary: &GameSummary, translator: &Translator) -> [String; 4] {
    let [players, result] = match &summary.headline {
        Headline::Colours(colours) => headline(saved, *colours, translator),
        Headline::Text(headline) => headline.clone(),
    };
    [saved.began().replace(char::is_control, " "), players, result, summary.details.clone()]
}

fn headline(saved: &SavedGame, colours: [SideColour; 2], translator: &Translator) -> [String; 2] {
    let player = |seat| match saved.player(seat) {
        person if person.is_person() => name(person, translator),
        level => translator.format("history-computer", [("level", name(level, translator).into())]),
    };
    let result = match saved.result() {
        Verdict::WonBy(seat) if saved.player(0) == saved.player(1) => {
            translator.format("history-won", [("name", translator.colour(colours[seat % 2]).into())])
        }
        Verdict::WonBy(seat) => translator.format("history-won", [("name", player(seat).into())]),
        Verdict::Drawn => translator.text("graph-draw"),
        _ => translator.text("history-unfinished"),
    };
    [translator.format("history-players", [("first", player(0).into()), ("second", player(1).into())]), result]
}

/// Returns whether it was clicked.
fn row(ui: &mut Ui, cells: [String; 4]) -> bool {
    let cells = cells.map(|cell| cell.chars().take(80).collect::<String>());
    let button = Button::new(()).min_size(vec2(ui.available_width(), ROW_HEIGHT)).stroke((1.0, PAPER_EDGE));
    let response = ui.add(button).accessible_name(cells.join(", "));
    let mut place = response.rect.shrink2(vec2(8.0, 0.0));
    for (cell, end) in cells.into_iter().zip(COLUMN_ENDS) {
        place.max.x = response.rect.left() + end * response.rect.width() - 6.0;
        paint_fitted(ui, place, Align2::LEFT_CENTER, &cell, 14.5, INK);
        place.min.x = place.max.x + 6.0;
    }
    response.clicked()
}
