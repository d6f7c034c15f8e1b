//! Reviews: the mistakes and accuracy of each side, and how a review is kept.

use std::fs;
use std::path::PathBuf;

use crate::harness::Player;
use crate::study::{at, moves, paste};

/// O's first move loses.
const GAME: &str = "b2 a2 a1 c3 c1 a3 b1";
const SAMPLE: &str = include_str!("samples/review-1.ron");

fn reviewed() -> Player {
    let mut player = at("Tic-tac-toe 井字棋");
    player.touch(GAME);
    player.choose("Learn", "Review the finished game");
    player.wait_for("Accuracy");
    player
}

fn review_file(player: &Player) -> PathBuf {
    let mut files = fs::read_dir(player.file("reviews")).unwrap().map(|entry| entry.unwrap().path());
    files.find(|file| file.extension().is_some_and(|extension| extension == "ron")).unwrap()
}

#[test]
fn each_sides_mistakes_are_listed_with_the_better_line_and_go_into_the_study() {
    let mut player = reviewed();
    assert!(player.sees("Accuracy: X 100% · O 11%") && player.sees("X: 0 mistakes") && player.sees("O: 1 mistake"));
    assert!(player.sees("2. a2?? better: a1 ") && player.sees("after move 1 of 7"));
    player.click("Study it");
    assert!(player.is_on("1. b2"));
    assert!(moves(&mut player).starts_with("b2 a2?? (a1 "));
}

#[test]
fn a_review_is_kept_with_its_game_and_taken_up_where_it_was_left() {
    let player = reviewed();
    // The sample stops halfway, and holds a better line that the solver would not choose.
    fs::write(review_file(&player), SAMPLE).unwrap();
    let mut player = player.restart_app();
    player.choose("Learn", "Review the finished game");
    player.wait_for("Accuracy: X 100% · O 11%");
    assert!(player.sees("2. a2?? better: c3 a1"));
    assert_eq!(fs::read_to_string(review_file(&player)).unwrap().matches("ply:").count(), 7);
}

#[test]
fn a_review_is_stopped_and_goes_on_and_counts_xiangqi_by_rounds() {
    let mut player = at("Xiangqi 象棋");
    paste(&mut player, "1. 炮二平五! 马８进７ 2. 炮五进四 马７进５ 3. 马二进三 车９平８", "Practise");
    player.click("Review");
    player.click("Stop");
    player.wait(1.0);
    assert!(player.sees("Stopped") && player.sees("round 3 of 3") && !player.sees("Accuracy"));
    player.click("Go on");
    player.wait_for("Accuracy");
    assert!(player.texts().iter().any(|text| text.starts_with("2. C5+4?") && text.contains("better: ")));
    player.click("Back to study");
    player.click("Review");
    assert!(player.sees("Accuracy"));
}
