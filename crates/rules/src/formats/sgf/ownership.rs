//! Telling Go's records from those of five in a row, many of whose programs also write `GM[1]`, or no `GM` at all.

use super::start_of;

/// The boards of five in a row, on which Go is hardly played.
const FIVE_IN_A_ROW_SIZES: [&str; 2] = ["15", "20"];

/// What the first game of a text shows of being Go.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ownership {
    Go,
    /// It names no board and no komi, and its stones would fit either game's board.
    Unclear,
    NotGo,
}

impl Ownership {
    /// `text` is plain.
    pub fn of(text: &str) -> Self {
        let Some(game) = start_of(text).map(|start| &text[start..]) else { return Self::NotGo };
        let value = |names: &[&str]| {
            let opens_a_name =
                |&(at, _): &(usize, &str)| !game[..at].ends_with(|mark: char| mark.is_ascii_alphabetic());
            let (at, name) = names.iter().find_map(|name| game.match_indices(name).find(opens_a_name))?;
            Some(game[at + name.len()..].split(']').next()?.trim())
        };
        let is_beyond_15 = |value: &str| matches!(value.as_bytes(), [a, b, b']', ..] if [a, b].iter().any(|line| (b'p'..=b's').contains(line)));
        match (value(&["gm[", "game["]), value(&["sz[", "size["])) {
            (Some(name), _) if name != "1" => Self::NotGo,
            (_, Some(size)) if !FIVE_IN_A_ROW_SIZES.contains(&size) => Self::Go,
            (_, Some(_)) if game.contains("ru[chinese]") || game.contains("ru[japanese]") => Self::Go,
            (_, Some(_)) => Self::NotGo,
            _ if value(&["km[", "komi[", "ha["]).is_some() || game.split('[').any(is_beyond_15) => Self::Go,
            _ => Self::Unclear,
        }
    }

    pub fn may_be_go(self) -> bool {
        self != Self::NotGo
    }
}
