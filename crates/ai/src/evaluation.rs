//! What a search is given, and what its score means to a person.

use std::time::Instant;

use crate::Stop;

/// A won game scores this, less the plies to its end.
pub const WIN: i32 = 30_000;
/// Any score beyond this is a forced win.
pub const WIN_THRESHOLD: i32 = 29_000;

/// How a position stands for one side.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Evaluation {
    /// It can force a win in at most so many of its own moves.
    Win(u16),
    /// The other side can, in at most so many of its moves.
    Loss(u16),
    /// The share of the points that it may expect, from 0 to 1.
    Chance(f32),
}

impl Evaluation {
    /// A score of `scale` means odds of e to 1.
    pub(crate) fn of(score: i32, scale: f32) -> Self {
        match ((WIN - score.abs() + 1) / 2) as u16 {
            moves if score >= WIN_THRESHOLD => Self::Win(moves),
            moves if score <= -WIN_THRESHOLD => Self::Loss(moves),
            _ => Self::Chance(1.0 / (1.0 + (-score as f32 / scale).exp())),
        }
    }

    /// From 0 to 1.
    pub fn share(self) -> f32 {
        match self {
            Self::Win(_) => 1.0,
            Self::Loss(_) => 0.0,
            Self::Chance(share) => share,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Limits<'a> {
    pub depth: i32,
    pub nodes: u64,
    pub deadline: Option<Instant>,
    pub stop: &'a Stop,
}

impl Limits<'_> {
    pub fn are_reached(&self, nodes: u64) -> bool {
        nodes >= self.nodes || self.stop.is_raised() || self.deadline.is_some_and(|end| Instant::now() >= end)
    }
}
