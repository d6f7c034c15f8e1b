//! What each fuzz target does with its input. A fault shows as a panic, a timeout or a large allocation.

mod games;
mod meet;
mod solo;
mod tablebase;

use std::fs;
use std::sync::LazyLock;

pub use meet::meet;
use shiziqi_play::{History, Opened, Ratings, Roster, StepRatings, Store, lan, saved_game_name};
use shiziqi_rules::doudizhu::Deal;
use shiziqi_rules::go::Go;
use shiziqi_rules::gomoku::{Board, Gomoku, Rule};
use shiziqi_rules::reversi::Reversi;
use shiziqi_rules::shiziqi::Shiziqi;
use shiziqi_rules::tictactoe::TicTacToe;
use shiziqi_rules::xiangqi::{Style, Xiangqi};
use shiziqi_rules::{Game, Notation, TreeGame};
pub use solo::solo;
pub use tablebase::tablebase;

static SHIZIQI: LazyLock<Shiziqi> = LazyLock::new(|| "wwwww/...../...../...../bbbbb b".parse().unwrap());
static DEAL: LazyLock<Deal> = LazyLock::new(|| {
    let unseen = Deal::read_game("points 0/8 passed:0 first:0 totals:0,0,0,0 ? ? ? ? ?", "").unwrap().start;
    let mut count = 0_u64;
    unseen.dealt_again(&unseen, &mut || {
        count += 1;
        count.wrapping_mul(0x9E37_79B9_7F4A_7C15)
    })
});

/// XQF, CBR, CBL, CBF, DhtmlXQ, PGN, WXF, FEN and typed moves.
pub fn xiangqi(bytes: &[u8]) {
    // A library's directory starts at 66,624. The input leaves out the unread bytes before it, which would soak up
    // nearly every mutation.
    let file = match bytes.split_at_checked(64) {
        Some((heading, rest)) if heading.starts_with(b"CCBridgeLibrary") => &[heading, &[0; 66_560], rest].concat(),
        _ => bytes,
    };
    games::read(file, &Xiangqi::default(), |game, mv| {
        if game.flaw().is_none() {
            for style in [Style::Chinese, Style::Wxf, Style::Iccs, Style::San] {
                assert!(!game.position().write_move(mv, style).is_empty());
            }
        }
    });
}

/// RenLib, SGF, `.pos`, `.rif`, C5, Piskvork and move lists.
pub fn gomoku(bytes: &[u8]) {
    let rule = if bytes.len().is_multiple_of(2) { Rule::Renju } else { Rule::Freestyle };
    games::read(bytes, &Gomoku::new(rule, Board::Standard), |_, _| {});
}

/// WTHOR, GGF, SGF, OBF and move lists.
pub fn reversi(bytes: &[u8]) {
    games::read(bytes, &Reversi::default(), |_, _| {});
}

/// SGF, GIB and move lists.
pub fn go(bytes: &[u8]) {
    games::read(bytes, &Go::default(), |_, _| {});
}

/// The texts of Shiziqi, tic-tac-toe and Dou Dizhu.
pub fn move_lists(bytes: &[u8]) {
    games::read(bytes, &*SHIZIQI, |_, _| {});
    games::read(bytes, &TicTacToe::default(), |_, _| {});
    games::read(bytes, &*DEAL, |_, _| {});
}

/// Saved games, studies, the history, open rooms, and the reader that every file of settings goes through.
pub fn stored(bytes: &[u8]) {
    match saved_game_name(&String::from_utf8_lossy(bytes)).as_deref() {
        Some(Xiangqi::NAME) => xiangqi(bytes),
        Some(Gomoku::NAME) => gomoku(bytes),
        Some(Reversi::NAME) => reversi(bytes),
        Some(Go::NAME) => go(bytes),
        _ => move_lists(bytes),
    }
    lan::fuzzing::read_room::<Shiziqi>(bytes);

    let folder = tempfile::tempdir().unwrap();
    let history = History::new(folder.path());
    fs::write(history.path(), bytes).unwrap();
    if let Ok(past) = history.read() {
        Ratings::of(Shiziqi::NAME, &past.sheets);
        StepRatings::of(Shiziqi::NAME, shiziqi_ai::shiziqi::LADDER, &past.sheets);
    }

    let players = Store::<Roster>::new(folder.path().join("players.ron"));
    fs::write(players.path(), bytes).unwrap();
    if let Opened::Found((roster, _)) = players.open_partly()
        && players.update(|_| {}).is_ok()
    {
        let is_kept = matches!(players.open_partly(), Opened::Found((kept, _)) if kept == roster);
        assert!(is_kept, "saving changed the players");
    }
}

/// Lines from the other end of a connection, for a room of each game.
pub fn network(bytes: &[u8]) {
    match bytes.split_first() {
        Some((b'x', lines)) => lan::fuzzing::receive(lines, &Xiangqi::default()),
        Some((b'g', lines)) => lan::fuzzing::receive(lines, &"renju 15x15 rif".parse::<Gomoku>().unwrap()),
        Some((b't', lines)) => lan::fuzzing::receive(lines, &TicTacToe::default()),
        Some((b'd', lines)) => lan::fuzzing::receive(lines, &*DEAL),
        _ => lan::fuzzing::receive(bytes, &*SHIZIQI),
    }
}
