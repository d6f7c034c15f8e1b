//! The list of games. A new game is a module here and a line in [`GAMES`].

pub mod doudizhu;
pub mod go;
pub mod gomoku;
pub mod reversi;
pub mod shiziqi;
pub mod tictactoe;
pub mod xiangqi;

use crate::game_entry::GameEntry;

/// Every choice of `--game`. The first is the default.
pub const GAMES: &[GameEntry] = &[
    GameEntry::new("shiziqi", &shiziqi::start),
    GameEntry::new("gomoku", &gomoku::start_freestyle).with_alias("freestyle").with_help("Five or more in a row"),
    GameEntry::new("standard", &gomoku::start_standard).with_help("Exactly five in a row"),
    GameEntry::new("renju", &gomoku::start_renju),
    GameEntry::new("xiangqi", &xiangqi::start),
    GameEntry::new("doudizhu", &doudizhu::start),
    GameEntry::new("tictactoe", &tictactoe::start).with_help("A POSITION is like \"x../.o./... x\""),
    GameEntry::new("reversi", &reversi::start)
        .with_alias("othello")
        .with_help("A POSITION is 64 of X, O and -, then X or O; or moves like f5d6"),
    GameEntry::new("go", &go::start_chinese)
        .with_alias("weiqi")
        .with_help("Chinese rules. Moves are as in GTP, like D4"),
    GameEntry::new("go-japanese", &go::start_japanese),
    GameEntry::new("capture-go", &go::start_capture).with_help("The first capture wins, on 9x9"),
];
