//! Perfect, hints, marks, the warning, review and the editor.

use std::fs;
use std::rc::Rc;
use std::time::{Duration, Instant};

use egui::{Event, Key};
use shiziqi::Platform;
use shiziqi_ai::Stop;
use shiziqi_ai::shiziqi::Table;
use shiziqi_rules::shiziqi::{Board, Position};
use tempfile::TempDir;

use crate::harness::{Player, START};
use crate::whole_games::{badly, play_out};

/// Black wins at once by a2-a3.
const WIN_IN_ONE: &str = "...w/.bw./b.../....";

const DELETED: &str = include_str!("samples/settings-shiziqi-table-1.ron");
const PROGRESS: &str = "Coach getting ready 0%";
const QUESTION: &str = "Get the coach ready?";

fn with_room(platform: &mut Platform) {
    platform.free_disk = |_| Some(1_000_000_000);
    platform.available_memory = || Some(1_000_000_000);
}

/// While another program holds the lock a build waits, which saves solving the board here.
fn locked_folder() -> (Rc<TempDir>, fs::File) {
    let folder = TempDir::new().unwrap();
    let lock = fs::File::create(folder.path().join("shiziqi-5x5.lock")).unwrap();
    lock.lock().unwrap();
    (Rc::new(folder), lock)
}

pub fn on_the_small_board(opponent: &str) -> Player {
    let mut player = Player::new();
    player.choose("Game settings", "Four stones (small)");
    player.choose("Game settings", opponent);
    player
}

/// Opens the editor, and clicks in the stones of `board`.
pub fn set_up(player: &mut Player, board: &str) {
    player.choose("Learn", "Set up a position");
    player.click("Clear");
    for (letter, brush) in [('b', "Add Black"), ('w', "Add White")] {
        player.click(brush);
        for (line, rank) in board.split('/').rev().zip(1..) {
            for (_, file) in line.chars().zip('a'..).filter(|&(stone, _)| stone == letter) {
                player.touch(&format!("{file}{rank}"));
            }
        }
    }
    assert_eq!(player.board(), board);
}

#[test]
fn without_the_table_a_hint_is_called_an_estimate_and_nobody_is_called_perfect() {
    let mut player = Player::new();
    player.ask_for_the_move();
    player.wait_for("An estimate");
    player.click("Make hints exact...");
    assert!(player.sees("short of memory: only 300 MB") && player.sees("700 MB of memory"));
    player.click("Not now");

    player.click("Game settings");
    player.click("Perfect");
    player.click("Not now");
    assert!(player.sees("Master, standing in") && !player.sees("(Perfect)"));
}

#[test]
fn a_review_without_the_answer_book_says_what_it_needs() {
    let mut player = Player::with_a_friend();
    player.harness.event(Event::Paste("w..../...../..bw./.b.../..... b moves b2-b3".into()));
    player.wait_for("Black wins!");
    player.click("Review");
    player.press(&[Key::Escape]);
    assert!(player.sees("The coach is not ready yet. Choose Learn > Get the coach ready."));
}

#[test]
fn the_first_hint_starts_a_build_that_lets_play_go_on_and_stays_cancelled() {
    let (folder, _lock) = locked_folder();
    let mut player = Player::start(folder, with_room);
    player.choose("Game settings", "Two players");
    assert!(!player.sees(PROGRESS));
    player.ask_for_the_move();
    player.wait_for("An estimate");
    assert!(!player.sees(QUESTION));
    let label = player.node(PROGRESS).rect();
    assert!(label.left() >= player.node("Help").rect().right() && label.height() <= 28.0, "{label:?}");
    player.touch("c1-c2");
    assert!(player.sees(PROGRESS) && player.board() != START);

    player.click("Cancel");
    player.ask_for_the_move();
    player.wait_for("An estimate");
    player.choose("Learn", "Mark each move: win, draw or loss");
    assert!(!player.sees(PROGRESS) && !player.sees(QUESTION) && !player.file("shiziqi-5x5.table").exists());
    player.choose("Learn", "Get the coach ready...");
    player.click("Get ready");
    assert!(player.sees(PROGRESS));
}

#[test]
fn a_review_starts_a_build_without_asking() {
    let (folder, _lock) = locked_folder();
    let mut player = Player::start(folder, with_room);
    player.choose("Game settings", "Two players");
    player.harness.event(Event::Paste("w..../...../..bw./.b.../..... b moves b2-b3".into()));
    player.click("Review");
    assert!(player.sees(PROGRESS) && player.sees("Just a moment") && !player.sees(QUESTION));
}

#[test]
fn a_short_disk_is_named_before_a_build_but_never_over_a_hint() {
    let (folder, _lock) = locked_folder();
    let mut player = Player::start(folder, |platform| {
        with_room(platform);
        platform.free_disk = |_| Some(999_999_999);
    });
    player.ask_for_the_move();
    player.wait_for("An estimate");
    assert!(!player.sees(QUESTION) && !player.sees(PROGRESS));
    player.click("Game settings");
    player.click("Perfect");
    assert!(player.sees("disk is nearly full: only 999 MB") && player.sees("210 MB of disk") && !player.sees(PROGRESS));
    player.click("Get ready");
    assert!(player.sees(PROGRESS));
}

#[test]
fn a_deleted_table_is_asked_about_until_it_is_built_again() {
    let (folder, _lock) = locked_folder();
    fs::write(folder.path().join("settings-shiziqi-table.ron"), DELETED).unwrap();
    let mut player = Player::start(folder.clone(), with_room);
    player.click("Hint");
    player.click("Make hints exact...");
    assert!(player.sees("answer book was deleted") && !player.sees(PROGRESS));
    player.click("Get ready");
    drop(player);

    let mut player = Player::start(folder, with_room);
    player.click("Hint");
    player.wait_for(PROGRESS);
}

#[test]
fn a_failed_build_is_told_and_not_tried_again() {
    let folder = TempDir::new().unwrap();
    let lock = folder.path().join("shiziqi-5x5.lock");
    fs::create_dir(&lock).unwrap();
    let mut player = Player::start(Rc::new(folder), with_room);
    player.ask_for_the_move();
    player.click("Got it");
    fs::remove_dir(&lock).unwrap();
    player.wait_for("An estimate");
    player.wait(1.0);
    assert!(player.sees("Make hints exact...") && !player.sees("Coach getting ready") && !lock.exists());
}

#[test]
fn perfect_wins_and_the_review_shows_the_mistake_and_offers_another_try() {
    let mut player = on_the_small_board("Perfect");
    player.wait_for("(Perfect)");
    play_out(&mut player, badly);
    player.click("Review");
    player.wait_for("Black went wrong");
    assert!(player.sees("which loses in") && player.sees("which draws"));
    player.wait_for("White can move");
    let at_the_mistake = player.board();

    let graph = player.node("Who was winning at each move").rect();
    player.click_at(graph.right_center() - egui::vec2(2.0, 0.0));
    assert!(player.sees("White wins!") && !player.is_enabled("Try again from here"));
    player.press(&[Key::ArrowLeft]);
    assert!(player.sees("White wins in 1"));
    player.click("Earlier mistake");
    player.click("Try again from here");
    assert!(player.sees("Your turn") && player.board() == at_the_mistake);
}

#[test]
fn a_hint_says_how_soon_the_move_wins_only_to_one_who_has_the_moves_marked() {
    let mut player = on_the_small_board("Easy");
    set_up(&mut player, WIN_IN_ONE);
    player.click("Play it out");
    player.ask_for_the_move();
    player.wait_for("This move takes c3 and wins the game");
    assert!(!player.sees("wins at once"));
    player.choose("Learn", "Mark each move: win, draw or loss");
    player.wait_for("This move wins at once");
    player.touch("a2-a3");
    assert!(player.sees("You win!"));
}

#[test]
fn marks_allow_for_a_third_repetition() {
    let mut player = on_the_small_board("Two players");
    set_up(&mut player, "w..w/..../..../bbbb");
    player.click("Play it out");
    player.choose("Learn", "Mark each move: win, draw or loss");
    player.touch("a1-a2 d4-d3 a2-a1");
    player.wait_for("d3-d4: loses in");
    player.touch("d3-d4 a1-a2 d4-d3 a2-a1");
    player.wait_for("d3-d4: draws");
    assert!(player.sees("With best play this is a draw"));
}

#[test]
fn the_warning_stops_only_a_move_that_makes_the_game_lost() {
    let mut player = on_the_small_board("Two players");
    player.choose("Learn", "Mark each move: win, draw or loss");
    player.choose("Learn", "Warn me before a losing move");
    let marked = |player: &mut Player, value: &str| {
        player.wait_for(": draws");
        player.texts().into_iter().find(|text| text.contains(value)).map(|text| text[..5].to_string())
    };
    let losing = loop {
        match marked(&mut player, ": loses") {
            Some(mv) => break mv,
            None => {
                let mv = player.texts().into_iter().rfind(|text| text.contains(": draws")).unwrap();
                player.touch(&mv[..5]);
                assert!(!player.sees("That move loses"));
            }
        }
    };
    let before = player.board();
    player.touch(&losing);
    player.wait_until(|player| player.sees("You have a better move") && !player.sees("Thinking"));
    player.click("Think again");
    assert_eq!(player.board(), before);
    player.touch(&losing);
    player.click("Play it anyway");
    assert_ne!(player.board(), before);
}

#[test]
fn the_editor_says_what_is_wrong_and_analyses_what_is_not() {
    let mut player = on_the_small_board("Easy");
    for (board, fault) in [
        ("w.../..../..../bb..", "White needs at least two"),
        ("ww../..../..../b...", "Black needs at least two"),
        ("ww../..../b.../bbbb", "Black has 5 stones, but at most 4"),
        ("..../..../ww../bbw.", "Black is to move, but has no move"),
    ] {
        set_up(&mut player, board);
        assert!(player.sees(fault) && !player.is_enabled("Analyse") && !player.is_enabled("Play it out"), "{fault}");
    }
    set_up(&mut player, WIN_IN_ONE);
    player.click("Analyse");
    player.wait_for("a2-a3xc3: wins in 1");
    player.click("Back to game");
    assert_eq!(player.board(), "wwww/..../..../bbbb");
}

/// The build gives way to any busy thread, so this sleeps between frames and allows for a loaded machine.
fn wait_for_the_build(player: &mut Player) {
    let began = Instant::now();
    while player.sees("Coach getting ready") && began.elapsed() < Duration::from_secs(900) {
        std::thread::sleep(Duration::from_millis(200));
        player.harness.step();
    }
    player.wait_for("(Perfect)");
}

#[test]
#[ignore = "solves the standard board"]
fn the_standard_table_is_built_used_rebuilt_when_damaged_and_deleted() {
    let folder = Rc::new(TempDir::new().unwrap());
    let mut player = Player::start(folder.clone(), with_room);
    player.choose("Game settings", "Perfect");
    wait_for_the_build(&mut player);

    let file = player.file("shiziqi-5x5.table");
    let mut bytes = fs::read(&file).unwrap();
    bytes[100..].fill(7);
    fs::write(&file, bytes).unwrap();
    drop(player);
    let mut player = Player::start(folder, with_room);
    assert!(player.sees("(Perfect)"));
    player.touch("c1-c2");
    player.wait_for("standing in");
    player.wait_for("Your turn");
    wait_for_the_build(&mut player);
    let table = Table::open(player.folder.path(), Board::Standard).unwrap();
    let start: Position = format!("{START} b").parse().unwrap();
    assert_eq!(
        table.analyse(&shiziqi_rules::shiziqi::Shiziqi::new(start), &Stop::new()).unwrap().best_moves().count(),
        5
    );

    player.choose("Learn", "Delete the answer book...");
    player.click("Delete");
    assert!(!file.exists() && player.sees("standing in") && !player.sees("Coach getting ready"));
    assert_eq!(fs::read_to_string(player.file("settings-shiziqi-table.ron")).unwrap(), DELETED);
}
