//! A position as text.

use std::fmt;
use std::str::FromStr;

use super::GameTextError;
use crate::reversi::{Position, Reversi, Square};
use crate::{Side, plain_text};

/// What a letter of a board in plain text stands for, if anything. GGF has `*` for Black.
pub fn read_letter(letter: char) -> Option<Option<Side>> {
    match letter {
        'x' | '*' | 'b' | '●' => Some(Some(Side::Black)),
        'o' | 'w' | '○' => Some(Some(Side::White)),
        '-' | '.' | '_' => Some(None),
        _ => None,
    }
}

fn letter(disc: Option<Side>) -> char {
    match disc {
        Some(Side::Black) => 'X',
        Some(Side::White) => 'O',
        None => '-',
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let board: String = Square::all().map(|square| letter(self.disc_at(square))).collect();
        write!(f, "{board} {}", letter(Some(self.turn())))
    }
}

impl FromStr for Position {
    type Err = GameTextError;

    fn from_str(text: &str) -> Result<Self, GameTextError> {
        let text = plain_text(text);
        let letters = text.trim_end().trim_end_matches(';').chars().filter(|letter| !letter.is_whitespace());
        let discs: Vec<_> = letters.take(66).map(read_letter).collect::<Option<_>>().ok_or(GameTextError::Malformed)?;
        match discs.get(64..) {
            Some(&[Some(turn)]) => Ok(Self::set_up(|square| discs[usize::from(square.index())], turn)),
            _ => Err(GameTextError::Malformed),
        }
    }
}

impl fmt::Display for Reversi {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.position().fmt(f)
    }
}

impl FromStr for Reversi {
    type Err = GameTextError;

    fn from_str(text: &str) -> Result<Self, GameTextError> {
        text.parse::<Position>().map(Self::from)
    }
}
