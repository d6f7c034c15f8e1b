//! Autosave, files, the clipboard, the move list and the clock.

use std::fs;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use egui::os::OperatingSystem;
use egui::{Event, Key, Modifiers, OutputCommand, Shape};
use tempfile::TempDir;

use crate::harness::{Player, START};

const MOVES: &str = "c1-c2 c5-c4 c2-c3 c4-d4";
const AFTER_MOVES: &str = "ww.ww/...w./..b../...../bb.bb";

/// Every file dialog answers with `game.ron`.
fn with_dialogs(folder: Rc<TempDir>) -> Player {
    let file = folder.path().join("game.ron");
    Player::start(folder, |platform| platform.choose_file = Arc::new(move |_| Ok(Some(file.clone()))))
}

fn paste(player: &mut Player, text: &str) {
    player.harness.event(Event::Paste(text.into()));
    player.wait_until(|player| player.board() != START);
    player.wait(0.2);
}

fn copied(player: &mut Player, entry: &str) -> String {
    player.click("Records");
    player.node(entry).click();
    player.harness.step();
    match &player.harness.output().platform_output.commands[..] {
        [OutputCommand::CopyText(text)] => text.clone(),
        other => panic!("{other:?}"),
    }
}

#[test]
fn the_next_start_shows_the_same_game_with_its_history_and_its_lock() {
    let mut player = Player::with_a_friend();
    player.touch(MOVES);
    player.touch("a1-a2");
    player.click("Undo");
    let mut player = player.restart_app();
    assert!(player.board() == AFTER_MOVES && player.is_enabled("Undo") && player.is_enabled("Redo"));
    player.click("Game settings");
    assert!(player.is_on("Two players") && !player.is_enabled("Easy"));
    player.press(&[Key::Escape, Key::F2, Key::Enter]);
    assert_eq!(player.restart_app().board(), START);
}

#[test]
fn a_computer_that_was_thinking_moves_after_the_next_start() {
    let mut player = Player::new();
    player.touch("c1-c2");
    let mut player = player.restart_app();
    player.wait_for("Your turn");
    assert!(player.board().ends_with("..b../bb.bb") && !player.board().starts_with("wwwww"));
}

#[test]
fn two_copies_keep_their_own_games() {
    let mut first = Player::with_a_friend();
    let mut second = Player::start(first.folder.clone(), |_| ());
    first.touch(MOVES);
    second.touch("a1-a2");
    drop(first);
    second.choose("Records", "Past games...");
    second.wait_for("1 of 1");
    second.click("2026-03-01 14:05, Guest v Guest, Unfinished, 5 stones a side, 4 moves");
    second.click("Open it");
    assert_eq!(second.board(), AFTER_MOVES);
}

#[test]
fn the_menu_names_the_shortcut_key_of_the_system_and_that_key_works() {
    for (system, name, key) in [
        (OperatingSystem::Mac, "⌘", Modifiers::MAC_CMD),
        (OperatingSystem::Windows, "Ctrl+", Modifiers::CTRL),
        (OperatingSystem::Nix, "Ctrl+", Modifiers::CTRL),
    ] {
        let mut player = with_dialogs(Rc::new(TempDir::new().unwrap()));
        player.harness.ctx.set_os(system);
        player.click("Records");
        for letter in ["O", "S", "C", "V"] {
            let shortcut = format!("{name}{letter}");
            let is_drawn = |shape: &Shape| matches!(shape, Shape::Text(text) if text.galley.text() == shortcut);
            assert!(player.shapes().any(is_drawn), "{shortcut}");
        }
        player.press(&[Key::Escape]);
        player.harness.key_press_modifiers(key | Modifiers::COMMAND, Key::S);
        player.wait_for("Saved.");
    }
}

#[derive(Debug)]
struct Dropped(PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        fs::read(&self.0).map_err(|error| error.to_string())
    }
}

#[test]
fn a_saved_game_opens_from_the_dialog_from_a_drop_and_from_the_command_line() {
    let mut author = with_dialogs(Rc::new(TempDir::new().unwrap()));
    author.choose("Game settings", "Two players");
    author.touch(MOVES);
    author.choose("Records", "Save...");
    author.wait_for("Saved.");
    let file = author.file("game.ron");
    assert!(fs::read_to_string(&file).unwrap().contains(&format!("moves: \"{MOVES}\"")));

    let mut by_dialog = with_dialogs(author.folder.clone());
    by_dialog.choose("Records", "Open...");
    let mut by_drop = Player::new();
    by_drop.harness.input_mut().dropped_files.push(Arc::new(Dropped(file.clone())));
    let by_name = Player::start(Rc::new(TempDir::new().unwrap()), |platform| platform.file = Some(file));
    for mut player in [by_dialog, by_drop, by_name] {
        player.wait_until(|player| player.board() == AFTER_MOVES);
        assert!(player.sees("another player") && player.sees("4. c4-d4"));
    }
}

#[test]
fn a_refused_file_is_explained_and_changes_nothing() {
    let mut player = with_dialogs(Rc::new(TempDir::new().unwrap()));
    player.touch("c1-c2");
    player.wait_for("Your turn");
    let before = player.texts();
    for (bytes, cause) in [
        (b"1. c1-c2 c5-c4 2. c2-c4".to_vec(), "move 3, \"c2-c4\", cannot be played: a stone moves one step"),
        (b"wwwww/w..../...../...../bbbbb b".to_vec(), "White has 6 stones"),
        (vec![b' '; (256 << 20) + 1], "larger than 256 MB"),
        (b"\x89PNG\0\0\0\0".to_vec(), "not a text file"),
    ] {
        fs::write(player.file("game.ron"), bytes).unwrap();
        player.choose("Records", "Open...");
        player.wait_for(cause);
        player.wait(0.2);
        player.click("Got it");
        assert_eq!(player.texts(), before);
    }
}

#[test]
fn moves_and_positions_are_copied_and_pasted() {
    let mut player = Player::new();
    paste(&mut player, "爷爷的棋\n１. C1C2 c5–c4，2. c2c3 c4-d4\r\n");
    assert_eq!(player.board(), AFTER_MOVES);
    assert_eq!(copied(&mut player, "Copy moves"), format!("{START} b moves {MOVES}"));
    player.wait(0.2);
    assert_eq!(copied(&mut player, "Copy position"), format!("{AFTER_MOVES} b"));

    let mut player = Player::new();
    paste(&mut player, "w.../..w./.b../b... w");
    assert!(player.board() == "w.../..w./.b../b..." && player.sees("White (you)") && player.sees("(Step 2)"));
}

#[test]
fn the_move_list_is_folded_at_first_and_looks_back_without_changing_the_game() {
    let mut player = Player::with_a_friend();
    player.touch(MOVES);
    assert!(!player.sees("1. c1-c2"));
    player.choose("Records", "Move list");
    player.click("1. c1-c2");
    let after_one = player.board();
    assert_eq!(after_one, "wwwww/...../...../..b../bb.bb");
    player.touch("a5-a4");
    for (button, board) in [("First", START), ("Forward", &after_one), ("Last", AFTER_MOVES)] {
        player.click(button);
        assert_eq!(player.board(), board);
    }
    assert!(!player.is_enabled("Redo"));

    player.press(&[Key::Home, Key::ArrowRight, Key::PageDown, Key::ArrowLeft]);
    assert_eq!(player.board(), after_one);
    player.click("Autoplay");
    player.wait(1.0);
    assert!(player.sees("after move 2"));
    player.wait(3.0);
    assert!(player.board() == AFTER_MOVES && !player.sees("Stop autoplay"));

    player.click("Back");
    player.click("Try again from here");
    assert!(player.sees("(4. c4-d4)") && player.is_enabled("Redo"));
}

#[test]
fn the_clock_is_a_locked_setting_that_lasts_and_can_lose_the_game() {
    let mut player = Player::with_a_friend();
    player.choose("Game settings", "3 minutes");
    player.touch("c1-c2");
    player.skip(100.0);
    let mut player = player.restart_app();
    assert!(player.sees("3:00") && player.sees("1:20"));
    player.click("Go on");
    player.click("Game settings");
    assert!(!player.is_enabled("No clock"));
    player.skip(100.0);
    assert!(player.sees("Black wins!") && player.sees("White ran out of time"));
}

#[test]
fn a_game_left_by_restart_is_kept_and_a_stand_in_is_recorded_as_master() {
    let mut player = Player::new();
    player.click("Game settings");
    player.click("Perfect");
    player.click("Not now");
    player.touch("c1-c2");
    player.wait_for("Your turn");
    player.press(&[Key::F2, Key::Enter]);
    player.choose("Records", "Past games...");
    player.wait_for("Guest v Computer (Master), Unfinished, 5 stones a side, 2 moves");
}

#[test]
fn the_editor_outlasts_a_coach_switch_and_its_position_is_the_one_copied() {
    let mut player = Player::new();
    player.choose("Game settings", "Four stones (small)");
    crate::coach::set_up(&mut player, "w..w/..../.b../b...");
    player.choose("Learn", "Warn me before a losing move");
    assert_eq!(copied(&mut player, "Copy position"), "w..w/..../.b../b... b");
}

#[test]
fn a_file_with_a_bad_game_lists_the_others_and_says_why() {
    let mut player = with_dialogs(Rc::new(TempDir::new().unwrap()));
    fs::write(player.file("game.ron"), format!("a1-a2 1-0\nb1-b3 0-1\n{MOVES} *")).unwrap();
    player.choose("Records", "Open...");
    player.wait_for("Game 2, line 2: move 1, \"b1-b3\", cannot be played");
    player.wait(0.2);
    player.click("3. Guest v Guest · 4 moves · c1-c2 c5-c4 c2-c3 c4-d4");
    player.click("Not now");
    player.press(&[Key::End]);
    assert_eq!(player.board(), AFTER_MOVES);
}

#[test]
fn a_history_file_lists_the_games_of_every_kind_and_its_torn_line() {
    let mut player = with_dialogs(Rc::new(TempDir::new().unwrap()));
    let history = include_str!("../../crates/cli/tests/samples/history-two-games.ron");
    fs::write(player.file("game.ron"), format!("{}\n(version:1,content:(ga", history.trim_end())).unwrap();
    player.choose("Records", "Open...");
    player.wait_for("Game 4, line 4 cannot be understood");
    assert!(player.sees("1. Easy v 婷婷 · 0-1"));
    player.wait(0.2);
    player.click("3. Guest v Guest · Gomoku and Renju 五子棋");
    player.wait_for("h8, black stone");
}

#[test]
fn a_move_list_is_played_on_the_small_board_if_that_is_in_force_and_it_fits() {
    for (moves, board) in [("a1-a2 d4-d3", "www./...w/b.../.bbb"), (MOVES, AFTER_MOVES)] {
        let mut player = Player::new();
        player.choose("Game settings", "Four stones (small)");
        player.harness.event(Event::Paste(moves.into()));
        player.wait_until(|player| player.board() == board);
    }
}
