use egui::accesskit::Role;
use egui::{Event, ImeEvent, Key, Modifiers};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use shiziqi::Sound;
use shiziqi_rules::blocks::{Blocks, Repeat};

use super::{folder_of, frame, is_at_rest, key, open, saved, tap};
use crate::harness::Player;

fn playing() -> Player {
    let mut player = open("blocks", "Marathon");
    player.click("Start");
    player
}

fn column(player: &Player) -> i32 {
    let number = |text: String| text.split_once("column ")?.1.split(',').next()?.parse().ok();
    player.texts().into_iter().find_map(number).unwrap()
}

#[test]
fn the_same_keys_give_the_same_game_at_30_60_and_144_frames_a_second() {
    let games = [30, 60, 144].map(|rate| {
        let mut player = Player::start_with(Harness::builder(), folder_of("blocks"), |_| ());
        player.press(&[Key::Escape]);
        player.choose("Game settings", "5");
        let mut rng = fastrand::Rng::with_seed(4);
        let keys = [Key::ArrowLeft, Key::ArrowRight, Key::ArrowDown, Key::ArrowUp, Key::Z, Key::C, Key::Space];
        let mut is_down = [false; 7];
        // All three rates have a frame at each sixth of a second.
        for at in 0..=6 * rate {
            let mut events = Vec::new();
            if at == 0 || at == 6 * rate {
                events.extend(tap(if at == 0 { Key::Enter } else { Key::P }));
            } else if at % (rate / 6) == 0 {
                for which in [rng.usize(..7), rng.usize(..7)] {
                    is_down[which] ^= true;
                    events.push(key(keys[which], is_down[which]));
                }
            }
            player.harness.input_mut().time = Some(100.0 + f64::from(at) / f64::from(rate));
            frame(&mut player, events);
        }
        saved::<Blocks>(&player)
    });
    assert!(games[0].record().ticks() == 360 && games[0].game().points() > 50);
    assert!(games[1..].iter().all(|other| other.record() == games[0].record() && other.game() == games[0].game()));
}

#[test]
fn every_key_shows_in_the_next_frame_even_between_two_ticks() {
    let mut player = playing();
    player.skip(0.0);
    let before = column(&player);
    player.heard();
    frame(&mut player, [tap(Key::ArrowLeft), tap(Key::ArrowLeft), tap(Key::ArrowRight), tap(Key::ArrowLeft)].concat());
    assert_eq!((column(&player), player.heard()), (before - 2, vec![Some(Sound::Shift); 4]));
    frame(&mut player, tap(Key::Space));
    assert!(player.sees("Score 40"));
}

#[test]
fn a_frame_is_asked_for_at_each_tick_only_while_something_moves() {
    let mut player = playing();
    let mut delay_after = |events: &[Event]| {
        frame(&mut player, events.to_vec());
        player.harness.run_steps(5);
        let delays = (0..5).map(|_| {
            player.harness.step();
            player.harness.output().viewport_output.values().map(|output| output.repaint_delay).min().unwrap()
        });
        delays.max().unwrap().as_millis()
    };
    assert!((100..=250).contains(&delay_after(&[])));
    assert!(delay_after(&[key(Key::ArrowLeft, true)]) <= 17);
}

#[test]
fn the_systems_key_repeat_and_an_input_method_change_nothing() {
    let mut player = open("blocks", "Marathon");
    // Space starts the game, and is then held.
    for _ in 0..8 {
        frame(&mut player, [key(Key::Space, true)]);
    }
    assert!(player.sees("Score 0") && player.is_enabled("Pause"));
    frame(&mut player, [key(Key::Space, false)]);
    for _ in 0..8 {
        frame(&mut player, [key(Key::Space, true)]);
    }
    assert!(player.sees("Score 40"));

    assert!(player.harness.output().platform_output.ime.is_none());
    player.heard();
    let other_layout = Event::Key {
        key: Key::Y,
        physical_key: Some(Key::Z),
        pressed: true,
        repeat: false,
        modifiers: Modifiers::SHIFT,
    };
    frame(&mut player, [other_layout, Event::Ime(ImeEvent::Commit("在".into()))]);
    assert_eq!(player.heard(), [Some(Sound::Turn)]);
}

#[test]
fn losing_the_focus_pauses_and_lets_go_of_the_keys() {
    let mut player = playing();
    frame(&mut player, [key(Key::ArrowLeft, true)]);
    let at_the_pause = column(&player);
    frame(&mut player, [Event::WindowFocused(false)]);
    assert!(is_at_rest(&mut player) && player.sees("Paused") && player.sees("Time 0:00"));
    player.click("Go on");
    player.wait(1.0);
    assert_eq!(column(&player), at_the_pause);
    player.click("Help");
    assert!(player.sees("Paused"));
}

#[test]
fn a_killed_game_comes_back_paused_and_a_finished_one_is_replayed() {
    let mut player = playing();
    player.press(&[Key::Space, Key::Space]);
    let score = player.texts().into_iter().find(|text| text.starts_with("Score ")).unwrap();
    let file = player.file("solo/blocks-guest-current.ron");
    player.wait_until(|_| file.exists());
    let mut player = player.restart_app();
    assert!(player.sees("Paused") && player.sees(&score));
    player.press(&[Key::P]);
    // The last presses come after the end, and must not start another game.
    for _ in 0..40 {
        frame(&mut player, tap(Key::Space));
        player.wait(0.2);
    }
    let result = player.texts().into_iter().find(|text| text.starts_with("Lines: ")).unwrap();
    assert!(player.sees("The stones reached the top") && is_at_rest(&mut player));

    let mut player = player.restart_app();
    player.click("Best scores");
    player.click("Replay");
    assert!(!player.sees(&result));
    player.jump_until(|player| player.sees(&result));
}

#[test]
fn keys_and_their_repeat_can_be_set_and_are_kept() {
    let mut player = open("blocks", "Keys");
    player.click("Left: ←");
    player.press(&[Key::P]);
    assert!(player.sees("P has another use"));
    player.press(&[Key::Z]);
    assert!(player.sees("Left: Z") && player.sees("Turn back is now: ←"));
    player.click("Hold: Add a key");
    player.press(&[Key::ShiftLeft]);
    player.harness.query_all_by_role(Role::Slider).last().unwrap().focus();
    player.wait(0.2);
    player.press(&[Key::ArrowLeft, Key::ArrowLeft]);
    player.click("Close");

    let mut player = player.restart_app();
    player.press(&[Key::Escape]);
    assert!(player.sees("Hold: C / Left Shift"));
    player.click("Start");
    let before = column(&player);
    player.press(&[Key::Z, Key::P]);
    assert_eq!(
        (column(&player), saved::<Blocks>(&player).game().repeat()),
        (before - 1, Repeat { delay: 10, interval: 0 })
    );
}

#[test]
fn the_slow_mode_can_be_played_with_the_mouse() {
    let mut player = open("blocks", "Nice and slow");
    player.click("Start");
    let before = column(&player);
    player.click("Left");
    player.wait(0.5);
    assert_eq!(column(&player), before - 1);
    player.click("Drop");
    assert!(player.sees("Score 40"));
}

#[test]
fn the_computer_demonstrates_and_a_hint_marks_the_score() {
    let mut player = open("blocks", "Watch the computer");
    player.click("16×");
    player.wait(3.0);
    assert!(player.texts().iter().any(|text| text.strip_prefix("Lines ").is_some_and(|lines| lines.len() == 2)));
    assert!(!player.file("solo/blocks-guest.ron").exists());
    player.click("Back to game");
    player.click("Start");
    player.press(&[Key::H]);
    player.press(&[Key::Space; 20]);
    assert!(player.sees("(with hints)"));
}
