//! Settings in files of their own: each game's, and those that release 1 does not know.

use std::any::Any;
use std::cell::RefCell;
use std::collections::HashMap;
use std::path::{Path, PathBuf};

use shiziqi_play::{Folders, Store, Stored};

use super::notices::Notices;

/// The content of `settings-NAME.ron`.
pub trait GameSettings: Stored + Default + Clone + 'static {
    const NAME: &'static str;
}

/// Reads each file when it is first needed, and writes changes at the end of the frame.
pub struct GameSettingsStore {
    folder: PathBuf,
    entries: RefCell<HashMap<&'static str, Box<dyn AnyEntry>>>,
    /// Trouble from reading, until the end of the frame.
    notices: RefCell<Notices>,
}

struct Entry<T> {
    value: T,
    /// The value as it was last read or written. Only what differs from it is written.
    saved: T,
    is_changed: bool,
}

/// Any game's entry.
trait AnyEntry: Any {
    /// Returns whether there were any changes.
    fn save_changes(&mut self, folder: &Path, notices: &mut Notices) -> bool;
}

impl<T: GameSettings> AnyEntry for Entry<T> {
    fn save_changes(&mut self, folder: &Path, notices: &mut Notices) -> bool {
        if !std::mem::take(&mut self.is_changed) {
            return false;
        }
        let store = store::<T>(folder);
        if notices.note_saving(store.path(), store.save_changes(&self.saved, &self.value)).is_some() {
            self.saved = self.value.clone();
        }
        true
    }
}

fn entry<T: GameSettings>(value: T) -> Box<dyn AnyEntry> {
    Box::new(Entry { saved: value.clone(), value, is_changed: false })
}

pub fn store<T: GameSettings>(folder: &Path) -> Store<T> {
    Store::new(folder.join(format!("settings-{}.ron", T::NAME)))
}

impl GameSettingsStore {
    pub fn new(folders: &Folders) -> Self {
        Self { folder: folders.config().into(), entries: RefCell::default(), notices: RefCell::default() }
    }

    pub fn get<T: GameSettings>(&self) -> T {
        self.with_entry(|entry: &mut Entry<T>| entry.value.clone()).unwrap_or_default()
    }

    pub fn set<T: GameSettings>(&mut self, value: T) {
        self.update(|stored| *stored = value);
    }

    /// For controls that run in every frame: nothing is written unless they change something.
    pub fn edit<T: GameSettings + PartialEq>(&mut self, change: impl FnOnce(&mut T)) {
        let mut value: T = self.get();
        change(&mut value);
        if value != self.get() {
            self.set(value);
        }
    }

    pub fn update<T: GameSettings>(&mut self, change: impl FnOnce(&mut T)) {
        self.with_entry(|entry: &mut Entry<T>| {
            change(&mut entry.value);
            entry.is_changed = true;
        });
    }

    /// Takes settings that were found in `settings.ron`, unless the game has a file of its own.
    pub fn inherit<T: GameSettings>(&mut self, value: T) {
        if !store::<T>(&self.folder).path().exists() {
            self.entries.get_mut().insert(T::NAME, entry(value));
        }
    }

    /// Writes what has changed, and hands on any trouble. Returns whether there is anything new to show.
    pub fn save_changes(&mut self, notices: &mut Notices) -> bool {
        let mut is_new = notices.append(self.notices.take());
        for entry in self.entries.get_mut().values_mut() {
            is_new |= entry.save_changes(&self.folder, notices);
        }
        is_new
    }

    fn with_entry<T: GameSettings, R>(&self, work: impl FnOnce(&mut Entry<T>) -> R) -> Option<R> {
        let read = || entry(self.notices.borrow_mut().open(&store::<T>(&self.folder)).unwrap_or_default());
        let mut entries = self.entries.borrow_mut();
        let entry: &mut dyn Any = &mut **entries.entry(T::NAME).or_insert_with(read);
        entry.downcast_mut().map(work)
    }
}
