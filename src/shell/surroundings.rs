use std::path::PathBuf;
use std::sync::Arc;

use shiziqi_ai::shiziqi::Computer;
use shiziqi_ai::{Level, Opponent};
use shiziqi_play::Folders;
use shiziqi_rules::shiziqi::Shiziqi;

use super::file_dialog::{FileRequest, ask_the_system};
use super::sound::{DeviceSpeaker, Speaker};

/// All that the app takes from outside, so that a test can give it something else.
pub struct Surroundings {
    pub folders: Folders,
    /// The system's language, such as `zh-CN`.
    pub locale: Option<String>,
    pub speaker: Box<dyn Speaker>,
    pub seed: u64,
    /// The local date and time.
    pub now: fn() -> String,
    /// A file to open at the start.
    pub file: Option<PathBuf>,
    pub choose_file: Arc<dyn Fn(FileRequest) -> Option<PathBuf> + Send + Sync>,
    pub computer: Box<dyn Fn(Level) -> Arc<dyn Opponent<Shiziqi>>>,
}

impl Surroundings {
    pub fn of_this_machine() -> Self {
        Self {
            folders: Folders::find(),
            locale: sys_locale::get_locale(),
            speaker: Box::new(DeviceSpeaker::start()),
            seed: fastrand::u64(..),
            now: || jiff::ZonedDateTime::now().strftime("%Y-%m-%d %H:%M").to_string(),
            file: None,
            choose_file: Arc::new(ask_the_system),
            computer: Box::new(|level| Arc::new(Computer::new(level))),
        }
    }
}
