//! What comes of a file dialog's answer.

use std::rc::Rc;
use std::sync::mpsc::channel;
use std::sync::{Arc, Mutex};

use shiziqi::DialogError;
use tempfile::TempDir;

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
        ("Records", "Export a picture...", "screenshot"),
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
