use std::borrow::Cow;

/// Text as people type and paste it, reduced to what the notations use: lower case, half-width, one kind of dash,
/// and no invisible marks.
///
/// ```
/// assert_eq!(shiziqi_rules::plain_text("\u{feff}Ｃ２–C3×a3"), "c2-c3xa3");
/// ```
pub fn plain_text(typed: &str) -> String {
    narrow_text(typed).to_ascii_lowercase()
}

/// Normalises a text as [`plain_text`] does, but keeps its letter case.
pub(crate) fn narrow_text(typed: &str) -> String {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    if typed.is_ascii() {
        return typed.into();
    }
    let narrowed =
        typed.chars().filter(|c| !matches!(c, '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}')).map(|c| match c {
            '！'..='～' => char::from_u32(c as u32 - FULL_WIDTH_OFFSET).unwrap_or(c),
            '\u{2010}'..='\u{2015}' | '−' | '→' => '-',
            '×' => 'x',
            '。' | '·' => '.',
            '、' => ',',
            '\u{3000}' | '\u{a0}' => ' ',
            _ => c,
        });
    let mut text = String::with_capacity(typed.len());
    text.extend(narrowed);
    text
}

/// One character as [`narrow_text`] gives it. An invisible mark becomes a space.
pub(crate) fn narrow_char(mark: char) -> char {
    if mark.is_ascii() { mark } else { narrow_text(mark.encode_utf8(&mut [0; 4])).chars().next().unwrap_or(' ') }
}

pub(crate) fn unix_line_ends(text: &str) -> Cow<'_, str> {
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n").into() } else { text.into() }
}
