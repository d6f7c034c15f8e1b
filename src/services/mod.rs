//! What every screen can use: translations, sound, settings, stored players, file dialogs, PDF files and the network.

mod appearance;
pub mod avatars;
mod context;
mod dialog_error;
mod file_dialog;
mod game_settings;
mod locale;
pub mod names;
pub mod network;
mod notices;
pub mod pdf;
mod platform;
pub mod profiles;
mod save_job;
mod session;
mod settings;
mod sound;
mod time_text;
mod translator;

pub use appearance::Appearance;
pub use context::{GameInfo, Services};
pub use dialog_error::DialogError;
pub use file_dialog::{FileAnswer, FileRequest, add_missing_extension, system_dialogs};
pub use game_settings::{GameSettings, GameSettingsStore, store as settings_store};
pub use locale::{Language, Locale};
pub use notices::{NoticeKind, Notices, explain};
pub use platform::Platform;
pub use save_job::{SaveJob, SaveResult};
pub use session::{ActiveSession, GamePlan, HistoryPolicy, SetupAccess};
pub use settings::Settings;
pub use sound::{Sound, Speaker};
pub use time_text::minutes_and_seconds;
pub use translator::{Translations, Translator};
pub(crate) use translator::{say, translations};
