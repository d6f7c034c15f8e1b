//! Odds on the board, in each game.

use std::rc::Rc;

use shiziqi_play::History;
use tempfile::TempDir;

use crate::gomoku::with_dialogs;
use crate::harness::{Player, START};
use crate::network::{all_see, together};

const NOTE: &str = "Handicap game, unrated";

fn in_game(name: &str) -> Player {
    let mut player = Player::new();
    player.choose("Games", name);
    player
}

fn reopened_from(file: std::path::PathBuf) -> Player {
    Player::start(Rc::new(TempDir::new().unwrap()), |platform| platform.file = Some(file))
}

#[test]
fn a_stone_fewer_shows_its_value_is_unrated_and_is_kept_by_restart() {
    const WITHOUT_C5: &str = "ww.ww/...../...../...../bbbbb";
    let mut player = Player::new();
    player.choose_setting("Handicap", "White gives the middle stone");
    assert!(player.board() == WITHOUT_C5 && player.sees("Black wins from here in 24 moves") && player.sees(NOTE));
    player.touch("c1-c2");
    player.click("Game settings");
    let locked = player.texts().into_iter().find(|text| text.starts_with("Handicap: on")).unwrap();
    assert!(!player.is_enabled(&locked));

    let mut player = player.restart_app();
    player.click("Resign");
    player.click("Yes, resign");
    player.click("Play again");
    assert!(player.board() == WITHOUT_C5 && player.sees(NOTE));
    assert!(History::new(player.folder.path()).read().unwrap().sheets[0].is_aided());

    player.choose("Game settings", "Four stones (small)");
    assert_eq!(player.board(), "w.ww/..../..../bbbb");
    player.choose("Game settings", "Five stones (original)");
    player.choose_setting("Handicap", "No handicap");
    assert!(player.board() == START && !player.sees(NOTE));
}

#[test]
fn xiangqis_odds_come_back_from_a_pgn() {
    let (mut player, answer) = with_dialogs(in_game("Xiangqi 象棋"));
    player.choose_setting("Handicap", "Red gives a horse");
    player.touch("h2-e2");
    let file = player.file("odds.pgn");
    answer.lock().unwrap().clone_from(&file);
    player.choose("Records", "Save as PGN...");
    player.wait_until(|_| file.exists());
    let mut reader = reopened_from(file);
    reader.wait_for(NOTE);
    assert!(reader.sees("h0, Red horse") && !reader.sees("b0, Red horse"));
}

#[test]
fn giving_the_first_move_is_a_handicap_from_the_usual_position() {
    let mut player = in_game("Xiangqi 象棋");
    player.choose_setting("Handicap", "Black gives the first move");
    player.touch("h2-e2");
    let mut player = player.restart_app();
    assert!(player.sees(NOTE));
    player.click("Game settings");
    assert!(player.sees("Handicap: on"));
}

#[test]
fn extra_stones_are_played_against_and_saved_where_the_format_allows() {
    let (mut player, answer) = with_dialogs(in_game("Gomoku and Renju 五子棋"));
    player.choose_setting("Handicap", "Black has 2 extra stones");
    player.touch("i9");
    player.wait_for("white stone");
    for (entry, name) in [("Save as SGF...", "a.sgf"), ("Save...", "b.shiziqi")] {
        let file = player.file(name);
        answer.lock().unwrap().clone_from(&file);
        player.choose("Records", entry);
        player.wait_until(|_| file.exists());
        let mut reader = reopened_from(file);
        reader.wait_for(NOTE);
        assert!(["h8", "j10", "i9"].iter().all(|point| reader.sees(&format!("{point}, black stone"))), "{name}");
    }
    *answer.lock().unwrap() = player.file("c.psq");
    player.choose("Records", "Save as Piskvork...");
    player.wait_for("cannot hold its starting position");
    assert!(!player.file("c.psq").exists());
}

#[test]
fn a_guest_plays_by_the_hosts_handicap_and_clock() {
    let mut both = together(Player::new(), Player::new());
    both[0].choose_setting("Handicap", "Black gives a corner stone");
    all_see(&mut both, |player| player.sees(NOTE));
    both[0].choose_setting("More clocks", "5 min + 3 s");
    all_see(&mut both, |player| player.sees("+3 s a move"));
    assert!(both.iter().all(|player| player.sees(NOTE) && player.board() == "wwwww/...../...../...../.bbbb"));
}
