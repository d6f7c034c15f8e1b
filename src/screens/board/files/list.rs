//! The games of a file or a folder, as rows that are made off the window's thread.

use std::path::PathBuf;
use std::sync::Arc;

use shiziqi_play::{CollectionEntry, Record, RecordError, SavedGame};
use shiziqi_rules::{GameTree, NodeId, Score, plain_text};

use super::errors::{at_line, fault_in, unreadable};
use crate::screens::board::board_game::BoardGame;
use crate::screens::board::opened::{OpenedTree, Origin};
use crate::screens::board::options::GameOptions;
use crate::screens::board::scores;
use crate::services::{GameInfo, Translator, names};

/// A game that can be opened.
#[derive(Clone)]
pub enum Choice<G: BoardGame> {
    Game(Arc<Record<G>>),
    Tree(OpenedTree<G>),
    OtherGame(GameInfo, Arc<SavedGame>),
}

pub struct Row<G: BoardGame> {
    /// Its place in the file or the folder, from 1.
    pub number: usize,
    pub choice: Choice<G>,
    /// By colour. A saved game's are worded later, in the player's language.
    pub players: [String; 2],
    /// The first colour's result.
    pub score: Option<Score>,
    /// What is shown in place of the score, such as a count of discs.
    pub result: Option<String>,
    /// The event, or else the title or the file's name.
    pub event: String,
    pub date: String,
    /// The length of the main line, as the game counts moves.
    pub length: usize,
    pub has_variations: bool,
    /// Its tags and its file's name, as a search compares them.
    pub searchable: String,
}

/// A game that cannot be opened whole.
pub struct Fault<G: BoardGame> {
    pub number: usize,
    /// The file, if it is one of a folder's.
    pub file: Option<PathBuf>,
    pub cause: Cause<G>,
}

pub enum Cause<G: BoardGame> {
    Unreadable(Option<usize>, RecordError<G::Unreadable>),
    /// The moves before the slip can still be looked at.
    Mistyped(OpenedTree<G>),
    UnknownRule(String),
    UnknownGame(String),
}

impl<G: BoardGame> Cause<G> {
    pub fn text(&self, translator: &Translator) -> String {
        match self {
            Self::Unreadable(line, cause) => at_line(*line, unreadable::<G>(cause, translator), translator),
            Self::Mistyped(opened) => {
                opened.faults.cuts.iter().map(|cut| fault_in(&opened.tree.start, &cut.error, translator)).collect()
            }
            Self::UnknownRule(name) => {
                translator.format("cause-unknown-rule", [("name", names::one_line(name).into())])
            }
            Self::UnknownGame(name) => {
                translator.format("cause-unknown-game", [("name", names::one_line(name).into())])
            }
        }
    }

    /// The moves that came before the fault, if there are any.
    pub fn readable_part(&self) -> Option<&OpenedTree<G>> {
        let Self::Mistyped(opened) = self else { return None };
        opened.tree.moves.first_child(NodeId::ROOT).map(|_| opened)
    }
}

pub struct GameList<G: BoardGame> {
    pub rows: Vec<Row<G>>,
    pub faults: Vec<Fault<G>>,
    /// How many of a folder's files were passed over.
    pub other_files: usize,
}

pub fn folded(text: &str) -> String {
    plain_text(text).to_lowercase()
}

impl<G: BoardGame> GameList<G> {
    pub fn new() -> Self {
        Self { rows: Vec::new(), faults: Vec::new(), other_files: 0 }
    }

    pub fn len(&self) -> usize {
        self.rows.len() + self.faults.len()
    }

    /// Adds the games of one file or text. `is_in_a_folder` is whether they need their file's name to be told apart.
    pub fn add(&mut self, entries: Vec<CollectionEntry<G>>, origin: &Origin, is_in_a_folder: bool, games: &[GameInfo]) {
        let file = match origin {
            Origin::File(file) if is_in_a_folder => Some(file),
            _ => None,
        };
        let stem = file.and_then(|file| file.file_stem()).unwrap_or_default().to_string_lossy();
        // A study's file is named by a long number.
        let is_an_id = stem.len() > 10 && stem.parse::<u64>().is_ok();
        let file_name = if is_an_id { "" } else { &stem };
        for entry in entries {
            let number = self.len() + 1;
            match choice(entry, origin, games) {
                Ok(choice) => self.rows.push(row(number, choice, file_name)),
                Err(cause) => self.faults.push(Fault { number, file: file.cloned(), cause }),
            }
        }
    }

    /// Words the names that our saved games keep as players.
    pub fn name_players(&mut self, translator: &Translator) {
        for row in &mut self.rows {
            row.players = match &row.choice {
                Choice::Tree(_) => continue,
                Choice::Game(record) => record.game().tagged_seats().map(|seat| {
                    record
                        .game()
                        .tagged_name(seat, record.notes())
                        .unwrap_or_else(|| names::name(record.player(seat), translator))
                }),
                Choice::OtherGame(game, saved) => {
                    row.event = translator.text(game.title);
                    [0, 1].map(|seat| names::name(saved.player(seat), translator))
                }
            };
            row.searchable += &folded(&format!(" {} {} {}", row.players[0], row.players[1], row.event));
        }
    }
}

fn choice<G: BoardGame>(entry: CollectionEntry<G>, origin: &Origin, games: &[GameInfo]) -> Result<Choice<G>, Cause<G>> {
    match entry {
        // A game with a rule setting that is not understood could not be judged as it was played.
        CollectionEntry::Game(record) => {
            match record.terms().rule_settings.iter().find(|name| !G::Options::RULE_SETTINGS.contains(&name.as_str())) {
                Some(name) => Err(Cause::UnknownRule(name.clone())),
                None => Ok(Choice::Game(record.into())),
            }
        }
        CollectionEntry::Tree(study) if study.parsed.is_mistyped() => {
            Err(Cause::Mistyped(OpenedTree::new(*study, origin.clone())))
        }
        CollectionEntry::Tree(study) => Ok(Choice::Tree(OpenedTree::new(*study, origin.clone()))),
        CollectionEntry::OtherGame(saved) => match games.iter().find(|game| saved.is_of(game.name)) {
            Some(&game) => Ok(Choice::OtherGame(game, saved.into())),
            None => Err(Cause::UnknownGame(saved.game().into())),
        },
        CollectionEntry::Unreadable { line, cause } => Err(Cause::Unreadable(line, cause)),
    }
}

/// What tells a game from the others when nothing is said of it.
fn first_moves<G: BoardGame>(tree: &GameTree<G>) -> String {
    let moves = tree.moves.line_from(NodeId::ROOT).filter_map(|node| tree.moves.value(node));
    moves.take(4).map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

/// A GGF file's date has the time after an underscore, or is a count of seconds since 1970.
fn listed_date(date: &str) -> String {
    let seconds = date.parse().ok().filter(|seconds| (500_000_000..2_000_000_000).contains(seconds));
    match seconds.and_then(|seconds| jiff::Timestamp::from_second(seconds).ok()) {
        Some(time) => time.strftime("%Y.%m.%d").to_string(),
        None => names::one_line(date.split_once('_').filter(|(day, _)| day.len() == 10).map_or(date, |(day, _)| day)),
    }
}

fn score_by_colour<G: BoardGame>(study: &GameTree<G>) -> Option<Score> {
    study.score.map(|score| scores::by_colour(score, &study.start, &study.start))
}

fn row<G: BoardGame>(number: usize, choice: Choice<G>, file_name: &str) -> Row<G> {
    let (tags, began, score, length, has_variations) = match &choice {
        Choice::Game(record) => {
            let score = record.score().map(|score| scores::by_colour(score, record.start(), record.game()));
            let length = record.start().line_length(record.actions().count());
            (&record.notes().tags[..], record.terms().began.as_str(), score, length, false)
        }
        Choice::Tree(OpenedTree { tree, .. }) => (
            &tree.tags[..],
            "",
            score_by_colour(G::for_study(tree).as_ref().unwrap_or(tree)),
            tree.start.line_length(tree.moves.line_from(NodeId::ROOT).count() - 1),
            tree.moves.has_variations(),
        ),
        Choice::OtherGame(_, saved) => (&[][..], saved.began(), None, 0, false),
    };
    let tag = |name: &str| {
        tags.iter()
            .find(|tag| tag.0.eq_ignore_ascii_case(name))
            .map(|tag| tag.1.trim())
            .filter(|value| !value.is_empty())
    };
    let players = [0, 1].map(|place| G::player_name(place, tag).unwrap_or_default());
    // With no players to go by, the title says more than the event.
    let players_are_unknown = players.iter().any(String::is_empty);
    let event = if players_are_unknown { tag("Title").or(tag("Event")) } else { tag("Event").or(tag("Title")) };
    let result = if let Choice::Tree(opened) = &choice { G::listed_result(&opened.tree) } else { None };
    let date = listed_date(tag("Date").unwrap_or(began));
    let values = tags.iter().map(|tag| tag.1.as_str()).chain([began, file_name, &date]).chain(result.as_deref());
    let searchable = folded(&values.collect::<Vec<_>>().join(" "));
    Row {
        number,
        players,
        score,
        event: match (event, &choice) {
            (None, Choice::Tree(opened)) if file_name.is_empty() && players_are_unknown => first_moves(&opened.tree),
            _ => names::one_line(event.unwrap_or(file_name)),
        },
        result,
        date,
        length,
        has_variations,
        searchable,
        choice,
    }
}
