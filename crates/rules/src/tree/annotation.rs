//! What is written beside a move and drawn on its position.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::text::unix_line_ends;

/// A point of any board, as a column and a row, counted from 0 at the first mover's bottom left, or in Reversi at `a1`.
pub type Spot = [u8; 2];

/// All that is noted at one node of a tree.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Annotation {
    /// Free text, with `\n` for a line end.
    pub comment: String,
    /// The verdict on the move that led here.
    pub sign: Option<Sign>,
    /// What is drawn on the position.
    pub marks: Vec<Mark>,
}

impl Annotation {
    pub(super) const NONE: &Self = &Self { comment: String::new(), sign: None, marks: Vec::new() };

    /// Adds text to the comment, on a line of its own.
    pub fn add_comment(&mut self, text: &str) {
        let text = text.trim();
        if !self.comment.is_empty() && !text.is_empty() {
            self.comment.push('\n');
        }
        self.comment += &unix_line_ends(text);
    }

    /// Adds a mark. Most nodes of a large library have one or two, so the first few get no room to spare.
    pub fn add_mark(&mut self, mark: Mark) {
        self.marks.reserve_exact(usize::from(self.marks.len() < 4));
        self.marks.push(mark);
    }

    /// Adds all of `other`, whose sign stands only if this has none.
    pub(crate) fn merge(&mut self, other: Self) {
        self.add_comment(&other.comment);
        self.sign = self.sign.or(other.sign);
        self.marks.extend(other.marks);
    }
}

/// A verdict on a move. It displays as its usual sign.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Sign {
    /// `!`
    Good,
    /// `?`
    Mistake,
    /// `!!`
    Brilliant,
    /// `??`
    Blunder,
    /// `!?`
    Interesting,
    /// `?!`
    Dubious,
}

impl Sign {
    /// Every sign, in the order of PGN's glyphs `$1` to `$6`.
    pub const ALL: [Self; 6] =
        [Self::Good, Self::Mistake, Self::Brilliant, Self::Blunder, Self::Interesting, Self::Dubious];

    /// Whether the sign says that the move should not be played.
    pub fn is_bad(self) -> bool {
        matches!(self, Self::Mistake | Self::Blunder | Self::Dubious)
    }

    /// The sign that a word ends with, or that it is the glyph of.
    pub(crate) fn of_word(word: &str) -> Option<Self> {
        if let Some(glyph) = word.strip_prefix('$') {
            return Self::ALL.get(glyph.parse::<usize>().ok()?.checked_sub(1)?).copied();
        }
        let signs = &word[word.trim_end_matches(['!', '?']).len()..];
        Self::ALL.into_iter().find(|sign| sign.text() == &signs[..signs.len().min(2)])
    }

    fn text(self) -> &'static str {
        ["!", "?", "!!", "??", "!?", "?!"][self as usize]
    }
}

impl fmt::Display for Sign {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.text())
    }
}

/// Something drawn on the board.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mark {
    /// An arrow from one point to another.
    Arrow(Spot, Spot),
    /// A circle round a point.
    Circle(Spot),
    /// A letter, or a few, on a point.
    Label(Spot, String),
}
