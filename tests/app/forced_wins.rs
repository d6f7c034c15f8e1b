//! Find a forced win, on five in a row's study board.

use egui::Key;

use crate::gomoku::stones;
use crate::harness::Player;
use crate::study::at;

fn searching_after(moves: &str) -> Player {
    let mut player = at("Gomoku and Renju 五子棋");
    player.touch(moves);
    player.choose("Learn", "Study this position");
    player.click("Find a forced win");
    player
}

#[test]
fn a_win_is_named_stepped_through_and_hidden() {
    let mut player = searching_after("f8 a1 g8 a15 h6 o1 h7 o15");
    player.wait_for("Black wins in 3 moves by threes and fours (VCT)");
    assert_eq!(stones(&player), 9);
    for (key, count) in [(Key::PageUp, 8), (Key::PageDown, 9), (Key::End, 13)] {
        player.press(&[key]);
        assert_eq!(stones(&player), count);
    }
    player.click("Hide the win");
    assert!(stones(&player) == 8 && player.is_enabled("Find a forced win"));
}

#[test]
fn with_no_win_it_says_how_far_it_looked_until_the_position_changes() {
    let mut player = searching_after("h8 h9");
    player.wait_for("Black has no win by fours (VCF) within 40 moves, and none by threes and fours (VCT) within 20");
    player.wait_for("It looked no further");
    player.touch("i9");
    assert!(!player.sees("VCF"));
}
