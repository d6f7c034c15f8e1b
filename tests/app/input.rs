//! Mouse and keyboard, with the board either way up.

use egui::{Event, Key, Modifiers, pos2, vec2};

use crate::harness::{Player, START, button_at};

const AFTER_B1_B2: &str = "wwwww/...../...../.b.../b.bbb";

fn each_way_up(test: impl Fn(Player, bool)) {
    for flipped in [false, true] {
        let mut player = Player::with_a_friend();
        if flipped {
            player.choose("Game settings", "Flip board");
        }
        test(player, flipped);
    }
}

#[test]
fn flip_turns_the_board_the_lamps_and_the_names() {
    each_way_up(|player, flipped| {
        let above = |a: &str, b: &str| player.node(a).rect().top() < player.node(b).rect().top();
        let turned = [
            above("a1, black stone", "e5, white stone"),
            above("Black's lamp, lit", "White's lamp, dark"),
            above("Black", "White"),
            player.place("a1").x > player.place("e1").x,
        ];
        assert_eq!(turned, [flipped; 4]);
    });
}

#[test]
fn clicks_move_the_stone_that_is_drawn_there() {
    each_way_up(|mut player, _| {
        player.touch("b1 b2");
        player.wait(0.5);
        assert_eq!(player.board(), AFTER_B1_B2);
        let drawn_at = |name| player.pebbles().iter().any(|(at, _)| at.distance(player.place(name)) < 1.0);
        assert!(drawn_at("b2") && !drawn_at("b1"));
    });
}

#[test]
fn a_drag_moves_a_stone_and_a_wrong_one_puts_it_back() {
    each_way_up(|mut player, _| {
        for wrong in [player.place("b3"), player.place("a1"), pos2(700.0, 300.0)] {
            player.drag("b1", wrong);
            assert_eq!((player.board().as_str(), player.selected()), (START, None));
        }
        player.drag("b5", player.place("b4"));
        player.drag("b1", player.place("b2") + vec2(25.0, -25.0));
        assert_eq!(player.board(), AFTER_B1_B2);
    });
}

#[test]
fn arrow_keys_go_the_way_that_they_point() {
    each_way_up(|mut player, flipped| {
        let (towards_a, forward) =
            if flipped { (Key::ArrowRight, Key::ArrowDown) } else { (Key::ArrowLeft, Key::ArrowUp) };
        player.press(&[Key::ArrowUp, towards_a, Key::Enter]);
        assert_eq!(player.selected().as_deref(), Some("b1"));
        player.press(&[Key::Escape]);
        assert_eq!(player.selected(), None);
        player.press(&[Key::Space, forward, Key::Enter]);
        assert_eq!(player.board(), AFTER_B1_B2);

        player.harness.key_press_modifiers(Modifiers::COMMAND, Key::Z);
        player.wait(0.2);
        assert_eq!(player.board(), START);
    });
}

#[test]
fn the_selection_outlasts_a_flip() {
    let mut player = Player::with_a_friend();
    player.touch("b1");
    player.choose("Game settings", "Flip board");
    player.touch("b2");
    assert_eq!(player.board(), AFTER_B1_B2);
}

#[test]
fn a_sliding_stone_keeps_to_its_line_through_a_flip() {
    let mut player = Player::with_a_friend();
    player.touch("b1");
    let target = player.place("b2");
    player.hold(target, true);
    player.hold(target, false);
    player.harness.key_press(Key::F);
    player.harness.step();
    player.harness.step();
    let from = player.place("b1");
    let to = player.place("b2");
    assert!(from.y < to.y);
    assert!(
        player.pebbles().iter().any(|(at, _)| (at.x - from.x).abs() < 1.0 && from.y + 1.0 < at.y && at.y < to.y - 1.0)
    );
}

#[test]
fn slow_clicks_and_double_clicks_work_like_clicks() {
    let mut player = Player::with_a_friend();
    for point in ["b1", "b2"].map(|name| player.place(name)) {
        player.hold(point, true);
        player.wait(1.5);
        player.hold(point + vec2(9.0, 0.0), false);
    }
    player.wait(1.0);
    assert_eq!(player.board(), AFTER_B1_B2);
    for pressed in [true, false, true, false] {
        player.hold(player.place("c5"), pressed);
    }
    player.wait(0.2);
    assert_eq!(player.selected().as_deref(), Some("c5"));
}

#[test]
fn a_drag_or_two_clicks_between_two_frames_make_the_move() {
    let drag = [("b1", true), ("b2", false)];
    let clicks = [("b1", true), ("b1", false), ("b2", true), ("b2", false)];
    for gesture in [&drag[..], &clicks] {
        let mut player = Player::with_a_friend();
        let buttons: Vec<_> = gesture.iter().flat_map(|&(name, down)| button_at(player.place(name), down)).collect();
        player.send_in_one_frame(buttons.into_iter().chain([Event::PointerMoved(player.place("c2"))]));
        assert_eq!(player.board(), AFTER_B1_B2);
    }
}

#[test]
fn keys_between_two_frames_act_in_their_order() {
    let mut player = Player::with_a_friend();
    let stroke = |key| {
        [true, false].map(|pressed| Event::Key {
            key,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers: Modifiers::NONE,
        })
    };
    player.send_in_one_frame(
        [Key::ArrowUp, Key::ArrowLeft, Key::Enter, Key::ArrowUp, Key::Enter].into_iter().flat_map(stroke),
    );
    assert_eq!(player.board(), AFTER_B1_B2);
}

#[test]
fn a_click_beside_the_board_clears_the_selection() {
    let mut player = Player::new();
    player.touch("b1");
    player.click_at(pos2(5.0, 590.0));
    assert_eq!(player.selected(), None);
}

#[test]
fn nothing_is_repainted_while_nothing_happens() {
    let mut player = Player::new();
    player.touch("c1 c2");
    player.wait_for("Your turn");
    player.wait(2.0);
    assert!(!player.harness.ctx.has_requested_repaint());
}

#[test]
fn random_clicks_and_keys_leave_a_possible_board() {
    let mut player = Player::new();
    let mut rng = fastrand::Rng::with_seed(1);
    let keys = [Key::ArrowUp, Key::ArrowLeft, Key::ArrowDown, Key::Enter, Key::Tab, Key::Escape, Key::F, Key::F2];
    for _ in 0..500 {
        let at = pos2(rng.f32() * 800.0, rng.f32() * 600.0);
        match rng.u8(..4) {
            0 => player.press(&[rng.choice(keys).unwrap()]),
            1 => player.hold(at, rng.bool()),
            _ => player.click_at(at),
        }
        if player.sees("Choose a game") {
            player.press(&[Key::Escape]);
        }
        assert!([16, 25].contains(&player.points().len()));
    }
}
