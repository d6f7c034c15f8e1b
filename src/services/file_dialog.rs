//! The system's Open and Save dialogs.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Instant;

use rfd::AsyncFileDialog;
use winit::window::Window;

use super::dialog_error::{DialogError, ErrorWatch};

/// What to ask the player for.
pub struct FileRequest {
    /// The name to suggest for a new file, or `None` to open one.
    pub save_as: Option<String>,
    /// What such files are called.
    pub kind: String,
    /// The extensions to list. With none, any file can be chosen.
    pub extensions: Vec<String>,
    /// Whether a folder is to be opened, and not a file.
    pub is_folder: bool,
}

/// The chosen file, or `None` if the player cancelled.
pub type FileAnswer = Result<Option<PathBuf>, DialogError>;

/// Waits for the answer, so it is called off the window's thread.
pub type ChooseFile = Arc<dyn Fn(FileRequest) -> FileAnswer + Send + Sync>;

/// Dialogs that stay in front of `owner`. Call this on the window's thread: Windows and macOS give its handle to no other.
pub fn system_dialogs(owner: Option<Arc<Window>>) -> ChooseFile {
    let mut blank = AsyncFileDialog::new();
    if let Some(window) = &owner {
        blank = blank.set_parent(window);
    }
    Arc::new(move |request| {
        // rfd holds only a raw handle, so the window must outlive the dialog.
        let _owner = &owner;
        ask(blank.clone(), request)
    })
}

/// The name to write under, unless `chosen` will do. An ending that is not `known`, as in `game 3.5`, is only a part of
/// the name.
pub fn add_missing_extension(chosen: &Path, known: &[&str], usual: &str) -> Option<PathBuf> {
    match chosen.extension() {
        Some(typed) if known.iter().any(|extension| typed.eq_ignore_ascii_case(extension)) => None,
        Some(typed) if typed.is_empty() => Some(chosen.with_extension(usual)),
        _ => Some(chosen.with_added_extension(usual)),
    }
}

fn ask(blank: AsyncFileDialog, request: FileRequest) -> FileAnswer {
    let dialog = match &request.extensions[..] {
        extensions if extensions.is_empty() || request.is_folder => blank.set_title(request.kind),
        extensions => blank.add_filter(request.kind, extensions),
    };
    let errors = ErrorWatch::start();
    let began = Instant::now();
    let chosen = match request.save_as {
        Some(name) => pollster::block_on(dialog.set_file_name(name).save_file()),
        None if request.is_folder => pollster::block_on(dialog.pick_folder()),
        None => pollster::block_on(dialog.pick_file()),
    };
    match chosen {
        Some(file) => Ok(Some(file.path().into())),
        None => errors.finish(began.elapsed()).map(|()| None),
    }
}
