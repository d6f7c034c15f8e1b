//! Every colour that text is set in or on.

use egui::Color32;

pub const fn hex(rgb: u32) -> Color32 {
    Color32::from_rgb((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
}

pub const GROUND: Color32 = hex(0xFBDF7E);
pub const GROUND_EDGE: Color32 = hex(0xEDBB45);
pub const LINE: Color32 = hex(0x17110A);
pub const EARTH: Color32 = hex(0x5E3F0B);

pub const SOIL: Color32 = hex(0xD2A872);
pub const SOIL_EDGE: Color32 = hex(0xB98A54);
pub const SLATE: Color32 = hex(0x6B717A);
pub const CHALK: Color32 = hex(0xFFFEF8);
pub const WOOD: Color32 = hex(0xE3B273);
pub const WOOD_EDGE: Color32 = hex(0xCC924E);

pub const BLUE: Color32 = hex(0x1F62B0);
pub const BLUE_DEEP: Color32 = hex(0x164A8A);
pub const NAVY: Color32 = hex(0x0F3060);
pub const BUTTON: Color32 = hex(0xE4EFFC);
pub const WHITE: Color32 = hex(0xFFFFFF);
pub const MIST: Color32 = hex(0xD3E5FB);
pub const GOLD: Color32 = hex(0xFFD75E);
pub const GOLD_LIGHT: Color32 = hex(0xFFE9A3);

pub const GOLD_DEEP: Color32 = hex(0xC99A22);
pub const BUTTON_SIDE: Color32 = hex(0x9DB6D6);

pub const SAND: Color32 = hex(0xFCEBB4);
pub const SAND_EDGE: Color32 = hex(0xF6D98A);
pub const PAPER: Color32 = hex(0xFFFAEA);
pub const PAPER_EDGE: Color32 = hex(0xD9BC72);
pub const GREY: Color32 = hex(0x747474);
pub const INK: Color32 = hex(0x261D0E);

pub const GREEN: Color32 = hex(0x17693A);
pub const VIOLET: Color32 = hex(0x7A2FB5);
pub const RED: Color32 = hex(0xB3261E);

#[cfg(test)]
mod tests {
    use super::*;

    fn contrast(text: Color32, behind: Color32) -> f32 {
        let [text, behind] = [text, behind].map(|colour| {
            let linear = egui::Rgba::from(colour);
            0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b() + 0.05
        });
        text.max(behind) / text.min(behind)
    }

    #[test]
    fn all_text_meets_wcag_aa() {
        let uses: [(&[Color32], &[Color32]); 7] = [
            (&[INK], &[SOIL, SOIL_EDGE, WOOD, WOOD_EDGE]),
            (&[CHALK], &[SLATE]),
            (&[GREY], &[WHITE]),
            (&[WHITE, MIST, GOLD_LIGHT], &[BLUE, BLUE_DEEP, NAVY]),
            (&[INK, EARTH, NAVY], &[GROUND, GROUND_EDGE, PAPER, GOLD, GOLD_LIGHT, BUTTON, MIST, WHITE]),
            (&[WHITE], &[GREEN, RED, EARTH]),
            (&[BLUE_DEEP, GREEN, RED], &[PAPER, GOLD_LIGHT, SAND, SAND_EDGE]),
        ];
        for (texts, backgrounds) in uses {
            for (&text, &behind) in texts.iter().flat_map(|text| backgrounds.iter().map(move |behind| (text, behind))) {
                assert!(contrast(text, behind) >= 4.5, "{text:?} on {behind:?}: {}", contrast(text, behind));
            }
        }
    }
}
