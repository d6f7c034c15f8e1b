//! What shows while no meet is open: a new one, a file, and those on this computer.

use std::path::PathBuf;

use egui::{Context, Ui};
use shiziqi_play::{FileError, Task};

use super::storage::{self, StoredMeet};
use super::texts::joined;
use super::{controls, errors};
use crate::services::{Services, Translator, explain, say};
use crate::widgets::dialog::Question;
use crate::widgets::palette::{BLUE_DEEP, RED};
use crate::widgets::{Paragraph, page};

pub struct StartPage {
    reading: Task<Result<Vec<StoredMeet>, FileError>>,
    meets: Result<Vec<StoredMeet>, FileError>,
    removing: Option<PathBuf>,
}

pub enum StartChoice {
    New,
    ChooseFile,
    Open(PathBuf),
    Remove(PathBuf),
}

impl StartPage {
    pub fn new(services: &Services) -> Self {
        let folder = storage::folder(services);
        Self {
            reading: Task::start(&services.wake, move |_| storage::read_all(&folder)),
            meets: Ok(Vec::new()),
            removing: None,
        }
    }

    pub fn show(&mut self, ui: &mut Ui, translator: &Translator) -> Option<StartChoice> {
        if let Some(meets) = self.reading.take() {
            self.meets = meets;
        }
        let mut chosen = None;
        page::card(ui, |ui| {
            ui.add(Paragraph::new(translator.text("meet-title")).size(24.0).colour(BLUE_DEEP));
            page::empty(ui, translator.text("meet-welcome"));
            controls::row(ui, |ui| {
                if page::button(ui, &translator.text("meet-new"), true) {
                    chosen = Some(StartChoice::New);
                }
                if page::button(ui, &translator.text("meet-open-file"), false) {
                    chosen = Some(StartChoice::ChooseFile);
                }
            });
        });
        if let Err(cause) = &self.meets {
            ui.add(
                Paragraph::new(say!(translator, "meet-list-unread", cause = explain(cause, translator))).colour(RED),
            );
        }
        for stored in self.meets.iter().flatten() {
            page::card(ui, |ui| {
                show_summary(ui, stored, translator);
                controls::row(ui, |ui| {
                    if controls::button_if(ui, stored.meet.is_ok(), translator.text("meet-open")).clicked() {
                        chosen = Some(StartChoice::Open(stored.path.clone()));
                    }
                    if controls::button(ui, translator.text("meet-remove")).clicked() {
                        self.removing = Some(stored.path.clone());
                    }
                });
            });
        }
        chosen.or_else(|| self.ask_to_remove(ui.ctx(), translator))
    }

    fn ask_to_remove(&mut self, ctx: &Context, translator: &Translator) -> Option<StartChoice> {
        let folder = storage::removed_folder(self.removing.as_ref()?).display().to_string();
        let keys = ["meet-ask-remove", "meet-ask-remove-body", "meet-remove", "cancel"];
        let is_yes =
            Question::from(keys.map(|key| say!(translator, key, folder = &folder))).defaulting_to_no().ask(ctx)?;
        self.removing.take().filter(|_| is_yes).map(StartChoice::Remove)
    }
}

fn show_summary(ui: &mut Ui, stored: &StoredMeet, translator: &Translator) {
    match &stored.meet {
        Ok(meet) => {
            page::section(ui, meet.name.clone());
            let rounds: usize =
                meet.groups.iter().flat_map(|group| &group.stages).map(|stage| stage.rounds.len()).sum();
            let size = say!(
                translator,
                "meet-size",
                entries = meet.entry_count(),
                groups = meet.groups.len(),
                rounds = rounds
            );
            ui.add(Paragraph::note(joined([meet.date.clone(), size])));
            ui.add(Paragraph::note(say!(translator, "meet-changed", time = &stored.changed)));
        }
        Err(cause) => {
            let file = stored.path.display().to_string();
            ui.add(
                Paragraph::new(say!(
                    translator,
                    "complaint",
                    source = file,
                    cause = errors::of_meet(cause, translator)
                ))
                .colour(RED),
            );
        }
    }
}
