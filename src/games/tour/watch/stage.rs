//! The stages of the show. A level is a round of joining: at level 0 the pieces are the blocks.

use shiziqi_rules::tour::{Area, Construction, Part};

use crate::services::{Translator, say};

const MAX_ASPECT: usize = 12;
/// A join is shown with at most so many squares each way, so that its moves can be seen.
const CLOSE_UP: usize = 32;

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
    fn subject(self, tour: &Construction) -> &Part {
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

    /// What the camera frames. Of a long strip that is only a piece: around the knight, or else around the cut.
    pub fn area(self, tour: &Construction, progress: f32) -> Area {
        let Part { area, parts, .. } = self.subject(tour);
        let knight = tour.order[(f64::from(progress) * (tour.order.len() - 1) as f64) as usize];
        let (row, column) = match parts.last() {
            _ if self == Self::Ride => tour.board.place(knight as usize),
            Some(last) => (last.area.top, last.area.left),
            None => (area.top, area.left),
        };
        let longest = match self {
            Self::Marked(_) | Self::Joined(_) => CLOSE_UP,
            _ => MAX_ASPECT * area.rows.min(area.columns),
        };
        let [rows, columns] = [area.rows, area.columns].map(|side| side.min(longest));
        let top = row.saturating_sub(rows / 2).clamp(area.top, area.top + area.rows - rows);
        let left = column.saturating_sub(columns / 2).clamp(area.left, area.left + area.columns - columns);
        Area { top, left, rows, columns }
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
