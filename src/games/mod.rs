//! A folder for each game, and the list of them.

pub mod doudizhu;
pub mod gomoku;
pub mod shiziqi;
pub mod tictactoe;
pub mod xiangqi;

use crate::screens::GameEntry;

/// In the order of the menu. The app first opens on the first.
pub const GAMES: &[GameEntry] = &[shiziqi::ENTRY, gomoku::ENTRY, xiangqi::ENTRY, doudizhu::ENTRY, tictactoe::ENTRY];
