//! A data folder as release 1 wrote it opens whole.

use std::fs;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use egui::Key;
use egui_kittest::Harness;
use tempfile::TempDir;

use crate::harness::Player;

const NAME: &str = "梓玥堃喆😀";

fn sample_files() -> Vec<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/app/samples/release-1");
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect()
}

fn upgraded() -> Player {
    let folder = TempDir::new().unwrap();
    for file in sample_files() {
        fs::copy(&file, folder.path().join(file.file_name().unwrap())).unwrap();
    }
    // The font has no glyph for the emoji in one name.
    let builder = Harness::builder().allow_missing_glyphs();
    Player::start_with(builder, Rc::new(folder), |platform| platform.locale = Some("zh-CN".into()))
}

fn assert_no_file_trouble(player: &Player) {
    assert!(!player.sees("Got it"), "{:#?}", player.texts());
    let names = fs::read_dir(player.folder.path()).unwrap().map(|entry| entry.unwrap().file_name());
    assert_eq!(names.filter(|name| name.to_string_lossy().contains("damaged")).count(), 0);
}

#[test]
fn the_game_in_progress_and_the_settings_are_as_they_were_left() {
    let mut player = upgraded();
    assert_eq!(player.board(), "w..../...../.bb../...../.....");
    assert!(player.sees("You win!") && player.sees("3:00"));

    player.click("Play again");
    player.click("Game settings");
    for entry in ["Medium", "Play Black", "Black first", "Five stones (original)", "3 minutes"] {
        assert!(player.is_on(entry), "{entry}");
    }
    assert!(!player.sees("New? Learn in two minutes"));
    assert_no_file_trouble(&player);
}

#[test]
fn both_players_keep_their_ratings() {
    let mut player = upgraded();
    player.choose("Records", "Players and ratings...");
    player.click("Points: 1009");
    player.wait_for("1009 points, after 3 rated games");
    assert!(player.sees(&format!("{NAME} (step ")));

    player.click("Alexandra");
    assert!(player.sees("1027 points, after 3 rated games"), "{:#?}", player.texts());
    assert_no_file_trouble(&player);
}

#[test]
fn every_past_game_is_listed_and_opens() {
    let mut player = upgraded();
    player.choose("Records", "Past games...");
    // Of the 14 lines, one repeats a game that was filed again after an undo.
    player.wait_for("13 of 13");
    player.harness.event(egui::Event::Text("18:50".into()));
    player.wait_for("1 of 13");
    let row = player.texts().into_iter().find(|text| text.contains("27 moves")).unwrap();
    player.click(&row);
    assert!(player.sees("27. c2-d2xd4") && player.sees("You win!"));
    assert_no_file_trouble(&player);
}

#[test]
fn the_solved_puzzle_is_still_solved() {
    let mut player = upgraded();
    player.choose("Learn", "Puzzles");
    player.click("All puzzles");
    assert!(player.sees("You have solved 1 of"));
    assert_no_file_trouble(&player);
}

#[test]
fn the_deal_and_every_games_settings_open() {
    let mut player = upgraded();
    for (game, entries) in [
        ("Gomoku and Renju 五子棋", ["Easy", "Free", "15×15"]),
        ("Xiangqi 象棋", ["Easy", "Play Red", "May be put back"]),
        ("Dou Dizhu for four 四人斗地主", ["Medium", "Stakes", "8 deals"]),
    ] {
        player.choose("Games", game);
        player.click("Game settings");
        assert!(entries.iter().all(|entry| player.is_on(entry)), "{game}");
        player.press(&[Key::Escape]);
    }
    assert!(player.sees("Deal 1 of 8") && player.sees(NAME));
    assert_no_file_trouble(&player);
}

#[test]
fn a_start_changes_no_file() {
    let mut player = upgraded();
    player.wait(1.0);
    for file in sample_files() {
        let now = fs::read(player.folder.path().join(file.file_name().unwrap())).unwrap();
        assert_eq!(now, fs::read(&file).unwrap(), "{file:?}");
    }
}
