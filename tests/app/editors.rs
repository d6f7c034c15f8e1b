//! The position editors of five in a row, Xiangqi and tic-tac-toe.

use crate::harness::Player;
use crate::study::{at, copied_by, paste};

fn edit(mut player: Player) -> Player {
    player.choose("Learn", "Set up a position");
    player
}

#[test]
fn five_in_a_row_says_why_a_position_is_impossible_and_mirrors_and_rotates() {
    let mut player = edit(at("Gomoku and Renju 五子棋"));
    player.click("Add Black");
    player.touch("a1 b1 c1 d1");
    assert!(player.sees("Black has 4 and White has 0") && !player.is_enabled("Play it out"));
    player.touch("e1");
    assert!(player.sees("Black already has five"));
    player.touch("e1 d1 c1");
    player.click("Add White");
    player.touch("b3");
    player.click("Mirror");
    assert!(["o1, black", "n1, black", "n3, white", "a1, empty"].iter().all(|text| player.sees(text)));
    player.click("Rotate");
    assert!(["a1, black", "a2, black", "c2, white"].iter().all(|text| player.sees(text)));
    player.click("Play it out");
    player.touch("h8");
    assert!(player.restart_app().sees("h8, white"));
}

#[test]
fn xiangqi_is_mirrored_and_rotated() {
    let mut player = at("Xiangqi 象棋");
    paste(&mut player, "4k4/9/9/9/9/9/9/9/1n7/R2K5 w", "b1, Black horse");
    let mut player = edit(player);
    player.click("Mirror");
    assert!(copied_by(&mut player, "Copy position").starts_with("4k4/9/9/9/9/9/9/9/7n1/5K2R w"));
    player.click("Rotate");
    assert!(copied_by(&mut player, "Copy position").starts_with("r2k5/1N7/9/9/9/9/9/9/9/4K4 b"));
}

#[test]
fn tic_tac_toe_says_why_a_position_is_impossible() {
    let mut player = edit(at("Tic-tac-toe 井字棋"));
    player.touch("a1");
    assert!(player.sees("X has more marks"));
    player.touch("b1");
    assert!(player.sees("neither can have two marks more"));
    player.click("Add O");
    player.touch("a2");
    player.click("O to move");
    player.click("Analyse");
    assert!(player.sees("Practise") && player.sees("b1, X") && player.sees("O to move"));
}
