//! Five in a row's opening rules in the window.

use crate::gomoku::{stones, with};
use crate::harness::Player;
use crate::study::at;

fn two_people_under(rule: &str) -> Player {
    let mut player = at("Gomoku and Renju 五子棋");
    player.choose("Game settings", rule);
    player
}

/// Each step is what the panel must say, and then a button or some points to click.
fn follow(player: &mut Player, steps: &[(&str, &str)]) {
    for &(said, clicked) in steps {
        assert!(player.sees(said), "{said}: {:?}", player.texts());
        if clicked.starts_with(char::is_lowercase) { player.touch(clicked) } else { player.click(clicked) }
    }
}

#[test]
fn swap2_is_explained_at_each_step() {
    let mut player = two_people_under("Swap2");
    follow(
        &mut player,
        &[
            ("Lay three stones anywhere", "a1 h8 c3"),
            ("Or add two stones", "Add two stones"),
            ("Colours are not chosen yet", "j9 k9"),
            ("Play a stone to stay White", "Swap, and take Black"),
            ("swapped colours. White is to play", "g7"),
        ],
    );
    assert!(stones(&player) == 6 && player.sees("Black: click a crossing"));
}

#[test]
fn soosyrv_goes_on_after_a_restart_and_can_be_studied() {
    let mut player = two_people_under("Soosõrv-8");
    follow(&mut player, &[("Lay three stones", "h8 h9 j10 i8"), ("How many fifth", "a1"), ("numbered buttons", "3")]);
    let mut player = player.restart_app();
    follow(
        &mut player,
        &[
            ("Black must offer 3 fifth moves", "Swap, and take White"),
            ("swapped colours. Black is to play", "g7 g8"),
            ("number 3 of 3", "g9"),
            ("worst for Black", "a1"),
            ("not on offer", "g8"),
        ],
    );
    player.choose("Learn", "Study this position");
    player.wait_for("Find a forced win");
    assert!(stones(&player) == 5 && player.sees("g8, black stone"));
}

#[test]
fn taraguchi_keeps_stones_to_its_squares_and_offers_ten() {
    let mut player = two_people_under("Taraguchi-10");
    follow(
        &mut player,
        &[
            ("Put Black in the centre", "h8"),
            ("White's move on a green dot", "Swap, and take Black"),
            ("Play on a green dot", "h9 j10 l8"),
            ("must go on a green dot", "k8"),
            ("offer ten fifth moves", "Offer ten moves"),
            ("Offer 10 fifth moves", "a1"),
        ],
    );
    assert!(player.sees("number 2 of 10") && player.sees("a1, offered"));
}

#[test]
fn the_computer_lays_and_declares_under_the_chinese_rule() {
    let mut player = with("opponent: computer(easy), my_seat: second, opening: chinese");
    player.click("Start");
    player.jump_until(|player| player.sees("Black must offer"));
    assert!(stones(&player) == 3 && player.is_enabled("Swap, and take Black"));
}

#[test]
fn undo_stays_in_its_place_while_choices_come_and_go() {
    for (rule, stones, choice) in [("Swap2", "a1 h8 c3", "Add two stones"), ("Soosõrv-8", "h8 h9 j10 i8", "8")] {
        let mut player = two_people_under(rule);
        let undo = player.node("Undo").rect();
        player.touch(stones);
        assert!(player.is_enabled(choice) && player.is_enabled("Resign"));
        assert_eq!(player.node("Undo").rect(), undo, "{rule}");
    }
}
