//! The study board: its tree, notes and marks, its lines, practice, and what it stores.

use std::fs;
use std::rc::Rc;

use egui::{Event, Key, Modifiers, MouseWheelUnit, OutputCommand, PointerButton, TouchPhase, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use tempfile::TempDir;
use walkdir::WalkDir;

use crate::harness::Player;
use crate::settings::with_file;

const SAMPLE: &str = include_str!("samples/study-2.shiziqi");

/// At the named game, against a second person, with the study's lines off.
pub fn at(game: &str) -> Player {
    let mut player = with_file("settings-study.ron", "(version: 1, content: (lines: 0))");
    player.choose("Games", game);
    player.choose("Game settings", "Two players");
    player
}

pub fn paste(player: &mut Player, text: &str, awaited: &str) {
    player.harness.event(Event::Paste(text.into()));
    player.wait_for(awaited);
    player.wait(0.2);
}

fn studying(game: &str, text: &str) -> Player {
    let mut player = at(game);
    paste(&mut player, text, "Practise");
    player
}

fn tictactoe(text: &str) -> Player {
    studying("Tic-tac-toe 井字棋", text)
}

/// What an entry of the Records menu puts on the clipboard.
pub fn copied_by(player: &mut Player, entry: &str) -> String {
    player.click("Records");
    player.node(entry).click();
    for _ in 0..100_000 {
        player.harness.step();
        if let [OutputCommand::CopyText(text)] = &player.harness.output().platform_output.commands[..] {
            return text.clone();
        }
    }
    panic!("nothing was copied: {:#?}", player.texts());
}

/// The study's moves as they are copied, without its tags and its start.
pub fn moves(player: &mut Player) -> String {
    let text = copied_by(player, "Copy moves");
    let lines = text.lines().filter(|line| !line.starts_with('[') && !line.contains('/'));
    let is_a_number = |word: &&str| word.ends_with('.') && word.starts_with(|mark: char| mark.is_ascii_digit());
    let spaced = lines.collect::<Vec<_>>().join(" ").replace('(', " ( ").replace(')', " ) ");
    let words: Vec<&str> = spaced.split_whitespace().filter(|word| !is_a_number(word) && *word != "*").collect();
    words.join(" ").replace("( ", "(").replace(" )", ")")
}

fn type_into(player: &mut Player, field: &str, text: &str) {
    let is_field = |node: &egui_kittest::Node| node.accesskit_node().is_text_input();
    let place = player.harness.query_all_by_label(field).find(is_field).unwrap().rect();
    player.click_at(place.center());
    player.harness.event(Event::Text(text.into()));
    player.wait(0.1);
}

/// Starts the app on what is on the disk at this moment, as after a kill.
fn after_a_kill(player: &Player) -> Player {
    let copy = TempDir::new().unwrap();
    for entry in WalkDir::new(player.folder.path()).min_depth(1).into_iter().flatten() {
        let to = copy.path().join(entry.path().strip_prefix(player.folder.path()).unwrap());
        if entry.file_type().is_dir() { fs::create_dir(to).unwrap() } else { _ = fs::copy(entry.path(), to) }
    }
    Player::start(Rc::new(copy), |_| ())
}

#[test]
fn a_move_played_anywhere_becomes_a_variation_in_every_board_game() {
    for (game, played, other, expected) in [
        ("Shiziqi 石子棋", "c1-c2 c5-c4", "a5-a4", "c1-c2 c5-c4 (a5-a4)"),
        ("Gomoku and Renju 五子棋", "h8 i9", "h9", "h8 i9 (h9)"),
        ("Xiangqi 象棋", "h2-e2 h9-g7", "b9-c7", "H2-E2 H9-G7 (B9-C7)"),
        ("Tic-tac-toe 井字棋", "b2 a1", "a2", "b2 a1 (a2)"),
    ] {
        let mut player = at(game);
        player.touch(played);
        player.choose("Learn", "Study this position");
        if player.sees("Not now") {
            player.click("Not now");
        }
        player.click("Back");
        player.touch(other);
        if game.starts_with("Gomoku") {
            assert!(copied_by(&mut player, "Copy moves").contains(";B[hh]"));
            assert!(player.is_on("2. h9") && !player.is_on("2. i9"));
        } else {
            assert_eq!(moves(&mut player), expected);
        }
    }
}

#[test]
fn variations_are_promoted_reordered_and_deleted_and_each_edit_is_undone() {
    let mut player = tictactoe("b2 a1 (a2 a3) (b1) c3");
    player.click("2. b1");
    player.click("Move this variation up");
    assert_eq!(moves(&mut player), "b2 a1 (b1) (a2 a3) c3");
    player.click("3. a3");
    player.click("Make this the main line");
    assert_eq!(moves(&mut player), "b2 a2 (a1 c3) (b1) a3");
    player.click("2. a1");
    player.press(&[Key::Delete]);
    assert_eq!(moves(&mut player), "b2 a2 (b1) a3");
    for _ in 0..3 {
        player.click("Undo the last edit");
    }
    assert_eq!(moves(&mut player), "b2 a1 (a2 a3) (b1) c3");
    player.click("Redo the edit");
    assert_eq!(moves(&mut player), "b2 a1 (b1) (a2 a3) c3");
}

#[test]
fn keys_and_the_wheel_move_through_the_tree() {
    let mut player = tictactoe("b2 a1 (a2 a3) c3");
    for (key, shown) in [
        (Key::End, "3. c3"),
        (Key::ArrowLeft, "2. a1"),
        (Key::ArrowDown, "2. a2"),
        (Key::ArrowRight, "3. a3"),
        (Key::Home, "Start of game"),
    ] {
        player.press(&[key]);
        assert!(player.is_on(shown), "{shown}");
    }
    player.harness.hover_at(player.place("b2"));
    let notch = |up: f32| Event::MouseWheel {
        unit: MouseWheelUnit::Line,
        delta: vec2(0.0, up),
        modifiers: Modifiers::NONE,
        phase: TouchPhase::Move,
        source: egui::MouseWheelSource::Unknown,
    };
    for (up, shown) in [(-3.0, "1. b2"), (-3.0, "2. a2"), (1.0, "1. b2")] {
        player.harness.event(notch(up));
        player.wait(0.1);
        assert!(player.is_on(shown), "{shown}");
    }
}

#[test]
fn notes_signs_marks_and_details_survive_a_kill_and_the_game_is_unchanged() {
    let mut player = at("Tic-tac-toe 井字棋");
    player.touch("a1 b1 a2 b2 a3");
    player.wait_for("X wins!");
    let history = fs::read(player.file("history.ron")).unwrap();
    player.choose("Learn", "Study this position");
    player.click("4. b2");
    player.click("Blunder");
    type_into(&mut player, "Note", "看漏了 (a3}");
    for (tool, points) in [("Draw circles", "a3"), ("Write letters", "c1 c2"), ("Draw arrows", "a1 c3")] {
        player.click(tool);
        player.touch(points);
    }
    player.click("Details");
    type_into(&mut player, "Event", "Club night");
    player.click("Keep");
    player.click("Play moves");
    player.click("Back");
    player.touch("a3");

    let mut player = after_a_kill(&player);
    player.wait_for("Club night");
    assert!(player.is_on("4. a3"));
    player.click("4. b2??");
    assert!(
        ["看漏了 (a3}", "Circled", "Marked A", "Marked B", "An arrow ends here"].iter().all(|text| player.sees(text))
    );
    player.click("Back to game");
    assert!(player.sees("X wins!") && fs::read(player.file("history.ron")).unwrap() == history);
    assert!(!player.restart_app().sees("Practise"));
}

#[test]
fn the_right_button_draws_and_moves_nothing() {
    let mut player = studying("Xiangqi 象棋", "1. 炮二平五 (1. 兵七进一)");
    for (point, pressed) in [("h0", true), ("g2", false)] {
        let pos = player.place(point);
        player.harness.hover_at(pos);
        player.harness.event(Event::PointerButton {
            pos,
            button: PointerButton::Secondary,
            pressed,
            modifiers: Modifiers::NONE,
        });
        player.wait(0.2);
    }
    assert!(player.sees("An arrow ends here") && player.sees("h0, Red horse"));
}

#[test]
fn studies_are_listed_opened_and_deleted() {
    let mut player = at("Tic-tac-toe 井字棋");
    player.choose("Learn", "My studies...");
    player.wait_for("No studies yet");
    player.click("Got it");
    paste(&mut player, "[Event \"Forks\"]\nb2 a1 (a2)", "Practise");
    player.click("Back to game");

    let mut player = player.restart_app();
    player.choose("Learn", "My studies...");
    player.wait_for("My studies: 1");
    let row = player.texts().into_iter().find(|text| text.contains("Forks")).unwrap();
    player.click(&row);
    assert_eq!(moves(&mut player), "b2 a1 (a2)");
    for button in ["Details", "Delete the study...", "Delete it"] {
        player.click(button);
    }
    player.choose("Learn", "My studies...");
    player.wait_for("No studies yet");
}

#[test]
fn saved_games_with_no_id_are_studied_apart() {
    let mut player = tictactoe("b2 a1 (a2)");
    for played in ["a1 b2", "c3 c2"] {
        let saved =
            format!("(version: 1, content: (game: \"tictactoe\", start: \".../.../... x\", moves: {played:?}))");
        paste(&mut player, &saved, &format!("1. {}", &played[..2]));
        assert_eq!(moves(&mut player), played);
    }
}

#[test]
fn the_stored_samples_open_whole() {
    let player = with_file("settings-study.ron", include_str!("samples/settings-study-1.ron"));
    fs::create_dir_all(player.file("studies/tictactoe")).unwrap();
    fs::write(player.file("studies/tictactoe/7.shiziqi"), SAMPLE).unwrap();
    let mut player = player.restart_app();
    player.choose("Games", "Tic-tac-toe 井字棋");
    player.wait_for("Ann v 小波");
    assert!(player.is_on("2. a2?") && player.is_on("Show the best 5 lines"));
    assert!(
        ["An edge loses.", "Circled", "Marked A", "An arrow ends here", "X won"].iter().all(|text| player.sees(text))
    );
    assert!(player.sees("3. c3") && player.sees("3. a3!"));
}

#[test]
fn exact_lines_are_stepped_through_and_added_to_the_tree() {
    let mut player = tictactoe("b2 a2?");
    player.press(&[Key::End]);
    player.click("Show the best 4 lines");
    player.wait_for("X wins");
    let lines: Vec<String> = player.texts().into_iter().filter(|text| text.starts_with("W3, exact: ")).collect();
    assert_eq!(lines.len(), 4);
    let line: Vec<&str> = lines[0].split(' ').skip(2).collect();
    assert_eq!(line.len(), 5);

    player.click(&format!("Line 1, move 2: {}", line[1]));
    assert!(player.sees(&format!("{}, O", line[1])) && !player.sees(&format!("{}, X", line[2])));
    player.press(&[Key::ArrowRight]);
    assert!(player.sees(&format!("{}, X", line[2])));
    assert_eq!(moves(&mut player), "b2 a2?");
    player.click("Add line 1 to the tree");
    assert_eq!(moves(&mut player), format!("b2 a2? {}", line.join(" ")));
}

#[test]
fn estimated_lines_have_a_score_a_depth_and_the_players_notation() {
    for (game, text, first_moves) in [
        ("Xiangqi 象棋", "1. 炮二平五! 马８进７", ["C", "H", "P", "R", "E", "A"]),
        ("Gomoku and Renju 五子棋", "(;GM[4]SZ[15];B[hh](;W[ii])(;W[hi]))", ["e", "f", "g", "h", "i", "j"]),
    ] {
        let mut player = studying(game, text);
        player.press(&[Key::End]);
        player.click("Show the best 3 lines");
        let firsts = |player: &Player| {
            let lines = player.texts().into_iter().filter(|text| text.contains(" ply: "));
            lines.filter_map(|line| Some(line.split(' ').nth(3)?.to_owned())).collect::<std::collections::BTreeSet<_>>()
        };
        player.wait_until(|player| firsts(player).len() == 3);
        assert!(firsts(&player).iter().any(|first| first_moves.iter().any(|start| first.starts_with(start))), "{game}");
    }
}

#[test]
fn the_computer_plays_on_from_any_node_and_the_study_waits() {
    let mut player = tictactoe("b2 a1 (a2 a3) c3");
    player.click("2. a2");
    player.click("Play from here");
    assert!(player.sees("a2, O") && player.sees("X (you)"));
    player.touch("a1");
    player.wait_until(|player| player.texts().iter().filter(|text| text.ends_with(", O")).count() == 2);
    player.choose("Learn", "Back to study");
    assert!(player.is_on("2. a2") && !player.sees("a1, X"));
}

#[test]
fn practice_plays_each_answer_in_turn_and_checks_the_players_moves() {
    let mut player = tictactoe("b2 (a2? {Too timid.}) a1 (b1 a3) c3");
    player.click("Practise");
    player.touch("c1");
    assert!(player.sees("not in the study") && player.sees("c1, empty"));
    player.touch("a2");
    assert!(player.sees("marks that move as bad") && player.sees("Too timid."));
    player.touch("b2");
    player.wait_for("a1, O");
    player.touch("c3");
    assert!(player.sees("End of the line") && player.sees("1 of 2"));

    player.click("Next line");
    player.touch("b2");
    player.wait_for("b1, O");
    player.click("Show me");
    player.touch("a3");
    assert!(player.sees("Every line done!") && player.sees("2 of 4"));
    player.click("Change sides");
    player.wait_for("b2, X");
    player.click("Back to study");
    assert!(player.is_on("Start of game"));
}
