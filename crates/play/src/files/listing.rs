//! The files of games in a folder and the folders below it.

use std::path::{Path, PathBuf};

use rayon::prelude::*;
use walkdir::WalkDir;

use super::FileError;
use super::text::{MAX_GAME_FILE_MEGABYTES, check_size};

/// The most files and folders that are looked at.
const MAX_ENTRIES: usize = 200_000;

/// What has been read from a folder.
#[non_exhaustive]
pub struct FolderContent<T> {
    /// In the order of their paths.
    pub files: Vec<(PathBuf, T)>,
    /// How many files were passed over for their extensions.
    pub other_files: usize,
}

/// A file's extension in lower case, or nothing.
pub fn extension_of(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase()
}

/// Has `read` read each file that has one of these extensions, on all cores. Together they may be as large as one file.
///
/// `read` is also given any folder that could not be listed, so that it is reported.
pub fn read_folder<T: Send>(
    folder: &Path,
    extensions: &[&str],
    read: impl Fn(&Path) -> T + Sync,
) -> Result<FolderContent<T>, FileError> {
    let is_hidden = |name: &std::ffi::OsStr| name.as_encoded_bytes().starts_with(b".");
    let entries = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter();
    let mut paths = Vec::new();
    let mut other_files = 0;
    let mut bytes = 0;
    for (entry, count) in entries.filter_entry(|entry| !is_hidden(entry.file_name())).zip(1..) {
        if count > MAX_ENTRIES {
            return Err(FileError::TooManyFiles { most: MAX_ENTRIES });
        }
        let entry = match entry {
            Ok(entry) => entry,
            Err(error) if error.depth() == 0 => {
                return Err(error.into_io_error().unwrap_or(std::io::ErrorKind::Other.into()).into());
            }
            Err(error) => {
                paths.extend(error.path().map(Path::to_owned));
                continue;
            }
        };
        // A pipe or a device could keep a reader waiting for ever.
        let file = std::fs::metadata(entry.path()).ok().filter(|found| found.is_file());
        match file {
            Some(file) if extensions.contains(&extension_of(entry.path()).as_str()) => {
                bytes += file.len();
                check_size(bytes, MAX_GAME_FILE_MEGABYTES)?;
                paths.push(entry.into_path());
            }
            _ => other_files += usize::from(!entry.file_type().is_dir()),
        }
    }
    let read = |path: PathBuf| {
        let content = read(&path);
        (path, content)
    };
    Ok(FolderContent { files: paths.into_par_iter().map(read).collect(), other_files })
}
