//! Names as people type them, made alike.

use shiziqi_rules::plain_text;

/// Without invisible marks, and with one space between words.
pub fn one_line(text: &str) -> String {
    let is_invisible = |mark: char| matches!(mark, '\u{feff}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}');
    text.replace(is_invisible, "").replace(char::is_control, " ").split_whitespace().collect::<Vec<_>>().join(" ")
}

/// One line, without the spaces that only pad Chinese characters.
pub fn tidy(text: &str) -> String {
    let mut line = String::new();
    for word in one_line(text).split_whitespace() {
        if !line.is_empty() && !line.ends_with(is_chinese) && !word.starts_with(is_chinese) {
            line.push(' ');
        }
        line += word;
    }
    line
}

/// A class is also typed with brackets and digits of either width.
pub fn tidy_class(text: &str) -> String {
    let narrowed = |mark: char| match mark {
        '！'..='～' => char::from_u32(mark as u32 - ('！' as u32 - '!' as u32)).unwrap_or(mark),
        _ => mark,
    };
    let class: String = tidy(text).chars().map(narrowed).collect();
    if class.contains(is_chinese) { class.replace(' ', "") } else { class }
}

/// For comparing: in lower case, with no spaces, and with no remark in brackets.
pub fn folded(text: &str) -> String {
    let plain = plain_text(text);
    plain.split(['(', '【', '[']).next().unwrap_or_default().split_whitespace().collect()
}

pub fn is_chinese(mark: char) -> bool {
    matches!(mark, '\u{3400}'..='\u{9fff}' | '\u{f900}'..='\u{faff}' | '\u{20000}'..='\u{323af}')
}

/// "Smith, Ann" is one name, but Chinese names hold no commas.
pub fn split_names(cell: &str) -> Vec<String> {
    let parts: Vec<String> = cell.split(['、', ',', '，', '\n']).map(tidy).filter(|part| !part.is_empty()).collect();
    let are_names =
        !parts.is_empty() && parts.iter().all(|part| part.chars().count() > 1 && part.chars().all(is_chinese));
    if are_names { parts } else { vec![tidy(cell)] }
}
