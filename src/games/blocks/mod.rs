//! Stone Wall, a game of falling blocks.

mod content;
mod demonstration;
mod effects;
mod painter;
mod pictures;
mod preferences;
mod view;

use shiziqi_rules::blocks::Blocks;

use crate::screens::{GameEntry, solo};

pub const ENTRY: GameEntry = solo::entry::<Blocks>(crate::services::translations!("blocks"));
