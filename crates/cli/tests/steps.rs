//! A step wherever a level is named, through the real program.
#![cfg(test)]

mod program;

use program::{run, run_with};

#[test]
fn every_game_plays_a_match_between_steps() {
    for game in ["shiziqi", "gomoku", "renju", "xiangqi", "tictactoe", "doudizhu", "reversi"] {
        let result = run(&["match", "--game", game, "8", "1", "--games", "2"]).unwrap();
        assert!(result.starts_with("forfeits 0\n"), "{game}: {result}");
    }
}

#[test]
fn the_last_step_finds_a_win_and_other_numbers_are_refused() {
    let best = |level| run(&["best", "--level", level, "w..../...../..bw./.b.../..... b"]);
    assert_eq!(best("20").unwrap(), "b2-b3xd3\n");
    for level in ["0", "21"] {
        assert!(best(level).unwrap_err().contains("a step from 1 to 20"));
    }
}

#[test]
fn the_protocols_take_a_step() {
    let gomocup = run_with(&["gomocup", "--level", "6"], b"START 15\nBEGIN\n").unwrap();
    assert!(gomocup.ends_with("7,7\n") || gomocup.ends_with("7,7\r\n"), "{gomocup}");
    let ucci = run_with(&["ucci", "--level", "6"], b"ucci\nposition startpos\ngo depth 1\n").unwrap();
    assert!(ucci.contains("bestmove "), "{ucci}");
}

#[test]
fn a_final_position_keeps_its_extra_stones() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "extra-black-2 a1 b2").unwrap();
    let replayed = run(&["replay", "--game", "gomoku", file.path().to_str().unwrap()]).unwrap();
    assert_eq!(replayed, "*\nextra-black-2 a1b2\n");
}
