//! What every game for one has.

use std::fs;

use egui::{Event, Key};
use egui_kittest::kittest::NodeT;
use shiziqi_rules::arithmetic::CardArithmetic;

use super::tour::SMALLEST;
use super::{folder_of, is_at_rest, open, open_with, saved};
use crate::harness::Player;
use crate::players::enrol;

type Now = fn() -> String;

fn cards(player: &Player) -> Vec<String> {
    player.texts().into_iter().filter(|text| text.starts_with("Card ") && text.contains(',')).collect()
}

#[test]
fn each_player_has_a_game_in_progress_and_best_scores_of_their_own() {
    let mut player = open("tour", "3×4");
    player.touch(SMALLEST);
    player.choose("Games", "Shiziqi 石子棋");
    enrol(&mut player, "Bo");
    player.choose("Games", "The knight's tour 马的哈密顿回路");
    assert!(player.sees("Visited 0/12") && !player.sees("Best: "));
    player.touch("a3 c2");
    player.click("Play as Guest");
    assert!(player.sees("Visited 0/12") && player.sees("Best: 0 undos"));
    player.click("Play as Bo");
    assert!(player.sees("Visited 2/12"));

    player.click("Undo");
    player.touch(&SMALLEST[3..]);
    player.choose("Play", "Best scores");
    player.wait_for("#2  1 undo");
    assert!(player.sees("#1  0 undos") && player.sees("Guest\u{a0}· 2026-03-01") && player.sees("Bo\u{a0}· "));
    player.click("Replay");
    player.wait(3.0);
    assert!(player.sees("Undos 1") && player.sees("A whole tour!") && is_at_rest(&mut player));
}

#[test]
fn a_table_keeps_the_best_five_and_tells_of_a_new_best() {
    let mut player = open("tour", "3×4");
    for (take_backs, is_best) in [(3, false), (1, true), (5, false), (4, false), (6, false), (2, false)] {
        player.touch("a3");
        for _ in 0..take_backs {
            player.touch("c2");
            player.press(&[Key::Backspace]);
        }
        player.touch(&SMALLEST[3..]);
        player.wait(0.8);
        assert_eq!(player.sees("That is your best yet!"), is_best);
        player.press(&[Key::F2]);
    }
    player.click("Best scores");
    assert!((1..=5).all(|place| player.sees(&format!("#{place}  {place} undo"))) && !player.sees("6 undos"));
}

#[test]
fn the_daily_challenge_is_the_same_for_everyone_and_counts_its_days() {
    let on = |now: Now| {
        cards(&open_with("arithmetic", "Daily challenge", |platform| {
            platform.now = now;
            platform.seed = fastrand::u64(..);
        }))
    };
    assert_eq!(on(|| "2026-03-01 08:00".into()), on(|| "2026-03-01 20:00".into()));
    assert_ne!(on(|| "2026-03-01 08:00".into()), on(|| "2026-03-02 08:00".into()));

    let folder = folder_of("arithmetic");
    let days: [(Now, &str); 3] = [
        (|| "2026-02-28 09:00".into(), "1 day"),
        (|| "2026-03-01 09:00".into(), "2 days running"),
        (|| "2026-03-03 09:00".into(), "1 day"),
    ];
    for (now, streak) in days {
        let mut player = Player::start(folder.clone(), |platform| platform.now = now);
        player.press(&[Key::Escape]);
        player.choose("Play", "Daily challenge");
        player.click("Hint");
        super::arithmetic::solve_24(&mut player);
        for _ in 0..4 {
            player.click("Next hand");
            player.click("Skip");
        }
        player.wait_for(&format!("Daily challenge: {streak}"));
    }
}

#[test]
fn a_number_gives_its_game_and_anything_else_is_refused() {
    let numbered = |typed: &str| {
        let mut player = open("arithmetic", "Practice");
        player.choose("Play", "Play a game by its number...");
        player.harness.event(Event::Text(typed.into()));
        player.press(&[Key::Enter]);
        player
    };
    assert!(numbered("４２ ").sees("Game\u{a0}42"));
    assert_eq!(cards(&numbered("42")), cards(&numbered("４２")));
    assert_ne!(cards(&numbered("42")), cards(&numbered("43")));
    assert!(["", "0", "4.2", "1000000000"].iter().all(|typed| numbered(typed).sees("Type a whole number")));
}

#[test]
fn a_begun_game_locks_its_settings_and_is_given_up_only_after_a_yes() {
    let mut player = open("arithmetic", "Practice");
    player.click("Hint");
    let begun = saved::<CardArithmetic>(&player).record().seed;
    player.click("Game settings");
    assert!(!player.is_enabled("1–5") && !player.is_enabled("× Multiply"));
    player.press(&[Key::Escape, Key::F2]);
    player.click("Keep playing");
    assert!(player.sees(&format!("Game\u{a0}{begun}")));
    player.click("Games");
    let card = player.node("Card arithmetic 扑克算术").accesskit_node().description().unwrap();
    assert!(card.contains("Your game is waiting"));
    player.press(&[Key::Escape, Key::F2]);
    player.click("New game");
    assert!(!player.restart_app().sees(&format!("Game\u{a0}{begun}")));
}

#[test]
fn a_game_that_is_left_alone_pauses_itself() {
    let mut player = open("tour", "3×4");
    player.touch("a3");
    assert!(!is_at_rest(&mut player));
    for _ in 0..301 {
        player.jump(1.0);
    }
    assert!(player.sees("Paused") && player.sees("Time 5:0") && is_at_rest(&mut player));
}

#[test]
fn a_damaged_file_is_set_aside_and_a_newer_one_is_left_alone() {
    let record = |options: &str, ticks: &str, inputs: &str| {
        format!("(version: 1, content: (record: (options: {options}, seed: 0, ticks: {ticks}, inputs: \"{inputs}\")))")
    };
    let small = "(rows: 3, columns: 4, closed: false)";
    for text in [
        record("(rows: 300, columns: 300, closed: false)", "9", ""),
        record("(rows: 4, columns: 4, closed: false)", "9", ""),
        record(small, "4000000000", ""),
        record(small, "9", "10:0"),
        record(small, "9", "1:jump"),
        record(small, "9", "1:0 4294967295:6"),
        "(version: 2, content: ())".into(),
    ] {
        let folder = folder_of("tour");
        let file = folder.path().join("solo/tour-guest-current.ron");
        fs::create_dir(file.parent().unwrap()).unwrap();
        fs::write(&file, &text).unwrap();
        let mut player = Player::start(folder, |_| ());
        player.click("Close");
        player.touch("a3");
        let kept = if text.contains("version: 2") { file } else { file.with_extension("damaged-1.ron") };
        assert!(player.sees("tour-guest-current") && player.sees("Visited 1/12"), "{text}");
        assert_eq!(fs::read_to_string(kept).unwrap(), text);
    }
}

#[test]
fn version_1_of_every_file_opens_and_its_games_replay_to_their_scores() {
    let samples = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/app/samples/solo-1");
    let expected = [
        ("tour", ["Visited 15/36", "d5, step 15"], "0 undos", "All 12 squares", "Visited 0/36"),
        ("arithmetic", ["Card 3, 9", "The number to make: 1"], "1 solved", "You solved 1 hand.", "Practice"),
        ("blocks", ["Score 4343", "Left: ← / A"], "40 lines\u{a0}· 1:46.6", "Lines: 40. Score: 15110.", "Lines 0/40"),
        ("guan-yu", ["Dongling ★★☆ 1:18", "Cut: J"], "No retries\u{a0}· 6:55.8", "six generals!", "3. Sishui (Hard)"),
    ];
    for (game, in_progress, best, replayed, fresh) in expected {
        let folder = folder_of(game);
        fs::create_dir(folder.path().join("solo")).unwrap();
        for file in walkdir::WalkDir::new(&samples).into_iter().flatten().filter(|file| file.file_type().is_file()) {
            fs::copy(file.path(), folder.path().join(file.path().strip_prefix(&samples).unwrap())).unwrap();
        }
        let mut player = Player::start(folder, |_| ());
        player.wait(0.2);
        assert!(in_progress.iter().all(|text| player.sees(text)) && !player.sees("Got it"), "{:#?}", player.texts());
        player.choose("Play", "Best scores");
        player.wait_for(best);
        player.click("Replay");
        player.click("16×");
        player.jump_until(|player| player.sees(replayed));
        player.press(&[Key::F2]);
        player.click("New game");
        assert!(player.sees(fresh), "{fresh}");
    }
}
