//! The studies that a player has worked on, each in a file of its own, so that a new one never replaces an old one.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use shiziqi_rules::{GameTree, NodeId, TreeGame};

use crate::files::open_lock;
use crate::{FileError, SAVED_GAME_EXTENSIONS, SavedGame};

/// The folder of one game's studies.
#[derive(Clone, Debug)]
pub struct Studies(PathBuf);

/// One study's file, which no other running copy of the program can take for as long as this is held.
#[derive(Debug)]
pub struct StudyFile {
    path: PathBuf,
    _lock: File,
}

impl Studies {
    /// The studies of the game with this [name](shiziqi_rules::Notation::NAME), in a data folder.
    pub fn new(data_folder: &Path, game: &str) -> Self {
        Self(data_folder.join("studies").join(game))
    }

    /// The folder, which need not exist yet.
    pub fn folder(&self) -> &Path {
        &self.0
    }

    /// The file of the study with this id.
    pub fn path(&self, id: u64) -> PathBuf {
        self.0.join(format!("{id}.{}", SAVED_GAME_EXTENSIONS[0]))
    }

    /// The id of the study that a file holds, if it is one of these.
    pub fn id_of(&self, file: &Path) -> Option<u64> {
        let id = file.file_stem()?.to_str()?.parse().ok()?;
        (self.path(id) == file).then_some(id)
    }

    /// Takes a study's file, unless another running copy has it.
    pub fn claim(&self, id: u64) -> io::Result<Option<StudyFile>> {
        let path = self.path(id);
        let lock = open_lock(&path)?;
        match lock.try_lock() {
            Ok(()) => Ok(Some(StudyFile { path, _lock: lock })),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(error),
        }
    }
}

impl StudyFile {
    /// Where the study is stored.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Saves the study, with the node on the board. The file is on the disk when this returns.
    pub fn save<G: TreeGame>(&self, tree: &GameTree<G>, shown: NodeId) -> Result<(), FileError> {
        SavedGame::of_study(tree, shown).save_as(&self.path)
    }

    /// Removes the study's file, if it has one.
    pub fn delete(&self) -> Result<(), FileError> {
        match fs::remove_file(&self.path) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error.into()),
            _ => Ok(()),
        }
    }
}
