use std::sync::Arc;

use shiziqi_ai::shiziqi::Computer;
use shiziqi_ai::{Level, Opponent};
use shiziqi_play::Folders;
use shiziqi_rules::shiziqi::Shiziqi;

use super::sound::{DeviceSpeaker, Speaker};

/// All that the app takes from outside, so that a test can give it something else.
pub struct Surroundings {
    pub folders: Folders,
    /// The system's language, such as `zh-CN`.
    pub locale: Option<String>,
    pub speaker: Box<dyn Speaker>,
    pub seed: u64,
    pub computer: Box<dyn Fn(Level) -> Arc<dyn Opponent<Shiziqi>>>,
}

impl Surroundings {
    pub fn of_this_machine() -> Self {
        Self {
            folders: Folders::find(),
            locale: sys_locale::get_locale(),
            speaker: Box::new(DeviceSpeaker::start()),
            seed: fastrand::u64(..),
            computer: Box::new(|level| Arc::new(Computer::new(level))),
        }
    }
}
