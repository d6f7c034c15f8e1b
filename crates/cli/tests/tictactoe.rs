//! `--game tictactoe`, through the real program.
#![cfg(test)]

mod program;

use std::io::{BufRead, BufReader};

use program::{run, run_with, spawn};

fn tictactoe(command: &str, arguments: &[&str]) -> Result<String, String> {
    run(&[&[command, "--game", "tictactoe"], arguments].concat())
}

#[test]
fn perft_stops_where_a_game_ends() {
    for (depth, count) in [("1", "9\n"), ("5", "15120\n"), ("6", "54720\n"), ("9", "127872\n"), ("10", "0\n")] {
        assert_eq!(tictactoe("perft", &[depth]).unwrap(), count);
    }
    assert_eq!(tictactoe("perft", &["--position", "x../.o./... x", "2"]).unwrap(), "42\n");
}

#[test]
fn best_wins_blocks_and_says_when_the_game_is_over() {
    let input = "My positions\nxx./oo./... x\n\n# a block\nx../.../... o moves b2 b3\nxxx/oo./... o\n";
    let arguments = ["best", "--game", "tictactoe", "--level", "master", "-"];
    assert_eq!(run_with(&arguments, input.as_bytes()).unwrap(), "c3\nc3\nnone\n");
    assert!(tictactoe("best", &["--level", "master", "xx./.../... x"]).unwrap_err().contains("no game can reach"));
    assert!(run_with(&arguments, b"xx./oo./.. x\n").unwrap_err().contains("written like"));
}

#[test]
fn master_draws_every_game_with_itself_and_loses_none_to_beginner() {
    assert_eq!(tictactoe("match", &["master", "master", "--games", "20"]).unwrap(), "forfeits 0\n0 20 0\n");
    let printed = tictactoe("match", &["master", "beginner", "--games", "20"]).unwrap();
    assert!(printed.ends_with(" 0\n") && !printed.ends_with("0 20 0\n"), "{printed}");
}

#[test]
fn replay_gives_each_games_result_and_position() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "1. a1 b1 2. a2 b2 3. a3\nx../.o./... x moves c1\n").unwrap();
    assert_eq!(
        tictactoe("replay", &[file.path().to_str().unwrap()]).unwrap(),
        "1-0\nx../xo./xo. o\n*\nx../.o./..x o\n"
    );
}

#[test]
fn host_and_join_play_it_to_the_same_draw() {
    let folder = tempfile::tempdir().unwrap();
    let mut host =
        spawn(&folder, &["host", "--game", "tictactoe", "--bind", "127.0.0.1:0", "--code", "7", "--level", "master"]);
    let mut progress = BufReader::new(host.stderr.take().unwrap()).lines();
    let address = progress.find_map(|line| Some(line.unwrap().strip_prefix("listening at ")?.to_owned())).unwrap();
    let result = run(&["join", &address, "--code", "7", "--level", "master"]).unwrap();
    assert!(result.starts_with("1/2-1/2\n"), "{result}");
    assert_eq!(String::from_utf8(host.wait_with_output().unwrap().stdout).unwrap(), result);
}
