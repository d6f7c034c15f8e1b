//! The meets on this computer: a folder of files, and which of them is open.

use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use shiziqi_play::meet::{MEET_EXTENSION, Meet, MeetError, MeetFile};
use shiziqi_play::{FileError, Stored, extension_of};

use crate::services::{GameSettings, Services};

/// The content of `settings-meet.ron`.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct MeetSettings {
    /// The name of the open meet's file, or none.
    pub open: String,
    /// It stays set only if the app was cut off with the meet on show.
    pub is_shown: bool,
}

impl Stored for MeetSettings {
    const VERSION: u32 = 1;
}

impl GameSettings for MeetSettings {
    const NAME: &'static str = "meet";
}

pub struct StoredMeet {
    pub path: PathBuf,
    /// The local date and time of its last change.
    pub changed: String,
    pub meet: Result<Meet, MeetError>,
}

pub fn folder(services: &Services) -> PathBuf {
    services.platform.folders.data().join("meets")
}

pub fn fresh_path(services: &mut Services) -> PathBuf {
    let name = format!("{}-{:08x}.{MEET_EXTENSION}", services.today(), services.rng.u32(..));
    folder(services).join(name)
}

/// The one that was changed last comes first.
pub fn read_all(folder: &Path) -> Result<Vec<StoredMeet>, FileError> {
    let files = match folder.read_dir() {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
        files => files?,
    };
    let mut paths = files.map(|file| Ok(file?.path())).collect::<io::Result<Vec<PathBuf>>>()?;
    paths.retain(|path| extension_of(path) == MEET_EXTENSION);
    let changed = |path: &PathBuf| path.metadata().and_then(|file| file.modified()).ok();
    paths.sort_by_cached_key(|path| std::cmp::Reverse(changed(path)));
    let stored = |path: PathBuf| {
        let time = changed(&path).and_then(|time| jiff::ZonedDateTime::try_from(time).ok());
        let changed = time.map(|time| time.strftime("%Y-%m-%d %H:%M").to_string()).unwrap_or_default();
        StoredMeet { meet: Meet::read(&path), changed, path }
    };
    Ok(paths.into_iter().map(stored).collect())
}

/// Takes a meet off the list, and keeps its file in a folder beside it.
pub fn remove(path: &Path) -> Result<(), MeetError> {
    if let Err(MeetError::InUse) = MeetFile::<()>::open(path.into()) {
        return Err(MeetError::InUse);
    }
    let kept = removed_folder(path);
    let moved = std::fs::create_dir_all(&kept)
        .and_then(|()| std::fs::rename(path, kept.join(path.file_name().unwrap_or_default())));
    Ok(moved.map_err(FileError::from)?)
}

pub fn removed_folder(path: &Path) -> PathBuf {
    path.with_file_name("removed")
}
