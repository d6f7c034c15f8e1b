//! Scores of won games, and what a score means to a person.

/// A won game scores this, less the plies to its end.
pub const WIN: i32 = 30_000;
/// Any score beyond this is a forced win.
pub const WIN_THRESHOLD: i32 = 29_000;

/// How a position stands for one side.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Evaluation {
    /// The side can force a win in at most this many of its own moves.
    Win(u16),
    /// The other side can force a win in at most this many of its own moves.
    Loss(u16),
    /// The share of the points that the side may expect, from 0 to 1.
    Chance(f32),
}

impl Evaluation {
    /// Converts a search's score, in which `scale` means odds of e to 1.
    pub(crate) fn of(score: i32, scale: f32) -> Self {
        match ((WIN - score.abs() + 1) / 2) as u16 {
            moves if score >= WIN_THRESHOLD => Self::Win(moves),
            moves if score <= -WIN_THRESHOLD => Self::Loss(moves),
            _ => Self::Chance(sigmoid(score as f32 / scale)),
        }
    }

    /// The share of the points that the side may expect, from 0 to 1.
    pub fn share(self) -> f32 {
        match self {
            Self::Win(_) => 1.0,
            Self::Loss(_) => 0.0,
            Self::Chance(share) => share,
        }
    }
}

/// Converts log-odds to a probability.
pub fn sigmoid(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

/// Whether a side that expects this `share` of the points takes a draw. Early in a game it must be clearly behind.
pub fn is_draw_acceptable(share: f32, is_early: bool) -> bool {
    share < if is_early { 0.35 } else { 0.55 }
}
