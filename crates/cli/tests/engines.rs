//! Matches against outside engines, which are shell scripts here.
#![cfg(test)]
#![cfg(unix)]

use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::channel;
use std::time::Duration;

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
fn an_engine_may_be_given_more_time_than_master() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = match_against("sleep 1.2; echo 99,99", "1", &folder);
    let report = String::from_utf8(command.args(["--engine-ms", "60000"]).output().unwrap().stderr).unwrap();
    assert!(report.contains("no legal move"), "{report}");
}

#[test]
fn a_closed_standard_error_is_no_panic() {
    let folder = tempfile::tempdir().unwrap();
    let (_, unread) = std::io::pipe().unwrap();
    assert!(match_against("exit", "60000", &folder).stderr(unread).output().unwrap().status.success());
}

#[test]
fn an_engine_is_not_charged_for_the_time_that_the_program_was_suspended() {
    let answer_meanwhile = "if [ $o = TURN ]; then sleep 0.1; kill -s STOP $PPID; sleep 6; echo MESSAGE; echo 99,99; \
        kill -s CONT $PPID; else echo 0,0; fi";
    assert!(report(answer_meanwhile, "3000").contains("no legal move"), "the answer was not read");
}

/// Starts a match whose engine runs `start_children` and then `last`, and calls `act` in between. Checks that the
/// engine and its children all end: each holds a named pipe open, so the pipe ends when the last of them does.
fn leaves_nothing_behind(start_children: &str, last: &str, act: fn(&mut Child)) {
    let folder = tempfile::tempdir().unwrap();
    let pipe = folder.path().join("pipe");
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let on_move = format!("exec 3>pipe; {start_children}; {last}");
    let mut program = match_against(&on_move, "600000", &folder).spawn().unwrap();
    let mut pipe = BufReader::new(File::open(pipe).unwrap());
    let mut line = String::new();
    pipe.read_line(&mut line).unwrap();
    assert_eq!(line, "started\n");
    act(&mut program);
    program.wait().unwrap();
    let (sender, ended) = channel();
    std::thread::spawn(move || sender.send(pipe.read_to_end(&mut Vec::new()).is_ok()));
    assert_eq!(ended.recv_timeout(Duration::from_secs(60)), Ok(true), "{on_move}");
}

/// A child and an orphan, which ignore the polite signals.
const STUBBORN_CHILDREN: &str = "trap '' HUP INT TERM; sleep 120 & (sleep 120 &); echo started >&3";

#[test]
fn an_engine_and_its_children_end_with_the_match() {
    leaves_nothing_behind(STUBBORN_CHILDREN, "echo 99,99; exec sleep 120", |_| ());
    leaves_nothing_behind(STUBBORN_CHILDREN, "echo 99,99; exit", |_| ());
}

#[test]
fn an_engine_and_its_children_end_when_the_program_is_killed() {
    leaves_nothing_behind(STUBBORN_CHILDREN, "exec sleep 120", |program| program.kill().unwrap());
}

#[test]
#[cfg(target_os = "linux")]
fn so_does_a_child_that_has_left_the_process_group() {
    let child = "setsid sh -c 'echo started >&3; exec sleep 120' & :";
    leaves_nothing_behind(child, "exec sleep 120", |program| program.kill().unwrap());
}
