//! Measuring text in the app's font, and making it keep to a width. Chinese and English need no shaping.

use std::ops::Range;

use skrifa::instance::{LocationRef, Size};
use skrifa::{FontRef, MetadataProvider};

use crate::widgets::{FONT, break_lines};

/// From one line to the next, as a part of the type's size.
pub const LINE_SPACING: f32 = 1.35;
/// Fitted text is cut short rather than shrunk below this part of its size.
const MIN_SCALE: f32 = 0.75;
/// Drawn for a character that the font lacks.
const MISSING: char = '□';

pub(super) struct Glyph {
    pub id: u32,
    /// As a part of the type's size.
    pub advance: f32,
    /// Where its character is in the text.
    pub bytes: Range<usize>,
}

pub(super) fn glyphs(text: &str) -> Vec<Glyph> {
    let Ok(font) = FontRef::new(FONT) else { return Vec::new() };
    let map = font.charmap();
    let metrics = font.glyph_metrics(Size::unscaled(), LocationRef::default());
    let em = f32::from(font.metrics(Size::unscaled(), LocationRef::default()).units_per_em);
    let glyph = |(at, character): (usize, char)| {
        let id = map.map(character).or_else(|| map.map(MISSING)).unwrap_or_default();
        let advance = metrics.advance_width(id).unwrap_or_default() / em;
        Glyph { id: id.to_u32(), advance, bytes: at..at + character.len_utf8() }
    };
    text.char_indices().map(glyph).collect()
}

/// `text` with a box for each character that the font lacks.
pub fn as_printed(text: &str) -> String {
    let Ok(font) = FontRef::new(FONT) else { return text.into() };
    let map = font.charmap();
    text.chars().map(|character| map.map(character).map_or(MISSING, |_| character)).collect()
}

pub(super) fn width(text: &str, size: f32) -> f32 {
    glyphs(text).iter().map(|glyph| glyph.advance * size).sum()
}

/// The text and the size that make one line no wider than `room`.
pub(super) fn fit(text: &str, size: f32, room: f32) -> (String, f32) {
    let text = text.replace(char::is_control, " ");
    let scale = if text.is_empty() { 1.0 } else { (room / width(&text, size)).min(1.0) };
    if scale >= MIN_SCALE {
        return (text, size * scale);
    }
    let size = size * MIN_SCALE;
    let kept = fitting_bytes(&text, size, room - width("…", size));
    (format!("{}…", &text[..kept]), size)
}

/// Lines no wider than `room`.
pub fn wrap(text: &str, size: f32, room: f32) -> Vec<String> {
    let lines = text.lines().map(str::trim).flat_map(|line| break_lines(line, room, |bytes| width(&line[bytes], size)));
    lines.map(String::from).collect()
}

/// The length of the longest start of `text` that is no wider than `room`.
fn fitting_bytes(text: &str, size: f32, room: f32) -> usize {
    let mut taken = 0.0;
    let is_beyond = |glyph: &Glyph| {
        taken += glyph.advance * size;
        taken > room
    };
    glyphs(text).into_iter().find(is_beyond).map_or(text.len(), |glyph| glyph.bytes.start)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_are_as_wide_as_the_font_makes_them() {
        assert_eq!(wrap("one two three\nfour", 10.0, width("one two", 10.0)), ["one two", "three", "four"]);
        assert_eq!(wrap("红方先走，两步取胜。", 10.0, 45.0), ["红方先", "走，两步", "取胜。"]);
    }

    #[test]
    fn a_long_name_shrinks_and_then_is_cut() {
        assert_eq!(fit("欧阳\n喆", 10.0, 100.0), ("欧阳 喆".into(), 10.0));
        assert_eq!(fit("", 10.0, 100.0), (String::new(), 10.0));
        assert_eq!(fit("欧阳小明", 10.0, 32.0), ("欧阳小明".into(), 8.0));
        assert_eq!(fit("欧阳小明", 10.0, 24.0), ("欧阳…".into(), 7.5));
    }

    #[test]
    fn a_character_that_the_font_lacks_is_a_box() {
        let [lacking, boxed] = ["\u{1f600}", "□"].map(|text| glyphs(text).remove(0));
        assert!(lacking.id == boxed.id && boxed.id != 0 && lacking.bytes == (0..4));
    }
}
