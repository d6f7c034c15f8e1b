//! Opening and saving a deal, off the window's thread.

use std::path::PathBuf;

use egui::Context;
use shiziqi_play::{
    FileError, Record, RecordError, SAVED_GAME_EXTENSIONS, SavedGame, Task, read_game_text, read_records,
    saved_game_name,
};
use shiziqi_rules::Notation;
use shiziqi_rules::doudizhu::Deal;

use crate::services::{DialogError, FileRequest, Services, Translator, add_missing_extension, explain};
use crate::widgets::dialog::{self, Question};

#[derive(Default)]
pub struct Files {
    job: Option<Task<Outcome>>,
    /// An outcome that waits for the player's answer.
    shown: Option<Outcome>,
}

/// What the screen has to act on.
pub enum FileEvent {
    Opened(Box<Record<Deal>>),
    /// The file holds another game or a list of games, which the board screen opens.
    NotOneDeal(PathBuf),
    Saved,
}

enum Outcome {
    Cancelled,
    Done(FileEvent),
    /// With the key of what to do instead.
    DialogFailed(&'static str, DialogError),
    /// With the key of the title. A file that was read and is no deal has no cause.
    Failed(&'static str, PathBuf, Option<FileError>),
    /// With its extension added, the name is that of a file that exists.
    NameTaken(PathBuf, Box<SavedGame>),
}

impl Files {
    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    pub fn open(&mut self, services: &Services) {
        self.ask(None, "instead-of-opening-a-deal", services, read);
    }

    pub fn save(&mut self, record: &Record<Deal>, services: &Services) {
        let saved = SavedGame::of(record);
        let stamp: String = (services.platform.now)().chars().filter(char::is_ascii_digit).collect();
        let name = format!("{}-{stamp}.{}", Deal::NAME, SAVED_GAME_EXTENSIONS[0]);
        self.ask(Some(name), "instead-of-saving-a-deal", services, move |chosen| {
            match add_missing_extension(&chosen, &SAVED_GAME_EXTENSIONS, SAVED_GAME_EXTENSIONS[0]) {
                // The system's dialog asked only about replacing the name that was typed.
                Some(path) if path.exists() => Outcome::NameTaken(path, Box::new(saved)),
                completed => write(completed.unwrap_or(chosen), &saved),
            }
        });
    }

    /// Shows any message or question, and returns what has come of the job.
    pub fn update(&mut self, ctx: &Context, services: &Services) -> Option<FileEvent> {
        if let Some(outcome) = self.job.as_mut().and_then(Task::take) {
            self.job = None;
            self.shown = Some(outcome);
        }
        let is_yes = answer(self.shown.as_ref()?, ctx, &services.translator)?;
        ctx.request_repaint();
        match self.shown.take()? {
            Outcome::Done(event) => return Some(event),
            Outcome::NameTaken(path, saved) if is_yes => {
                self.job = Some(Task::start(&services.wake, move |_| write(path, &saved)))
            }
            _ => {}
        }
        None
    }

    fn ask(
        &mut self,
        save_as: Option<String>,
        advice: &'static str,
        services: &Services,
        then: impl FnOnce(PathBuf) -> Outcome + Send + 'static,
    ) {
        let extensions = SAVED_GAME_EXTENSIONS.iter().map(|&extension| extension.into()).collect();
        let request =
            FileRequest { save_as, kind: services.translator.text("kind-deal"), extensions, is_folder: false };
        let choose = services.platform.choose_file.clone();
        self.job = Some(Task::start(&services.wake, move |_| match choose(request) {
            Ok(chosen) => chosen.map_or(Outcome::Cancelled, then),
            Err(error) => Outcome::DialogFailed(advice, error),
        }));
    }
}

/// The player's answer, once there is one. An outcome that needs none has it at once.
fn answer(outcome: &Outcome, ctx: &Context, translator: &Translator) -> Option<bool> {
    let [title, sentence] = match outcome {
        Outcome::Cancelled | Outcome::Done(_) => return Some(false),
        Outcome::NameTaken(path, _) => {
            let keys = ["ask-replace", "ask-replace-body", "replace-yes", "cancel"];
            return Question::from(
                keys.map(|key| translator.format(key, [("file", path.display().to_string().into())])),
            )
            .ask(ctx);
        }
        Outcome::DialogFailed(advice, error) => error.message(advice, translator),
        Outcome::Failed(title, path, cause) => {
            let cause =
                cause.as_ref().map_or_else(|| translator.text("cause-no-deal"), |cause| explain(cause, translator));
            let args = [("source", path.display().to_string().into()), ("cause", cause.into())];
            [translator.text(title), translator.format("complaint", args)]
        }
    };
    (!dialog::message(ctx, &title, &sentence, &translator.text("got-it"))).then_some(false)
}

fn read(path: PathBuf) -> Outcome {
    let text = match read_game_text(&path) {
        Ok(text) => text,
        Err(cause) => return Outcome::Failed("not-opened", path, Some(cause)),
    };
    match read_records::<Deal>(&text) {
        Ok(mut records) if records.len() == 1 => Outcome::Done(FileEvent::Opened(Box::new(records.remove(0)))),
        Ok(_) | Err(RecordError::OtherGame(_)) if saved_game_name(&text).is_some() => {
            Outcome::Done(FileEvent::NotOneDeal(path))
        }
        Err(RecordError::File(cause)) => Outcome::Failed("not-opened", path, Some(cause)),
        _ => Outcome::Failed("not-opened", path, None),
    }
}

fn write(path: PathBuf, saved: &SavedGame) -> Outcome {
    match saved.save_as(&path) {
        Ok(()) => Outcome::Done(FileEvent::Saved),
        Err(cause) => Outcome::Failed("not-saved", path, Some(cause)),
    }
}
