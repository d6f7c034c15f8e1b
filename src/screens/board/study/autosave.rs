//! Keeps a study's file up to date.
//!
//! A change to the moves is on the disk before it is on the screen, as in a game. Typing, stepping, and any change to a
//! large tree are saved on another thread.

use std::sync::{Arc, Mutex, PoisonError};

use shiziqi_play::{FileError, Studies, StudyFile, Task};
use shiziqi_rules::{GameTree, NodeId, TreeGame};

use super::document::Document;
use crate::services::Services;

/// A tree with more moves than this takes too long to save within a frame.
const MAX_SMALL_TREE: usize = 20_000;

pub struct StudyAutosave {
    pub id: u64,
    /// It is claimed once there is something to save.
    file: Option<Arc<SharedFile>>,
    /// The state that was last saved or is being saved, unless a study that is stored nowhere has not been saved yet.
    saved: Option<SavedState>,
    saves: u64,
    task: Option<Task<Result<(), FileError>>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct SavedState {
    revision: u64,
    moves_revision: u64,
    node: NodeId,
}

impl SavedState {
    fn of<G: TreeGame>(document: &Document<G>) -> Self {
        Self { revision: document.revision, moves_revision: document.moves_revision, node: document.node() }
    }
}

struct SharedFile {
    file: StudyFile,
    /// The number of the last save, so that a slow one never writes over a later one.
    last_save: Mutex<u64>,
}

impl SharedFile {
    fn save<G: TreeGame>(&self, number: u64, tree: &GameTree<G>, node: NodeId) -> Result<(), FileError> {
        let mut last_save = self.last_save.lock().unwrap_or_else(PoisonError::into_inner);
        if number < *last_save {
            return Ok(());
        }
        *last_save = number;
        self.file.save(tree, node)
    }
}

pub fn studies<G: TreeGame>(services: &Services) -> Studies {
    Studies::new(services.platform.folders.data(), G::NAME)
}

impl StudyAutosave {
    /// For a tree that is safe as it is, in some other file, and so is saved only once it is edited.
    pub fn once_edited<G: TreeGame>(id: u64, document: &Document<G>) -> Self {
        Self { id, file: None, saved: Some(SavedState::of(document)), saves: 0, task: None }
    }

    /// For a tree that is stored nowhere else.
    pub fn at_once(id: u64) -> Self {
        Self { id, file: None, saved: None, saves: 0, task: None }
    }

    /// For the stored study with this id. If another running copy has it, edits go to a new one.
    pub fn resumed<G: TreeGame>(id: u64, document: &Document<G>, services: &mut Services) -> Self {
        match studies::<G>(services).claim(id) {
            Ok(Some(file)) => Self { file: Some(share(file)), ..Self::once_edited(id, document) },
            _ => Self::once_edited(services.fresh_id(), document),
        }
    }

    pub fn has_file(&self) -> bool {
        self.file.is_some()
    }

    /// Saves whatever has changed. With `waits`, it is on the disk when this returns.
    pub fn update<G: TreeGame>(&mut self, document: &Document<G>, waits: bool, services: &mut Services) {
        if let Some((result, shared)) = self.task.as_mut().and_then(Task::take).zip(self.file.as_ref()) {
            self.task = None;
            services.notices.note_saving(shared.file.path(), result);
        }
        let now = SavedState::of(document);
        let is_small = document.moves().added() <= MAX_SMALL_TREE;
        let is_edited = self.saved.is_none_or(|saved| saved.revision != now.revision);
        let is_due =
            is_edited || (self.has_file() && is_small && self.saved != Some(now)) || (waits && self.task.is_some());
        let waits = waits || (is_small && self.saved.is_none_or(|saved| saved.moves_revision != now.moves_revision));
        if !is_due || (self.task.is_some() && !waits) {
            return;
        }
        self.saved = Some(now);
        let Some(shared) = self.claim::<G>(services) else { return };
        self.saves += 1;
        let number = self.saves;
        if waits {
            self.task = None;
            services.notices.note_saving(shared.file.path(), shared.save(number, document.tree(), now.node));
        } else {
            let tree = document.tree().clone();
            self.task = Some(Task::start(&services.wake, move |_| shared.save(number, &tree, now.node)));
        }
    }

    /// Removes the study's file. No save that is still on its way brings it back.
    pub fn delete(self, services: &mut Services) {
        if let Some(shared) = self.file {
            let mut last_save = shared.last_save.lock().unwrap_or_else(PoisonError::into_inner);
            *last_save = u64::MAX;
            services.notices.note_saving(shared.file.path(), shared.file.delete());
        }
    }

    /// A file that is there already, and was not read, is someone else's work.
    fn claim<G: TreeGame>(&mut self, services: &mut Services) -> Option<Arc<SharedFile>> {
        let studies = studies::<G>(services);
        while self.file.is_none() {
            let claimed = studies.claim(self.id).map_err(FileError::from);
            match services.notices.note_saving(studies.folder(), claimed)? {
                Some(file) if !file.path().exists() => self.file = Some(share(file)),
                _ => self.id = services.fresh_id(),
            }
        }
        self.file.clone()
    }
}

fn share(file: StudyFile) -> Arc<SharedFile> {
    Arc::new(SharedFile { file, last_save: Mutex::new(0) })
}
