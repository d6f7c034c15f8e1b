use egui::Color32;
use shiziqi_rules::{Side, xiangqi};

use super::palette::{INK, RED, WHITE};

/// The colour that a side is known by, in any game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SideColour {
    Black,
    White,
    Red,
}

impl SideColour {
    /// The key of its name.
    pub fn key(self) -> &'static str {
        match self {
            Self::Black => "black",
            Self::White => "white",
            Self::Red => "red",
        }
    }

    pub fn paint(self) -> Color32 {
        match self {
            Self::Black => INK,
            Self::White => WHITE,
            Self::Red => RED,
        }
    }
}

impl From<Side> for SideColour {
    fn from(side: Side) -> Self {
        if side == Side::Black { Self::Black } else { Self::White }
    }
}

impl From<xiangqi::Colour> for SideColour {
    fn from(colour: xiangqi::Colour) -> Self {
        if colour == xiangqi::Colour::Red { Self::Red } else { Self::Black }
    }
}
