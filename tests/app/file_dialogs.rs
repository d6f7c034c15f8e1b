//! What comes of a file dialog's answer.

use std::fs;
use std::rc::Rc;
use std::sync::mpsc::channel;
use std::sync::{Arc, Mutex};

use shiziqi::DialogError;
use tempfile::TempDir;

use crate::gomoku::with_dialogs;
use crate::harness::Player;

fn with_failing_dialogs(locale: &str, error: fn() -> DialogError) -> Player {
    Player::start(Rc::new(TempDir::new().unwrap()), |platform| {
        platform.locale = Some(locale.into());
        platform.choose_file = Arc::new(move |_| Err(error()));
    })
}

#[test]
fn each_dialog_that_fails_gives_the_cause_and_what_to_do_instead() {
    let mut player = with_failing_dialogs("en", || DialogError::Reported("no bus".into()));
    player.choose("Games", "Xiangqi 象棋");
    for (menu, entry, advice) in [
        ("Records", "Open...", "drag the file"),
        ("Records", "Save...", "copy the moves"),
        ("Records", "Export picture...", "screenshot"),
        ("Game settings", "Outside engine...", "own computer player"),
        ("Learn", "Use an outside engine as the analyst...", "own computer player"),
    ] {
        player.click(menu);
        player.click(entry);
        player.wait_for(advice);
        player.wait(0.2);
        assert!(player.sees("the system says: no bus"), "{entry}");
        player.click("Got it");
        assert!(!player.sees(advice), "{entry}");
    }
}

#[test]
fn a_dialog_that_fails_is_explained_in_chinese_too() {
    let mut player = with_failing_dialogs("zh-CN", || DialogError::NotInstalled);
    player.choose("棋谱", "保存……");
    player.wait_for("安装 zenity");
    assert!(player.sees("无法选择文件") && player.sees("复制着法"));
}

#[test]
fn play_goes_on_while_a_dialog_is_open_and_cancelling_it_says_nothing() {
    let (close, closed) = channel::<()>();
    let closed = Mutex::new(closed);
    let mut player = Player::start(Rc::new(TempDir::new().unwrap()), |platform| {
        platform.choose_file = Arc::new(move |_| {
            closed.lock().unwrap().recv().unwrap();
            Ok(None)
        });
    });
    player.choose("Records", "Save...");
    player.touch("c1-c2");
    assert!(player.board().ends_with("..b../bb.bb"));
    player.click("Records");
    assert!(!player.is_enabled("Save..."));
    close.send(()).unwrap();
    player.wait_until(|player| player.is_enabled("Save..."));
    player.wait(0.2);
    assert!(!player.sees("Files cannot be chosen"));
}

#[test]
fn a_name_without_a_known_extension_gets_that_of_its_format() {
    let (mut player, answer) = with_dialogs(Player::new());
    player.choose("Games", "Xiangqi 象棋");
    for (entry, typed, written) in [
        ("Save...", "plain", "plain.shiziqi"),
        ("Save...", "game 3.5", "game 3.5.shiziqi"),
        ("Save...", "Mr.Wang", "Mr.Wang.shiziqi"),
        ("Save...", "dot.", "dot.shiziqi"),
        ("Save...", "loud.SHIZIQI", "loud.SHIZIQI"),
        ("Save...", "other.pgn", "other.pgn"),
        ("Save as PGN...", "第一局", "第一局.pgn"),
    ] {
        *answer.lock().unwrap() = player.file(typed);
        player.choose("Records", entry);
        player.wait_until(|player| player.file(written).exists() || player.file(typed).exists());
        assert!(player.file(written).exists(), "{typed}");
    }
}

#[test]
fn an_added_extension_replaces_a_file_only_if_the_player_agrees() {
    let (mut player, answer) = with_dialogs(Player::new());
    for (entry, typed, taken, button, is_kept) in [
        ("Save...", "game", "game.shiziqi", "Cancel", true),
        ("Export picture...", "board.txt", "board.txt.png", "Cancel", true),
        ("Save...", "game", "game.shiziqi", "Replace it", false),
    ] {
        fs::write(player.file(taken), "precious").unwrap();
        *answer.lock().unwrap() = player.file(typed);
        player.click("Records");
        player.click(entry);
        player.wait_for(&format!("{taken} already exists"));
        player.wait(0.2);
        player.click(button);
        player.click("Records");
        player.wait_until(|player| player.is_enabled(entry));
        assert_eq!(fs::read_to_string(player.file(taken)).unwrap() == "precious", is_kept, "{button}");
        player.click("Records");
    }
}
