//! Trouble with files, told in a strip under the board while play goes on.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use egui::{Frame, Margin, Panel, Ui};
use shiziqi_play::{FileError, Opened, Store, Stored};

use super::translator::Translator;
use crate::widgets::dialog;
use crate::widgets::palette::PAPER;

#[derive(Default)]
pub struct Notices(Vec<Notice>);

struct Notice {
    file: PathBuf,
    kind: NoticeKind,
    cause: FileError,
    dismissed: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum NoticeKind {
    /// The file named is the damaged one, under its new name.
    SetAside,
    LeftAlone,
    NotSaved,
    /// A game could not be added to the file, and waits in one of its own.
    GameWaits,
    /// This many of the file's lines could not be read.
    Skipped(usize),
    /// Some of the file's fields were not understood.
    PartlyUsed,
    /// The file named is the table's folder.
    Tablebase,
}

impl Notices {
    /// The content of a stored file. If there is one that cannot be used, a notice says so.
    pub fn open<T: Stored>(&mut self, store: &Store<T>) -> Option<T> {
        let (content, unknown) = self.opened(store.path(), store.open_partly())?;
        if let Some(cause) = unknown {
            self.add(store.path(), NoticeKind::PartlyUsed, cause);
        }
        Some(content)
    }

    pub fn opened<T>(&mut self, file: &Path, opened: Opened<T>) -> Option<T> {
        match opened {
            Opened::Found(content) => return Some(content),
            Opened::Missing => {}
            Opened::SetAside { kept_as, cause } => self.add(&kept_as, NoticeKind::SetAside, cause),
            Opened::LeftAlone(cause) => self.add(file, NoticeKind::LeftAlone, cause),
        }
        None
    }

    pub fn note_saving<T>(&mut self, file: &Path, saved: Result<T, FileError>) -> Option<T> {
        saved.map_err(|cause| self.add(file, NoticeKind::NotSaved, cause)).ok()
    }

    /// Tells of something that the player has just asked for, and so every time.
    pub fn add_again(&mut self, file: &Path, kind: NoticeKind, cause: FileError) {
        self.0.retain(|told| told.file != file);
        self.add(file, kind, cause);
    }

    /// Each trouble with a file is told once, however often it comes up.
    pub fn add(&mut self, file: &Path, kind: NoticeKind, cause: FileError) {
        let is_told = |told: &Notice| told.file == file && [kind, NoticeKind::LeftAlone].contains(&told.kind);
        if !self.0.iter().any(is_told) {
            self.0.push(Notice { file: file.into(), kind, cause, dismissed: false });
        }
    }

    /// Returns whether `other` had any.
    pub fn append(&mut self, other: Self) -> bool {
        let has_any = !other.0.is_empty();
        self.0.extend(other.0);
        has_any
    }

    pub fn show(&mut self, ui: &mut Ui, translator: &Translator) {
        let Some(notice) = self.0.iter_mut().find(|notice| !notice.dismissed) else { return };
        let key = match notice.kind {
            NoticeKind::SetAside => "file-set-aside",
            NoticeKind::LeftAlone => "file-left-alone",
            NoticeKind::NotSaved => "file-not-saved",
            NoticeKind::GameWaits => "file-game-waits",
            NoticeKind::Skipped(_) => "file-skipped",
            NoticeKind::PartlyUsed => "file-partly-used",
            NoticeKind::Tablebase => "file-table",
        };
        let file = notice.file.display().to_string();
        let count = if let NoticeKind::Skipped(count) = notice.kind { count } else { 1 };
        let cause = explain(&notice.cause, translator);
        let text = translator.format(key, [("file", file.into()), ("cause", cause.into()), ("count", count.into())]);
        let frame = Frame::NONE.fill(PAPER).inner_margin(Margin::symmetric(14, 8));
        let height = ui.available_height() * 0.4;
        Panel::bottom("notice").resizable(false).frame(frame).show(ui, |ui| {
            notice.dismissed = dialog::strip(ui, &[text], &translator.text("got-it"), height);
        });
    }
}

pub fn explain(cause: &FileError, translator: &Translator) -> String {
    match cause {
        FileError::Io(error) => match error.kind() {
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => translator.text("cause-forbidden"),
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => translator.text("cause-disk-full"),
            ErrorKind::NotFound | ErrorKind::NotADirectory => translator.text("cause-not-found"),
            ErrorKind::IsADirectory => translator.text("cause-folder"),
            _ => translator.format("cause-other", [("detail", error.to_string().into())]),
        },
        FileError::TooLarge { megabytes } => translator.format("cause-too-large", [("most", megabytes.into())]),
        FileError::TooManyFiles { most } => translator.format("cause-too-many-files", [("most", most.into())]),
        FileError::NotText => translator.text("cause-not-text"),
        FileError::Foreign { format } => translator.format("cause-foreign", [("format", (*format).into())]),
        FileError::TooDeep { most } => translator.format("cause-too-deep", [("most", most.into())]),
        FileError::Malformed { line, .. } => translator.format("cause-malformed", [("line", line.into())]),
        FileError::NotUnderstood { line, name } => {
            translator.format("cause-not-understood", [("line", line.into()), ("name", name.into())])
        }
        FileError::Nonsense(_) => translator.text("cause-nonsense"),
        FileError::Newer { .. } => translator.text("cause-newer"),
        other => translator.format("cause-other", [("detail", other.to_string().into())]),
    }
}
