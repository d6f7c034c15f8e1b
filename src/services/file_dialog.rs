//! The system's Open and Save dialogs.

use std::path::PathBuf;

/// What to ask the player for.
pub struct FileRequest {
    /// The name to suggest for a new file, or `None` to open one.
    pub save_as: Option<String>,
    /// What such files are called.
    pub kind: String,
    /// The extensions to list. With none, any file can be chosen.
    pub extensions: Vec<&'static str>,
}

/// Waits for the answer, so it is called off the window's thread.
pub fn ask_the_system(request: FileRequest) -> Option<PathBuf> {
    let dialog = match &request.extensions[..] {
        [] => rfd::AsyncFileDialog::new().set_title(request.kind),
        extensions => rfd::AsyncFileDialog::new().add_filter(request.kind, extensions),
    };
    let chosen = match request.save_as {
        Some(name) => pollster::block_on(dialog.set_file_name(name).save_file()),
        None => pollster::block_on(dialog.pick_file()),
    };
    chosen.map(|file| file.path().into())
}
