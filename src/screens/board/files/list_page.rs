//! The games of a file, to choose from, and why any of them could not be read.

use egui::{Button, Context, Label, RichText, ScrollArea, Ui, vec2};
use shiziqi_play::{CollectionEntry, Record, RecordError, SavedGame};

use super::board_game::BoardGame;
use super::options::GameOptions;
use crate::services::{GameInfo, Services, Translator, explain, names};
use crate::widgets::dialog;
use crate::widgets::palette::RED;

const ROW_HEIGHT: f32 = 30.0;
const HEIGHT: f32 = 390.0;
/// The part of the height that goes to the games that could not be read.
const FAULTS_HEIGHT: f32 = 130.0;
/// The most faults that are spelt out. Their lines wrap, so all are laid out in each frame.
const MAX_FAULTS: usize = 200;

/// A game that can be opened.
pub enum Choice<G: BoardGame> {
    Game(Box<Record<G>>),
    OtherGame(GameInfo, Box<SavedGame>),
}

/// Each game and each fault comes with its number in the file.
pub struct GameList<G: BoardGame> {
    pub games: Vec<(usize, Choice<G>)>,
    pub faults: Vec<(usize, String)>,
}

impl<G: BoardGame> GameList<G> {
    pub fn of(entries: Vec<CollectionEntry<G>>, services: &Services) -> Self {
        let mut list = Self { games: Vec::new(), faults: Vec::new() };
        for (entry, number) in entries.into_iter().zip(1..) {
            match choice(entry, services) {
                Ok(choice) => list.games.push((number, choice)),
                Err(fault) => list.faults.push((number, fault)),
            }
        }
        list
    }

    /// Returns whether it stays open, and the index of the game that was chosen.
    pub fn show(&self, ctx: &Context, translator: &Translator) -> (bool, Option<usize>) {
        let (title, close) = match self.games.len() {
            0 => (translator.text("not-opened"), "got-it"),
            count => (translator.format("games-in-file", [("count", count.into())]), "cancel"),
        };
        let mut chosen = None;
        let is_open = dialog::page(ctx, &title, 720.0, &translator.text(close), |ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            if !self.games.is_empty() {
                chosen = self.show_games(ui, translator);
            }
            if !self.faults.is_empty() {
                self.show_faults(ui, translator);
            }
        });
        (is_open && chosen.is_none(), chosen)
    }

    fn show_games(&self, ui: &mut Ui, translator: &Translator) -> Option<usize> {
        let height = if self.faults.is_empty() { HEIGHT } else { HEIGHT - FAULTS_HEIGHT - ROW_HEIGHT };
        let mut chosen = None;
        let area = ScrollArea::vertical().id_salt("games").max_height(height).min_scrolled_height(height);
        area.show_rows(ui, ROW_HEIGHT, self.games.len(), |ui, rows| {
            for row in rows {
                let (number, choice) = &self.games[row];
                let label = format!("{number}. {}", caption(choice, translator));
                let button =
                    Button::new(&label).right_text(()).truncate().min_size(vec2(ui.available_width(), ROW_HEIGHT));
                if ui.add(button).accessible_name(label).clicked() {
                    chosen = Some(row);
                }
            }
        });
        chosen
    }

    fn show_faults(&self, ui: &mut Ui, translator: &Translator) {
        ui.add_space(6.0);
        ui.colored_label(RED, translator.format("games-not-read", [("count", self.faults.len().into())]));
        let height = if self.games.is_empty() { HEIGHT } else { FAULTS_HEIGHT };
        ScrollArea::vertical().id_salt("faults").max_height(height).min_scrolled_height(height).show(ui, |ui| {
            ui.set_width(ui.available_width());
            for (number, cause) in self.faults.iter().take(MAX_FAULTS) {
                let text = translator.format("game-not-read", [("number", number.into()), ("cause", cause.into())]);
                ui.add(Label::new(RichText::new(text).size(14.0)).wrap());
            }
            if self.faults.len() > MAX_FAULTS {
                ui.weak(translator.format("and-more", [("count", (self.faults.len() - MAX_FAULTS).into())]));
            }
        });
    }
}

fn choice<G: BoardGame>(entry: CollectionEntry<G>, services: &Services) -> Result<Choice<G>, String> {
    let translator = &services.translator;
    match entry {
        // A game with a rule setting that is not understood could not be judged as it was played.
        CollectionEntry::Game(record) => {
            match record.terms().rule_settings.iter().find(|name| !G::Options::RULE_SETTINGS.contains(&name.as_str())) {
                Some(name) => Err(translator.format("cause-unknown-rule", [("name", names::one_line(name).into())])),
                None => Ok(Choice::Game(record)),
            }
        }
        CollectionEntry::OtherGame(saved) => match services.games.iter().find(|game| saved.is_of(game.name)) {
            Some(&game) => Ok(Choice::OtherGame(game, saved)),
            None => Err(translator.format("cause-unknown-game", [("name", names::one_line(saved.game()).into())])),
        },
        CollectionEntry::Unreadable { line, cause } => {
            let cause = unreadable::<G>(&cause, translator);
            Err(match line {
                Some(line) => translator.format("cause-at-line", [("line", line.into()), ("cause", cause.into())]),
                None => cause,
            })
        }
    }
}

pub fn unreadable<G: BoardGame>(error: &RecordError<G::Unreadable>, translator: &Translator) -> String {
    match error {
        RecordError::File(cause) => explain(cause, translator),
        RecordError::Unreadable(cause) => G::unreadable(cause, translator),
        _ => translator.text("cause-nonsense"),
    }
}

fn caption<G: BoardGame>(choice: &Choice<G>, translator: &Translator) -> String {
    let pairing = |[first, second]: [String; 2]| {
        translator.format("history-players", [("first", first.into()), ("second", second.into())])
    };
    let parts = match choice {
        Choice::Game(record) => vec![
            pairing([0, 1].map(|seat| {
                G::tagged_name(G::SEATS[seat], record.notes())
                    .unwrap_or_else(|| names::name(record.player(G::SEATS[seat]), translator))
            })),
            record.score().map(|score| score.to_string()).unwrap_or_default(),
            translator.format("move-count", [("count", record.actions().count().into())]),
            names::one_line(record.notes().tag("Event").unwrap_or_default()),
            names::one_line(record.notes().tag("Date").unwrap_or(&record.terms().began)),
        ],
        Choice::OtherGame(game, saved) => vec![
            translator.text(game.title),
            pairing([0, 1].map(|seat| names::name(saved.player(seat), translator))),
            names::one_line(saved.began()),
        ],
    };
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
}
