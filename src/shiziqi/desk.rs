//! Games coming in and going out: files, the clipboard, pictures and the history.

use std::path::{Path, PathBuf};
use std::sync::mpsc::channel;

use egui::{ColorImage, Context, Event, Key, Modifiers, Rect, Ui, ViewportCommand};
use shiziqi_play::{FileError, Record, RecordError, Sheet, Task, read_records, read_text, replace};
use shiziqi_rules::shiziqi::{GameTextError, Position, Shiziqi};

use super::game::{Command, GameScreen};
use super::names;
use crate::look::dialog;
use crate::shell::{FileRequest, Shell, explain, menus};

type Read = Result<Vec<Record<Shiziqi>>, RecordError<GameTextError>>;

#[derive(Default)]
pub struct Desk {
    /// At most one, so that dialogs do not pile up.
    errand: Option<Task<Done>>,
    /// Why the last thing asked for was not done: a title and a sentence.
    complaint: Option<[String; 2]>,
}

enum Done {
    Nothing,
    /// With no file, it was pasted.
    Read(Option<PathBuf>, Read),
    Written(PathBuf, Result<(), FileError>),
    PictureNamed(PathBuf),
}

#[derive(Clone, Copy)]
enum Job {
    Open,
    Save,
    Picture,
}

impl Desk {
    pub fn menu_items(&mut self, ui: &mut Ui, game: &mut GameScreen, shown: Option<Position>, shell: &Shell) {
        for (key, shortcut, job) in
            [("open", "Ctrl+O", Job::Open), ("save", "Ctrl+S", Job::Save), ("export", "", Job::Picture)]
        {
            if menus::item(ui, shell.words.say(key), shortcut, self.errand.is_none()) {
                self.start(job, game.record(), shell);
            }
        }
        ui.separator();
        if menus::item(ui, shell.words.say("copy-position"), "", shown.is_some())
            && let Some(position) = shown
        {
            ui.ctx().copy_text(position.to_string());
            game.say("copied");
        }
        if menus::item(ui, shell.words.say("copy-moves"), "Ctrl+C", true) {
            copy_moves(ui.ctx(), game);
        }
        if menus::item(ui, shell.words.say("paste"), "Ctrl+V", true) {
            ui.ctx().send_viewport_cmd(ViewportCommand::RequestPaste);
        }
    }

    pub fn open_file(&mut self, path: PathBuf, shell: &Shell) {
        self.errand = Some(Task::start(&shell.wake, move |_| read(path)));
    }

    pub fn open_sheet(&mut self, sheet: &Sheet, shell: &Shell) -> Option<Command> {
        self.admit(sheet.record().map(|record| vec![record]), None, shell)
    }

    /// Sees to shortcuts, dropped files and finished errands. `board` is the part of the window that a picture shows.
    pub fn update(&mut self, ui: &Ui, game: &mut GameScreen, board: Rect, shell: &Shell) -> Option<Command> {
        if let Some([title, sentence]) = &self.complaint
            && !dialog::page(ui.ctx(), title, 440.0, &shell.words.say("got-it"), |ui| _ = ui.label(sentence))
        {
            self.complaint = None;
        }
        for (key, job) in [(Key::O, Job::Open), (Key::S, Job::Save)] {
            if menus::pressed_with(ui, Modifiers::COMMAND, key) && self.errand.is_none() {
                self.start(job, game.record(), shell);
            }
        }
        if let Some(path) = ui.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned())) {
            self.open_file(path, shell);
        }
        self.clipboard(ui, game, shell);
        self.take_in(ui.ctx(), game, board, shell)
    }

    fn clipboard(&mut self, ui: &Ui, game: &mut GameScreen, shell: &Shell) {
        let used =
            ui.input(|input| input.events.iter().find(|event| matches!(event, Event::Copy | Event::Paste(_))).cloned());
        match used.filter(|_| menus::shortcuts_are_live(ui)) {
            Some(Event::Paste(text)) => {
                self.errand = Some(Task::start(&shell.wake, move |_| Done::Read(None, read_records(&text))))
            }
            Some(_) => copy_moves(ui.ctx(), game),
            None => {}
        }
    }

    fn start(&mut self, job: Job, record: &Record<Shiziqi>, shell: &Shell) {
        let (sheet, ask) = (Sheet::of(record), shell.surroundings.choose_file.clone());
        let stamp: String = (shell.surroundings.now)().chars().filter(char::is_ascii_digit).collect();
        let (kind, extensions): (_, &[&str]) = match job {
            Job::Open => ("kind-game", &["ron", "txt"]),
            Job::Save => ("kind-game", &["ron"]),
            Job::Picture => ("kind-picture", &["png"]),
        };
        let save_as = (!matches!(job, Job::Open)).then(|| format!("shiziqi-{stamp}.{}", extensions[0]));
        let request = FileRequest { save_as, kind: shell.words.say(kind), extensions };
        self.errand = Some(Task::start(&shell.wake, move |_| match (ask(request), job) {
            (None, _) => Done::Nothing,
            (Some(path), Job::Open) => read(path),
            (Some(path), Job::Save) => Done::Written(path.clone(), sheet.save_as(&path)),
            (Some(path), Job::Picture) => Done::PictureNamed(path),
        }));
    }

    fn take_in(&mut self, ctx: &Context, game: &mut GameScreen, board: Rect, shell: &Shell) -> Option<Command> {
        let done = self.errand.as_mut()?.take()?;
        self.errand = None;
        ctx.request_repaint();
        match done {
            Done::Nothing => {}
            Done::Read(path, read) => return self.admit(read, path.as_deref(), shell),
            Done::Written(_, Ok(())) => game.say("saved"),
            Done::Written(path, Err(cause)) => {
                self.complain("not-saved", Some(&path), explain(&cause, &shell.words), shell)
            }
            Done::PictureNamed(path) => {
                let ((sender, screenshot), scale) = (channel(), ctx.pixels_per_point());
                ctx.request_screenshot(move |image| _ = sender.send(image));
                self.errand = Some(Task::start(&shell.wake, move |_| match screenshot.recv() {
                    Ok(window) => Done::Written(path.clone(), write_picture(&window, board * scale, &path)),
                    Err(_) => Done::Nothing,
                }));
            }
        }
        None
    }

    /// Of several games, the first is opened.
    fn admit(&mut self, read: Read, file: Option<&Path>, shell: &Shell) -> Option<Command> {
        match read {
            Ok(records) => return records.into_iter().next().map(|record| Command::Open(Box::new(record))),
            Err(cause) => self.complain("not-opened", file, names::unreadable(&cause, &shell.words), shell),
        }
        None
    }

    fn complain(&mut self, title: &str, file: Option<&Path>, cause: String, shell: &Shell) {
        let source = file.map_or_else(|| shell.words.say("this-text"), |file| file.display().to_string());
        let sentence = shell.words.fill("complaint", [("source", source.into()), ("cause", cause.into())]);
        self.complaint = Some([shell.words.say(title), sentence]);
    }
}

fn copy_moves(ctx: &Context, game: &mut GameScreen) {
    ctx.copy_text(game.record().move_list());
    game.say("copied");
}

fn read(path: PathBuf) -> Done {
    let read = read_text(&path).map_err(Into::into).and_then(|text| read_records(&text));
    Done::Read(Some(path), read)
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
