//! Matches against outside engines, which are shell scripts here.
#![cfg(all(test, unix))]

use std::process::{Command, Stdio};

use tempfile::TempDir;

/// A match of one game of five in a row, in `folder`. The engine moves first, and runs `on_move` when it is asked to.
fn match_against(on_move: &str, milliseconds: &str, folder: &TempDir) -> Command {
    let script = format!("while read -r o _; do case $o in START) echo OK;; DONE*|TURN) {on_move};; esac; done");
    std::fs::write(folder.path().join("engine.sh"), script).unwrap();
    std::fs::write(folder.path().join("openings.txt"), "h8 h9").unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_shiziqi-cli"));
    command.args(["match", "--game", "gomoku", "engine:sh engine.sh", "beginner", "--games", "1"]);
    command.args(["--openings", "openings.txt", "--ms", milliseconds]);
    command.current_dir(folder).env("SHIZIQI_DATA_DIR", folder.path()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// The line that reports the game.
fn report(on_move: &str, milliseconds: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    String::from_utf8(match_against(on_move, milliseconds, &folder).output().unwrap().stderr).unwrap()
}

#[test]
fn a_forfeit_quotes_the_engine() {
    assert_eq!(
        report("echo Cannot open Model.bin >&2; exit 1", "60000"),
        "game 1 is forfeit: the engine crashed; its last output was \"Cannot open Model.bin\"\n"
    );
}

#[test]
fn a_closed_standard_error_is_no_panic() {
    let folder = tempfile::tempdir().unwrap();
    let (_, unread) = std::io::pipe().unwrap();
    assert!(match_against("exit", "60000", &folder).stderr(unread).output().unwrap().status.success());
}
