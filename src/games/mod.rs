pub mod doudizhu;
pub mod gomoku;
pub mod shiziqi;
pub mod xiangqi;

use crate::screens::Entry;

/// In the order of the menu. The app first opens on the first.
pub const GAMES: &[Entry] = &[shiziqi::ENTRY, gomoku::ENTRY, xiangqi::ENTRY, doudizhu::ENTRY];
