//! Other programs' files in the window: trees, remarks, lists of games, and saving.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use egui::{Event, Key};

use crate::gomoku::with_dialogs;
use crate::harness::{Player, START};
use crate::study::{at, copied_by, moves, paste};

const TREE: &str = "[Red \"杨官璘\"]\n1. 炮二平五 {当头炮} 马８进７ (1... 炮８平５ {顺炮}) 2. 马二进三";
const THREE_GAMES: &str = "[Event \"Spring\"]\n[Red \"Cy\"]\n[Black \"Ann\"]\n1. 炮二平五 马８进７ 0-1\n\n\
    [Event \"Autumn\"]\n[Red \"Ann\"]\n[Black \"Bo\"]\n1. 兵七进一 (1. 炮二平五 炮８平５) 1-0\n\n\
    [Event \"Autumn\"]\n[Red \"Bo\"]\n[Black \"Cy\"]\n1. 相三进五 1-0\n";

struct Desk {
    player: Player,
    answer: Arc<Mutex<PathBuf>>,
}

impl Desk {
    fn at(game: &str) -> Self {
        let (player, answer) = with_dialogs(at(game));
        Self { player, answer }
    }

    fn choose(&mut self, entry: &str, path: &Path, awaited: &str) {
        *self.answer.lock().unwrap() = path.into();
        self.player.choose("Records", entry);
        self.player.wait_for(awaited);
    }
}

/// The numbers of the games that are listed, from the top.
fn listed(player: &Player) -> String {
    player.texts().iter().filter(|text| text.contains(" v ") && text.contains(" · ")).map(|text| &text[..1]).collect()
}

#[test]
fn a_tree_is_saved_in_each_format_and_opens_again_from_any_game() {
    for (format, extension) in [("PGN", "pgn"), ("XQF", "xqf"), ("DhtmlXQ", "ubb")] {
        let mut desk = Desk::at("Xiangqi 象棋");
        paste(&mut desk.player, TREE, "Practise");
        let before = moves(&mut desk.player);
        let file = desk.player.file(&format!("tree.{extension}"));
        desk.choose(&format!("Save as {format}..."), &file, "Saved.");

        let mut other = Desk::at("Shiziqi 石子棋");
        other.choose("Open...", &file, "杨官璘");
        assert_eq!(moves(&mut other.player), before, "{format}");
        assert!(before.contains("顺炮"));
    }
}

#[test]
fn dhtmlxq_is_copied_and_pasted() {
    let mut player = at("Xiangqi 象棋");
    paste(&mut player, TREE, "Practise");
    let text = copied_by(&mut player, "Copy as DhtmlXQ");
    let mut other = at("Tic-tac-toe 井字棋");
    paste(&mut other, &format!("看看这局：\n{text}"), "Practise");
    assert_eq!(moves(&mut other), moves(&mut player));
}

#[test]
fn what_a_format_cannot_hold_is_said_before_anything_is_written() {
    let mut desk = Desk::at("Gomoku and Renju 五子棋");
    paste(&mut desk.player, "(;GM[4]SZ[15]EV[Cup];B[hh](;W[ii]C[note])(;W[hi]))", "Practise");
    let file = desk.player.file("game.psq");
    desk.choose("Save as Piskvork...", &file, "cannot hold everything");
    assert!(["variations", "notes", "Event"].iter().all(|lost| desk.player.sees(lost)));
    desk.player.click("Cancel");
    assert!(!file.exists());
    desk.choose("Save as Piskvork...", &file, "cannot hold everything");
    desk.player.click("Go ahead");
    desk.player.wait_until(|_| file.exists());
}

#[test]
fn a_bad_move_cuts_only_its_own_line_and_is_reported_by_its_round() {
    let mut player = at("Xiangqi 象棋");
    paste(&mut player, "1. 炮二平五 马８进７ (1... 炮８平５ 2. 马二进五) 2. 马二进三", "A variation stops early");
    assert!(player.sees("round 2, \"马二进五\""));
    assert_eq!(moves(&mut player), "H2-E2 H9-G7 (H7-E7) H0-G2");
}

#[test]
fn a_preface_a_bare_position_and_a_broken_diagram_open_with_a_remark() {
    for (position, remark, is_playable) in [
        ("9/9/9/9/9/9/9/9/9/9 w", "The board is empty", false),
        ("4k4/9/9/9/9/9/9/9/9/R2K5 w", "a position with no moves", true),
        ("9/9/9/9/9/9/9/9/9/R2K5 w", "This diagram breaks the rules", false),
    ] {
        let mut player = at("Xiangqi 象棋");
        paste(&mut player, &format!("[Game \"Chinese Chess\"]\n[FEN \"{position}\"]\n{{前言}} *"), remark);
        assert!(player.sees("前言") && player.is_enabled("Play from here") == is_playable, "{remark}");
    }
}

#[test]
fn a_list_is_sorted_and_searched_by_player_event_result_and_position() {
    let mut player = at("Xiangqi 象棋");
    player.touch("h2-e2 h7-e7");
    paste(&mut player, THREE_GAMES, "3 games");
    for (query, found) in [("ann", "12"), ("AUTUMN bo", "23"), ("nobody", ""), ("", "123")] {
        player.press(&[Key::Backspace; 9]);
        player.harness.event(Event::Text(query.into()));
        player.wait(0.2);
        assert_eq!(listed(&player), found, "{query}");
    }
    for order in ["231", "132"] {
        player.click("Sort by Red");
        assert_eq!(listed(&player), order);
    }
    player.click("Result to list");
    player.click("Red won");
    assert_eq!(listed(&player), "32");
    player.click("With this position");
    player.wait_until(|player| listed(player) == "2");
    let row = player.texts().into_iter().find(|text| text.starts_with("2. Ann")).unwrap();
    player.click(&row);
    assert!(player.is_on("1. C8=5"));
    player.choose("Records", "Back to the list of games...");
    assert_eq!(listed(&player), "2");
}

#[test]
fn a_file_that_was_edited_opens_as_the_players_copy_until_it_changes() {
    let mut desk = Desk::at("Tic-tac-toe 井字棋");
    let file = desk.player.file("forks.txt");
    fs::write(&file, "b2 a1 (a2)").unwrap();
    desk.choose("Open...", &file, "Practise");
    assert!(desk.player.sees("forks") && !desk.player.sees("your own copy"));
    desk.player.touch("c3");
    desk.player.click("Back to game");

    let (player, answer) = with_dialogs(desk.player);
    let mut desk = Desk { player, answer };
    desk.choose("Open...", &file, "your own copy");
    assert_eq!(moves(&mut desk.player), "b2 (c3) a1 (a2)");
    assert_eq!(fs::read_to_string(&file).unwrap(), "b2 a1 (a2)");
    fs::write(&file, "b2 a1 (a2) (b1)").unwrap();
    desk.choose("Open...", &file, "2. b1");
    assert_eq!(moves(&mut desk.player), "b2 a1 (a2) (b1)");
}

#[test]
fn a_list_gives_results_by_colour_whoever_moved_first() {
    let mut player = at("Shiziqi 石子棋");
    let game = |turn, first_move| format!("[Event \"Cup\"]\n{START} {turn}\n1. {first_move} 1-0\n\n");
    paste(&mut player, &(game("b", "c1-c2") + &game("w", "c5-c4")), "2 games");
    player.click("Result to list");
    player.click("White won");
    assert_eq!(listed(&player), "2");
}

#[test]
fn a_folder_is_one_list_that_names_each_file_it_could_not_read() {
    let mut desk = Desk::at("Xiangqi 象棋");
    let folder = desk.player.file("collection");
    fs::create_dir_all(folder.join("1989")).unwrap();
    for (name, content) in [("1989/cup.PGN", THREE_GAMES), ("tree.pgn", TREE), ("torn.xqf", "XQ"), ("photo.jpg", "")] {
        fs::write(folder.join(name), content).unwrap();
    }
    desk.choose("Open folder...", &folder, "4 games");
    assert!(desk.player.sees("torn.xqf: ") && desk.player.sees("1 file of another kind"));
}

#[test]
#[ignore = "reads ../shared"]
fn every_public_record_opens_in_the_window_and_the_old_library_is_refused_by_name() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/reference/public-records");
    let files = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let records: Vec<PathBuf> =
        files.filter(|file| !file.ends_with("SOURCES.txt") && !file.ends_with("expected.tsv")).collect();
    assert!(records.len() > 30);
    for file in records {
        let player = crate::settings::with_file("settings-study.ron", "(version: 1, content: (lines: 0))");
        // One of them has labels that were garbled before it was published.
        let builder = egui_kittest::Harness::builder().allow_missing_glyphs();
        let mut player =
            Player::start_with(builder, player.folder.clone(), |platform| platform.file = Some(file.clone()));
        let signs = ["Practise", "click one to open it", "Autoplay", "old, compressed CBL"];
        player.wait_until(|player| signs.iter().any(|sign| player.sees(sign)));
        assert_eq!(player.sees(signs[3]), file.ends_with("cbl-old-zlib.cbl"), "{}", file.display());
        player.press(&[Key::End, Key::ArrowUp, Key::Home]);
    }
}
