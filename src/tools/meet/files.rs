//! Opening and saving the files that the teacher chooses, off the window's thread.

use std::path::{Path, PathBuf};

use egui::Context;
use shiziqi_play::meet::entries::{self, EntriesError, EntryList};
use shiziqi_play::meet::trf::{self, Imported, TrfError};
use shiziqi_play::meet::{MEET_EXTENSION, Meet, MeetError};
use shiziqi_play::{FileError, Task, extension_of, read_text};

use super::errors;
use super::view::{FileKind, MakeFile, Request};
use crate::services::{DialogError, FileRequest, SaveJob, SaveResult, Services, Translator, say};

/// At most one file is on its way at a time.
#[derive(Default)]
pub enum FileJob {
    #[default]
    Idle,
    Opening(Task<Result<Option<Read>, DialogError>>),
    Saving(SaveJob),
    Launching(PathBuf, Task<std::io::Result<()>>),
}

pub struct Read {
    path: PathBuf,
    content: Result<Content, Unreadable>,
}

pub enum Content {
    Meet(Meet),
    Trf(Box<Imported>),
    Entries(EntryList),
}

enum Unreadable {
    Meet(MeetError),
    Trf(TrfError),
    Entries(EntriesError),
}

pub enum FileEvent {
    Opened(PathBuf, Content),
    Saved(PathBuf),
    /// A title and a sentence.
    Failed([String; 2]),
}

impl FileKind {
    /// The key of what such files are called, and their extensions. The first is the one that is written.
    fn details(self) -> (&'static str, &'static [&'static str]) {
        match self {
            Self::Meet => ("meet-kind-meet", &[MEET_EXTENSION]),
            Self::Spreadsheet => ("meet-kind-spreadsheet", &["xlsx", "xls", "csv", "txt", "tsv", "et"]),
            Self::Pdf => ("kind-pdf", &["pdf"]),
            Self::Trf => ("meet-kind-trf", &["trf", "trfx", "txt"]),
        }
    }
}

impl FileJob {
    pub fn is_idle(&self) -> bool {
        matches!(self, Self::Idle)
    }

    pub fn choose(kind: FileKind, services: &Services) -> Self {
        let (key, extensions) = kind.details();
        let extensions = extensions.iter().map(|&extension| extension.into()).collect();
        let request = FileRequest { save_as: None, kind: services.translator.text(key), extensions, is_folder: false };
        let ask = services.platform.choose_file.clone();
        Self::Opening(Task::start(&services.wake, move |_| Ok(ask(request)?.map(read))))
    }

    pub fn open(path: PathBuf, services: &Services) -> Self {
        Self::Opening(Task::start(&services.wake, move |_| Ok(Some(read(path)))))
    }

    pub fn save(stem: &str, kind: FileKind, make: MakeFile, services: &Services) -> Self {
        let (key, extensions) = kind.details();
        let words: Vec<&str> =
            stem.split(|mark: char| !mark.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
        let stem = words.join("-").chars().take(60).collect();
        Self::Saving(SaveJob::start(
            [stem, services.translator.text(key)],
            extensions[0],
            "meet-instead-of-save",
            make,
            services,
        ))
    }

    pub fn launch(path: PathBuf, services: &Services) -> Self {
        Self::Launching(path.clone(), Task::start(&services.wake, move |_| open::that_detached(path)))
    }

    pub fn update(&mut self, ctx: &Context, services: &Services) -> Option<FileEvent> {
        let translator = &services.translator;
        let event = match self {
            Self::Idle => return None,
            Self::Opening(task) => match task.take()? {
                Ok(None) => None,
                Ok(Some(Read { path, content: Ok(content) })) => Some(FileEvent::Opened(path, content)),
                Ok(Some(Read { path, content: Err(cause) })) => {
                    Some(FileEvent::Failed(not_opened(&path, cause.explain(translator), translator)))
                }
                Err(error) => Some(FileEvent::Failed(error.message("meet-instead-of-open", translator))),
            },
            Self::Saving(job) => match job.update(ctx, services)? {
                SaveResult::Saved(path) => Some(FileEvent::Saved(path)),
                SaveResult::Cancelled => None,
                SaveResult::Failed(message) => Some(FileEvent::Failed(message)),
            },
            Self::Launching(path, task) => task
                .take()?
                .err()
                .map(|_| FileEvent::Failed(not_opened(path, translator.text("meet-cause-no-program"), translator))),
        };
        *self = Self::Idle;
        ctx.request_repaint();
        event
    }
}

pub fn not_opened(path: &Path, cause: String, translator: &Translator) -> [String; 2] {
    let sentence = say!(translator, "complaint", source = path.display().to_string(), cause = cause);
    [translator.text("meet-not-opened"), sentence]
}

pub fn save_copy(meet: &Meet) -> Request {
    let copy = meet.clone();
    let make = move || match copy.to_text() {
        Ok(text) => Ok(text.into()),
        Err(MeetError::File(cause)) => Err(cause),
        Err(other) => Err(FileError::Nonsense(other.to_string())),
    };
    Request::Save { stem: meet.name.clone(), kind: FileKind::Meet, make: Box::new(make) }
}

fn read(path: PathBuf) -> Read {
    let extension = extension_of(&path);
    let content = match read_text(&path) {
        _ if extension == MEET_EXTENSION => Meet::read(&path).map(Content::Meet).map_err(Unreadable::Meet),
        Ok(text) if extension.starts_with("trf") || trf::is_trf(&text) => {
            trf::read(&text).map(|imported| Content::Trf(Box::new(imported))).map_err(Unreadable::Trf)
        }
        _ => entries::read_file(&path).map(Content::Entries).map_err(Unreadable::Entries),
    };
    Read { path, content }
}

impl Unreadable {
    fn explain(&self, translator: &Translator) -> String {
        match self {
            Self::Meet(cause) => errors::of_meet(cause, translator),
            Self::Trf(cause) => errors::of_trf(cause, translator),
            Self::Entries(cause) => errors::of_entries(cause, translator),
        }
    }
}
