//! What the board is made of. The two sides always differ in lightness, and never only in hue.

mod earth;
mod sketch;
mod slab;
mod twig;
mod wood;

use egui::{Color32, Painter, Pos2, Rect};
use fastrand::Rng;
use serde::{Deserialize, Serialize};
use shiziqi_play::Stored;
use shiziqi_rules::Side;

use crate::services::{GameSettings, Services};
use crate::widgets::palette::{CHALK, EARTH, INK};
use crate::widgets::{Grid, Pebble, paint_ground};
use twig::Twig;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum BoardStyle {
    /// The original's.
    #[default]
    Yellow,
    Earth,
    Slab,
    Wood,
}

/// The content of `settings-shiziqi-board.ron`.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Preferences {
    style: BoardStyle,
}

impl Stored for Preferences {
    const VERSION: u32 = 1;
}

impl GameSettings for Preferences {
    const NAME: &'static str = "shiziqi-board";
}

/// One stone as it is shown at this moment.
#[derive(Clone, Copy)]
pub struct Piece {
    pub side: Side,
    pub shape: u8,
    pub centre: Pos2,
    pub radius: f32,
    /// From 0, on the ground, to 1, in the hand.
    pub lift: f32,
    pub opacity: f32,
}

impl Piece {
    pub fn at_rest(side: Side, shape: u8, centre: Pos2, radius: f32) -> Self {
        Self { side, shape, centre, radius, lift: 0.0, opacity: 1.0 }
    }
}

impl BoardStyle {
    /// Each with the key of its name.
    pub const ALL: [(Self, &'static str); 4] = [
        (Self::Yellow, "style-yellow"),
        (Self::Earth, "style-earth"),
        (Self::Slab, "style-slab"),
        (Self::Wood, "style-wood"),
    ];

    pub fn chosen(services: &Services) -> Self {
        services.game_settings.get::<Preferences>().style
    }

    pub fn choose(self, services: &mut Services) {
        services.game_settings.set(Preferences { style: self });
    }

    /// Fills `rect`, and draws the lines of `grid` on it. Nothing is stored as a picture but the ground's fine grain.
    pub fn paint_board(self, painter: &Painter, rect: Rect, grid: &Grid) {
        let painter = &painter.with_clip_rect(rect);
        // The same seed in each frame keeps every scratch and speck in its place.
        let rng = &mut Rng::with_seed(7);
        match self {
            Self::Yellow => {
                paint_ground(painter, rect);
                grid.paint_lines(painter, grid.cell * 0.022);
            }
            Self::Earth => earth::paint(painter, rect, grid, rng),
            Self::Slab => slab::paint(painter, rect, grid, rng),
            Self::Wood => wood::paint(painter, rect, grid, rng),
        }
    }

    /// The colour of the coordinates.
    pub fn ink(self) -> Color32 {
        match self {
            Self::Yellow => EARTH,
            Self::Earth | Self::Wood => INK,
            Self::Slab => CHALK,
        }
    }

    pub fn paint_piece(self, painter: &Painter, piece: Piece) {
        let Piece { side, shape, centre, radius, lift, opacity } = piece;
        if self.has_twigs(side) {
            return Twig { shape, is_captured: false }.paint(
                painter,
                centre,
                radius * (1.0 + 0.08 * lift),
                lift,
                opacity,
            );
        }
        Pebble::paint_shadow(painter, centre, radius, lift, opacity);
        Pebble { side: Some(side), shape }.paint_scaled(painter, centre, radius, 1.0 + 0.12 * lift, opacity);
    }

    /// Paints a grey and faint stone where one of `side` was taken.
    pub fn paint_captured(self, painter: &Painter, side: Side, centre: Pos2, radius: f32) {
        if self.has_twigs(side) {
            Twig { shape: 0, is_captured: true }.paint(painter, centre, radius, 0.0, 0.55);
        } else if self == Self::Slab {
            // Grey would be lost on the slab.
            Pebble { side: Some(Side::White), shape: 0 }.paint(painter, centre, radius, 0.35);
        } else {
            Pebble { side: None, shape: 0 }.paint(painter, centre, radius, 0.55);
        }
    }

    fn has_twigs(self, side: Side) -> bool {
        self == Self::Earth && side == Side::Black
    }
}
