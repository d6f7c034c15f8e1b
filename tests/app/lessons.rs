//! The tutorial and the puzzles.

use shiziqi_ai::Stop;
use shiziqi_ai::shiziqi::Prover;
use shiziqi_rules::shiziqi::{Move, Position};

use crate::harness::{Player, START};
use crate::settings::with_file;

const OFFER: &str = "New? Learn in two minutes";

fn position(player: &Player) -> Position {
    format!("{} b", player.board()).parse().unwrap()
}

fn winning(player: &Player, moves: u8) -> Move {
    Prover::new(&Stop::new()).winning_move(&position(player), moves).unwrap()
}

#[test]
fn the_tutorial_teaches_five_things() {
    let mut player = Player::new();
    player.click(OFFER);
    player.touch("e1-e2");
    player.click("Next");
    player.touch("c3-c4");
    assert!(player.sees("see the arrow") && !player.is_enabled("Next"));
    for (mv, white_left, button) in
        [("b2-b3", 2, "Next"), ("a2-a3", 3, "Next"), ("d2-d3", 3, "Next"), ("c2-c3", 1, "Now play a game")]
    {
        player.touch(mv);
        assert!(player.sees(&format!("White's stones: {white_left}")), "{mv}");
        player.click(button);
    }
    assert!(player.board() == START && !player.sees(OFFER));
}

#[test]
fn the_tutorial_is_offered_once_and_does_not_block_the_board() {
    let mut player = Player::new();
    assert!(player.sees(OFFER));
    player.touch("c1-c2");
    assert!(player.board() != START && !player.sees(OFFER));
    assert!(!player.restart_app().sees(OFFER));
}

#[test]
fn a_puzzle_is_lost_by_a_slow_move_and_won_against_the_best_defence() {
    let mut player = Player::new();
    player.choose("Learn", "Puzzles");
    player.click("All puzzles");
    player.click("30");
    assert!(player.sees("Win in 3"));
    let key = winning(&player, 3);
    player.touch(&position(&player).moves().into_iter().find(|&mv| mv != key).unwrap().to_string());
    player.wait_for("Not this way");

    player.click("Try again");
    for moves in [3, 2, 1] {
        player.wait_for(&format!("Win in {moves}"));
        player.touch(&winning(&player, moves).to_string());
    }
    assert!(player.sees("Solved!") && !player.file("shiziqi-5x5.table").exists());

    let mut player = player.restart_app();
    player.choose("Learn", "Puzzles");
    player.click("All puzzles");
    assert!(player.sees("★30") && player.sees("solved 1 of"));
}

#[test]
fn progress_in_version_1_opens_whole() {
    let mut player = with_file("puzzles.ron", include_str!("samples/puzzles-1.ron"));
    player.choose("Learn", "Puzzles");
    assert!(player.sees("Puzzle 3 of"));
}
