//! The gallery, the players' pictures and empty pages.

use egui::Key;
use egui_kittest::kittest::NodeT;

use crate::harness::Player;
use crate::players::enrol;
use crate::settings::with_file;

fn card(player: &Player, game: &str) -> String {
    player.node(game).accesskit_node().description().unwrap()
}

#[test]
fn a_card_has_the_players_own_progress_and_says_whose_game_is_waiting() {
    let mut player = Player::new();
    enrol(&mut player, "Bo");
    enrol(&mut player, "Ting");
    player.touch("c1-c2");
    for label in ["Resign", "Yes, resign", "Play again"] {
        player.click(label);
    }
    player.touch("c1-c2");
    player.choose("Games", "Tic-tac-toe 井字棋");
    player.click("Games");
    player.wait_until(|player| card(player, "Shiziqi 石子棋").contains("Step 1\u{a0}· 1 game Your game is waiting"));
    assert!(card(&player, "Xiangqi 象棋").ends_with("Not played yet"));

    player.node("Bo").click_accesskit();
    player.wait(0.3);
    assert!(card(&player, "Shiziqi 石子棋").ends_with("take one. Ting has a game waiting."));
}

#[test]
fn a_game_can_be_chosen_by_keyboard_alone() {
    let mut player = Player::new();
    for label in ["Games", "Xiangqi 象棋"] {
        for _ in 0..40 {
            if !player.node(label).is_focused() {
                player.press(&[Key::Tab]);
            }
        }
        player.press(&[Key::Enter]);
        player.wait(0.2);
    }
    assert!(player.sees("Red (you)"));
}

#[test]
fn one_click_in_the_bar_changes_the_player_and_each_new_player_gets_another_picture() {
    let mut player = Player::new();
    enrol(&mut player, "Bo");
    enrol(&mut player, "Ting");
    player.click("Add or choose a player");
    assert!(player.is_on("Tiger"));
    player.click("Frog");
    player.click("Close");
    player.click("Play as Bo");
    assert!(player.sees("Bo (step 2)"));

    let mut player = player.restart_app();
    player.click("Add or choose a player");
    assert!(player.is_on("Panda"));
    player.click("Ting");
    assert!(player.is_on("Frog"));
}

#[test]
fn version_1_of_the_pictures_opens() {
    let player = with_file("settings-pictures.ron", include_str!("samples/settings-pictures-1.ron"));
    std::fs::write(player.file("players.ron"), r#"(version: 1, content: (profiles: [(id: 7, name: "Bo")]))"#).unwrap();
    let mut player = player.restart_app();
    player.choose("Add or choose a player", "Bo");
    assert!(player.is_on("Frog"));
}

#[test]
fn with_no_past_games_the_page_says_what_to_do() {
    let mut player = Player::new();
    player.choose("Records", "Past games...");
    player.wait_for("No games yet");
    player.click("Go and play");
    assert!(!player.sees("No games yet"));
}
