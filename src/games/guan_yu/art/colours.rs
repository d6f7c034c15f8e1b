//! The dyes of the leather.

use egui::Color32;

use crate::widgets::palette::hex;

pub const INK: Color32 = hex(0x24140A);
pub const BLACK: Color32 = hex(0x1E1A20);
pub const RED: Color32 = hex(0xD01E14);
pub const CRIMSON: Color32 = hex(0x9C1230);
pub const ORANGE: Color32 = hex(0xEE7310);
pub const GOLD: Color32 = hex(0xF5B816);
pub const GREEN: Color32 = hex(0x0B8A3C);
pub const PINE: Color32 = hex(0x2F6B45);
pub const TEAL: Color32 = hex(0x1596A6);
pub const BLUE: Color32 = hex(0x1C52C0);
pub const PURPLE: Color32 = hex(0x7430A8);
pub const PINK: Color32 = hex(0xF0709A);
pub const BROWN: Color32 = hex(0x7C4418);
pub const TAN: Color32 = hex(0xC98F48);
pub const SLATE: Color32 = hex(0x566478);
pub const STEEL: Color32 = hex(0xCFE0E6);
pub const SKIN: Color32 = hex(0xFFDDA8);
/// The lamp, seen through a hole.
pub const LIGHT: Color32 = hex(0xFFF6D2);
