//! The study board's settings, which all games share.

use serde::{Deserialize, Serialize};
use shiziqi_play::Stored;

use crate::services::GameSettings;

/// The numbers of lines that can be chosen. With none, the analyser rests.
pub const LINE_COUNTS: [usize; 4] = [0, 3, 4, 5];

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct StudySettings {
    lines: usize,
    /// Each game that was left on its study board, with the study's id.
    open: Vec<(String, u64)>,
}

impl Default for StudySettings {
    fn default() -> Self {
        Self { lines: 3, open: Vec::new() }
    }
}

impl Stored for StudySettings {
    const VERSION: u32 = 1;
}

impl GameSettings for StudySettings {
    const NAME: &'static str = "study";
}

impl StudySettings {
    pub fn lines(&self) -> usize {
        if LINE_COUNTS.contains(&self.lines) { self.lines } else { Self::default().lines }
    }

    pub fn set_lines(&mut self, lines: usize) {
        self.lines = lines;
    }

    pub fn open_study(&self, game: &str) -> Option<u64> {
        self.open.iter().find(|(name, _)| name == game).map(|&(_, id)| id)
    }

    pub fn set_open_study(&mut self, game: &str, id: Option<u64>) {
        self.open.retain(|(name, _)| name != game);
        self.open.extend(id.map(|id| (game.into(), id)));
    }
}
