//! The stages of the show. A level is a round of joining: at level 0 the pieces are the blocks.

use shiziqi_rules::tour::{Construction, Part};

use crate::services::{Translator, say};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    /// The board is cut into the pieces of this level.
    Cut(usize),
    Blocks,
    /// The edges that this level's joins remove are marked.
    Marked(usize),
    Joined(usize),
    /// The knight runs the whole tour.
    Ride,
}

impl Stage {
    pub fn all(tour: &Construction) -> Vec<Self> {
        let height = tour.whole.height;
        let joins = (1..=height).flat_map(|level| [Self::Marked(level), Self::Joined(level)]);
        (0..=height).rev().map(Self::Cut).chain([Self::Blocks]).chain(joins).chain([Self::Ride]).collect()
    }

    /// The level whose pieces are on show.
    pub fn level(self, tour: &Construction) -> usize {
        match self {
            Self::Cut(level) | Self::Joined(level) => level,
            Self::Blocks => 0,
            Self::Marked(level) => level - 1,
            Self::Ride => tour.whole.height,
        }
    }

    /// The part that shows the stage best.
    pub fn subject(self, tour: &Construction) -> &Part {
        let level = match self {
            Self::Cut(level) => level + 1,
            Self::Blocks => 1,
            Self::Marked(level) | Self::Joined(level) => level,
            Self::Ride => tour.whole.height,
        };
        let mut part = &tour.whole;
        while let Some(inner) = part.parts.iter().rev().max_by_key(|inner| inner.height).filter(|_| part.height > level)
        {
            part = inner;
        }
        part
    }

    pub fn seconds(self, tour: &Construction) -> f32 {
        match self {
            Self::Cut(_) => 1.6,
            Self::Blocks | Self::Marked(_) | Self::Joined(_) => 3.0,
            Self::Ride => (tour.board.squares() as f32 * 0.2).min(30.0),
        }
    }

    /// A headline and a sentence.
    pub fn caption(self, tour: &Construction, translator: &Translator) -> [String; 2] {
        let count = pieces(&tour.whole, self.level(tour));
        let is_quartered = self.subject(tour).parts.len() == 4;
        let keys = match self {
            Self::Cut(0) if count == 1 => ["watch-board", "watch-small"],
            Self::Cut(_) if count == 1 => ["watch-board", "watch-large"],
            Self::Cut(_) => ["watch-cut", "watch-cut-body"],
            Self::Blocks => ["watch-blocks", "watch-blocks-body"],
            Self::Marked(_) => ["watch-marked", if is_quartered { "watch-marked-four" } else { "watch-marked-two" }],
            Self::Joined(_) => ["watch-joined", if count == 1 { "watch-joined-all" } else { "watch-joined-body" }],
            Self::Ride => ["watch-ride", if tour.board.closed { "watch-ride-closed" } else { "watch-ride-open" }],
        };
        keys.map(|key| say!(translator, key, count = count, squares = tour.board.squares()))
    }
}

fn pieces(part: &Part, level: usize) -> usize {
    if part.height <= level { 1 } else { part.parts.iter().map(|inner| pieces(inner, level)).sum() }
}
