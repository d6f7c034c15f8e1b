//! The players on this computer, the games that they have finished, and the ratings that follow from those.

use std::collections::HashSet;

use shiziqi_ai::Ladder;
use shiziqi_play::{
    FileError, Folders, History, PastGames, Player, Profile, Ratings, Roster, SavedGame, StepRating, StepRatings,
    Store, Task, Wake,
};

use super::notices::{NoticeKind, Notices};

pub struct Profiles {
    pub roster: Roster,
    /// Whether `players.ron` was missing or damaged at the start, until the player has been asked about it.
    pub is_roster_lost: bool,
    /// The game on show. The ratings and the past games are its alone.
    game: &'static str,
    pub ladder: Option<Ladder>,
    pub ratings: Ratings,
    steps: Option<StepRatings>,
    /// The past games, oldest first, once they have been read.
    pub games: Vec<SavedGame>,
    /// Everyone that any past game names, under their latest name.
    in_history: Vec<Profile>,
    /// The games that could be written nowhere.
    unwritten: Vec<SavedGame>,
    /// Counts the readings of the history, so that a page can tell when to refresh.
    pub readings: u32,
    pub reading: Option<Task<Result<Reading, FileError>>>,
    pub roster_file: Store<Roster>,
    history: History,
    wake: Wake,
}

pub struct Reading {
    past: PastGames,
    ratings: Ratings,
    steps: Option<StepRatings>,
    profiles: Vec<Profile>,
}

impl Profiles {
    pub fn open(folders: &Folders, wake: &Wake, notices: &mut Notices) -> Self {
        let roster_file = Store::new(folders.data().join("players.ron"));
        let roster = notices.open(&roster_file).unwrap_or_default();
        let history = History::new(folders.data());
        if let Err(cause) = history.add_waiting() {
            notices.add(history.path(), NoticeKind::GameWaits, cause);
        }
        Self {
            game: "",
            roster,
            // A damaged file has been set aside by now.
            is_roster_lost: !roster_file.path().exists(),
            ladder: None,
            ratings: Ratings::default(),
            steps: None,
            games: Vec::new(),
            in_history: Vec::new(),
            unwritten: Vec::new(),
            readings: 0,
            reading: None,
            roster_file,
            history,
            wake: wake.clone(),
        }
    }

    pub fn select_game(&mut self, game: &'static str, ladder: Option<Ladder>) {
        self.game = game;
        self.ladder = ladder;
        self.steps = ladder.map(|ladder| StepRatings::of(game, ladder, &[]));
        self.games = Vec::new();
        self.ratings = Ratings::default();
        self.reading = None;
        self.refresh_ratings();
    }

    /// The profile with this id, or else a guest.
    pub fn player(&self, id: Option<u64>) -> Player {
        id.and_then(|id| self.roster.find(id)).cloned().map_or(Player::Guest, Player::Named)
    }

    /// The profiles' ids, and last the guests.
    pub fn everyone(&self) -> Vec<Option<u64>> {
        self.roster.profiles().iter().map(|profile| Some(profile.id)).chain([None]).collect()
    }

    /// The step of a profile or of the guests, if the game on show has steps.
    pub fn step_rating(&self, person: &Player) -> Option<&StepRating> {
        Some(self.steps.as_ref()?.rating(person))
    }

    /// The players that past games name, and that are not in the roster.
    pub fn former_players(&self) -> Vec<Profile> {
        self.in_history.iter().filter(|profile| self.roster.find(profile.id).is_none()).cloned().collect()
    }

    /// Whether the ratings are about to change.
    pub fn is_reading(&self) -> bool {
        self.reading.is_some()
    }

    /// If the file cannot be written, the change still holds until the app closes.
    pub fn change_roster(&mut self, notices: &mut Notices, mut change: impl FnMut(&mut Roster)) {
        match notices.note_saving(self.roster_file.path(), self.roster_file.update(&mut change)) {
            Some(roster) => self.roster = roster,
            None => change(&mut self.roster),
        }
    }

    pub fn add_game(&mut self, saved: SavedGame, notices: &mut Notices) {
        self.unwritten.push(saved);
        self.write_games(notices);
        self.refresh_ratings();
    }

    /// A game that can be written nowhere, as on a full disk, is tried again before each autosave and at the close.
    pub fn write_games(&mut self, notices: &mut Notices) {
        let file = self.history.path();
        self.unwritten.retain(|saved| {
            let kept = notices.note_saving(file, self.history.add_or_keep(saved));
            let is_unwritten = kept.is_none();
            if let Some(cause) = kept.flatten() {
                notices.add(file, NoticeKind::GameWaits, cause);
            }
            is_unwritten
        });
    }

    /// Takes in the history, once it has been read.
    pub fn update(&mut self, notices: &mut Notices) {
        let Some(read) = self.reading.as_mut().and_then(Task::take) else { return };
        self.reading = None;
        self.readings += 1;
        match read {
            Ok(Reading { past, ratings, steps, profiles }) => {
                self.games = past.sheets;
                self.ratings = ratings;
                self.steps = steps;
                self.is_roster_lost &= !profiles.is_empty();
                self.in_history = profiles;
                if let Some(cause) = past.skipped {
                    notices.add(&past.skipped_in, NoticeKind::Skipped(past.skipped_count), cause);
                }
            }
            Err(cause) => notices.add(self.history.path(), NoticeKind::LeftAlone, cause),
        }
    }

    /// With no steps and no profiles there are no ratings to show, so the history is read only to look for lost ones.
    pub fn refresh_ratings(&mut self) {
        if self.ladder.is_some() || !self.roster.profiles().is_empty() || self.is_roster_lost {
            self.read_history();
        }
    }

    /// Reads the whole history each time, since another copy of the app may have added to it.
    pub fn read_history(&mut self) {
        let history = self.history.clone();
        let game = self.game;
        let ladder = self.ladder;
        self.reading = Some(Task::start(&self.wake, move |_| {
            let mut past = history.read()?;
            let profiles = profiles_in(&past.sheets);
            past.sheets.retain(|saved| saved.is_of(game));
            let steps = ladder.map(|ladder| StepRatings::of(game, ladder, &past.sheets));
            Ok(Reading { ratings: Ratings::of(game, &past.sheets), steps, past, profiles })
        }));
    }
}

/// The name, without an extension, of a file that a profile or the guests keep for one game.
pub fn file_stem(game: &str, player: Option<u64>) -> String {
    format!("{game}-{}", player.map_or("guest".into(), |id| id.to_string()))
}

/// The profiles that some games name, the latest to play first.
fn profiles_in(games: &[SavedGame]) -> Vec<Profile> {
    let mut seen = HashSet::new();
    let named = games.iter().rev().flat_map(SavedGame::players).filter_map(|player| match player {
        Player::Named(profile) if seen.insert(profile.id) => Some(profile.clone()),
        _ => None,
    });
    named.collect()
}
