//! The Records menu's files and clipboard: their dialogs, and the jobs that read and write.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::channel;

use egui::{Context, Event, Key, Modifiers, Rect, Ui, ViewportCommand};
use shiziqi_ai::Stop;
use shiziqi_play::{CollectionEntry, Record, SavedGame, Task, writer_for};
use shiziqi_rules::Writer;

use super::errors::{explain_loss, unreadable};
use super::export::{Outgoing, Source, move_list};
use super::import::{self, Imported};
use super::job::{FileAction, JobResult, Work, ask_for_file, write};
use super::list::{Choice, GameList};
use super::list_page::ListPage;
use super::picture::write_picture;
use crate::screens::board::board_game::BoardGame;
use crate::screens::board::opened::OpenedTree;
use crate::screens::screen::{PendingImport, ScreenRequest};
use crate::services::{Services, Translator};
use crate::widgets::dialog::{self, Question};
use crate::widgets::menus;

pub struct ImportExport<G: BoardGame> {
    /// At most one, so that dialogs do not pile up.
    job: Option<Task<JobResult<G>>>,
    dialog: Option<Dialog<G>>,
    /// The last file or folder that held several games. It is kept, so that the player can come back for another.
    list: Option<ListPage<G>>,
    /// The folder of the player's own studies.
    studies: PathBuf,
}

enum Dialog<G: BoardGame> {
    /// A title and a sentence.
    Message([String; 2]),
    /// The rest of the job is done if the player agrees.
    Confirm(Question, Work<G>),
    /// A game has a slip, and the moves before it are offered.
    OpenPart(Question, OpenedTree<G>),
    List,
}

/// What comes of an import or an export.
pub enum Transfer<G: BoardGame> {
    Open(Box<Record<G>>),
    OpenTree(OpenedTree<G>),
    /// One of a list, which leaves the game in progress alone.
    Study(OpenedTree<G>),
    /// The key of a sentence that says what was done.
    Done(&'static str),
    /// What is to be opened belongs to the named game.
    OtherGame(&'static str, ScreenRequest),
}

impl<G: BoardGame> From<Choice<G>> for Transfer<G> {
    fn from(choice: Choice<G>) -> Self {
        match choice {
            Choice::Game(record) => Self::Open(Box::new(Arc::unwrap_or_clone(record))),
            Choice::Tree(opened) => Self::OpenTree(opened),
            Choice::OtherGame(game, saved) => {
                Self::OtherGame(game.name, ScreenRequest::OpenPastGame(Box::new(Arc::unwrap_or_clone(saved))))
            }
        }
    }
}

impl<G: BoardGame> ImportExport<G> {
    pub fn new(studies: PathBuf) -> Self {
        Self { job: None, dialog: None, list: None, studies }
    }

    /// Whether a file is being chosen, read or written.
    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    /// Adds its entries to the Records menu. `shown` is the position on the board.
    pub fn menu_items(
        &mut self,
        ui: &mut Ui,
        source: Source<G>,
        shown: Option<&G>,
        services: &Services,
    ) -> Option<Transfer<G>> {
        let translator = &services.translator;
        let [open, save, copy_moves, paste] =
            [Key::O, Key::S, Key::C, Key::V].map(|key| menus::command_shortcut(ui, key));
        let is_free = self.job.is_none();
        let item = |ui: &mut Ui, key, shortcut: &str| menus::item(ui, translator.text(key), shortcut, is_free);
        let format_item = |ui: &mut Ui, key, writer: &Writer<G>| {
            menus::item(ui, translator.format(key, [("format", writer.name.into())]), "", is_free)
        };

        let mut action = item(ui, "open", &open).then_some(FileAction::Open);
        action = item(ui, "open-folder", "").then_some(FileAction::OpenFolder).or(action);
        if let Some(list) = self.list.as_mut().filter(|_| item(ui, "back-to-list", "")) {
            list.reopen(shown, services);
            self.dialog = Some(Dialog::List);
        }
        action = item(ui, "save", &save).then_some(FileAction::Save(None)).or(action);
        for writer in G::WRITERS {
            action = format_item(ui, "save-as", writer).then_some(FileAction::Save(Some(writer))).or(action);
        }
        action = item(ui, "export", "").then_some(FileAction::Picture).or(action);
        if let Some(action) = action {
            self.start(services, ask_for_file(action, &source, services));
        }

        ui.separator();
        let mut transfer = None;
        if menus::item(ui, translator.text("copy-position"), "", shown.is_some()) {
            transfer = shown.map(|game| copy(ui.ctx(), game.write_position()));
        }
        if item(ui, "copy-moves", &copy_moves) {
            transfer = self.copy_moves(ui.ctx(), &source, services);
        }
        for writer in G::COPIED_FORMATS.iter().filter_map(|extension| writer_for(extension)) {
            if format_item(ui, "copy-as", writer) {
                self.copy_as(writer, &source, services);
            }
        }
        if menus::item(ui, translator.text("paste"), &paste, true) {
            ui.ctx().send_viewport_cmd(ViewportCommand::RequestPaste);
        }
        transfer
    }

    /// Opens a file or a folder. What a file leaves unsaid is as in `like`.
    pub fn open_path(&mut self, path: PathBuf, like: &G, services: &Services) {
        let like = like.clone();
        let games = services.games.clone();
        self.start(services, move |stop| JobResult::Imported(import::read_path(path, &like, &games, stop)));
    }

    /// What the text leaves unsaid is as in `like`.
    pub fn open_text(&mut self, text: PendingImport, like: &G, services: &Services) {
        let like = like.clone();
        let games = services.games.clone();
        self.start(services, move |_| JobResult::Imported(import::read_text(text, &like, &games)));
    }

    /// Lists the player's own studies.
    pub fn open_studies(&mut self, like: &G, services: &Services) {
        if self.studies.is_dir() {
            self.open_path(self.studies.clone(), like, services);
        } else {
            self.accept(Imported::Folder(self.studies.clone(), GameList::new()), &services.translator);
        }
    }

    pub fn open_past_game(&mut self, saved: &SavedGame, services: &Services) -> Option<Transfer<G>> {
        let read = saved.entry().map(|entry: CollectionEntry<G>| vec![entry]);
        self.accept(import::listed(read, None, &services.games), &services.translator)
    }

    /// Shows its dialogs, reads its shortcuts, and takes in a finished job. `board` is what a picture shows.
    pub fn update(
        &mut self,
        ui: &Ui,
        source: Source<G>,
        shown: Option<&G>,
        board: Rect,
        services: &Services,
    ) -> Option<Transfer<G>> {
        if self.dialog.is_some() {
            // A picture taken in this frame would show the dialog.
            return self.show_dialog(ui.ctx(), shown, services);
        }
        for (key, action) in [(Key::O, FileAction::Open), (Key::S, FileAction::Save(None))] {
            if menus::pressed_with(ui, Modifiers::COMMAND, key) && self.job.is_none() {
                self.start(services, ask_for_file(action, &source, services));
            }
        }
        match clipboard_event(ui) {
            Some(Event::Paste(text)) => self.open_text(PendingImport { text, file: None }, source.start(), services),
            Some(_) => return self.copy_moves(ui.ctx(), &source, services),
            None => {}
        }
        self.finish_job(ui.ctx(), board, services)
    }

    fn start(&mut self, services: &Services, work: impl FnOnce(&Stop) -> JobResult<G> + Send + 'static) {
        self.dialog = None;
        self.job = Some(Task::start(&services.wake, work));
    }

    fn show_dialog(&mut self, ctx: &Context, shown: Option<&G>, services: &Services) -> Option<Transfer<G>> {
        let is_yes = match self.dialog.as_ref()? {
            Dialog::Message([title, sentence]) => {
                (!dialog::message(ctx, title, sentence, &services.translator.text("got-it"))).then_some(false)?
            }
            Dialog::Confirm(question, _) | Dialog::OpenPart(question, _) => question.ask(ctx)?,
            Dialog::List => {
                let (is_open, chosen) = self.list.as_mut()?.show(ctx, shown, services);
                self.dialog = is_open.then_some(Dialog::List);
                return chosen.map(|choice| match choice {
                    Choice::Tree(opened) => Transfer::Study(opened),
                    other => other.into(),
                });
            }
        };
        ctx.request_repaint();
        match self.dialog.take().filter(|_| is_yes)? {
            Dialog::Confirm(_, work) => self.start(services, work),
            Dialog::OpenPart(_, part) => return Some(Transfer::OpenTree(part)),
            Dialog::Message(_) | Dialog::List => {}
        }
        None
    }

    /// A game is copied as its moves, and a study in the game's usual format, with its variations.
    fn copy_moves(&mut self, ctx: &Context, source: &Source<G>, services: &Services) -> Option<Transfer<G>> {
        match source {
            Source::Game(record) => return Some(copy(ctx, move_list(record))),
            Source::Study(_) => self.copy_as(G::WRITERS.first()?, source, services),
        }
        None
    }

    fn copy_as(&mut self, writer: &'static Writer<G>, source: &Source<G>, services: &Services) {
        let outgoing = Outgoing::of(source, &services.translator);
        self.start(services, move |_| write(outgoing, Some(writer), None));
    }

    fn finish_job(&mut self, ctx: &Context, board: Rect, services: &Services) -> Option<Transfer<G>> {
        let result = self.job.as_mut()?.take()?;
        self.job = None;
        ctx.request_repaint();
        let translator = &services.translator;
        let question = |title: String, body: String, yes| {
            Question::from([title, body, translator.text(yes), translator.text("cancel")])
        };
        self.dialog = Some(match result {
            JobResult::Cancelled => return None,
            JobResult::Imported(imported) => return self.accept(imported, translator),
            JobResult::Saved => return Some(Transfer::Done("saved")),
            JobResult::Copy(text) => return Some(copy(ctx, text)),
            JobResult::DialogFailed(advice, error) => Dialog::Message(error.message(advice, translator)),
            JobResult::NotWritten(path, cause) => Dialog::Message(complaint(
                "not-saved",
                path.as_deref(),
                unreadable::<G>(&cause, translator),
                translator,
            )),
            JobResult::NameTaken(path, work) => {
                let body = translator.format("ask-replace-body", [("file", path.display().to_string().into())]);
                Dialog::Confirm(question(translator.text("ask-replace"), body, "replace-yes"), work)
            }
            JobResult::WouldLose(format, losses, work) => {
                let list: Vec<String> =
                    losses.iter().map(|loss| format!("· {}", explain_loss::<G>(loss, translator))).collect();
                let body = translator.format("ask-lose-body", [("losses", list.join("\n").into())]);
                Dialog::Confirm(
                    question(translator.format("ask-lose", [("format", format.into())]), body, "lose-yes"),
                    work,
                )
            }
            JobResult::PictureNamed(path) => {
                let (sender, screenshot) = channel();
                let pixels = board * ctx.pixels_per_point();
                ctx.request_screenshot(move |image| _ = sender.send(image));
                self.start(services, move |_| {
                    match screenshot.recv().map(|window| write_picture(&window, pixels, &path)) {
                        Ok(Ok(())) => JobResult::Saved,
                        Ok(Err(cause)) => JobResult::NotWritten(Some(path), cause.into()),
                        Err(_) => JobResult::Cancelled,
                    }
                });
                return None;
            }
        });
        None
    }

    /// Opens a file's only game, or says why it cannot. Several are listed, as a folder's always are.
    fn accept(&mut self, imported: Imported<G>, translator: &Translator) -> Option<Transfer<G>> {
        let page = match imported {
            Imported::OtherGame(game, request) => return Some(Transfer::OtherGame(game, request)),
            Imported::Unreadable(file, cause) => {
                self.dialog = Some(Dialog::Message(complaint(
                    "not-opened",
                    file.as_deref(),
                    unreadable::<G>(&cause, translator),
                    translator,
                )));
                return None;
            }
            Imported::Folder(folder, list) if list.len() == 0 => {
                self.dialog = Some(Dialog::Message(match folder == self.studies {
                    true => [translator.text("no-studies"), translator.text("no-studies-body")],
                    false => complaint("not-opened", Some(&folder), translator.text("cause-no-files"), translator),
                }));
                return None;
            }
            Imported::Folder(folder, list) if folder == self.studies => {
                ListPage::new(GameList { other_files: 0, ..list }, Some("studies-title"), translator)
                    .with_newest_first()
            }
            Imported::Folder(_, list) => ListPage::new(list, None, translator),
            Imported::Games(_, list) if list.len() > 1 => ListPage::new(list, None, translator),
            Imported::Games(file, mut list) => {
                let Some(fault) = list.faults.pop() else { return Some(list.rows.pop()?.choice.into()) };
                let [title, sentence] =
                    complaint("not-opened", file.as_deref(), fault.cause.text(translator), translator);
                self.dialog = Some(match fault.cause.readable_part() {
                    Some(part) => {
                        let question =
                            Question::from([title, sentence, translator.text("open-part"), translator.text("got-it")]);
                        Dialog::OpenPart(question.defaulting_to_no(), part.clone())
                    }
                    None => Dialog::Message([title, sentence]),
                });
                return None;
            }
        };
        self.list = Some(page);
        self.dialog = Some(Dialog::List);
        None
    }
}

fn complaint(title: &str, file: Option<&Path>, cause: String, translator: &Translator) -> [String; 2] {
    let source = file.map_or_else(|| translator.text("this-text"), |file| file.display().to_string());
    [translator.text(title), translator.format("complaint", [("source", source.into()), ("cause", cause.into())])]
}

/// A copy or a paste that no text field takes.
fn clipboard_event(ui: &Ui) -> Option<Event> {
    if !menus::shortcuts_are_live(ui) {
        return None;
    }
    ui.input(|input| input.events.iter().find(|event| matches!(event, Event::Copy | Event::Paste(_))).cloned())
}

fn copy<G: BoardGame>(ctx: &Context, text: String) -> Transfer<G> {
    ctx.copy_text(text);
    Transfer::Done("copied")
}
