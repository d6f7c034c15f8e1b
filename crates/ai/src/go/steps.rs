//! Go's styles of play, and its ladder.

use crate::steps::{Ladder, Skill, Styles, search};
use crate::{Level, Step};

/// Where Go's steps and levels stand.
pub const LADDER: Ladder = include!("../../ladders/go.rs");

/// The work behind one move.
#[derive(Clone, Copy)]
pub enum Effort {
    /// No search: a move is drawn by its logit, times so many sixteenths.
    Instinct(u8),
    Playouts(u32),
}

use Effort::{Instinct, Playouts};

/// The computer passes and resigns by the same rules in every style, so none is needed to finish a game.
pub const STYLES: Styles<Effort> = Styles {
    all: &[
        search(Instinct(0)),
        search(Instinct(2)),
        search(Instinct(4)),
        search(Instinct(6)),
        search(Instinct(8)),
        search(Instinct(11)),
        search(Instinct(14)),
        search(Instinct(18)),
        search(Instinct(24)),
        search(Instinct(40)),
        search(Playouts(32)),
        search(Playouts(80)),
        search(Playouts(200)),
        search(Playouts(500)),
        search(Playouts(1_200)),
        search(Playouts(3_000)),
        search(Playouts(7_000)),
        search(Playouts(16_000)),
    ],
    finisher: 0,
};

/// Each level below Master plays as the step at its place.
pub fn skill_of(level: Level) -> Option<Skill> {
    (level != Level::Master).then(|| LADDER.skill(Step::nearest(LADDER.place(level))))
}
