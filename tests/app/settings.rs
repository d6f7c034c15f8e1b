//! Settings that last, and files that go wrong.

use std::fs;
use std::rc::Rc;

use shiziqi::Sound;
use shiziqi_play::Folders;
use tempfile::TempDir;

use crate::harness::{Player, START};

const VERSION_1: &str = include_str!("samples/settings-1.ron");

/// The games' own files, with the same choices as [`VERSION_1`].
const GAME_FILES: [(&str, &str); 5] = [
    ("settings-shiziqi.ron", include_str!("samples/settings-shiziqi-1.ron")),
    ("settings-gomoku.ron", include_str!("samples/settings-gomoku-1.ron")),
    ("settings-xiangqi.ron", include_str!("samples/settings-xiangqi-1.ron")),
    ("settings-xiangqi-preferences.ron", include_str!("samples/settings-xiangqi-preferences-1.ron")),
    ("settings-doudizhu.ron", include_str!("samples/settings-doudizhu-1.ron")),
];

pub fn with_file(name: &str, text: &str) -> Player {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join(name), text).unwrap();
    Player::start(Rc::new(folder), |_| ())
}

fn assert_has_the_samples_settings(mut player: Player) {
    player.click("Game settings");
    assert!(
        ["Hard", "Play White", "White first", "Four stones (small)", "3 minutes", "Flip board", "Mute"]
            .iter()
            .all(|entry| player.is_on(entry))
    );
    player.press(&[egui::Key::Escape]);
    player.click("Display / 语言");
    assert!(player.is_on("English") && !player.is_on("Show where a stone can go") && !player.is_on("Show coordinates"));
}

#[test]
fn each_change_is_there_at_the_next_start() {
    let mut player = Player::new();
    for entry in ["Hard", "Play White", "White first", "Four stones (small)", "3 minutes", "Flip board", "Mute"] {
        player.choose("Game settings", entry);
    }
    for entry in ["English", "Show where a stone can go", "Show coordinates"] {
        player.choose("Display / 语言", entry);
    }
    assert_has_the_samples_settings(player.restart_app());
}

#[test]
fn release_1s_file_opens_whole_and_a_games_section_applies_until_its_settings_change() {
    let mut player = with_file("settings.ron", VERSION_1);
    // A change, and a change back, make it write all that it read.
    player.press(&[egui::Key::M, egui::Key::M]);
    player.choose("Game settings", "Easy");
    player.choose("Game settings", "Hard");
    assert_eq!(fs::read_to_string(player.file("settings.ron")).unwrap(), VERSION_1);
    assert_eq!(fs::read_to_string(player.file(GAME_FILES[0].0)).unwrap(), GAME_FILES[0].1);
    assert_each_game_has_the_samples_settings(player.restart_app());
}

#[test]
fn version_1_of_each_games_file_opens_and_outranks_a_section() {
    let folder = TempDir::new().unwrap();
    for (name, sample) in GAME_FILES {
        fs::write(folder.path().join(name), sample).unwrap();
    }
    fs::write(folder.path().join("settings.ron"), VERSION_1.replace("computer(hard)", "person")).unwrap();
    assert_each_game_has_the_samples_settings(Player::start(Rc::new(folder), |_| ()));
}

fn assert_each_game_has_the_samples_settings(mut player: Player) {
    for (game, shown) in [
        ("Gomoku and Renju 五子棋", ["Renju · Flower Moon 花月", "rapfi", "10:00"]),
        ("Xiangqi 象棋", ["Must move", "Black (you)", "3:00"]),
        ("Dou Dizhu for four 四人斗地主", ["Computers: Master", "Deal 1 of 4", "You"]),
        ("Shiziqi 石子棋", ["(Hard)", "White (you)", "3:00"]),
    ] {
        player.choose("Games", game);
        assert!(shown.iter().all(|text| player.sees(text)) && !player.sees("Got it"), "{game}");
    }
    assert_has_the_samples_settings(player);
}

#[test]
fn an_unknown_or_repeated_field_is_not_passed_over() {
    for (content, notice) in [
        ("mutd: true", "\"mutd\" in line 1 is not understood"),
        ("gomoku: (rules: renju)", "\"rules\" in line 1 is not understood"),
        ("language: klingon", "\"klingon\" in line 1 is not understood"),
        ("shiziqi: (opponent: person), shiziqi: ()", "settings.damaged-1.ron (line 1"),
    ] {
        let player = with_file("settings.ron", &format!("(version: 1, content: ({content}))"));
        assert!(player.sees(notice), "{content}");
    }
}

#[test]
fn a_games_damaged_file_is_kept_and_named_and_costs_no_other_setting() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("settings.ron"), "(version: 1, content: (muted: true))").unwrap();
    fs::write(folder.path().join("settings-shiziqi.ron"), GAME_FILES[0].1.replace("small", "4")).unwrap();
    let mut player = Player::start(Rc::new(folder), |_| ());
    player.wait_for("settings-shiziqi.damaged-1.ron (line 9");
    player.click("Game settings");
    assert!(player.is_on("Match me") && player.is_on("Mute"));
}

#[test]
fn a_damaged_file_is_kept_and_named_and_the_game_starts_on_defaults() {
    let damaged = VERSION_1.replace("small", "4");
    let mut player = with_file("settings.ron", &damaged);
    assert!(player.sees("settings.damaged-1.ron (line 22") && player.sees("(Step 2)"));
    assert_eq!(fs::read_to_string(player.file("settings.damaged-1.ron")).unwrap(), damaged);
    player.click("Got it");
    assert!(!player.sees("damaged"));
}

#[test]
fn a_newer_file_is_left_alone() {
    let newer = VERSION_1.replace("version: 1", "version: 99");
    let mut player = with_file("settings.ron", &newer);
    player.choose("Game settings", "Medium");
    assert!(player.sees("from a newer version") && player.sees("(Medium)"));
    assert_eq!(fs::read_to_string(player.file("settings.ron")).unwrap(), newer);
}

#[test]
fn a_folder_that_cannot_be_written_does_not_stop_play() {
    // Permissions do not bind the superuser, but nobody can make a folder inside a file.
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut player = Player::start(Rc::new(TempDir::new().unwrap()), |platform| {
        platform.folders = Folders::at(file.path().join("x"))
    });
    player.choose("Game settings", "Two players");
    player.touch("c1-c2 c5-c4");
    assert!(player.sees("settings.ron") && player.board() != START);
}

#[test]
fn mute_cuts_off_the_sound_and_lets_no_more_out() {
    let mut player = Player::with_a_friend();
    player.touch("c1-c2");
    assert_eq!(player.heard(), [Some(Sound::Select), Some(Sound::Move)]);
    player.choose("Game settings", "Mute");
    player.touch("c5-c3 c5-c4");
    assert_eq!(player.heard(), [None]);
}
