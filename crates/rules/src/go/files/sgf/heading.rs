//! What a record says of its board, its rules and its result.

use sgf_parse::unknown_game::Prop;

use super::Fault;
use crate::draft::shortened;
use crate::formats::sgf::FileNode;
use crate::go::{GameTextError, Komi, MAX_SIZE, RuleSet, Rules};
use crate::{GameError, plain_text};

/// Fox writes a komi in hundredths, so a whole number from here up is one of those.
const LEAST_HUNDREDTHS: f32 = 50.0;

pub struct Heading {
    pub size: u8,
    pub has_handicap: bool,
    /// As `RE` has it, but with any margin in points.
    pub result: String,
    /// A komi that is no number of half points, as it was written. It is empty otherwise.
    pub unread_komi: String,
    komi: Komi,
    set: RuleSet,
}

impl Heading {
    /// Reads the main line, since some servers put these in the second node.
    pub fn read(nodes: &[FileNode]) -> Result<Self, Fault> {
        let main_line = nodes.iter().enumerate().take_while(|(at, node)| node.parent == at.checked_sub(1));
        let mut size = MAX_SIZE;
        let mut has_handicap = false;
        let [mut komi, mut rule, mut result] = [""; 3];
        for (property, line) in main_line.flat_map(|(_, node)| &node.properties) {
            let wrong_size =
                |text: String| Err(GameError { line: *line, cause: GameTextError::Size(shortened(&text)) });
            match property {
                Prop::SZ((width @ 1..=MAX_SIZE, height)) if width == height => size = *width,
                Prop::SZ((width, height)) => return wrong_size(format!("{width}x{height}")),
                Prop::Invalid(name, values) if name == "SZ" => match plain_text(&values.concat()).trim().parse() {
                    Ok(lines @ 1..=MAX_SIZE) => size = lines,
                    _ => return wrong_size(values.concat()),
                },
                Prop::RU(name) => rule = &name.text,
                Prop::RE(text) => result = &text.text,
                Prop::Unknown(name, values) => match (name.as_str(), values.first()) {
                    ("KM", Some(value)) => komi = value,
                    ("HA", Some(value)) => {
                        has_handicap = plain_text(value).trim().parse().is_ok_and(|count: u16| count > 1)
                    }
                    _ => {}
                },
                _ => {}
            }
        }
        let written = read_number(komi);
        let is_in_zi = written.is_some_and(is_in_quarters);
        let read = written.and_then(|number| Komi::new(if is_in_zi { 2.0 * number } else { number }));
        Ok(Self {
            size,
            has_handicap,
            result: in_points(result, is_in_zi),
            unread_komi: if read.is_some() { "" } else { komi }.into(),
            komi: read.unwrap_or_default(),
            set: read_rule_set(rule, read),
        })
    }

    pub fn rules(&self, handicap: u16) -> Rules {
        Rules { set: self.set, komi: self.komi, handicap }
    }
}

fn read_number(text: &str) -> Option<f32> {
    let text = plain_text(text).trim().trim_end_matches(['目', '子']).replace(',', ".");
    let number: f32 = text.parse().ok()?;
    Some(if number.abs() >= LEAST_HUNDREDTHS && !text.contains('.') { number / 100.0 } else { number })
}

/// Only a count in 子, which are two points each, has quarters.
fn is_in_quarters(number: f32) -> bool {
    (2.0 * number).fract().abs() == 0.5
}

fn in_points(result: &str, is_komi_in_zi: bool) -> String {
    let margin = result.split_once('+').and_then(|(winner, margin)| Some((winner, margin.trim().parse::<f32>().ok()?)));
    match margin {
        Some((winner, margin)) if is_komi_in_zi || is_in_quarters(margin) => format!("{winner}+{}", 2.0 * margin),
        Some((winner, margin)) => format!("{winner}+{margin}"),
        None => result.trim().into(),
    }
}

/// A record that names no rules is Japanese, as SGF's first ones were, unless it has the Chinese komi.
fn read_rule_set(name: &str, komi: Option<Komi>) -> RuleSet {
    let name = plain_text(name).replace(' ', "");
    let counts_territory =
        ["jap", "jp", "kor", "日", "韩", "韓", "数目", "數目"].iter().any(|word| name.starts_with(word));
    match RuleSet::ALL.into_iter().find(|set| set.to_string() == name) {
        Some(set) => set,
        None if counts_territory || (name.is_empty() && komi != Some(RuleSet::Chinese.usual_komi())) => {
            RuleSet::Japanese
        }
        None => RuleSet::Chinese,
    }
}
