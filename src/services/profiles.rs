//! The players on this computer, the games that they have finished, and the ratings that follow from those.

use shiziqi_ai::Level;
use shiziqi_play::{
    FileError, Folders, History, PastGames, Player, Profile, Ratings, Roster, SavedGame, Store, Task, Wake,
};

use super::notices::{NoticeKind, Notices};
use super::translator::Translator;

pub struct Profiles {
    pub roster: Roster,
    /// The game on show. The ratings and the past games are its alone.
    game: &'static str,
    pub ratings: Ratings,
    /// The past games, oldest first, once they have been read.
    pub games: Vec<SavedGame>,
    unwritten: Vec<SavedGame>,
    /// Counts the readings of the history, so that a page can tell when to refresh.
    pub readings: u32,
    pub reading: Option<Task<Result<(PastGames, Ratings), FileError>>>,
    pub roster_file: Store<Roster>,
    history: History,
    wake: Wake,
}

impl Profiles {
    pub fn open(folders: &Folders, wake: &Wake, notices: &mut Notices) -> Self {
        let roster_file = Store::new(folders.data().join("players.ron"));
        Self {
            game: "",
            roster: notices.open(&roster_file).unwrap_or_default(),
            ratings: Ratings::default(),
            games: Vec::new(),
            unwritten: Vec::new(),
            readings: 0,
            reading: None,
            roster_file,
            history: History::new(folders.data()),
            wake: wake.clone(),
        }
    }

    /// With no profiles there are no ratings to show, and the history stays unread until it is asked for.
    pub fn select_game(&mut self, game: &'static str) {
        self.game = game;
        self.games = Vec::new();
        self.ratings = Ratings::default();
        self.reading = None;
        self.refresh_ratings();
    }

    /// The profile with this id, or else a guest.
    pub fn player(&self, id: Option<u64>) -> Player {
        id.and_then(|id| self.roster.find(id)).cloned().map_or(Player::Guest, Player::Named)
    }

    /// Whether the ratings are about to change.
    pub fn is_reading(&self) -> bool {
        self.reading.is_some()
    }

    pub fn add_game(&mut self, saved: SavedGame, notices: &mut Notices) {
        self.unwritten.push(saved);
        self.write_games(notices);
        self.refresh_ratings();
    }

    /// A game that cannot be written now is tried again with the next one, and when the app closes.
    pub fn write_games(&mut self, notices: &mut Notices) {
        self.unwritten.retain(|saved| notices.note_saving(self.history.path(), self.history.add(saved)).is_none());
    }

    /// Takes in the history, once it has been read.
    pub fn update(&mut self, notices: &mut Notices) {
        let Some(read) = self.reading.as_mut().and_then(Task::take) else { return };
        self.reading = None;
        self.readings += 1;
        match read {
            Ok((past, ratings)) => {
                self.games = past.sheets;
                self.ratings = ratings;
                if let Some(cause) = past.skipped {
                    notices.add(self.history.path(), NoticeKind::Skipped, cause);
                }
            }
            Err(cause) => notices.add(self.history.path(), NoticeKind::LeftAlone, cause),
        }
    }

    pub fn refresh_ratings(&mut self) {
        if !self.roster.profiles().is_empty() {
            self.read_history();
        }
    }

    /// Reads the whole history each time, since another copy of the app may have added to it.
    pub fn read_history(&mut self) {
        let history = self.history.clone();
        let game = self.game;
        self.reading = Some(Task::start(&self.wake, move |_| {
            history.read().map(|mut past| {
                past.sheets.retain(|saved| saved.is_of(game));
                let ratings = Ratings::of(game, &past.sheets);
                (past, ratings)
            })
        }));
    }
}

/// Text from a file, fit to show on one line.
pub fn one_line(text: &str) -> String {
    text.trim().chars().take(80).collect::<String>().replace(char::is_control, " ")
}

/// A player's name on one line.
pub fn name(player: &Player, translator: &Translator) -> String {
    translator.text(match player {
        Player::Named(Profile { name, .. }) | Player::Engine(name) => return one_line(name),
        Player::Remote { name, .. } if !name.is_empty() => return one_line(name),
        Player::Computer(Level::Beginner) => "level-beginner",
        Player::Computer(Level::Easy) => "level-easy",
        Player::Computer(Level::Medium) => "level-medium",
        Player::Computer(Level::Hard) => "level-hard",
        Player::Computer(Level::Master) => "level-master",
        Player::Perfect => "level-perfect",
        _ => "guest",
    })
}
