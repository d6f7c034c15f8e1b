//! Games coming in and going out: files, the clipboard, pictures and the history.

use std::path::{Path, PathBuf};
use std::sync::mpsc::channel;

use egui::{ColorImage, Context, Event, Key, Modifiers, Rect, Ui, ViewportCommand};
use shiziqi_play::{FileError, Record, RecordError, SavedGame, Task, read_text, replace};

use super::board_game::BoardGame;
use super::game_list;
use super::play::{Command, GameScreen};
use crate::games::GAMES;
use crate::services::{FileRequest, PendingImport, Services, Translator, explain, menus, profiles};
use crate::widgets::dialog;

pub type Read<G> = Result<Vec<Record<G>>, RecordError<<G as shiziqi_rules::Notation>::Unreadable>>;

/// Another program's kind of file, that a game can be saved as.
pub struct Format<G: BoardGame> {
    /// The keys of its menu entry and of its name.
    pub keys: [&'static str; 2],
    pub extension: &'static str,
    /// It is given the players' names, by seat.
    pub write: fn(&Record<G>, [String; 2]) -> String,
}

pub struct ImportExport<G: BoardGame> {
    /// At most one, so that dialogs do not pile up.
    job: Option<Task<JobResult<G>>>,
    /// Why the last thing asked for was not done: a title and a sentence.
    error: Option<[String; 2]>,
    /// The games of a file that holds several, while one is being chosen.
    games_in_file: Vec<Record<G>>,
}

enum JobResult<G: BoardGame> {
    Nothing,
    /// With no file, it was pasted.
    Read(Option<PathBuf>, Read<G>),
    /// It is the named game's.
    Misplaced(&'static str, PendingImport),
    Written(PathBuf, Result<(), FileError>),
    PictureNamed(PathBuf),
}

#[derive(Clone, Copy)]
enum FileAction {
    Open,
    /// As one of the game's other formats, or else as our own.
    Save(Option<usize>),
    Picture,
}

impl<G: BoardGame> ImportExport<G> {
    pub fn new() -> Self {
        Self { job: None, error: None, games_in_file: Vec::new() }
    }

    /// `shown` is the position on the board, as text.
    pub fn menu_items(&mut self, ui: &mut Ui, game: &mut GameScreen<G>, shown: Option<String>, services: &Services) {
        let others = G::FORMATS.iter().enumerate().map(|(at, format)| (format.keys[0], "", FileAction::Save(Some(at))));
        let actions = [("open", "Ctrl+O", FileAction::Open), ("save", "Ctrl+S", FileAction::Save(None))]
            .into_iter()
            .chain(others);
        for (key, shortcut, action) in actions.chain([("export", "", FileAction::Picture)]) {
            if menus::item(ui, services.translator.text(key), shortcut, self.job.is_none()) {
                self.start(action, game.record(), services);
            }
        }
        ui.separator();
        if menus::item(ui, services.translator.text("copy-position"), "", shown.is_some())
            && let Some(position) = shown
        {
            ui.ctx().copy_text(position);
            game.say("copied");
        }
        if menus::item(ui, services.translator.text("copy-moves"), "Ctrl+C", true) {
            copy_moves(ui.ctx(), game);
        }
        if menus::item(ui, services.translator.text("paste"), "Ctrl+V", true) {
            ui.ctx().send_viewport_cmd(ViewportCommand::RequestPaste);
        }
    }

    pub fn open_sheet(&mut self, saved: &SavedGame, services: &Services) -> Option<Command<G>> {
        self.accept(saved.record().map(|record| vec![record]), None, services)
    }

    /// Sees to shortcuts, dropped files and finished errands. `board` is the part of the window that a picture shows.
    pub fn update(
        &mut self,
        ui: &Ui,
        game: &mut GameScreen<G>,
        board: Rect,
        services: &mut Services,
    ) -> Option<Command<G>> {
        if let Some([title, sentence]) = &self.error
            && !dialog::page(ui.ctx(), title, 440.0, &services.translator.text("got-it"), |ui| _ = ui.label(sentence))
        {
            self.error = None;
        }
        if !self.games_in_file.is_empty() {
            let (is_open, chosen) = game_list::show(ui.ctx(), &self.games_in_file, &services.translator);
            if !is_open {
                return std::mem::take(&mut self.games_in_file)
                    .into_iter()
                    .nth(chosen?)
                    .map(|record| Command::Open(record.into()));
            }
        }
        for (key, action) in [(Key::O, FileAction::Open), (Key::S, FileAction::Save(None))] {
            if menus::pressed_with(ui, Modifiers::COMMAND, key) && self.job.is_none() {
                self.start(action, game.record(), services);
            }
        }
        let dropped = ui.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned()));
        if let Some(path) = dropped.or(services.platform.file.take()) {
            let like = game.record().start().clone();
            self.job = Some(Task::start(&services.wake, move |_| read_file(path, &like)));
        }
        if let Some(given) = services.pending_import.take().or_else(|| clipboard(ui, game)) {
            let like = game.record().start().clone();
            self.job = Some(Task::start(&services.wake, move |_| read(given, &like)));
        }
        self.finish_job(ui.ctx(), game, board, services)
    }

    fn start(&mut self, action: FileAction, record: &Record<G>, services: &Services) {
        let (record, ask) = (record.clone(), services.platform.choose_file.clone());
        let stamp: String = (services.platform.now)().chars().filter(char::is_ascii_digit).collect();
        let (kind, extensions) = match action {
            FileAction::Open => ("kind-game", [&["shiziqi", "ron", "txt"], G::EXTENSIONS].concat()),
            FileAction::Save(None) => ("kind-game", vec!["shiziqi"]),
            FileAction::Save(Some(at)) => (G::FORMATS[at].keys[1], vec![G::FORMATS[at].extension]),
            FileAction::Picture => ("kind-picture", vec!["png"]),
        };
        let save_as = (!matches!(action, FileAction::Open)).then(|| format!("{}-{stamp}.{}", G::NAME, extensions[0]));
        let request = FileRequest { save_as, kind: services.translator.text(kind), extensions };
        let names = [0, 1].map(|seat| profiles::name(record.player(G::SEATS[seat]), &services.translator));
        self.job = Some(Task::start(&services.wake, move |_| match (ask(request), action) {
            (None, _) => JobResult::Nothing,
            (Some(path), FileAction::Open) => read_file(path, record.start()),
            (Some(path), FileAction::Save(format)) => {
                JobResult::Written(path.clone(), save(&record, names, &path, format))
            }
            (Some(path), FileAction::Picture) => JobResult::PictureNamed(path),
        }));
    }

    fn finish_job(
        &mut self,
        ctx: &Context,
        game: &mut GameScreen<G>,
        board: Rect,
        services: &mut Services,
    ) -> Option<Command<G>> {
        let done = self.job.as_mut()?.take()?;
        self.job = None;
        ctx.request_repaint();
        match done {
            JobResult::Nothing => {}
            JobResult::Misplaced(..) if game.is_in_a_room() => game.say("lan-leave-first"),
            JobResult::Read(path, read) => return self.accept(read, path.as_deref(), services),
            JobResult::Misplaced(owner, given) => {
                (services.settings.game, services.pending_import) = (owner.into(), Some(given))
            }
            JobResult::Written(_, Ok(())) => game.say("saved"),
            JobResult::Written(path, Err(cause)) => {
                self.show_error("not-saved", Some(&path), explain(&cause, &services.translator), services)
            }
            JobResult::PictureNamed(path) => {
                let ((sender, screenshot), scale) = (channel(), ctx.pixels_per_point());
                ctx.request_screenshot(move |image| _ = sender.send(image));
                self.job = Some(Task::start(&services.wake, move |_| match screenshot.recv() {
                    Ok(window) => JobResult::Written(path.clone(), write_picture(&window, board * scale, &path)),
                    Err(_) => JobResult::Nothing,
                }));
            }
        }
        None
    }

    fn accept(&mut self, read: Read<G>, file: Option<&Path>, services: &Services) -> Option<Command<G>> {
        match read {
            Ok(records) if records.len() > 1 => self.games_in_file = records,
            Ok(records) => return records.into_iter().next().map(|record| Command::Open(Box::new(record))),
            Err(cause) => self.show_error("not-opened", file, unreadable::<G>(&cause, &services.translator), services),
        }
        None
    }

    fn show_error(&mut self, title: &str, file: Option<&Path>, cause: String, services: &Services) {
        let source = file.map_or_else(|| services.translator.text("this-text"), |file| file.display().to_string());
        let sentence = services.translator.format("complaint", [("source", source.into()), ("cause", cause.into())]);
        self.error = Some([services.translator.text(title), sentence]);
    }
}

/// Copies the moves, or gives what was pasted.
fn clipboard<G: BoardGame>(ui: &Ui, game: &mut GameScreen<G>) -> Option<PendingImport> {
    let used =
        ui.input(|input| input.events.iter().find(|event| matches!(event, Event::Copy | Event::Paste(_))).cloned());
    match used.filter(|_| menus::shortcuts_are_live(ui))? {
        Event::Paste(text) => return Some(PendingImport { text, file: None }),
        _ => copy_moves(ui.ctx(), game),
    }
    None
}

fn copy_moves<G: BoardGame>(ctx: &Context, game: &mut GameScreen<G>) {
    ctx.copy_text(game.record().move_list());
    game.say("copied");
}

fn read_file<G: BoardGame>(path: PathBuf, like: &G) -> JobResult<G> {
    match read_text(&path) {
        Ok(text) => read(PendingImport { text, file: Some(path) }, like),
        Err(cause) => JobResult::Read(Some(path), Err(cause.into())),
    }
}

fn read<G: BoardGame>(given: PendingImport, like: &G) -> JobResult<G> {
    let read = like.read_records(&given.text);
    let is_ours = read.is_ok() || G::claims(&given.text);
    match GAMES.iter().find(|game| !is_ours && (game.claims)(&given.text)) {
        Some(owner) => JobResult::Misplaced(owner.name, given),
        None => JobResult::Read(given.file, read),
    }
}

/// An extension that the player typed outranks the menu entry that was chosen.
fn save<G: BoardGame>(
    record: &Record<G>,
    names: [String; 2],
    path: &Path,
    format: Option<usize>,
) -> Result<(), FileError> {
    let is_typed =
        |format: &Format<G>| path.extension().is_some_and(|typed| typed.eq_ignore_ascii_case(format.extension));
    match G::FORMATS.iter().position(is_typed).or(format) {
        Some(at) => replace(path, (G::FORMATS[at].write)(record, names).as_bytes()),
        None => SavedGame::of(record).save_as(path),
    }
}

fn unreadable<G: BoardGame>(error: &RecordError<G::Unreadable>, translator: &Translator) -> String {
    match error {
        RecordError::File(cause) => explain(cause, translator),
        RecordError::OtherGame(_) => translator.text("cause-other-game"),
        RecordError::Unreadable(cause) => G::unreadable(cause, translator),
        _ => translator.text("cause-nonsense"),
    }
}

/// `board` is in pixels. The window may have shrunk since it was measured.
fn write_picture(window: &ColorImage, board: Rect, path: &Path) -> Result<(), FileError> {
    let board = board
        .intersect(Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(window.width() as f32, window.height() as f32)));
    let corner = [(board.left() as usize).min(window.width()), (board.top() as usize).min(window.height())];
    let picture = window.region_by_pixels(corner, [board.width() as usize, board.height() as usize]);
    let pixels: Vec<u8> = picture.pixels().iter().flat_map(|pixel| [pixel.r(), pixel.g(), pixel.b()]).collect();
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, picture.width() as u32, picture.height() as u32);
    encoder.set_color(png::ColorType::Rgb);
    encoder.write_header().and_then(|mut writer| writer.write_image_data(&pixels)).map_err(std::io::Error::other)?;
    replace(path, &bytes)
}

#[cfg(test)]
mod tests {
    use egui::{Color32, pos2};

    use super::*;

    #[test]
    fn a_picture_is_the_part_of_the_window_that_the_board_is_in() {
        let pixels = (0..100).map(|at| Color32::from_rgb(at % 10, at / 10, 200)).collect();
        let (window, folder) = (ColorImage::new([10, 10], pixels), tempfile::tempdir().unwrap());
        let file = folder.path().join("board.png");
        write_picture(&window, Rect::from_min_max(pos2(8.0, 3.0), pos2(15.0, 4.0)), &file).unwrap();

        let mut reader = png::Decoder::new(std::io::Cursor::new(std::fs::read(&file).unwrap())).read_info().unwrap();
        let mut bytes = [0; 6];
        let frame = reader.next_frame(&mut bytes).unwrap();
        assert_eq!((frame.width, frame.height, bytes), (2, 1, [8, 3, 200, 9, 3, 200]));
        assert!(write_picture(&window, Rect::from_min_max(pos2(20.0, 20.0), pos2(30.0, 30.0)), &file).is_err());
    }
}
