//! One player's game in progress, in `solo/GAME-PLAYER-current.ron`.

use std::path::Path;
use std::thread::JoinHandle;

use serde::{Deserialize, Serialize};
use shiziqi_play::{FileError, Store, Stored};
use shiziqi_rules::solo::SoloRecord;

use super::content::SoloContent;
use super::scores::file;
use crate::services::Notices;

#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "", deny_unknown_fields)]
pub struct Current<G: SoloContent> {
    /// The day whose challenge it is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub daily: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub record: Option<SoloRecord<G>>,
}

impl<G: SoloContent> Stored for Current<G> {
    const VERSION: u32 = 1;
    const MAX_MEGABYTES: u64 = 8;
}

pub struct Autosave<G: SoloContent> {
    pub store: Store<Current<G>>,
    writing: Option<JoinHandle<Result<(), FileError>>>,
}

impl<G: SoloContent> Autosave<G> {
    pub fn new(data: &Path, player: Option<u64>) -> Self {
        Self { store: Store::new(file::<G>(data, player, "-current")), writing: None }
    }

    pub fn save(&mut self, current: &Current<G>, notices: &mut Notices) {
        self.finish_writing(notices);
        notices.note_saving(self.store.path(), self.store.save(current));
    }

    /// A slow disk must not make a running game stutter. It does nothing while the last write goes on.
    pub fn save_in_background(&mut self, current: Current<G>, notices: &mut Notices) {
        if self.writing.as_ref().is_none_or(JoinHandle::is_finished) {
            self.finish_writing(notices);
            let store = self.store.clone();
            self.writing = Some(std::thread::spawn(move || store.save(&current)));
        }
    }

    fn finish_writing(&mut self, notices: &mut Notices) {
        if let Some(Ok(written)) = self.writing.take().map(JoinHandle::join) {
            notices.note_saving(self.store.path(), written);
        }
    }
}
