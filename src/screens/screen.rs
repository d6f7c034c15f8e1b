//! All that the app knows of a screen.

use std::path::{Path, PathBuf};

use egui::{Context, Painter, Rect, Ui};
use shiziqi_play::lan::Ticket;
use shiziqi_play::{Player, SavedGame};

use super::summary::Summarise;
use crate::services::{GameInfo, Services, Translator};

/// A game's line in the list of games.
pub struct GameEntry {
    pub info: GameInfo,
    pub open: fn(&mut Services) -> Box<dyn Screen>,
    /// The key of the line in the gallery that says what the game is.
    pub blurb: &'static str,
    /// The final position of a saved game, or else a typical one.
    pub picture: fn(Option<&SavedGame>) -> Option<Picture>,
    /// The game in progress in a data folder.
    pub unfinished: fn(&Path) -> Option<SavedGame>,
    /// How far the player has come in the lessons and puzzles, if the game has any.
    pub course: Option<fn(&mut Services) -> CourseSummary>,
    /// What the player has done, if it is a game for one. Those are not in the history.
    pub solo: Option<fn(&mut Services) -> SoloSummary>,
}

/// Paints in a square.
pub type Picture = Box<dyn Fn(&Painter, Rect, &Services)>;

#[derive(Clone, Copy)]
pub struct CourseSummary {
    pub stars: usize,
    pub max_stars: usize,
    pub solved: usize,
}

#[derive(Clone, Copy, Default)]
pub struct SoloSummary {
    pub played: usize,
    /// How many days running the daily challenge has been met.
    pub streak: usize,
    pub is_under_way: bool,
}

pub trait Screen {
    fn offers(&self) -> Offers;

    /// The window's title.
    fn title(&self, translator: &Translator) -> String;

    /// Adds the screen's menus, at the start of the bar.
    fn menus(&mut self, ui: &mut Ui, services: &mut Services) -> Option<AppCommand>;

    /// Adds the screen's entries to the Display menu.
    fn display_items(&self, _ui: &mut Ui, _services: &mut Services) {}

    /// The game's computer players, weakest first.
    fn levels(&self) -> Vec<Player> {
        Vec::new()
    }

    /// Adds what belongs after the menus in the bar.
    fn progress(&mut self, _ui: &mut Ui, _services: &Services) {}

    /// Runs the clocks and the computers, and saves. It comes before each frame, and also while nothing is drawn.
    fn advance(&mut self, ctx: &Context, services: &mut Services);

    /// Shows everything below the menu bar.
    fn show(&mut self, ui: &mut Ui, services: &mut Services) -> Option<AppCommand>;

    /// The game on the board, if it is a school meet's.
    fn meet_game(&self) -> Option<MeetGame> {
        None
    }

    /// The key of what the Help menu calls the page of rules.
    fn rules_key(&self) -> &'static str {
        "rules"
    }

    /// Shows the page of rules. Returns whether it stays open.
    fn show_rules(&self, ctx: &Context, services: &Services) -> bool;

    /// Takes a request from the app. The app sends none that the screen does not offer.
    fn receive(&mut self, request: ScreenRequest, services: &mut Services);

    /// Stops the clock and saves, because another game is chosen or the app is closing.
    fn suspend(&mut self, services: &mut Services);
}

/// What a screen can do besides showing itself.
#[derive(Clone, Copy, Default)]
pub struct Offers {
    /// It can host and join games.
    pub network: bool,
    /// It opens files and pasted text.
    pub files: bool,
    /// It reads the letter keys itself, so the app's one-letter shortcuts are off.
    pub raw_keys: bool,
}

/// What a screen asks of the app.
pub enum AppCommand {
    /// `unfinished` are the games of other copies of the app, which are listed first.
    ShowPastGames {
        unfinished: Vec<SavedGame>,
        summarise: Summarise,
    },
    ShowPlayers,
    /// Turns to the named game, and has it open a text or a saved game that is its own.
    HandOver {
        game: &'static str,
        request: ScreenRequest,
    },
}

/// What the app asks of a screen.
pub enum ScreenRequest {
    Host,
    Join(Box<Ticket>),
    LeaveRoom,
    OpenFile(PathBuf),
    OpenText(PendingImport),
    OpenPastGame(Box<SavedGame>),
    PlayPairing(MeetPairing),
}

/// A school meet's game, for two pupils to play at this screen.
#[derive(Clone)]
pub struct MeetPairing {
    /// The id that its record is to have.
    pub id: u64,
    /// By seat.
    pub names: [String; 2],
}

pub struct MeetGame {
    pub id: u64,
    /// Once it has ended.
    pub record: Option<SavedGame>,
}

/// A text that has not been read as a game yet.
pub struct PendingImport {
    pub text: String,
    /// The file that it came from, unless it was pasted.
    pub file: Option<PathBuf>,
}
