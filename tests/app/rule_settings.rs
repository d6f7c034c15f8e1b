//! A game is judged by the settings that it was played with, whatever the menu says later.

use std::fs;
use std::rc::Rc;

use egui::Event;
use tempfile::TempDir;

use crate::harness::Player;
use crate::settings::with_file;

const XIANGQI_START: &str = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1";

fn settings(game: &str, section: &str) -> String {
    format!("(version: 1, content: (game: \"{game}\", {game}: (opponent: person, {section})))")
}

/// Restarts, chooses another setting, and opens the game that was left from the past games.
fn reopen_after_choosing(player: &mut Player, setting: &str) {
    player.click("Restart");
    player.click("New game");
    player.choose("Game settings", setting);
    player.choose("Records", "Past games...");
    player.wait_for("1 of 1");
    let row = player.texts().into_iter().find(|text| text.contains("Unfinished")).unwrap();
    player.click(&row);
}

#[test]
fn a_past_game_keeps_touch_move_or_the_lack_of_it() {
    for (touch_move, later) in [(true, "May be put back"), (false, "Must move")] {
        let mut player = with_file("settings.ron", &settings("xiangqi", &format!("touch_move: {touch_move}")));
        player.touch("h2-e2");
        reopen_after_choosing(&mut player, later);
        let mut player = player.restart_app();
        assert!(player.sees("e2, Red cannon"));
        assert_eq!(player.is_enabled("Undo"), !touch_move);
        player.touch("b9 h9");
        assert_eq!(player.sees("the piece you touched must move"), touch_move);
    }
}

#[test]
fn a_past_game_keeps_whether_a_foul_loses() {
    for (fouls_lose, later, said) in [(true, "Is refused", "White wins!"), (false, "Loses", "Black may not play there")]
    {
        let mut player =
            with_file("settings.ron", &settings("gomoku", &format!("rule: renju, fouls_lose: {fouls_lose}")));
        player.touch("h8 a1 i8 a3 g9 a5 g10 a7");
        reopen_after_choosing(&mut player, later);
        player.touch("g8");
        assert!(player.sees(said), "{:#?}", player.texts());
    }
}

#[test]
fn release_1s_game_in_progress_takes_touch_move_from_release_1s_settings() {
    let folder = TempDir::new().unwrap();
    let shiziqi_first = settings("xiangqi", "touch_move: true").replace("\"xiangqi\"", "\"shiziqi\"");
    fs::write(folder.path().join("settings.ron"), shiziqi_first).unwrap();
    let autosave =
        format!("(version: 1, content: (game: \"xiangqi\", id: 5, start: \"{XIANGQI_START}\", moves: \"h2e2\"))");
    fs::write(folder.path().join("autosave-xiangqi-1.ron"), autosave).unwrap();

    // The settings are migrated in one run, and the game is first opened in the next.
    let mut player = Player::start(Rc::new(folder), |_| ());
    player.press(&[egui::Key::M]);
    let mut player = player.restart_app();
    player.choose("Games", "Xiangqi 象棋");
    assert!(player.sees("Must move") && !player.is_enabled("Undo"));
    let player = player.restart_app();
    assert!(player.sees("Must move") && player.sees("e2, Red cannon"));
}

#[test]
fn only_a_game_with_a_rule_setting_is_saved_in_a_version_that_release_1_does_not_read() {
    for (section, version) in
        [("rule: renju, fouls_lose: true", 2), ("rule: renju", 1), ("rule: freestyle, fouls_lose: true", 1)]
    {
        let mut player = with_file("settings.ron", &settings("gomoku", section));
        player.touch("h8");
        let autosave = fs::read_to_string(player.file("autosave-gomoku-1.ron")).unwrap();
        assert!(autosave.contains(&format!("version: {version},")), "{section}");
    }
}

#[test]
fn a_game_with_an_unknown_rule_setting_is_refused_by_name() {
    let mut player = with_file("settings.ron", &settings("xiangqi", ""));
    let content =
        format!("game: \"xiangqi\", start: \"{XIANGQI_START}\", moves: \"h2e2\", rule_settings: [\"blindfold\"]");
    player.harness.event(Event::Paste(format!("(version: 2, content: ({content}))")));
    player.wait_for("played under \"blindfold\"");
    assert!(player.sees("h2, Red cannon"));
}

/// Release 1 sends its room's "a foul loses" under every rule set.
#[test]
fn a_known_rule_setting_that_does_not_apply_is_no_reason_to_refuse_a_game() {
    let mut player = with_file("settings.ron", &settings("gomoku", ""));
    let content = "game: \"gomoku\", start: \"freestyle 15x15\", moves: \"h8\", rule_settings: [\"fouls_lose\"]";
    player.harness.event(Event::Paste(format!("(version: 2, content: ({content}))")));
    player.wait_until(|player| player.sees("h8, black") || player.sees("Got it"));
    assert!(player.sees("h8, black"));
}

#[test]
fn a_new_game_from_an_opened_one_has_the_players_own_rule_settings() {
    let mut player = with_file("settings.ron", &settings("xiangqi", "touch_move: true"));
    let content = format!("game: \"xiangqi\", id: 5, start: \"{XIANGQI_START}\", moves: \"h2e2\"");
    player.harness.event(Event::Paste(format!("(version: 1, content: ({content}))")));
    player.wait_for("e2, Red cannon");
    assert!(!player.sees("Must move"));
    player.choose("Learn", "Set up a position");
    player.click("Play it out");
    player.click("New game");
    assert!(player.sees("Must move"));
}
