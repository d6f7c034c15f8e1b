use std::fs::{self, File, TryLockError};
use std::io;
use std::marker::PhantomData;
use std::path::{Path, PathBuf};

use shiziqi_rules::Notation;

use crate::files::{open_lock, read_stored, versioned};
use crate::{FileError, Opened, Record, SavedGame, Store, Stored, Verdict};

/// More copies of the program than anyone runs at once.
const MAX_SLOTS: usize = 32;

/// The file that holds this program's game in progress. Each running copy has its own.
pub struct Autosave<G> {
    store: Store<SavedGame>,
    folder: PathBuf,
    /// Held for as long as the slot is ours.
    _lock: File,
    game: PhantomData<fn() -> G>,
}

impl<G: Notation> Autosave<G> {
    /// Takes a slot that no running copy holds and no newer version wrote: one with a game in play if there is one,
    /// and of those the one saved last.
    pub fn claim(folder: &Path) -> io::Result<Self> {
        for slot in Self::slots_by_preference(folder)
            .into_iter()
            .filter(|slot| !matches!(peek(slot), Err(FileError::Newer { .. })))
        {
            let lock = open_lock(&slot)?;
            match lock.try_lock() {
                Ok(()) => {
                    remove_temporary_files(folder, &slot);
                    return Ok(Self { store: Store::new(slot), folder: folder.into(), _lock: lock, game: PhantomData });
                }
                Err(TryLockError::WouldBlock) => {}
                Err(TryLockError::Error(error)) => return Err(error),
            }
        }
        Err(io::ErrorKind::ResourceBusy.into())
    }

    /// The game in play that was saved last in `folder`. It claims nothing, and leaves a damaged file as it is.
    pub fn unfinished(folder: &Path) -> Option<SavedGame> {
        peek(Self::slots_by_preference(folder).first()?).ok().filter(is_in_play)
    }

    /// The file of the slot that was claimed.
    pub fn path(&self) -> &Path {
        self.store.path()
    }

    /// Reads the saved game. A file whose moves are not legal is set aside, like any damaged one.
    pub fn open(&self) -> Opened<Record<G>> {
        self.store.open_as(|saved| saved.record().map_err(|cause| FileError::Nonsense(cause.to_string())))
    }

    /// Saves the record. The file is on the disk when this returns.
    pub fn save(&self, record: &Record<G>) -> Result<(), FileError> {
        self.store.save(&SavedGame::of(record))
    }

    /// The unfinished games that other copies have, or had when they closed.
    pub fn others(&self) -> Vec<SavedGame> {
        let other_slots = Self::slots(&self.folder).filter(|slot| slot != self.path());
        other_slots.filter_map(|slot| peek(&slot).ok()).filter(is_in_play).collect()
    }

    fn slots_by_preference(folder: &Path) -> Vec<PathBuf> {
        let mut slots: Vec<PathBuf> = Self::slots(folder).collect();
        let saved_at = |slot: &Path| fs::metadata(slot).and_then(|file| file.modified()).ok();
        slots.sort_by_cached_key(|slot| {
            std::cmp::Reverse((peek(slot).is_ok_and(|saved| is_in_play(&saved)), saved_at(slot)))
        });
        slots
    }

    fn slots(folder: &Path) -> impl Iterator<Item = PathBuf> {
        (1..=MAX_SLOTS).map(|number| folder.join(format!("autosave-{}-{number}.ron", G::NAME)))
    }
}

fn is_in_play(saved: &SavedGame) -> bool {
    saved.result() == Verdict::Unfinished && !saved.moves().is_empty()
}

/// Reads a slot that may be another copy's, and so never moves it.
fn peek(slot: &Path) -> Result<SavedGame, FileError> {
    versioned::read(&read_stored(slot, SavedGame::MAX_MEGABYTES)?)
}

/// Removes what a save that was killed half way left behind.
fn remove_temporary_files(folder: &Path, slot: &Path) {
    let prefix = format!(".{}.", slot.file_name().unwrap_or_default().display());
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(&prefix) {
            fs::remove_file(entry.path()).ok();
        }
    }
}
