//! A position with its rules, as one line of text.

use std::fmt;
use std::str::FromStr;

use super::GameTextError;
use crate::go::{Go, Komi, Point, Points, Position, RuleSet, Rules};
use crate::{Side, TreeGame, plain_text};

impl fmt::Display for Go {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Rules { set, komi, handicap } = self.rules();
        write!(f, "{}", self.position())?;
        if set != RuleSet::Chinese {
            write!(f, " {set}")?;
        }
        if komi != set.usual_komi() {
            write!(f, " komi {komi}")?;
        }
        if handicap > 0 {
            write!(f, " handicap {handicap}")?;
        }
        if !self.marked().is_empty() {
            write!(f, " marked {}", self.marked())?;
        }
        // The Chinese count takes no notice of prisoners.
        match Side::ALL.map(|side| self.captures(side)) {
            [black, white] if set != RuleSet::Chinese && (black, white) != (0, 0) => {
                write!(f, " captures {black} {white}")
            }
            _ => Ok(()),
        }
    }
}

impl FromStr for Go {
    type Err = GameTextError;

    fn from_str(text: &str) -> Result<Self, GameTextError> {
        let game = read(text)?;
        game.flaw().map_or(Ok(game), Err)
    }
}

/// Reads a position, even one in which some stones have no liberty.
pub fn read(text: &str) -> Result<Go, GameTextError> {
    let text = plain_text(text);
    let words: Vec<&str> = text.split_whitespace().collect();
    match read_opening_words(&words) {
        Some((game, [])) => Ok(game),
        _ => Err(GameTextError::Malformed),
    }
}

/// Reads the position that some words of plain text open with, and returns the rest of them too.
pub fn read_opening_words<'a>(words: &'a [&'a str]) -> Option<(Go, &'a [&'a str])> {
    let [rows, turn, rest @ ..] = words else { return None };
    let turn = match *turn {
        "b" => Side::Black,
        "w" => Side::White,
        _ => return None,
    };
    let position = Position::of_rows(rows)?.with_turn(turn);
    let set = RuleSet::ALL.into_iter().find(|set| rest.first().is_some_and(|word| *word == set.to_string()));
    let mut rest = &rest[usize::from(set.is_some())..];
    let mut rules = Rules::from(set.unwrap_or_default());
    let mut captures = [0; 2];
    let mut marked = Points::default();
    loop {
        rest = match rest {
            ["komi", points, more @ ..] => {
                rules.komi = Komi::new(points.parse().ok()?)?;
                more
            }
            ["handicap", stones, more @ ..] => {
                rules.handicap = stones.parse().ok()?;
                more
            }
            ["marked", names, more @ ..] => {
                marked = names.split(',').map(Point::named).collect::<Option<_>>()?;
                more
            }
            ["captures", black, white, more @ ..] => {
                captures = [black.parse().ok()?, white.parse().ok()?];
                more
            }
            _ => return Some((Go::new(position, rules).with_captures(captures).with_marked(marked), rest)),
        }
    }
}
