//! `host` and `join`, as two real programs on loopback.

#![cfg(test)]

mod program;

use std::io::{BufRead, BufReader};
use std::process::{Child, ChildStderr};

use program::{run, spawn};
use tempfile::TempDir;

struct Running(Child, BufReader<ChildStderr>);

impl Running {
    fn start(folder: &TempDir, command: &str) -> Self {
        let mut child = spawn(folder, &command.split(' ').collect::<Vec<_>>());
        let progress = BufReader::new(child.stderr.take().unwrap());
        Self(child, progress)
    }

    /// The rest of the next line of progress that starts so.
    fn says(&mut self, opening: &str) -> String {
        (&mut self.1).lines().find_map(|line| Some(line.unwrap().strip_prefix(opening)?.into())).unwrap()
    }

    fn result(self) -> String {
        let output = self.0.wait_with_output().unwrap();
        assert!(output.status.success(), "{:?}", self.1.lines().collect::<Vec<_>>());
        String::from_utf8(output.stdout).unwrap()
    }

    fn kill(mut self) {
        self.0.kill().and_then(|()| self.0.wait()).unwrap();
    }
}

#[test]
fn two_computers_play_each_game_to_the_same_end() {
    for game in ["shiziqi", "renju", "xiangqi", "doudizhu", "reversi"] {
        let folder = TempDir::new().unwrap();
        let mut host =
            Running::start(&folder, &format!("host --game {game} --bind 127.0.0.1:0 --code Ab1 --level medium"));
        let address = host.says("listening at ");
        let refusal = run(&["join", &address, "--code", "ab2", "--level", "easy"]).unwrap_err();
        assert!(refusal.contains("the code is wrong"), "{refusal}");

        let result = Running::start(&folder, &format!("join {address} --code aB1 --level beginner")).result();
        assert_eq!(host.result(), result);
        let (score, position) = result.trim().split_once('\n').unwrap();
        if score != "1/2-1/2" {
            assert_eq!(run(&["best", "--game", game, "--level", "medium", position]).unwrap(), "none\n");
        }
    }
}

#[test]
fn either_program_can_be_killed_and_started_again() {
    let folder = TempDir::new().unwrap();
    let host_at = |address: &str| format!("host --game gomoku --bind {address} --code 7 --level master --ms 150");
    let mut host = Running::start(&folder, &host_at("127.0.0.1:0"));
    let address = host.says("listening at ");
    let join = format!("join {address} --code 7 --level easy");
    let mut guest = Running::start(&folder, &join);
    guest.says("everyone is here");
    guest.kill();
    host.says("the link is down");

    let mut guest = Running::start(&folder, &join);
    guest.says("everyone is here");
    host.kill();
    guest.says("the link is down");
    assert_eq!(Running::start(&folder, &host_at(&address)).result(), guest.result());
}

#[test]
fn a_game_that_was_left_open_is_not_taken_up_under_another_rule() {
    let folder = TempDir::new().unwrap();
    let host_of = |game: &str| format!("host --game {game} --bind 127.0.0.1:0 --code 7 --level master --ms 150");
    for game in ["gomoku", "renju"] {
        let mut host = Running::start(&folder, &host_of(game));
        let elsewhere = TempDir::new().unwrap();
        let join = format!("join {} --code 7 --level master", host.says("listening at "));
        let mut guest = Running::start(&elsewhere, &join);
        guest.says("everyone is here");
        host.kill();
        guest.kill();
    }
    let mut host = Running::start(&folder, &host_of("gomoku"));
    host.says("taking up the game");
    host.kill();
}

#[test]
fn a_deal_is_played_out_without_a_guest_who_dropped_out() {
    let folder = TempDir::new().unwrap();
    let command = "host --game doudizhu --bind 127.0.0.1:0 --code 7 --level medium --seed 1 --patience 100000";
    let mut host = Running::start(&folder, command);
    let mut guest = Running::start(&folder, &format!("join {} --code 7 --level master", host.says("listening at ")));
    guest.says("everyone is here");
    guest.kill();
    assert!(matches!(host.result().lines().next(), Some("1-0" | "0-1")));
}

#[test]
fn a_deal_that_all_pass_is_dealt_again() {
    let folder = TempDir::new().unwrap();
    let mut host = Running::start(&folder, "host --game doudizhu --bind 127.0.0.1:0 --code 7 --level medium --seed 5");
    let result =
        Running::start(&folder, &format!("join {} --code 7 --level medium", host.says("listening at "))).result();
    assert!(!result.contains("passed:0") && result.contains("bid:"), "{result}");
    assert_eq!(host.result(), result);
}

#[test]
fn a_host_that_nobody_comes_to_gives_up() {
    let refusal = run(&["host", "--bind", "127.0.0.1:0", "--code", "1", "--level", "easy", "--patience", "0"]);
    assert!(refusal.unwrap_err().contains("has not been there for 0 seconds"));
}
