//! Data folders that have met with some mishap, and a window that is not drawn.

use std::fs;
use std::path::Path;
use std::rc::Rc;

use egui::accesskit::Toggled;
use egui::{Event, Key, RawInput};
use egui_kittest::kittest::{NodeT, Queryable};
use tempfile::TempDir;

use crate::harness::Player;
use crate::players::{enrol, see_points};

fn copy_of(mishap: &str) -> Rc<TempDir> {
    let folder = TempDir::new().unwrap();
    let sample = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/app/samples/mishaps").join(mishap);
    for file in fs::read_dir(sample).unwrap().map(Result::unwrap) {
        fs::copy(file.path(), folder.path().join(file.file_name())).unwrap();
    }
    Rc::new(folder)
}

fn stored(player: &Player, name: &str) -> String {
    fs::read_to_string(player.file(name)).unwrap()
}

#[test]
fn a_finished_game_outlasts_a_history_that_cannot_be_written() {
    let folder = copy_of("history-unwritable");
    let lock = folder.path().join("history.lock");
    // Permissions do not bind the superuser, but nobody can write a folder as a file.
    fs::create_dir(&lock).unwrap();
    let mut player = Player::start(folder, |_| ());
    player.click("Go on");
    player.wait_for("ran out of time");
    assert!(player.sees("It is safe in a file of its own"));
    player.click("Play again");

    fs::remove_dir(&lock).unwrap();
    let mut player = player.restart_app();
    assert!(stored(&player, "history.ron").contains("id:99"));
    player.choose("Records", "Past games...");
    player.wait_for("Ann v Computer (Easy), Computer (Easy) won");
}

#[test]
fn lost_players_come_back_with_their_ratings() {
    let mut player = Player::start(copy_of("players-empty"), |_| ());
    player.wait_for("the past games still name Ann.");
    player.wait(0.2);
    player.click("Bring them back");
    see_points(&mut player, 1028);
    let mut player = player.restart_app();
    see_points(&mut player, 1028);
    assert!(!player.sees("Bring"));
}

#[test]
fn a_no_is_not_asked_again_and_the_player_can_still_come_back_under_a_free_name() {
    let mut player = Player::start(copy_of("players-empty"), |_| ());
    player.wait_for("Bring the players back?");
    player.wait(0.2);
    player.click("No, thanks");
    let mut player = player.restart_app();
    enrol(&mut player, "Ann");
    assert!(!player.sees("Bring the players back?"));
    player.choose("Records", "Players and ratings...");
    player.click("Bring back");
    let in_the_list =
        player.harness.query_all_by_label("Ann").find(|node| node.accesskit_node().toggled() != Some(Toggled::True));
    player.click_at(in_the_list.unwrap().rect().center());
    player.wait_for("Ann 2 (step");
    player.wait_for("Points: 1028");
}

#[test]
fn a_later_releases_folder_opens_as_far_as_it_is_understood() {
    let mut player = Player::start(copy_of("later-release"), |platform| platform.locale = Some("zh-CN".into()));
    assert!(player.sees("\"go\" in line 1 is not understood, and may be from a later version"));
    player.click("Got it");
    player.wait_for("2 lines were skipped");
    assert!(player.sees("\"increment\" in line 2 is not understood"));
    player.click("Got it");
    see_points(&mut player, 1010);
    player.press(&[Key::M]);
    let settings = stored(&player, "settings.ron");
    assert!(settings.contains("muted: false") && settings.contains("size: 19"), "{settings}");
}

#[test]
fn a_game_on_the_clock_waits_whenever_the_player_comes_back_to_it() {
    let mut player = Player::start(copy_of("four-seconds-left"), |_| ());
    player.skip(60.0);
    assert!(player.sees("0:04") && player.sees("Paused"));
    player.click("Go on");
    player.skip(1.0);
    assert!(player.sees("0:03") && !player.sees("Paused"));
    player.skip(4.0);
    assert!(player.sees("ran out of time"));

    let mut player = Player::with_a_friend();
    player.choose("Game settings", "3 minutes");
    player.touch("c1-c2");
    player.choose("Games", "Xiangqi 象棋");
    player.choose("Games", "Shiziqi 石子棋");
    player.skip(200.0);
    assert!(player.sees("Paused"));
    player.touch("c5-c4");
    player.skip(200.0);
    assert!(player.sees("ran out of time"));
}

#[test]
fn two_windows_keep_each_others_settings() {
    let mut first = Player::new();
    first.choose("Game settings", "Medium");
    first.press(&[Key::L]);
    let mut second = Player::start(first.folder.clone(), |_| ());
    first.choose("Game settings", "Four stones (small)");
    first.choose("Game settings", "Mute");
    second.choose("Game settings", "3 minutes");
    second.choose("Game settings", "Flip board");
    drop(second);
    let mut player = first.restart_app();
    player.click("Game settings");
    for entry in ["Medium", "Four stones (small)", "Mute", "3 minutes", "Flip board"] {
        assert!(player.is_on(entry), "{entry}");
    }
}

#[test]
fn nobody_can_pass_for_the_guest_or_a_level() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("players.ron"), "(version:1,content:(profiles:[(id:7,name:\"Master\")]))").unwrap();
    fs::write(folder.path().join("settings.ron"), "(version:1,content:(me:7))").unwrap();
    let mut player = Player::start(Rc::new(folder), |_| ());
    player.wait_for("Master (player)");
    for name in ["访客", " guest", "ＥＡＳＹ", "完美", "Computer (Hard)"] {
        player.choose("Records", "Players and ratings...");
        player.wait(0.2);
        player.harness.event(Event::Text(name.into()));
        player.click("Add player");
        assert!(player.sees("That is the name of the guest or of a computer level"), "{name}");
        player.click("Close");
    }
}

#[test]
fn the_computer_the_clock_and_the_autosave_go_on_while_nothing_is_drawn() {
    let mut player = Player::new();
    player.choose("Game settings", "3 minutes");
    player.touch("c1-c2");
    let ctx = player.harness.ctx.clone();
    let mut time = ctx.input(|input| input.time);
    let mut pass_hidden = |player: &mut Player, seconds: f64| {
        time += seconds;
        let mut input = RawInput { time: Some(time), ..RawInput::default() };
        let app = player.harness.state_mut();
        eframe::App::raw_input_hook(app, &ctx, &mut input);
        _ = ctx.run_logic(&input, |ctx| app.advance(ctx));
    };
    pass_hidden(&mut player, 1.0);
    let began = std::time::Instant::now();
    while stored(&player, "autosave-shiziqi-1.ron").contains("moves: \"c1-c2\"") {
        assert!(began.elapsed().as_secs() < 120);
        pass_hidden(&mut player, 0.0);
    }
    pass_hidden(&mut player, 200.0);
    assert!(stored(&player, "history.ron").contains("out_of_time(0)"));
}
