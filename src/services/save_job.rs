//! Saving a file under a name that the player chooses. The dialog and the writing are off the window's thread.

use std::path::PathBuf;

use egui::Context;
use shiziqi_play::{FileError, Task, replace};

use super::context::Services;
use super::dialog_error::DialogError;
use super::file_dialog::{FileRequest, add_missing_extension};
use super::notices::explain;
use super::translator::say;
use crate::widgets::dialog::Question;

pub struct SaveJob {
    step: Step,
    /// The key of what the player can do if there is no file dialog.
    advice: &'static str,
}

pub enum SaveResult {
    Saved(PathBuf),
    Cancelled,
    /// A title and a sentence.
    Failed([String; 2]),
}

enum Step {
    Working(Task<Progress>),
    Confirming(PathBuf, Vec<u8>),
}

enum Progress {
    NotChosen(Option<DialogError>),
    /// With its extension added, the name is that of a file that exists.
    NameIsTaken(PathBuf, Vec<u8>),
    Ended(PathBuf, Result<(), FileError>),
}

impl SaveJob {
    /// `[stem, kind]` are the name to suggest and what such files are called. `make` gives the file's content.
    pub fn start(
        [stem, kind]: [String; 2],
        extension: &'static str,
        advice: &'static str,
        make: impl FnOnce() -> Result<Vec<u8>, FileError> + Send + 'static,
        services: &Services,
    ) -> Self {
        let save_as = Some(format!("{stem}.{extension}"));
        let request = FileRequest { save_as, kind, extensions: vec![extension.into()], is_folder: false };
        let ask = services.platform.choose_file.clone();
        let task = Task::start(&services.wake, move |_| {
            let chosen = match ask(request) {
                Ok(Some(chosen)) => chosen,
                other => return Progress::NotChosen(other.err()),
            };
            let completed = add_missing_extension(&chosen, &[extension], extension);
            // The system's dialog asked only about replacing the name that was typed.
            let is_taken = completed.as_ref().is_some_and(|path| path.exists());
            let path = completed.unwrap_or(chosen);
            match make() {
                Ok(bytes) if is_taken => Progress::NameIsTaken(path, bytes),
                Ok(bytes) => write(path, &bytes),
                Err(cause) => Progress::Ended(path, Err(cause)),
            }
        });
        Self { step: Step::Working(task), advice }
    }

    /// Shows the question about replacing a file, if there is one. Returns the result once the job has ended.
    pub fn update(&mut self, ctx: &Context, services: &Services) -> Option<SaveResult> {
        let translator = &services.translator;
        self.step = match &mut self.step {
            Step::Working(task) => match task.take()? {
                Progress::NameIsTaken(path, bytes) => Step::Confirming(path, bytes),
                Progress::NotChosen(None) => return Some(SaveResult::Cancelled),
                Progress::NotChosen(Some(error)) => {
                    return Some(SaveResult::Failed(error.message(self.advice, translator)));
                }
                Progress::Ended(path, Ok(())) => return Some(SaveResult::Saved(path)),
                Progress::Ended(path, Err(cause)) => {
                    let sentence = say!(
                        translator,
                        "complaint",
                        source = path.display().to_string(),
                        cause = explain(&cause, translator)
                    );
                    return Some(SaveResult::Failed([translator.text("not-saved"), sentence]));
                }
            },
            Step::Confirming(path, bytes) => {
                let keys = ["ask-replace", "ask-replace-body", "replace-yes", "cancel"];
                if !Question::from(keys.map(|key| say!(translator, key, file = path.display().to_string()))).ask(ctx)? {
                    return Some(SaveResult::Cancelled);
                }
                let (path, bytes) = (std::mem::take(path), std::mem::take(bytes));
                Step::Working(Task::start(&services.wake, move |_| write(path, &bytes)))
            }
        };
        ctx.request_repaint();
        None
    }
}

fn write(path: PathBuf, bytes: &[u8]) -> Progress {
    let written = replace(&path, bytes);
    Progress::Ended(path, written)
}
