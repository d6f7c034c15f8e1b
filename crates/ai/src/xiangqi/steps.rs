//! Xiangqi's styles of play, and its ladder.

use shiziqi_rules::xiangqi::Xiangqi;

use super::learner::{HORSE, material_lead};
use crate::steps::{Ladder, Lead, Styles, learner, search};

/// Where Xiangqi's steps and levels stand.
pub const LADDER: Ladder = include!("../../ladders/xiangqi.rs");

/// The work that keeps Hard at its place.
pub const HARD_NODES: u64 = 630;

/// A larger lead makes a side no keener to finish.
const MAX_LEAD: i32 = 3;

/// A search is given by its nodes.
pub const STYLES: Styles<u64> = Styles {
    all: &[
        learner(1, 34, 130, 0, 120),
        learner(1, 20, 100, 0, 110),
        learner(1, 2, 80, 0, 100),
        learner(1, 1, 55, 0, 100),
        learner(1, 0, 38, 1, 100),
        learner(1, 0, 24, 2, 100),
        learner(1, 0, 13, 3, 100),
        learner(1, 0, 6, 5, 100),
        learner(1, 0, 2, 8, 90),
        learner(1, 0, 0, 13, 60),
        search(64),
        search(140),
        search(310),
        search(630),
        search(1_200),
        search(2_400),
        search(5_300),
        search(10_000),
        search(20_000),
        search(40_000),
        search(82_000),
        search(160_000),
    ],
    finisher: 12,
};

pub fn lead(game: &Xiangqi) -> Lead {
    let size = (material_lead(game.position()) / HORSE).clamp(0, MAX_LEAD) as u32;
    Lead { size, quiet_plies: game.quiet_plies() }
}
