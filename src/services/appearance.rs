use serde::{Deserialize, Serialize};
use shiziqi_play::Stored;

use super::game_settings::GameSettings;

/// How the app looks and sounds, in `settings-appearance.ron`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Appearance {
    /// Whether Chinese, if it is chosen by name, is Traditional.
    pub traditional: bool,
    pub text_percent: u16,
    pub volume_percent: u8,
    pub reduced_motion: bool,
}

impl Default for Appearance {
    fn default() -> Self {
        Self { traditional: false, text_percent: 100, volume_percent: 100, reduced_motion: false }
    }
}

impl Appearance {
    pub const TEXT_PERCENTS: [u16; 5] = [100, 125, 150, 175, 200];

    pub fn text_scale(self) -> f32 {
        f32::from(self.text_percent.clamp(100, 200)) / 100.0
    }

    /// The ear hears half the amplitude as much more than half as loud, so the setting is squared.
    pub fn gain(self) -> f32 {
        (f32::from(self.volume_percent.min(100)) / 100.0).powi(2)
    }
}

impl Stored for Appearance {
    const VERSION: u32 = 1;
}

impl GameSettings for Appearance {
    const NAME: &'static str = "appearance";
}
