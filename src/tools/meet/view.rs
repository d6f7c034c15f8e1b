//! What a part of the screen sees of the meet, and how it asks for a change.

use std::path::PathBuf;

use fastrand::Rng;
use shiziqi_play::meet::{Group, Meet, Round, System};
use shiziqi_play::{FileError, SavedGame, Wake};

use super::texts::GroupTexts;
use crate::services::{Services, Translator, say};

/// Nothing changes while a frame is drawn. Its requests are carried out, and saved, before it is shown.
pub struct MeetView<'a> {
    pub meet: &'a Meet,
    pub translator: &'a Translator,
    pub services: &'a Services,
    /// The index of the chosen group, if the meet has any.
    pub selected: usize,
    /// For anything that is drawn by lot in this frame.
    pub seed: u64,
    /// Whether a menu was open in the last frame. The click that closes it must not enter a result.
    pub had_menu: bool,
    pub requests: Vec<Request>,
}

pub type Edit = Box<dyn FnOnce(&mut Meet, &mut Rng)>;
pub type MakeFile = Box<dyn FnOnce() -> Result<Vec<u8>, FileError> + Send>;

pub enum Request {
    /// With what Undo calls it.
    Edit(String, Edit),
    Undo,
    Redo,
    /// A line for the strip under the screen.
    Say(String),
    Select(usize),
    ShowTab(Tab),
    ChooseFile(FileKind),
    /// `stem` is the name to suggest.
    Save {
        stem: String,
        kind: FileKind,
        make: MakeFile,
    },
    /// Opens a saved file in the system's program for it.
    Launch(PathBuf),
    PlayOnBoard(GameIndex),
    ShowRecord(Box<SavedGame>),
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Tab {
    #[default]
    Entries,
    Rounds,
    Standings,
    ClassTotals,
    Papers,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FileKind {
    Meet,
    /// Any list of entries when it is opened, and xlsx when it is saved.
    Spreadsheet,
    Pdf,
    Trf,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RoundIndex {
    pub stage: usize,
    pub round: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct GameIndex {
    pub group: usize,
    pub round: RoundIndex,
    pub game: usize,
}

impl RoundIndex {
    pub fn latest(group: &Group) -> Option<Self> {
        group.latest_round().map(|(stage, round)| Self { stage, round })
    }

    /// In the order of play.
    pub fn all(group: &Group) -> impl Iterator<Item = Self> {
        let stages = group.stages.iter().enumerate();
        stages.flat_map(|(stage, played)| (0..played.rounds.len()).map(move |round| Self { stage, round }))
    }

    /// Each player's points before this round, if it was paired by them.
    pub fn points_before(self, group: &Group) -> Option<Vec<usize>> {
        (group.system(self.stage) == System::Swiss && self.round > 0)
            .then(|| group.points_before(self.stage, self.round))
    }

    pub fn of(self, group: &Group) -> &Round {
        &group.stages[self.stage].rounds[self.round]
    }

    pub fn of_mut(self, group: &mut Group) -> &mut Round {
        &mut group.stages[self.stage].rounds[self.round]
    }
}

impl<'a> MeetView<'a> {
    pub fn new(meet: &'a Meet, selected: usize, seed: u64, services: &'a Services) -> Self {
        Self { meet, translator: &services.translator, services, selected, seed, had_menu: false, requests: Vec::new() }
    }

    pub fn text(&self, key: &str) -> String {
        self.translator.text(key)
    }

    pub fn wake(&self) -> &Wake {
        &self.services.wake
    }

    /// The chosen group.
    pub fn texts(&self) -> Option<GroupTexts<'a>> {
        self.meet.groups.get(self.selected).map(|group| GroupTexts::new(group, self.translator))
    }

    pub fn request(&mut self, request: Request) {
        self.requests.push(request);
    }

    /// A second change in one frame is dropped, since its indices were those of the meet before the first.
    pub fn edit(&mut self, label: String, edit: impl FnOnce(&mut Meet, &mut Rng) + 'static) {
        if !self.requests.iter().any(|request| matches!(request, Request::Edit(..) | Request::Undo | Request::Redo)) {
            self.request(Request::Edit(label, Box::new(edit)));
        }
    }

    /// Changes the chosen group.
    pub fn edit_group(&mut self, label: String, edit: impl FnOnce(&mut Group, &mut Rng) + 'static) {
        let Some(texts) = self.texts() else { return };
        let index = self.selected;
        let label = say!(self.translator, "complaint", source = texts.title(), cause = label);
        self.edit(label, move |meet, rng| edit(&mut meet.groups[index], rng));
    }
}
