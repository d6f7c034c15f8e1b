//! The list of past games, newest first, with a search.

use std::collections::HashMap;

use egui::{Align2, Context, Rect, ScrollArea, Ui, Vec2, vec2};
use shiziqi_play::{Player, SavedGame, Verdict};
use shiziqi_rules::plain_text;

use crate::screens::{GameEntry, GameSummary, Headline, Picture, Summarise};
use crate::services::names::name;
use crate::services::{Services, Translator};
use crate::widgets::palette::{BLUE_DEEP, EARTH, INK};
use crate::widgets::{Paragraph, SideColour, dialog, page, paint_fitted, scroll, tile};

const TILE_HEIGHT: f32 = 98.0;
const MIN_TILE_WIDTH: f32 = 365.0;
/// Pictures are kept for so many games, and then made afresh.
const MAX_PICTURES: usize = 200;

pub struct PastGamesPage {
    game: &'static GameEntry,
    /// By row. Making one replays its game.
    pictures: HashMap<usize, Option<Picture>>,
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
    pub fn open(
        game: &'static GameEntry,
        unfinished: Vec<SavedGame>,
        summarise: Summarise,
        services: &mut Services,
    ) -> Self {
        services.profiles.read_history();
        Self {
            game,
            pictures: HashMap::new(),
            summarise,
            unfinished,
            query: String::new(),
            reading: None,
            searchable: Vec::new(),
            found: Vec::new(),
        }
    }

    /// Returns whether it stays open, and the game that was chosen.
    pub fn show(&mut self, ctx: &Context, services: &Services) -> (bool, Option<SavedGame>) {
        let translator = &services.translator;
        let mut chosen = None;
        if self.reading.replace(services.profiles.readings) != Some(services.profiles.readings) {
            self.index(services);
        }
        let mut is_done = false;
        let open = page::show_fixed(ctx, &translator.text("history-title"), &translator.text("close"), |ui| {
            ui.add_space(page::margin(ui));
            if self.searchable.is_empty() && !services.profiles.is_reading() {
                is_done = page::card(ui, |ui| {
                    page::empty(ui, translator.text("history-empty"));
                    page::button(ui, &translator.text("history-play"), true)
                });
                return;
            }
            ui.horizontal(|ui| self.show_search(ui, services));
            if self.found.is_empty() && !services.profiles.is_reading() {
                page::card(ui, |ui| page::empty(ui, translator.text("history-none-found")));
            }
            chosen = self.show_tiles(ui, services);
        });
        (open && !is_done && chosen.is_none(), chosen)
    }

    fn show_search(&mut self, ui: &mut Ui, services: &Services) {
        let translator = &services.translator;
        let hint = if ui.available_width() > 600.0 { "history-search" } else { "history-search-short" };
        let texts = ["history-search", hint].map(|key| translator.text(key));
        let field = page::field(ui, &mut self.query, texts, 200, ui.available_width() * 0.55);
        dialog::focus_first(ui, &field);
        if field.changed() {
            self.search(services);
        }
        let tally = [("found", self.found.len().into()), ("count", self.searchable.len().into())];
        ui.add(Paragraph::note(match services.profiles.is_reading() {
            true => translator.text("history-reading"),
            false => translator.format("history-tally", tally),
        }));
    }

    /// Returns the game that was clicked.
    fn show_tiles(&mut self, ui: &mut Ui, services: &Services) -> Option<SavedGame> {
        let mut pictures = std::mem::take(&mut self.pictures);
        let (columns, width) = ui
            .scope(|ui| {
                ui.set_max_width(ui.available_width() - ui.spacing().scroll.allocated_width());
                tile::columns(ui, MIN_TILE_WIDTH)
            })
            .inner;
        let mut chosen = None;
        let area = ScrollArea::vertical().auto_shrink(false);
        area.show_rows(ui, TILE_HEIGHT, self.found.len().div_ceil(columns), |ui, range| {
            scroll::read_page_keys(ui);
            for rows in self.found.chunks(columns).skip(range.start).take(range.len()) {
                ui.horizontal(|ui| {
                    for (row, saved) in rows.iter().filter_map(|&row| Some((row, self.saved(row, services)?))) {
                        let cells = cells(saved, &(self.summarise)(saved, &services.translator), &services.translator);
                        let (rect, tile) = tile::allocate(ui, vec2(width, TILE_HEIGHT), &cells.join(", "), None);
                        let place = Rect::from_min_size(rect.min + Vec2::splat(8.0), Vec2::splat(TILE_HEIGHT - 16.0));
                        if let Some(paint) = pictures.entry(row).or_insert_with(|| (self.game.picture)(Some(saved))) {
                            paint(ui.painter(), place, services);
                        }
                        paint_cells(ui, rect.shrink(8.0).with_min_x(place.right() + 10.0), cells);
                        if tile.clicked() {
                            chosen = Some(saved.clone());
                        }
                    }
                });
            }
            scroll::follow_focus(ui);
        });
        if pictures.len() <= MAX_PICTURES {
            self.pictures = pictures;
        }
        chosen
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
        self.pictures.clear();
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

fn paint_cells(ui: &Ui, rect: Rect, [date, players, result, details]: [String; 4]) {
    let mut line = rect.with_max_y(rect.top() + rect.height() / 4.0);
    for (text, size, colour) in
        [(result, 17.0, BLUE_DEEP), (players, 14.5, INK), (details, 13.5, EARTH), (date, 13.5, EARTH)]
    {
        paint_fitted(ui, line, Align2::LEFT_CENTER, &text.chars().take(80).collect::<String>(), size, colour);
        line = line.translate(vec2(0.0, line.height()));
    }
}
