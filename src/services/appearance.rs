use serde::{Deserialize, Serialize};
use shiziqi_play::Stored;

use super::game_settings::GameSettings;

/// How the app looks and sounds, in `settings-appearance.ron`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Appearance {
    /// Whether Chinese, if it is chosen by name, is Traditional.
    pub traditional: bool,
}

impl Stored for Appearance {
    const VERSION: u32 = 1;
}

impl GameSettings for Appearance {
    const NAME: &'static str = "appearance";
}
