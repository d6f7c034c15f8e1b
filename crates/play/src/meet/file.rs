//! A meet that is open. Each change is on the disk before anyone can see it, and can be undone.

use std::collections::VecDeque;
use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};

use super::check::Flaw;
use super::event::Meet;
use crate::files::{check_size, open_lock, read_stored, versioned};
use crate::{FileError, Stored, replace};

pub const MEET_EXTENSION: &str = "meet";
const MAX_UNDO_STEPS: usize = 500;

#[derive(Debug, thiserror::Error)]
pub enum MeetError {
    #[error(transparent)]
    File(#[from] FileError),
    #[error(transparent)]
    Impossible(#[from] Flaw),
    #[error("it is open in another window")]
    InUse,
}

/// `L` says what a change was, for Undo and Redo to name.
pub struct MeetFile<L> {
    path: PathBuf,
    /// Two windows would write over each other's results.
    _lock: File,
    meet: Meet,
    /// Each change, with the meet as it was before.
    done: VecDeque<(L, Meet)>,
    /// Each change that was undone, with the meet as it left it.
    undone: Vec<(L, Meet)>,
    revision: u64,
}

impl Meet {
    pub fn read(path: &Path) -> Result<Self, MeetError> {
        Self::from_text(&read_stored(path, Self::MAX_MEGABYTES)?)
    }

    pub fn from_text(text: &str) -> Result<Self, MeetError> {
        let meet: Self = versioned::read(text)?;
        meet.check()?;
        Ok(meet)
    }

    /// The content of its file. A meet that could not be read again is refused.
    pub fn to_text(&self) -> Result<String, MeetError> {
        self.check()?;
        let text = versioned::write(self)?;
        check_size(text.len() as u64, Self::MAX_MEGABYTES)?;
        Ok(text)
    }

    fn write(&self, path: &Path) -> Result<(), MeetError> {
        Ok(replace(path, self.to_text()?.as_bytes())?)
    }
}

impl<L> MeetFile<L> {
    pub fn open(path: PathBuf) -> Result<Self, MeetError> {
        let lock = lock(&path)?;
        let meet = Meet::read(&path)?;
        Ok(Self::new(path, lock, meet))
    }

    pub fn create(path: PathBuf, meet: Meet) -> Result<Self, MeetError> {
        let lock = lock(&path)?;
        meet.write(&path)?;
        Ok(Self::new(path, lock, meet))
    }

    fn new(path: PathBuf, _lock: File, meet: Meet) -> Self {
        Self { path, _lock, meet, done: VecDeque::new(), undone: Vec::new(), revision: 0 }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn meet(&self) -> &Meet {
        &self.meet
    }

    /// A number that rises whenever the meet changes.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Makes a change and saves it. If it cannot be saved, it is not made.
    pub fn change<R>(&mut self, label: L, edit: impl FnOnce(&mut Meet) -> R) -> Result<R, MeetError> {
        let mut changed = self.meet.clone();
        let result = edit(&mut changed);
        changed.tidy_groups();
        if changed != self.meet {
            changed.write(&self.path)?;
            let before = self.swap_in(changed);
            self.undone.clear();
            self.done.push_back((label, before));
            if self.done.len() > MAX_UNDO_STEPS {
                self.done.pop_front();
            }
        }
        Ok(result)
    }

    /// The change that [`Self::undo`] would take back.
    pub fn last_done(&self) -> Option<&L> {
        self.done.back().map(|(label, _)| label)
    }

    /// The change that [`Self::redo`] would make again.
    pub fn last_undone(&self) -> Option<&L> {
        self.undone.last().map(|(label, _)| label)
    }

    pub fn undo(&mut self) -> Result<(), MeetError> {
        if let Some((_, before)) = self.done.back() {
            before.write(&self.path)?;
        }
        if let Some((label, before)) = self.done.pop_back() {
            let after = self.swap_in(before);
            self.undone.push((label, after));
        }
        Ok(())
    }

    pub fn redo(&mut self) -> Result<(), MeetError> {
        if let Some((_, after)) = self.undone.last() {
            after.write(&self.path)?;
        }
        if let Some((label, after)) = self.undone.pop() {
            let before = self.swap_in(after);
            self.done.push_back((label, before));
        }
        Ok(())
    }

    fn swap_in(&mut self, meet: Meet) -> Meet {
        self.revision += 1;
        std::mem::replace(&mut self.meet, meet)
    }
}

fn lock(path: &Path) -> Result<File, MeetError> {
    let file = open_lock(path).map_err(FileError::from)?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(MeetError::InUse),
        Err(TryLockError::Error(error)) => Err(FileError::from(error).into()),
    }
}
