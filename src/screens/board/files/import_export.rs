//! Games coming in and going out: files, the clipboard, pictures and past games.

use std::path::{Path, PathBuf};
use std::sync::mpsc::channel;

use egui::{Context, Event, Key, Modifiers, Rect, Ui, ViewportCommand};
use shiziqi_play::{CollectionEntry, Record, RecordError, SavedGame, Task, read_game_text};
use shiziqi_rules::Game;

use super::board_game::BoardGame;
use super::export::{SAVED_GAME_EXTENSIONS, add_missing_extension, game_extensions, save, would_lose_handicap};
use super::file_formats::{ReadResult, other_owner, read_games};
use super::game_list::{Choice, GameList, unreadable};
use super::picture::write_picture;
use crate::screens::screen::{PendingImport, ScreenRequest};
use crate::services::{DialogError, FileRequest, GameInfo, Services, Translator, names};
use crate::widgets::{dialog, menus};

pub struct ImportExport<G: BoardGame> {
    /// At most one, so that dialogs do not pile up.
    job: Option<Task<JobResult<G>>>,
    /// Why the last thing asked for was not done: a title and a sentence.
    error: Option<[String; 2]>,
    /// The games of a file that holds several, while one is being chosen.
    games_in_file: Option<GameList<G>>,
    /// A file that exists, and what writes it if the player agrees.
    taken_name: Option<(PathBuf, UseFile<G>)>,
}

/// Reads or writes the chosen file, off the window's thread.
type UseFile<G> = Box<dyn FnOnce(PathBuf) -> JobResult<G> + Send>;

/// What comes of an import or an export.
pub enum Transfer<G: Game> {
    Open(Box<Record<G>>),
    /// The key of a sentence that says what was done.
    Done(&'static str),
    /// What is to be opened belongs to the named game.
    OtherGame(&'static str, ScreenRequest),
}

impl<G: BoardGame> From<Choice<G>> for Transfer<G> {
    fn from(choice: Choice<G>) -> Self {
        match choice {
            Choice::Game(record) => Self::Open(record),
            Choice::OtherGame(game, saved) => Self::OtherGame(game.name, ScreenRequest::OpenPastGame(saved)),
        }
    }
}

enum JobResult<G: BoardGame> {
    Cancelled,
    DialogFailed(FileAction, DialogError),
    /// The games of a file, or of a pasted text.
    Read(Option<PathBuf>, ReadResult<G>),
    OtherGame(&'static str, PendingImport),
    Written(PathBuf, Result<(), RecordError<G::Unreadable>>),
    /// The file was not written, since its format cannot hold the handicap.
    NoRoomForHandicap(PathBuf),
    PictureNamed(PathBuf),
    /// With its extension added, the name is that of a file that exists.
    NameTaken(PathBuf, UseFile<G>),
}

#[derive(Clone, Copy)]
enum FileAction {
    Open,
    /// Saves in the game's format with this index, or else as our own saved game.
    Save(Option<usize>),
    Picture,
}

impl<G: BoardGame> ImportExport<G> {
    pub fn new() -> Self {
        Self { job: None, error: None, games_in_file: None, taken_name: None }
    }

    /// Whether a file is being chosen, read or written.
    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    /// Adds its entries to the Records menu. `shown` is the position on the board.
    pub fn menu_items(
        &mut self,
        ui: &mut Ui,
        record: &Record<G>,
        shown: Option<&G>,
        services: &Services,
    ) -> Option<Transfer<G>> {
        let translator = &services.translator;
        let [open, save, copy_moves, paste] =
            [Key::O, Key::S, Key::C, Key::V].map(|key| menus::command_shortcut(ui, key));
        let mut actions = vec![("open", open.as_str(), FileAction::Open), ("save", &save, FileAction::Save(None))];
        for (index, format) in G::SAVE_FORMATS.iter().enumerate() {
            actions.push((format.menu_entry, "", FileAction::Save(Some(index))));
        }
        actions.push(("export", "", FileAction::Picture));
        for (key, shortcut, action) in actions {
            if menus::item(ui, translator.text(key), shortcut, self.job.is_none()) {
                self.ask_for_file(action, record, services);
            }
        }
        ui.separator();
        let mut copied = None;
        if menus::item(ui, translator.text("copy-position"), "", shown.is_some()) {
            copied = shown.map(G::write_position);
        }
        if menus::item(ui, translator.text("copy-moves"), &copy_moves, true) {
            copied = Some(record.move_list());
        }
        if menus::item(ui, translator.text("paste"), &paste, true) {
            ui.ctx().send_viewport_cmd(ViewportCommand::RequestPaste);
        }
        Some(copy(ui.ctx(), copied?))
    }

    /// What the file leaves unsaid is as in `like`.
    pub fn open_file(&mut self, path: PathBuf, like: &G, services: &Services) {
        let like = like.clone();
        let games = services.games.clone();
        self.job = Some(Task::start(&services.wake, move |_| read_file(path, &like, &games)));
    }

    /// What the text leaves unsaid is as in `like`.
    pub fn open_text(&mut self, import: PendingImport, like: &G, services: &Services) {
        let like = like.clone();
        let games = services.games.clone();
        self.job = Some(Task::start(&services.wake, move |_| read(import, &like, &games)));
    }

    pub fn open_past_game(&mut self, saved: &SavedGame, services: &Services) -> Option<Transfer<G>> {
        self.accept(saved.record().map(|record| vec![CollectionEntry::Game(Box::new(record))]), None, services)
    }

    /// Shows its dialogs, reads its shortcuts, and takes in a finished job. `board` is what a picture shows.
    pub fn update(&mut self, ui: &Ui, record: &Record<G>, board: Rect, services: &Services) -> Option<Transfer<G>> {
        let translator = &services.translator;
        if let Some([title, sentence]) = &self.error
            && !dialog::message(ui.ctx(), title, sentence, &translator.text("got-it"))
        {
            self.error = None;
        }
        if self.taken_name.is_some() {
            self.ask_before_replacing(ui.ctx(), services);
            // A picture taken in this frame would show the question.
            return None;
        }
        if let Some(list) = &self.games_in_file
            && let (false, chosen) = list.show(ui.ctx(), translator)
        {
            let (_, choice) = self.games_in_file.take()?.games.swap_remove(chosen?);
            return Some(choice.into());
        }
        for (key, action) in [(Key::O, FileAction::Open), (Key::S, FileAction::Save(None))] {
            if menus::pressed_with(ui, Modifiers::COMMAND, key) && self.job.is_none() {
                self.ask_for_file(action, record, services);
            }
        }
        match clipboard_event(ui) {
            Some(Event::Paste(text)) => self.open_text(PendingImport { text, file: None }, record.start(), services),
            Some(_) => return Some(copy(ui.ctx(), record.move_list())),
            None => {}
        }
        self.finish_job(ui.ctx(), board, services)
    }

    fn ask_for_file(&mut self, action: FileAction, record: &Record<G>, services: &Services) {
        let (kind, extensions) = match action {
            FileAction::Open => ("kind-game", [SAVED_GAME_EXTENSIONS, G::EXTENSIONS].concat()),
            FileAction::Save(None) => ("kind-game", vec!["shiziqi"]),
            FileAction::Save(Some(index)) => (G::SAVE_FORMATS[index].kind, vec![G::SAVE_FORMATS[index].extension]),
            FileAction::Picture => ("kind-picture", vec!["png"]),
        };
        let stamp: String = (services.platform.now)().chars().filter(char::is_ascii_digit).collect();
        let usual_extension = extensions[0];
        let save_as = (!matches!(action, FileAction::Open)).then(|| format!("{}-{stamp}.{usual_extension}", G::NAME));
        let request = FileRequest { save_as, kind: services.translator.text(kind), extensions };
        let names = [0, 1].map(|seat| names::name(record.player(G::SEATS[seat]), &services.translator));
        let record = record.clone();
        let games = services.games.clone();
        let ask = services.platform.choose_file.clone();
        let missing_extension = move |chosen: &Path| match action {
            FileAction::Open => None,
            FileAction::Save(_) => add_missing_extension(chosen, &game_extensions::<G>(), usual_extension),
            FileAction::Picture => add_missing_extension(chosen, &[usual_extension], usual_extension),
        };
        let use_file: UseFile<G> = Box::new(move |path| match action {
            FileAction::Open => read_file(path, record.start(), &games),
            FileAction::Save(format) if would_lose_handicap(&record, &path, format) => {
                JobResult::NoRoomForHandicap(path)
            }
            FileAction::Save(format) => JobResult::Written(path.clone(), save(&record, names, &path, format)),
            FileAction::Picture => JobResult::PictureNamed(path),
        });
        self.job = Some(Task::start(&services.wake, move |_| match ask(request) {
            Err(error) => JobResult::DialogFailed(action, error),
            Ok(None) => JobResult::Cancelled,
            Ok(Some(chosen)) => match missing_extension(&chosen) {
                // The system's dialog asked only about replacing the name that was typed.
                Some(path) if path.exists() => JobResult::NameTaken(path, use_file),
                Some(path) => use_file(path),
                None => use_file(chosen),
            },
        }));
    }

    fn ask_before_replacing(&mut self, ctx: &Context, services: &Services) {
        let Some((path, write)) = self.taken_name.take() else { return };
        let translator = &services.translator;
        let question = dialog::Question::from([
            translator.text("ask-replace"),
            translator.format("ask-replace-body", [("file", path.display().to_string().into())]),
            translator.text("replace-yes"),
            translator.text("cancel"),
        ]);
        match question.ask(ctx) {
            Some(true) => self.job = Some(Task::start(&services.wake, move |_| write(path))),
            Some(false) => {}
            None => self.taken_name = Some((path, write)),
        }
    }

    fn finish_job(&mut self, ctx: &Context, board: Rect, services: &Services) -> Option<Transfer<G>> {
        let result = self.job.as_mut()?.take()?;
        self.job = None;
        ctx.request_repaint();
        let translator = &services.translator;
        match result {
            JobResult::Cancelled => {}
            JobResult::DialogFailed(action, error) => {
                let advice = match action {
                    FileAction::Open => "instead-of-open",
                    FileAction::Save(_) => "instead-of-save",
                    FileAction::Picture => "instead-of-picture",
                };
                self.error = Some(error.message(advice, translator));
            }
            JobResult::Read(path, read) => return self.accept(read, path.as_deref(), services),
            JobResult::OtherGame(game, import) => {
                return Some(Transfer::OtherGame(game, ScreenRequest::OpenText(import)));
            }
            JobResult::Written(_, Ok(())) => return Some(Transfer::Done("saved")),
            JobResult::Written(path, Err(cause)) => {
                self.show_error("not-saved", Some(&path), unreadable::<G>(&cause, translator), translator)
            }
            JobResult::NoRoomForHandicap(path) => {
                self.show_error("not-saved", Some(&path), translator.text("cause-handicap"), translator)
            }
            JobResult::NameTaken(path, write) => self.taken_name = Some((path, write)),
            JobResult::PictureNamed(path) => {
                let (sender, screenshot) = channel();
                let pixels = board * ctx.pixels_per_point();
                ctx.request_screenshot(move |image| _ = sender.send(image));
                self.job = Some(Task::start(&services.wake, move |_| match screenshot.recv() {
                    Ok(window) => {
                        JobResult::Written(path.clone(), write_picture(&window, pixels, &path).map_err(Into::into))
                    }
                    Err(_) => JobResult::Cancelled,
                }));
            }
        }
        None
    }

    /// Opens a file's only game, or says why it cannot. Several are listed.
    fn accept(&mut self, read: ReadResult<G>, file: Option<&Path>, services: &Services) -> Option<Transfer<G>> {
        let translator = &services.translator;
        match read.map(|entries| GameList::of(entries, services)) {
            Ok(list) if list.games.len() + list.faults.len() > 1 => self.games_in_file = Some(list),
            Ok(mut list) => match list.faults.pop() {
                Some((_, cause)) => self.show_error("not-opened", file, cause, translator),
                None => return Some(list.games.pop()?.1.into()),
            },
            Err(cause) => self.show_error("not-opened", file, unreadable::<G>(&cause, translator), translator),
        }
        None
    }

    fn show_error(&mut self, title: &str, file: Option<&Path>, cause: String, translator: &Translator) {
        let source = file.map_or_else(|| translator.text("this-text"), |file| file.display().to_string());
        let sentence = translator.format("complaint", [("source", source.into()), ("cause", cause.into())]);
        self.error = Some([translator.text(title), sentence]);
    }
}

/// A copy or a paste that no text field takes.
fn clipboard_event(ui: &Ui) -> Option<Event> {
    if !menus::shortcuts_are_live(ui) {
        return None;
    }
    ui.input(|input| input.events.iter().find(|event| matches!(event, Event::Copy | Event::Paste(_))).cloned())
}

fn copy<G: Game>(ctx: &Context, text: String) -> Transfer<G> {
    ctx.copy_text(text);
    Transfer::Done("copied")
}

fn read_file<G: BoardGame>(path: PathBuf, like: &G, games: &[GameInfo]) -> JobResult<G> {
    match read_game_text(&path) {
        Ok(text) => read(PendingImport { text, file: Some(path) }, like, games),
        Err(cause) => JobResult::Read(Some(path), Err(cause.into())),
    }
}

fn read<G: BoardGame>(import: PendingImport, like: &G, games: &[GameInfo]) -> JobResult<G> {
    let read = read_games(&import.text, like);
    match other_owner(&import.text, &read, games) {
        Some(owner) => JobResult::OtherGame(owner.name, import),
        None => JobResult::Read(import.file, read),
    }
}
