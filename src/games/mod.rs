//! A folder for each game, and the list of them.

pub mod arithmetic;
pub mod blocks;
pub mod doudizhu;
pub mod go;
pub mod gomoku;
pub mod guan_yu;
pub mod reversi;
pub mod shiziqi;
pub mod tictactoe;
pub mod tour;
pub mod xiangqi;

use crate::screens::GameEntry;
use crate::services::Settings;

/// In the order of the gallery. The app first opens on the first.
pub const GAMES: &[GameEntry] = &[
    shiziqi::ENTRY,
    gomoku::ENTRY,
    xiangqi::ENTRY,
    go::ENTRY,
    reversi::ENTRY,
    doudizhu::ENTRY,
    tictactoe::ENTRY,
    tour::ENTRY,
    arithmetic::ENTRY,
    blocks::ENTRY,
    guan_yu::ENTRY,
];

/// The place in [`GAMES`] of the game that the settings name.
pub fn chosen_game(settings: &Settings) -> usize {
    GAMES.iter().position(|game| game.info.name.eq_ignore_ascii_case(&settings.game)).unwrap_or(0)
}
