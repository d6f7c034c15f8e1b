//! Choosing, reading and writing a file, off the window's thread.

use std::path::PathBuf;

use shiziqi_ai::Stop;
use shiziqi_play::{
    RecordError, SAVED_GAME_EXTENSIONS, decode_game_text, read_extensions, replace, written_extensions,
};
use shiziqi_rules::{Loss, Writer};

use super::export::{Outgoing, Source, writer_of};
use super::import::{self, Imported};
use crate::screens::board::board_game::BoardGame;
use crate::services::{DialogError, FileRequest, Services, add_missing_extension};

/// The rest of a job, which runs off the window's thread.
pub type Work<G> = Box<dyn FnOnce(&Stop) -> JobResult<G> + Send>;

pub enum JobResult<G: BoardGame> {
    Cancelled,
    /// With the key of what to do instead.
    DialogFailed(&'static str, DialogError),
    Imported(Imported<G>),
    /// The file, unless it was for the clipboard.
    NotWritten(Option<PathBuf>, RecordError<G::Unreadable>),
    Saved,
    Copy(String),
    /// The named format cannot hold everything.
    WouldLose(&'static str, Vec<Loss>, Work<G>),
    /// With its extension added, the name is that of a file that exists.
    NameTaken(PathBuf, Work<G>),
    PictureNamed(PathBuf),
}

#[derive(Clone, Copy)]
pub enum FileAction<G: BoardGame> {
    Open,
    OpenFolder,
    /// Saves in this format, or else in our own.
    Save(Option<&'static Writer<G>>),
    Picture,
}

/// The job that asks for a file in the system's dialog, and then reads or writes it.
pub fn ask_for_file<G: BoardGame>(action: FileAction<G>, source: &Source<G>, services: &Services) -> Work<G> {
    let translator = &services.translator;
    let (kind, extensions, advice) = match action {
        FileAction::Open => (translator.text("kind-game"), read_extensions::<G>(), "instead-of-open"),
        FileAction::OpenFolder => (translator.text("kind-folder"), Vec::new(), "instead-of-open"),
        FileAction::Save(None) => (translator.text("kind-game"), vec![SAVED_GAME_EXTENSIONS[0]], "instead-of-save"),
        FileAction::Save(Some(writer)) => (
            translator.format("kind-format", [("format", writer.name.into())]),
            vec![writer.extensions[0]],
            "instead-of-save",
        ),
        FileAction::Picture => (translator.text("kind-picture"), vec!["png"], "instead-of-picture"),
    };
    let is_opening = matches!(action, FileAction::Open | FileAction::OpenFolder);
    let usual_extension = extensions.first().copied().unwrap_or_default();
    let stamp: String = (services.platform.now)().chars().filter(char::is_ascii_digit).collect();
    // Linux's dialogs tell the cases apart, and older programs write their extensions in capitals.
    let capitals = extensions.iter().filter(|_| is_opening).map(|extension| extension.to_uppercase());
    let request = FileRequest {
        save_as: (!is_opening).then(|| format!("{}-{stamp}.{usual_extension}", G::NAME)),
        kind,
        extensions: extensions.iter().map(|&extension| extension.into()).chain(capitals).collect(),
        is_folder: matches!(action, FileAction::OpenFolder),
    };
    let known = if matches!(action, FileAction::Picture) { extensions } else { written_extensions::<G>() };
    let like = source.start().clone();
    let outgoing = Outgoing::of(source, translator);
    let games = services.games.clone();
    let use_file = move |path: PathBuf, stop: &Stop| match action {
        FileAction::Open | FileAction::OpenFolder => JobResult::Imported(import::read_path(path, &like, &games, stop)),
        FileAction::Save(_) => write(outgoing, writer_of(&path), Some(path)),
        FileAction::Picture => JobResult::PictureNamed(path),
    };
    let ask = services.platform.choose_file.clone();
    Box::new(move |stop| match ask(request) {
        Err(error) => JobResult::DialogFailed(advice, error),
        Ok(None) => JobResult::Cancelled,
        Ok(Some(chosen)) => match add_missing_extension(&chosen, &known, usual_extension).filter(|_| !is_opening) {
            // The system's dialog asked only about replacing the name that was typed.
            Some(path) if path.exists() => {
                JobResult::NameTaken(path.clone(), Box::new(move |stop| use_file(path, stop)))
            }
            completed => use_file(completed.unwrap_or(chosen), stop),
        },
    })
}

/// Writes to a file, or with no `path` to the clipboard. If something would be lost, the player is asked first.
pub fn write<G: BoardGame>(
    outgoing: Outgoing<G>,
    writer: Option<&'static Writer<G>>,
    path: Option<PathBuf>,
) -> JobResult<G> {
    let export = match outgoing.export(writer) {
        Ok(export) => export,
        Err(cause) => return JobResult::NotWritten(path, cause),
    };
    let store = move || {
        let stored = match &path {
            Some(path) => replace(path, &export.bytes).map(|()| JobResult::Saved),
            None => decode_game_text(&export.bytes).map(JobResult::Copy),
        };
        stored.unwrap_or_else(|cause| JobResult::NotWritten(path, cause.into()))
    };
    match writer.filter(|_| !export.losses.is_empty()) {
        Some(writer) => JobResult::WouldLose(writer.name, export.losses, Box::new(move |_| store())),
        None => store(),
    }
}
