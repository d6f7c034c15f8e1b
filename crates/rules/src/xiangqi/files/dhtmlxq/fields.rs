//! DhtmlXQ's `[DhtmlXQ_name]value[/DhtmlXQ_name]`, and the escapes that keep a value text.

/// What opens a wrapper or a field, in lower case.
pub const OPENING: &str = "[dhtmlxq";
const FIELD_CLOSING: &str = "[/dhtmlxq_";

pub struct Field<'a> {
    /// In lower case.
    pub name: String,
    /// `None` if the field is never closed.
    pub value: Option<&'a str>,
}

/// The fields of each game in a text, whatever else stands round them. A wrapper starts a game.
pub fn split_games(text: &str) -> Vec<Vec<Field<'_>>> {
    let lower = text.to_ascii_lowercase();
    let openings: Vec<usize> = lower.match_indices(OPENING).map(|(at, _)| at + OPENING.len()).collect();
    let mut games = vec![Vec::new()];
    for (index, &at) in openings.iter().enumerate() {
        let end = openings.get(index + 1).map_or(text.len(), |next| next - OPENING.len());
        let Some((name, rest)) = lower[at..end].split_once(']') else { continue };
        match (name.strip_prefix('_'), games.last_mut()) {
            (Some(name), Some(fields)) => {
                let value_at = end - rest.len();
                let value = rest.find(FIELD_CLOSING).map(|length| &text[value_at..value_at + length]);
                fields.push(Field { name: name.into(), value });
            }
            _ => games.push(Vec::new()),
        }
    }
    games.retain(|fields| !fields.is_empty());
    games
}

/// Two bars are a line end, and `\uXXXX` is a UTF-16 unit.
pub fn unescape(value: &str) -> String {
    let value = value.replace("||", "\n");
    let mut parts = value.split("\\u");
    let mut units: Vec<u16> = parts.next().unwrap_or_default().encode_utf16().collect();
    for part in parts {
        let digits = part.get(..4).filter(|digits| digits.bytes().all(|digit| digit.is_ascii_hexdigit()));
        match digits.and_then(|digits| u16::from_str_radix(digits, 16).ok()) {
            Some(unit) => units.extend([unit].into_iter().chain(part[4..].encode_utf16())),
            None => units.extend("\\u".encode_utf16().chain(part.encode_utf16())),
        }
    }
    String::from_utf16_lossy(&units)
}

/// Writes a field. The text is pasted into forums and web pages, so nothing in the value may be taken for markup.
pub fn write_field(name: &str, value: &str) -> String {
    let escape = |mark: char| match mark {
        '\n' => "||".into(),
        _ if mark.is_control() || "[]|\\<>&\"'".contains(mark) => format!("\\u{:04X}", u32::from(mark)),
        _ => mark.to_string(),
    };
    format!("[DhtmlXQ_{name}]{}[/DhtmlXQ_{name}]\n", value.chars().map(escape).collect::<String>())
}
