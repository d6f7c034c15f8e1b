use std::fs;

use egui::{Event, Key};
use shiziqi_play::meet::System;

use super::teacher::{FILE, Teacher, group, played, school};
use crate::harness::Player;

fn entries(teacher: &Teacher) -> Vec<String> {
    let line =
        |entry: shiziqi_play::meet::Entry| [entry.name, entry.class, entry.game, entry.age].join(" ").trim().to_owned();
    teacher.stored().entries().map(line).collect()
}

#[test]
fn the_first_screen_has_nothing_of_the_meet_and_a_game_is_a_click_away() {
    assert!(!Player::new().sees("meet"));
    let mut teacher = Teacher::with_a_new_meet();
    assert_eq!(teacher.stored().date, "1 March 2026");
    teacher.choose("Games", "Shiziqi 石子棋");
    assert!(teacher.sees("Game settings") && !teacher.sees("Back to the meet"));
    assert!(teacher.start_again().sees("Game settings"));
}

#[test]
fn a_list_is_shown_with_its_doubts_and_corrected_before_it_is_taken() {
    let mut teacher = Teacher::with_a_new_meet();
    let text = "姓名,班级,项目\n张三,七(1)班,五子棋\n李四,七(1)班,五字棋\n张三,七(1)班,五子棋\n王五,八(1)班,五子棋\n,八(2)班,象棋\n";
    fs::write(teacher.will_choose("list.csv"), text).unwrap();
    teacher.tap("Open a list...");
    teacher.wait_for("Entries to check: 2.");
    assert!(
        ["Repeats an earlier row.", "Is the game 五子棋?", "Row 6 has no pupil"].iter().all(|text| teacher.sees(text))
    );
    assert!(entries(&teacher).is_empty());

    teacher.tap("Change 五字棋 to 五子棋");
    teacher.fill("Row 5: Game", " ");
    assert!(!teacher.is_enabled("Take 3 entries"));
    teacher.fill("Row 5: Game", "五子棋");
    teacher.tap_all(&["A group for each school year, going by the class", "Take 3 entries"]);
    assert_eq!(
        entries(&teacher),
        ["张三 七(1)班 五子棋 Year 7", "李四 七(1)班 五子棋 Year 7", "王五 八(1)班 五子棋 Year 8"]
    );

    teacher.harness.event(Event::Paste("王五\t八年级1班\n赵六\t八(2)班".into()));
    teacher.wait_for("Already entered in this game.");
    teacher.tap("Take 1 entry");
    assert_eq!(entries(&teacher)[3], "赵六 八(2)班 五子棋 Year 8");
    teacher.tap_all(&["Undo", "Undo"]);
    assert!(entries(&teacher).is_empty() && teacher.sees("Undone: Took 3 entries"));
}

#[test]
fn pupils_are_typed_one_after_another_corrected_moved_and_merged() {
    let mut teacher = Teacher::with_a_new_meet();
    teacher.tap("Add a pupil...");
    teacher.fill("Game", "Chess");
    teacher.fill("Name", "Ann");
    for name in ["Bem", "Cai"] {
        teacher.press(&[Key::Enter]);
        teacher.harness.event(Event::Text(name.into()));
    }
    teacher.press(&[Key::Enter, Key::Escape]);
    assert_eq!(entries(&teacher), ["Ann  Chess", "Bem  Chess", "Cai  Chess"]);

    teacher.tap("Bem: Edit");
    teacher.fill("Name", "Ben");
    teacher.fill("Game", "Go");
    teacher.tap("Save");
    teacher.tap_all(&["Cai: Edit", "Less: Start number", "Save"]);
    assert_eq!(entries(&teacher), ["Cai  Chess", "Ann  Chess", "Ben  Go"]);

    teacher.tap_all(&["Ann: Edit", "Remove from the meet", "Rename or merge..."]);
    teacher.fill("Game", "围棋");
    teacher.tap("Merge the groups");
    assert_eq!(entries(&teacher), ["Ben  Go", "Cai  Go"]);
}

#[test]
fn a_file_that_cannot_be_read_names_its_cause_and_changes_nothing() {
    let mut teacher = Teacher::of(vec![group("Chess", System::Swiss, 3, "Ann Ben")]);
    let before = teacher.stored();
    let damaged = fs::read_to_string(teacher.file(FILE)).unwrap().replace("rounds: 3", "rounds: 0");
    for (name, content, cause) in [
        ("a.csv", "Name,Class,Game\n\"Ann,7A,Go\nBen,7A,Go\n".into(), "row 2 has a quotation mark"),
        ("a.xlsx", "PK\x03\x04 and no more".into(), "it is damaged"),
        ("b.csv", "x".repeat(5 << 20), "4 MB"),
        ("a.trf", "001    1      Ann\n001    1      Ben".into(), "line 2: another player has the number 1"),
        ("a.meet", damaged, "group 1 are impossible"),
    ] {
        fs::write(teacher.will_choose(name), content).unwrap();
        teacher.tap("Open a list...");
        teacher.wait_for(cause);
        teacher.tap("Got it");
        assert_eq!(teacher.stored(), before);
    }
}

#[test]
fn a_meet_and_a_trf_file_move_to_another_computer() {
    let mut first = Teacher::of(school(3));
    first.tap("Print");
    let copy = first.save("Save a copy of the meet...", "copy.meet");
    let trf = first.save("The chosen group as TRF...", "group.trf");

    let mut second = Teacher::with_a_new_meet();
    fs::copy(copy, second.will_choose("stick.meet")).unwrap();
    second.tap_all(&["Meet", "Open a meet file..."]);
    second.wait_for("has been copied to this computer");
    assert_eq!(second.stored(), first.stored());

    fs::copy(trf, second.will_choose("stick.trf")).unwrap();
    second.tap_all(&["Meet", "Add a group from a TRF file..."]);
    second.wait_until(|player| player.texts().iter().filter(|text| *text == "象棋").count() == 2);
    let groups = second.stored().groups;
    assert_eq!(groups[4].placings(), groups[0].placings());
}

#[test]
fn a_second_window_cannot_open_the_same_meet_and_a_removed_meet_keeps_its_file() {
    let first = Teacher::of(vec![played(group("Chess", System::Swiss, 3, "Ann Ben"), 1)]);
    let mut second = Player::start(first.folder.clone(), |_| ());
    assert!(second.sees("it is open in another window"));
    second.click("Got it");
    drop(first);
    second.wait_for("Entries: 2 · Groups: 1 · Rounds paired: 1");
    second.click("Remove");
    second.click("Remove");
    assert!(!second.file(FILE).exists() && second.file("meets/removed/school.meet").exists());
}

#[test]
fn a_typed_pupil_joins_the_meets_own_class_and_is_warned_of_a_finished_group() {
    let mut finished = played(group("Chess", System::RoundRobin, 1, "Ann Ben"), 2);
    finished.entrants[0].class = "三(1)班".into();
    let mut teacher = Teacher::of(vec![finished]);
    teacher.tap_all(&["Entries", "Add a pupil..."]);
    teacher.fill("Name", "Cai");
    teacher.fill("Class", "三1");
    assert!(teacher.sees("the pupil will not be paired"));
    teacher.tap_all(&["Add", "Cancel"]);
    assert!(entries(&teacher)[2] == "Cai 三(1)班 Chess" && teacher.sees("Not in the draw: Cai"));
}

#[test]
fn a_file_that_is_named_at_the_start_goes_to_the_meet_or_to_its_game() {
    let folder = Teacher::of(vec![group("Chess", System::Swiss, 3, "Ann Ben")]).folder.clone();
    let game = include_str!("../../../crates/play/tests/samples/game-1.ron");
    for (name, text, shown) in [("a.shiziqi", game, "Game settings"), ("a.csv", "Name\nCai", "Take 1 entry")] {
        let file = folder.path().join(name);
        fs::write(&file, text).unwrap();
        Player::start(folder.clone(), |platform| platform.file = Some(file)).wait_for(shown);
    }
}
