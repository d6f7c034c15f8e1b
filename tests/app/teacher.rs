//! The table of pupils, and sheets of puzzles.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::rc::Rc;
use std::sync::Arc;

use egui::{Event, Modifiers, MouseWheelUnit, Rect, TouchPhase, pos2, vec2};
use shiziqi::DialogError;
use shiziqi_rules::Game;
use shiziqi_rules::shiziqi::Shiziqi;
use tempfile::TempDir;

use crate::harness::Player;

const LESSONS: &str = include_str!("../../assets/lessons/shiziqi.ron");
const PUZZLES: &str = include_str!("../../assets/puzzles/shiziqi.txt");
const SAVE: &str = "Save as PDF...";

/// A computer with these pupils, whose ids count from 1, and the content of each one's progress file, if any.
fn school(pupils: &[(String, String)]) -> Player {
    let folder = TempDir::new().unwrap();
    fs::create_dir(folder.path().join("progress")).unwrap();
    let mut profiles = String::new();
    for ((name, progress), id) in pupils.iter().zip(1..) {
        profiles += &format!("(id: {id}, name: {name:?}),");
        if !progress.is_empty() {
            let file = folder.path().join(format!("progress/shiziqi-{id}.ron"));
            fs::write(file, format!("(version: 1, content: ({progress}))")).unwrap();
        }
    }
    fs::write(folder.path().join("players.ron"), format!("(version: 1, content: (profiles: [{profiles}]))")).unwrap();
    let mut player = Player::start(Rc::new(folder), |_| ());
    player.choose("Learn", "For teachers");
    player.wait_until(|player| !rows(player).is_empty());
    player
}

fn rows(player: &Player) -> Vec<String> {
    player.texts().into_iter().filter(|text| text.starts_with("Name ")).collect()
}

fn names(player: &Player) -> Vec<String> {
    rows(player).iter().map(|row| row["Name ".len()..row.find(',').unwrap()].into()).collect()
}

fn puzzles() -> impl Iterator<Item = Vec<&'static str>> {
    PUZZLES.lines().filter(|line| !line.starts_with('#')).map(|line| line.split('\t').collect())
}

/// The form, in a game and a language. The file dialog answers with `name` in the player's folder.
fn at_the_form(game: &str, locale: &str, name: &str) -> (Player, PathBuf) {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("settings.ron"), format!("(version: 1, content: (game: {game:?}))")).unwrap();
    let chosen = folder.path().join(name);
    let answer = chosen.clone();
    let mut player = Player::start(Rc::new(folder), |platform| {
        platform.locale = Some(locale.into());
        platform.choose_file = Arc::new(move |_| Ok(Some(answer.clone())));
    });
    let [menu, entry, tab] = if locale == "en" {
        ["Learn", "For teachers", "Puzzle sheet"]
    } else {
        ["学习", "家长和老师", "打印练习卷"]
    };
    player.choose(menu, entry);
    player.click(tab);
    (player, chosen)
}

pub fn page_count(file: &Path) -> usize {
    let bytes = fs::read(file).unwrap();
    let text = String::from_utf8_lossy(&bytes);
    text.split_once("/Count ").unwrap().1.split(|c: char| !c.is_ascii_digit()).next().unwrap().parse().unwrap()
}

/// Each page's text, as another program reads it.
pub fn pages(file: &Path) -> Vec<String> {
    let output = Command::new("pdftotext").arg("-layout").arg(file).arg("-").output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    String::from_utf8(output.stdout).unwrap().split_terminator('\u{c}').map(String::from).collect()
}

#[test]
fn a_row_has_what_one_pupil_has_done() {
    let lessons: Vec<&str> = LESSONS.split("(id: ").skip(1).map(|rest| rest.split(',').next().unwrap()).collect();
    let position = puzzles().next().unwrap()[0];
    let mistake =
        |is_learnt| format!("(position: {position:?}, goal: \"win 1\", last_seen: \"\", is_learnt: {is_learnt})");
    let progress = format!(
        "stars: {{{}: 2, \"a lesson that is gone\": 3}}, solved: [{position:?}, \"gone\"], tried: 3, first_tries: 2, \
         mistakes: [{}, {}], last_day: \"2026-02-27\"",
        lessons[0],
        mistake(true),
        mistake(false),
    );
    let player = school(&[("婷婷".into(), progress), ("Ben".into(), String::new())]);
    let [busy, idle, _] = &rows(&player)[..] else { panic!("{:?}", rows(&player)) };
    assert_eq!(names(&player), ["婷婷", "Ben", "Guest"]);
    assert!(busy.contains(&format!("Step –, Lessons done 1 / {}, Stars 2, Next lesson ", lessons.len())), "{busy}");
    assert!(
        busy.ends_with("solved 1, Right at first try 67%, Mistakes to redo 1, Last practised 2026-02-27"),
        "{busy}"
    );
    assert!(idle.contains("Stars 0, Next lesson 1. ") && idle.ends_with("try –, Mistakes to redo 0, Last practised –"));
    assert!(!player.sees("No pupil has a name"));
}

#[test]
fn a_large_school_sorts_by_number_and_scrolls_inside_the_window() {
    let pupil = |number| (format!("Pupil {number}"), format!("tried: 120, first_tries: {number}"));
    let mut player = school(&(1..=120).map(pupil).collect::<Vec<_>>());
    player.click("Sort by Right at first try");
    assert_eq!(names(&player)[..3], ["Guest", "Pupil 1", "Pupil 2"]);
    player.click("Sort by Right at first try");
    assert_eq!(names(&player)[..2], ["Pupil 120", "Pupil 119"]);
    assert!(rows(&player).len() < 20);

    // Every window from 640×480 up is zoomed to have this much room.
    let window = Rect::from_min_size(pos2(0.0, 0.0), vec2(800.0, 600.0));
    for label in ["For teachers: Shiziqi 石子棋", "Sort by Name", "Sort by Last practised", "Close"] {
        assert!(window.contains_rect(player.node(label).rect()), "{label}");
    }
    player.harness.hover_at(window.center());
    player.harness.event(Event::MouseWheel {
        unit: MouseWheelUnit::Point,
        delta: vec2(0.0, -9000.0),
        phase: TouchPhase::Move,
        modifiers: Modifiers::NONE,
        source: egui::MouseWheelSource::Unknown,
    });
    player.wait(2.0);
    assert_eq!(names(&player).last().unwrap(), "Guest");
}

#[test]
fn a_damaged_file_is_named_at_each_visit_and_costs_no_other_row() {
    let mut player = school(&[("Ann".into(), "tried: (".into()), ("Ben".into(), "tried: 1, first_tries: 1".into())]);
    for _ in 0..2 {
        player.wait_for("shiziqi-1.damaged-1.ron could not be read");
        assert!(player.sees("Ann: ") && rows(&player)[0].contains("Stars ?") && rows(&player)[1].contains("100%"));
        player.click("Close");
        assert!(rows(&player).is_empty());
        player.click("For teachers");
    }
}

#[test]
fn with_only_guests_it_says_how_to_add_pupils() {
    let player = school(&[]);
    assert!(names(&player) == ["Guest"] && player.sees("Records > Players and ratings"));
}

#[test]
fn a_sheet_gets_its_extension_and_replaces_a_file_only_after_a_yes() {
    let (mut player, chosen) = at_the_form("shiziqi", "en", "week 3.5");
    let file = chosen.with_added_extension("pdf");
    player.click(SAVE);
    player.wait_for("Saved as");
    assert_eq!(page_count(&file), 2);

    player.click("24");
    player.click(SAVE);
    player.click("Cancel");
    assert_eq!(page_count(&file), 2);
    player.click(SAVE);
    player.click("Replace it");
    player.wait_for("Saved as");
    assert!(page_count(&file) == 5 && !chosen.exists());
}

#[test]
fn a_sheet_that_cannot_be_saved_says_why_in_the_players_language() {
    let (mut player, chosen) = at_the_form("shiziqi", "zh-CN", "folder.pdf");
    fs::create_dir(chosen).unwrap();
    player.click("保存为 PDF……");
    player.wait_for("无法保存");
    assert!(player.sees("folder.pdf：") && player.is_enabled("保存为 PDF……"));

    let mut player = Player::start(Rc::new(TempDir::new().unwrap()), |platform| {
        platform.choose_file = Arc::new(|_| Err(DialogError::NotInstalled));
    });
    player.choose("Learn", "For teachers");
    player.click("Puzzle sheet");
    player.click(SAVE);
    player.wait_for("zenity");
}

#[test]
fn the_range_of_difficulty_decides_what_is_drawn_from() {
    let (mut player, _) = at_the_form("shiziqi", "en", "sheet.pdf");
    player.click("Hardest");
    player.click("2");
    let count = puzzles().filter(|fields| ["1", "2"].contains(&fields[3])).count();
    assert!(player.sees(&format!("Matching puzzles: {count}.")));
    player.click("Easiest");
    player.click("4");
    let count = puzzles().filter(|fields| fields[3] == "4").count();
    assert!(player.sees(&format!("Matching puzzles: {count}.")));
}

#[test]
#[ignore = "needs pdftotext"]
fn the_answers_are_on_the_last_page_only_and_each_is_a_line_of_some_puzzle() {
    let (mut player, file) = at_the_form("shiziqi", "en", "sheet.pdf");
    player.click("12");
    player.click(SAVE);
    player.wait_for("Saved as");
    let [first, second, answers] = &pages(&file)[..] else { panic!("{:?}", pages(&file)) };
    for page in [first, second] {
        assert!(
            page.matches(" to move. ").count() == 6 && page.contains("Name") && !page.contains("Answers"),
            "{page}"
        );
    }
    let is_move = |word: &&str| word.len() >= 5 && word.as_bytes()[1].is_ascii_digit() && word.as_bytes()[2] == b'-';
    let rows =
        answers.lines().filter(|row| row.contains("· difficulty") && row.split_whitespace().any(|word| is_move(&word)));
    let rows: Vec<&str> = rows.collect();
    assert_eq!(rows.len(), 12, "{answers}");
    for row in rows {
        let line = row.split(" or ").next().unwrap();
        let can_be_played = |fields: Vec<&str>| {
            let mut game: Shiziqi = fields[0].parse().unwrap();
            let play = |word| game.read_action(word).is_ok_and(|mv| game.apply(mv).is_ok());
            row.ends_with(&format!("difficulty {}", fields[3])) && line.split_whitespace().filter(is_move).all(play)
        };
        assert!(puzzles().any(can_be_played), "{row}");
    }
}

#[test]
#[ignore = "needs pdftotext"]
fn each_games_sheet_can_be_read_in_chinese() {
    for (game, title, on_the_board) in [
        ("shiziqi", "石子棋练习卷", " d"),
        ("gomoku", "五子棋", "15"),
        ("xiangqi", "象棋练习卷", "帥"),
        ("reversi", "黑白棋", " h"),
        ("go", "围棋", "△"),
    ] {
        let (mut player, file) = at_the_form(game, "zh-CN", "sheet.pdf");
        player.click("保存为 PDF……");
        player.wait_for("已保存到");
        let [puzzles, answers] = &pages(&file)[..] else { panic!("{:?}", pages(&file)) };
        assert!([title, "姓名", "先走", on_the_board].iter().all(|text| puzzles.contains(text)), "{puzzles}");
        assert!(answers.contains("参考答案") && answers.matches("难度").count() == 7, "{answers}");
    }
}
