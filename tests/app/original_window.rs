//! The seven things that the original program's window did.

use egui::{Color32, Key, Shape, pos2};
use shiziqi::Sound;

use crate::harness::{Player, START};

const LOCKING: [&str; 16] = [
    "Beginner",
    "Easy",
    "Medium",
    "Hard",
    "Master",
    "Perfect",
    "Two players",
    "Play Black",
    "Play White",
    "Black first",
    "White first",
    "Five stones (original)",
    "Four stones (small)",
    "No clock",
    "3 minutes",
    "10 minutes",
];

/// The colour of the last opaque thing drawn over a place.
fn colour_at(player: &Player, at: egui::Pos2) -> Color32 {
    let colours = player.shapes().filter_map(|shape| match shape {
        Shape::Rect(rect) if rect.rect.contains(at) => Some(rect.fill),
        Shape::Mesh(mesh) if mesh.texture_id == Default::default() && mesh.calc_bounds().contains(at) => {
            Some(mesh.vertices[0].color)
        }
        _ => None,
    });
    colours.filter(Color32::is_opaque).last().unwrap()
}

#[test]
fn a_yellow_board_with_black_lines_is_on_the_left_and_a_blue_panel_on_the_right() {
    let player = Player::new();
    let [red, green, blue, _] = colour_at(&player, player.place("b2").lerp(player.place("c3"), 0.5)).to_array();
    assert!(red > 220 && green > 180 && blue < 140);
    let line = colour_at(&player, player.place("b3").lerp(player.place("c3"), 0.5));
    assert!(line.intensity() < 0.1);
    let [red, _, blue, _] = colour_at(&player, pos2(795.0, 300.0)).to_array();
    assert!(red < 60 && blue > 130);
    assert!(player.place("e3").x < player.node("Black's lamp, lit").rect().left());
    assert_eq!(player.board(), START);
}

#[test]
fn the_movers_bulb_is_lit_and_the_opponent_is_named_between_the_bulbs() {
    let mut player = Player::new();
    let heights = ["White's lamp, dark", "Opponent: computer (Step 2)", "Black's lamp, lit"]
        .map(|label| player.node(label).rect().top());
    assert!(heights.is_sorted() && player.place("c5").y < player.place("c1").y);

    player.choose("Game settings", "Two players");
    player.touch("c1 c2");
    assert!(player.sees("White's lamp, lit") && player.sees("Black's lamp, dark") && player.sees("another player"));
}

#[test]
fn until_a_stone_has_moved_every_setting_can_be_changed() {
    let mut player = Player::new();
    player.touch("c1");
    player.click("Game settings");
    // Perfect asks about its table, which would cover the menu.
    assert!(player.is_enabled("Perfect"));
    for setting in LOCKING.into_iter().filter(|&setting| setting != "Perfect") {
        player.click(setting);
        assert!(player.is_on(setting), "{setting}");
    }
    assert!(player.is_enabled("Flip board") && player.is_enabled("Mute"));
    assert_eq!(player.board(), "wwww/..../..../bbbb");
    assert!(player.sees("White's lamp, lit") && player.place("a4").y > player.place("a1").y);
}

#[test]
fn once_a_stone_has_moved_only_flip_and_mute_are_enabled_even_after_undo() {
    let mut player = Player::new();
    player.touch("c1 c2");
    player.click("Undo");
    assert_eq!(player.board(), START);
    player.click("Game settings");
    assert!(LOCKING.iter().all(|setting| !player.is_enabled(setting)));
    assert!(player.is_enabled("Flip board") && player.is_enabled("Mute"));

    player.node("Hard").hover();
    player.wait(1.5);
    assert!(player.sees("Choose Restart to change it"));
    player.click_at(player.node("Hard").rect().center());
    assert!(player.sees("(Step 2)"));
}

#[test]
fn restart_asks_then_starts_anew_and_unlocks() {
    let mut player = Player::with_a_friend();
    player.touch("c1 c2");
    player.click("Restart");
    player.click("Keep playing");
    player.press(&[Key::F2, Key::Escape]);
    assert_ne!(player.board(), START);

    player.click("Restart");
    player.click("New game");
    assert_eq!(player.board(), START);
    player.click("Game settings");
    assert!(LOCKING.iter().all(|setting| player.is_enabled(setting)));
}

#[test]
fn a_clicked_stone_blinks_and_after_a_wrong_click_must_be_selected_again() {
    let mut player = Player::with_a_friend();
    let changes = |player: &mut Player| {
        player.wait(1.0);
        let before: Vec<Shape> = player.shapes().cloned().collect();
        player.wait(0.3);
        !player.shapes().eq(&before)
    };
    assert!(!changes(&mut player));
    player.touch("c1");
    assert!(changes(&mut player));

    for wrong in ["c3", "d2", "c5"] {
        player.touch("a1 c1");
        assert_eq!(player.selected().as_deref(), Some("c1"));
        player.touch(wrong);
        assert_eq!((player.selected(), player.heard().pop()), (None, Some(Some(Sound::Refusal))));
        player.touch("c2");
        assert_eq!(player.board(), START);
    }
    player.touch("c1 c2");
    assert_eq!(player.board(), "wwwww/...../...../..b../bb.bb");
}

#[test]
fn a_captured_stone_stays_see_through_until_the_next_move() {
    let mut player = Player::with_a_friend();
    player.touch("c1-c2 c5-c4 c2-c3 c4-d4 b1-b2 d4-d3 b2");
    assert!(player.sees("b3, move here to capture d3"));
    player.touch("b3");
    assert_eq!(player.heard().pop(), Some(Some(Sound::Capture)));

    let opacities = |player: &mut Player| {
        player.wait(2.0);
        let there = player.pebbles().into_iter().filter(|(at, _)| at.distance(player.place("d3")) < 1.0);
        there.map(|(_, opacity)| opacity).collect::<Vec<_>>()
    };
    player.touch("a5");
    assert!(matches!(opacities(&mut player)[..], [80..180]));
    assert!(player.sees("d3, captured stone") && player.sees("White's stones: 4"));
    player.touch("a4");
    assert!(opacities(&mut player).is_empty());
}
