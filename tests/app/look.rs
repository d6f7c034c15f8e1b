//! The size of the text, the boards, the volume and motion.

use egui::{Key, Modifiers};

use crate::harness::Player;
use crate::settings::with_file;

const APPEARANCE: &str = include_str!("samples/settings-appearance-1.ron");

fn open(player: &mut Player) {
    player.choose("Display / 语言", "Text size, board and sound...");
}

#[test]
fn what_is_chosen_is_there_at_the_next_start() {
    let mut player = Player::new();
    open(&mut player);
    for choice in ["150%", "Wood", "Reduce motion"] {
        player.click(choice);
    }
    let mut player = player.restart_app();
    open(&mut player);
    assert!(["150%", "Wood", "Reduce motion"].iter().all(|choice| player.is_on(choice)));
    player.harness.key_press_modifiers(Modifiers::COMMAND, Key::Plus);
    player.wait(0.2);
    assert!(player.is_on("175%"));
}

#[test]
fn the_volume_sets_how_loud_a_sound_is() {
    for (mut player, gain) in [(Player::new(), 1.0), (with_file("settings-appearance.ron", APPEARANCE), 0.25)] {
        player.touch("c1");
        assert_eq!(player.loudness(), gain);
    }
}

#[test]
fn with_reduced_motion_a_stone_is_in_its_place_at_once_and_nothing_asks_for_frames() {
    let mut player = with_file("settings-appearance.ron", APPEARANCE);
    player.choose("Game settings", "Two players");
    player.touch("c1");
    player.wait(1.0);
    assert!(!player.harness.ctx.has_requested_repaint());
    let to = player.place("c2");
    player.hold(to, true);
    player.hold(to, false);
    player.harness.step();
    assert!(player.pebbles().iter().any(|(centre, _)| centre.distance(to) < 0.1));
}

#[test]
fn on_earth_one_side_plays_with_twigs() {
    let mut player = with_file("settings-shiziqi-board.ron", include_str!("samples/settings-shiziqi-board-1.ron"));
    assert_eq!((Player::new().pebbles().len(), player.pebbles().len()), (10, 5));
    player.touch("c1-c2");
    assert!(player.sees("c2, black"));
}

#[test]
fn the_origin_is_in_the_help_menu() {
    let mut player = Player::new();
    player.choose("Help", "Where Shiziqi comes from");
    assert!(player.sees("snapped five twigs"));
}
