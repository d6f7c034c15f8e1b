use egui::Color32;
use shiziqi_rules::Side;

use super::palette::INK;

/// What a side is known by: its name and its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SideColour {
    /// The key of its name, such as "Black".
    pub name: &'static str,
    /// The key of its entry in the settings menu, such as "Play Black".
    pub play_as: &'static str,
    pub colour: Color32,
}

impl SideColour {
    pub const BLACK: Self = Self { name: "black", play_as: "play-black", colour: INK };
    pub const WHITE: Self = Self { name: "white", play_as: "play-white", colour: super::palette::WHITE };
    pub const RED: Self = Self { name: "red", play_as: "play-red", colour: super::palette::RED };
}

impl From<Side> for SideColour {
    fn from(side: Side) -> Self {
        if side == Side::Black { Self::BLACK } else { Self::WHITE }
    }
}
