//! Go in the window.

use std::fs;
use std::rc::Rc;

use egui::accesskit::Role;
use egui::{Event, Key};
use egui_kittest::kittest::Queryable;
use shiziqi::Sound;
use shiziqi_ai::go::problems::Life;
use shiziqi_rules::go::{Go, Point, Position};
use shiziqi_rules::{Game, Side};
use tempfile::TempDir;

use crate::gomoku::with_dialogs;
use crate::harness::{Player, button_at};
use crate::network::{all_see, together};
use crate::study::{at, paste};

const MENU_ENTRY: &str = "Go 围棋";
/// Every border is closed, B8 is dead, and Black wins by 1.5.
const FINISHED: &str = "...bbw.w./.w.bbw.w./...bbw.w./...bbw.w./bbbbbwwww/...bbw.w./...bbw.w./...bbw.w./...bbw.w. b";

/// Opens on an unfinished game.
fn resuming(players: &str, start: &str, moves: &str, clock: &str) -> Player {
    let folder = at(MENU_ENTRY).folder.clone();
    let game = format!("(game: \"go\", id: 5, players: {players}, start: \"{start}\", moves: \"{moves}\"{clock})");
    fs::write(folder.path().join("autosave-go-1.ron"), format!("(version: 1, content: {game})")).unwrap();
    Player::start(folder, |_| ())
}

/// Clicks a button of the bar, late enough not to make a double click.
fn press(player: &mut Player, label: &str) {
    player.jump(1.0);
    player.click(label);
}

fn position(player: &Player) -> Position {
    let stones = |colour: &str| {
        let texts = player.texts();
        texts.iter().filter_map(|text| Point::named(text.split_once(&format!(", {colour} stone"))?.0)).collect()
    };
    Position::empty(9).with(stones("black"), Some(Side::Black)).with(stones("white"), Some(Side::White))
}

#[test]
fn atari_is_marked_a_capture_is_counted_and_each_refusal_says_why() {
    let mut player = at(MENU_ENTRY);
    player.touch("D5 F6 E6 F4 E4 G5 A2 E5");
    assert!(player.sees("E5, white stone, in atari") && player.sees("Chinese rules, komi 7.5"));
    player.heard();
    player.touch("F5 E5");
    assert!(player.sees("Black has captured 1") && player.sees("That is a ko."));
    assert_eq!(player.heard(), [Sound::Capture, Sound::Refusal].map(Some));
    player.touch("J9 B1 A1");
    assert!(player.sees("would have no liberty"));
    player.choose("Display / 语言", "Mark stones in atari");
    let mut player = player.restart_app();
    assert!(player.sees("F5, black stone") && !player.sees("in atari"));
    player.touch("E5");
    assert!(player.sees("White has captured 1"));
}

#[test]
fn two_players_correct_the_dead_stones_play_on_and_agree_with_the_clock_stopped() {
    let mut player = resuming("[guest, guest]", FINISHED, "pass", ", minutes: 3");
    assert!(player.sees("Black passed"));
    press(&mut player, "Pass");
    player.wait_for("B8, white stone, dead");
    assert!(
        player.sees("Black: 21 stones + 24 territory = 45")
            && player.sees("White: 20 stones + 16 territory + 7.5 komi = 43.5")
    );
    assert!(player.sees("Black wins by 1.5 (¾ 子)."));
    player.jump(600.0);
    player.touch("B8 B2");
    assert!(player.sees("White wins by") && player.sees("To put down a stone, press Play on."));
    press(&mut player, "Black agrees");
    press(&mut player, "Play on");
    assert!(!player.sees("territory"));
    press(&mut player, "Pass");
    press(&mut player, "Pass");
    press(&mut player, "Black agrees");
    let mut player = player.restart_app();
    assert!(player.sees("B8, white stone, dead"));
    press(&mut player, "White agrees");
    assert!(player.sees("Black wins!") && player.sees("Both sides agreed on the count."));
}

#[test]
fn the_computer_passes_disputes_a_wrong_count_and_its_win_brings_an_offer_of_stones() {
    let folder = resuming("[guest, step(9)]", &format!("{FINISHED} komi 9.5"), "pass", "").folder.clone();
    fs::remove_file(folder.path().join("settings-go.ron")).unwrap();
    let mut player = Player::start(folder, |_| ());
    player.jump_until(|player| player.sees("B8, white stone, dead"));
    player.touch("F5");
    press(&mut player, "Black agrees");
    player.jump_until(|player| player.sees("White sees the dead stones differently"));
    assert!(!player.sees("F5, white stone, dead"));
    press(&mut player, "Black agrees");
    assert!(player.sees("White wins by 0.5 (¼ 子)."));
    player.click("Take extra stones");
    assert!(player.sees("Black has 2 handicap stones") && player.sees("C3, black stone") && player.sees("komi 0.5"));
}

#[test]
fn a_double_click_passes_once_and_a_count_with_open_borders_says_so() {
    let mut player = at(MENU_ENTRY);
    player.touch("C3 G7");
    let pass = player.node("Pass").rect().center();
    for pressed in [true, false, true, false] {
        player.harness.input_mut().events.extend(button_at(pass, pressed));
        player.harness.step();
    }
    player.wait(1.0);
    assert!(player.sees("Black passed"));
    player.touch("G3");
    assert!(player.sees("White played on."));
    press(&mut player, "Pass");
    press(&mut player, "Pass");
    player.wait_for("points are no one's.");
}

#[test]
fn the_computer_resigns_a_hopeless_game() {
    let lost = ".b.b.b.b./bbbbbbbbb/.b.b.b.b./bbbbbbbbb/.b.b.b.b./bbbbbbbbb/........./wwww...../.w.w..... b";
    let mut player = resuming("[guest, step(3)]", lost, "H2", "");
    player.jump_until(|player| player.sees("White resigned."));
}

#[test]
fn capture_go_is_won_by_the_first_capture_and_leaves_the_other_settings_as_they_were() {
    let mut player = at(MENU_ENTRY);
    player.choose("Game settings", "13×13");
    player.choose("Game settings", "Japanese");
    assert!(player.sees("N13, empty") && player.sees("Japanese rules, komi 6.5"));
    player.choose("Game settings", "Capture Go: 1 stone");
    assert!(!player.sees("N13, empty") && !player.sees("Estimate"));
    player.touch("B1 A1 A2");
    assert!(player.sees("Black wins!") && player.sees("White's stones were captured."));
    player.click("Play again");
    player.choose("Game settings", "Go");
    assert!(player.sees("N13, empty") && player.sees("Japanese rules"));
}

#[test]
fn the_keyboard_plays_and_hints_and_the_estimate_are_help() {
    let mut player = Player::new();
    player.choose("Games", MENU_ENTRY);
    player.press(&[Key::ArrowUp, Key::Enter]);
    player.wait_until(|player| position(player).occupied().len() == 2);
    player.click("Estimate");
    player.wait_for("A square shows who is likely to get that point.");
    assert!(fs::read_to_string(player.file("autosave-go-1.ron")).unwrap().contains("aided: true"));
    player.ask_for_the_move();
    player.wait_for(", move here");
}

#[test]
fn version_1_of_its_settings_opens_whole() {
    let folder = TempDir::new().unwrap();
    for (name, sample) in [
        ("settings-go.ron", include_str!("samples/settings-go-1.ron")),
        ("settings-go-preferences.ron", include_str!("samples/settings-go-preferences-1.ron")),
    ] {
        fs::write(folder.path().join(name), sample).unwrap();
    }
    let mut player = Player::start(Rc::new(folder), |_| ());
    player.choose("Games", MENU_ENTRY);
    assert!(player.sees("K10, black stone") && player.sees("Japanese rules, komi 5.5") && !player.sees("Got it"));
    player.click("Learn");
    assert!(player.sees("Stop using katago"));
}

#[test]
#[cfg(unix)]
fn an_engine_is_started_with_the_arguments_that_were_given_for_it() {
    let (mut player, answer) = with_dialogs(at(MENU_ENTRY));
    fs::write(player.file("settings-engine-arguments.ron"), include_str!("samples/settings-engine-arguments-1.ron"))
        .unwrap();
    *answer.lock().unwrap() = "/bin/sh".into();
    player.choose("Game settings", "Outside engine...");
    player.wait_for("Start the engine with");
    player.harness.get_by_role(Role::MultilineTextInput).click();
    player.wait(0.1);
    player.harness.event(Event::Text(" /no/such/net.gz".into()));
    player.wait_for("There is no file /no/such/net.gz");
    player.press(&[Key::Enter]);
    assert!(!player.sees("Start the engine with"));
    player.touch("E5");
    player.wait_for("C7, white stone");
}

#[test]
fn a_game_is_saved_and_opens_from_any_screen() {
    let (mut player, answer) = with_dialogs(at(MENU_ENTRY));
    player.touch("E5 J9 C3");
    for (entry, name) in [("Save as SGF...", "a.sgf"), ("Save...", "b.shiziqi")] {
        let file = player.file(name);
        answer.lock().unwrap().clone_from(&file);
        player.choose("Records", entry);
        player.wait_until(|_| file.exists());
        let mut reader = Player::start(Rc::new(TempDir::new().unwrap()), |platform| platform.file = Some(file));
        reader.wait_for("J9, white stone");
    }
    paste(&mut at("Gomoku and Renju 五子棋"), "(;GM[1]SZ[13];B[aa];W[mm])", "N1, white stone");
    paste(&mut at(MENU_ENTRY), "(;GM[1]SZ[15];B[hh];W[ii])", "i7, white stone");
}

#[test]
fn a_record_with_a_refused_move_opens_with_a_remark_and_is_analysed() {
    let mut player = Player::new();
    paste(
        &mut player,
        "(;SZ[9]KM[7.5]AB[bb][ac][bd]AW[cb][bc][dc][cd];B[cc];W[bc];AB[ee]C[Look here])",
        "B7 takes a ko back at once",
    );
    player.press(&[Key::End]);
    assert!(player.sees("E5, black stone"));
    player.wait_for("komi");
}

#[test]
fn the_coach_and_the_review_find_a_group_that_was_thrown_away() {
    let start = "....bw.../....bw.../....bw.../....bw.../....bw.../....bw.../bbbbbw.../wwwwbw.../...wbw... b";
    let mut player = resuming("[guest, guest]", start, "B1 pass pass dead:D1,A2,B2,C2,D2 agree", "");
    player.choose("Learn", "Review the finished game");
    player.wait_for("Accuracy");
    assert!(!player.sees("B1?"));
    let mut player = resuming("[guest, guest]", start, "B8 B1 pass pass dead: agree", "");
    player.choose("Learn", "Review the finished game");
    player.wait_for("1. B8?");
    player.click("Back to game");
    player.choose("Learn", "Ask the coach why");
    player.press(&[Key::Home, Key::ArrowRight]);
    player.wait_for("This divides White's space into two eyes.");
}

#[test]
fn the_editor_refuses_stones_with_no_liberty_and_keeps_each_boards_stones() {
    let mut player = at(MENU_ENTRY);
    player.choose("Learn", "Set up a position");
    player.touch("A2 B1");
    player.click("Add White");
    player.touch("A1");
    assert!(player.sees("The stone on A1 has no liberty.") && !player.is_enabled("Play it out"));
    player.click("19");
    player.click("9");
    player.touch("A1");
    player.click("Play it out");
    assert_eq!(position(&player).occupied().to_string(), "B1,A2");
}

#[test]
fn a_group_is_killed_against_its_best_defence_and_a_wrong_move_is_answered() {
    let mut player = at(MENU_ENTRY);
    player.choose("Learn", "Puzzles");
    player.click("All puzzles");
    let puzzles = include_str!("../../assets/puzzles/go.txt").lines().filter(|line| !line.starts_with('#'));
    let (line, number) = puzzles.zip(1..).find(|(line, _)| line.contains("\tkill\t")).unwrap();
    player.click(&number.to_string());
    assert!(player.sees("Kill the group"));
    let start: Go = line.split('\t').next().unwrap().parse().unwrap();
    player.touch("J9");
    player.wait_for("only a ko could kill the group");
    let has_a_faint_stone = |player: &Player| player.pebbles().iter().any(|&(_, opacity)| opacity.abs_diff(179) < 2);
    player.wait_until(has_a_faint_stone);
    player.click("Try again");
    while !player.sees("Solved!") {
        let game = Go::new(position(&player), start.rules());
        assert_eq!(game.turn(), Side::Black);
        player.touch(&Life::new(&start).unwrap().best(&game).unwrap().to_string());
        player.jump_until(|player| !player.sees("Thinking"));
    }
}

#[test]
fn a_count_is_disputed_and_agreed_over_the_network() {
    let mut host = Player::new();
    host.choose("Games", MENU_ENTRY);
    let mut both = together(host, Player::new());
    for (turn, point) in ["E5", "A1"].into_iter().enumerate() {
        both[turn].wait_for("Your turn");
        both[turn].touch(point);
        all_see(&mut both, |player| position(player).occupied().len() == turn + 1);
    }
    press(&mut both[0], "Pass");
    all_see(&mut both, |player| player.sees("Black passed"));
    press(&mut both[1], "Pass");
    all_see(&mut both, |player| player.sees("komi ="));
    if !both[0].sees("A1, white stone, dead") {
        both[0].touch("A1");
    }
    press(&mut both[0], "Black agrees");
    all_see(&mut both, |player| player.sees("White agrees") && player.sees("A1, white stone, dead"));
    both[1].touch("A1");
    press(&mut both[1], "White agrees");
    all_see(&mut both, |player| player.sees("Black agrees") && !player.sees("stone, dead"));
    press(&mut both[0], "Black agrees");
    all_see(&mut both, |player| player.sees("White wins by 7.5") && player.sees("Both sides agreed on the count."));
}
