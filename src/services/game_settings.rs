//! Each game's own settings, in files of their own.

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
    entries: RefCell<HashMap<&'static str, Entry>>,
    /// Trouble from reading, until the end of the frame.
    notices: RefCell<Notices>,
}

struct Entry {
    value: Box<dyn Value>,
    is_changed: bool,
    /// Whether it came from `settings.ron` and has no file of its own yet.
    is_inherited: bool,
}

/// Any game's settings.
trait Value: Any {
    fn save(&self, folder: &Path, notices: &mut Notices) -> bool;
}

impl<T: GameSettings> Value for T {
    fn save(&self, folder: &Path, notices: &mut Notices) -> bool {
        let store = store::<T>(folder);
        notices.note_saving(store.path(), store.save(self)).is_some()
    }
}

fn store<T: GameSettings>(folder: &Path) -> Store<T> {
    Store::new(folder.join(format!("settings-{}.ron", T::NAME)))
}

impl GameSettingsStore {
    pub fn new(folders: &Folders) -> Self {
        Self { folder: folders.config().into(), entries: RefCell::default(), notices: RefCell::default() }
    }

    pub fn get<T: GameSettings>(&self) -> T {
        let mut entries = self.entries.borrow_mut();
        let entry = entries.entry(T::NAME).or_insert_with(|| {
            let value = self.notices.borrow_mut().open(&store::<T>(&self.folder)).unwrap_or_default();
            Entry { value: Box::new(value), is_changed: false, is_inherited: false }
        });
        let value: &dyn Any = &*entry.value;
        value.downcast_ref().cloned().unwrap_or_default()
    }

    pub fn set<T: GameSettings>(&mut self, value: T) {
        let entries = self.entries.get_mut();
        let is_inherited = entries.get(T::NAME).is_some_and(|entry| entry.is_inherited);
        entries.insert(T::NAME, Entry { value: Box::new(value), is_changed: true, is_inherited });
    }

    pub fn update<T: GameSettings>(&mut self, change: impl FnOnce(&mut T)) {
        let mut value = self.get();
        change(&mut value);
        self.set(value);
    }

    /// Takes settings that were found in `settings.ron`, unless the game has a file of its own.
    pub fn inherit<T: GameSettings>(&mut self, value: T) {
        if !store::<T>(&self.folder).path().exists() {
            self.entries
                .get_mut()
                .insert(T::NAME, Entry { value: Box::new(value), is_changed: false, is_inherited: true });
        }
    }

    /// Writes what has changed, and hands on any trouble. Returns whether there is anything new to show.
    pub fn save_changes(&mut self, notices: &mut Notices) -> bool {
        let mut is_new = notices.append(self.notices.take());
        for entry in self.entries.get_mut().values_mut().filter(|entry| entry.is_changed) {
            is_new = true;
            entry.is_changed = false;
            if entry.value.save(&self.folder, notices) {
                entry.is_inherited = false;
            }
        }
        is_new
    }

    /// Gives every inherited value its own file. Returns whether `settings.ron` may now be written without them.
    pub fn save_inherited(&mut self, notices: &mut Notices) -> bool {
        for entry in self.entries.get_mut().values_mut().filter(|entry| entry.is_inherited) {
            if !entry.value.save(&self.folder, notices) {
                return false;
            }
            entry.is_inherited = false;
        }
        true
    }
}
