//! The path, its lessons, and the puzzles.

use std::fs;
use std::rc::Rc;

use shiziqi_ai::Stop;
use shiziqi_ai::shiziqi::Prover;
use shiziqi_rules::shiziqi::{Move, Position};
use tempfile::TempDir;

use crate::harness::{Player, START};
use crate::players::enrol;
use crate::settings::with_file;

const OFFER: &str = "New? Learn in two minutes";
const PUZZLES: &str = include_str!("../../assets/puzzles/shiziqi.txt");
const PROGRESS: &str = include_str!("samples/progress-1.ron");
const OWN_PUZZLE: &str = "w..../...../.bw.b/...w./b....";

/// The fields of the puzzle whose stones are on the board.
fn puzzle_on_show(player: &Player) -> Vec<&'static str> {
    let board = player.board() + " ";
    PUZZLES.lines().find(|line| line.starts_with(&board)).unwrap().split('\t').collect()
}

/// Opens the first puzzle whose line has this text, and returns its position.
fn open_puzzle(player: &mut Player, having: &str) -> Position {
    let (at, line) = PUZZLES.lines().skip(1).enumerate().find(|(_, line)| line.contains(having)).unwrap();
    player.choose("Learn", "Puzzles");
    player.click("All puzzles");
    player.node(&(at + 1).to_string()).scroll_to_me();
    player.wait(1.0);
    player.click(&(at + 1).to_string());
    line.split('\t').next().unwrap().parse().unwrap()
}

fn winning(player: &Player, moves: u8) -> Move {
    Prover::new(&Stop::new()).winning_move(&format!("{} b", player.board()).parse().unwrap(), moves).unwrap()
}

fn with_progress_file(text: &str, day: fn() -> String) -> Player {
    let folder = TempDir::new().unwrap();
    fs::create_dir(folder.path().join("progress")).unwrap();
    fs::write(folder.path().join("progress/shiziqi-guest.ron"), text).unwrap();
    Player::start(Rc::new(folder), |platform| platform.now = day)
}

fn with_progress(day: fn() -> String) -> Player {
    with_progress_file(PROGRESS, day)
}

pub fn on_another_day(player: Player, day: fn() -> String) -> Player {
    let folder = player.folder.clone();
    drop(player);
    Player::start(folder, |platform| platform.now = day)
}

#[test]
fn the_first_chapter_teaches_the_rules_and_leads_to_a_game() {
    let mut player = Player::new();
    player.click(OFFER);
    player.click("Show me");
    player.wait_for("never goes diagonally");
    assert_eq!(player.board(), "wwwww/...../...../...b./bb.bb");
    for tasks in [&["e1-e2"][..], &["d4-d3", "b3-c3"], &["d1-c1"], &["c2-c3"], &["d1-d2"]] {
        for mv in tasks {
            player.click("Next");
            player.touch(mv);
        }
        assert!(player.sees("Done! ★★★"), "{tasks:?}");
        player.click(if player.sees("Now play a game") { "Now play a game" } else { "Next lesson" });
    }
    assert!(player.board() == START && !player.sees(OFFER) && !player.file("shiziqi-5x5.table").exists());

    let mut player = player.restart_app();
    player.choose("Learn", "The path");
    assert!(player.sees("★ 15 / 105") && player.sees("Lesson 5: How to win. Stars: 3"));
    player.click("Lesson 34: Guards at home. Stars: 0");
    player.click("Map");
    player.click("Keep learning");
    assert!(player.sees("Lesson 6, page 1"));
}

#[test]
fn the_first_lesson_is_offered_once_and_does_not_block_the_board() {
    let mut player = Player::new();
    assert!(player.sees(OFFER));
    player.touch("c1-c2");
    assert!(player.board() != START && !player.sees(OFFER));
    assert!(!player.restart_app().sees(OFFER));
}

#[test]
fn each_wrong_move_in_a_lesson_is_answered_and_costs_stars() {
    let mut player = Player::new();
    player.choose("Learn", "The path");
    player.click("Lesson 3: Only three. Stars: 0");
    player.click("Next");
    let start = player.board();
    for (mv, answer) in
        [("a2-a3", "makes four on that line"), ("c2-c1", "leaves b3 hanging"), ("b3-b4", "Try the line")]
    {
        player.touch(mv);
        player.wait_for(answer);
        player.click("Try again");
        assert_eq!(player.board(), start);
    }
    player.touch("d1-c1");
    assert!(player.sees("Done! ★☆☆"));
}

#[test]
fn restart_is_for_the_lesson_or_puzzle_on_show_and_leaves_the_game_alone() {
    let mut player = Player::new();
    player.touch("c1-c2");
    player.wait_until(|player| player.is_enabled("Hint"));
    let game = player.board();

    player.choose("Learn", "The path");
    player.click("Lesson 3: Only three. Stars: 0");
    player.click("Next");
    player.click("Restart");
    assert!(player.sees("Lesson 3, page 1"));

    open_puzzle(&mut player, "./..... b\twin 3\t");
    let start = player.board();
    player.touch(&winning(&player, 3).to_string());
    player.wait_for("Win in 2");
    player.click("Restart");
    assert!(player.board() == start && player.sees("Win in 3"));

    player.click("Back to game");
    assert_eq!(player.board(), game);
}

#[test]
fn a_hint_gives_the_idea_then_the_stone_then_the_move() {
    let mut player = Player::new();
    player.choose("Learn", "The path");
    player.click("Lesson 16: Double attack. Stars: 0");
    player.click("Next");
    player.click("Hint");
    player.wait_for("A step back can attack too");
    player.click("Hint");
    assert!(player.sees("Move the one in the ring") && player.node("Circled").rect().contains(player.place("d3")));
    player.click("Hint");
    assert!(player.sees("This move attacks c4 and d4 at once"));
}

#[test]
fn a_puzzle_is_lost_by_a_slow_move_and_won_against_the_best_defence() {
    let mut player = Player::new();
    let start = open_puzzle(&mut player, "./..... b\twin 3\t");
    let key = winning(&player, 3);
    player.touch(&start.moves().into_iter().find(|&mv| mv != key).unwrap().to_string());
    let after_the_slip = player.board();
    player.wait_for("Not quite");
    player.wait_until(|player| player.board() != after_the_slip);

    player.click("Try again");
    for moves in [3, 2, 1] {
        player.wait_until(|player| player.sees(&format!("Win in {moves}")) && player.is_enabled("Hint"));
        player.touch(&winning(&player, moves).to_string());
    }
    assert!(player.sees("Solved!") && !player.file("shiziqi-5x5.table").exists());

    let mut player = player.restart_app();
    player.choose("Learn", "The path");
    assert!(player.sees("solved 1 of"));
}

#[test]
fn a_wrong_move_in_a_saving_puzzle_loses_a_stone_before_the_players_eyes() {
    let mut player = Player::new();
    let start = open_puzzle(&mut player, " w\tplay ");
    let key = puzzle_on_show(&player)[1].replace("play ", "");
    assert!(player.sees("You are White, and in danger"));
    player.touch(&start.moves().into_iter().find(|mv| mv.to_string() != key).unwrap().to_string());
    let stones = player.board().matches('w').count();
    player.wait_until(|player| player.board().matches('w').count() < stones);
    player.click("Try again");
    player.touch(&key);
    assert!(player.sees("Solved!"));
}

#[test]
fn the_next_puzzle_follows_the_players_level() {
    let grade_at = |level: &str| {
        let mut player = with_progress_file(&format!("(version: 1, content: ({level}))"), || "2026-03-01 08:00".into());
        player.choose("Learn", "Puzzles");
        puzzle_on_show(&player)[3]
    };
    assert_eq!(["", "level: 8.1", "level: 99.0"].map(grade_at), ["1", "8", "20"]);
}

#[test]
fn the_puzzle_of_the_day_depends_on_the_date_alone() {
    let daily = |mut player: Player| {
        player.choose("Learn", "Puzzle of the day");
        player.board()
    };
    let [newcomer, pupil] = [Player::new(), with_progress(|| "2026-03-01 23:59".into())].map(daily);
    assert_eq!(newcomer, pupil);
    assert_ne!(newcomer, daily(with_progress(|| "2026-03-02 00:00".into())));
}

#[test]
fn a_mistake_comes_back_on_later_days_until_it_is_solved_at_the_first_try() {
    let mut player = with_progress(|| "2026-02-28 20:00".into());
    player.choose("Learn", "Puzzles");
    assert_ne!(player.board(), OWN_PUZZLE);

    let mut player = on_another_day(player, || "2026-03-01 08:00".into());
    player.choose("Learn", "Puzzles");
    assert_eq!(player.board(), OWN_PUZZLE);
    player.touch("e3-e4");
    player.wait_for("The stone on e3 had to stay on its line");
    player.click("Try again");
    player.touch("a1-a2");
    assert!(player.sees("come back on another day"));
    player.click("Map");
    player.click("My mistakes (1)");
    player.touch("a1-a2");
    assert!(player.sees("come back on another day"));

    let mut player = on_another_day(player, || "2026-03-02 08:00".into());
    player.choose("Learn", "The path");
    assert!(player.sees("A puzzle from one of your own games is waiting"));
    player.click("Puzzles");
    player.touch("b3-a3");
    assert!(player.sees("will not come back"));

    let mut player = on_another_day(player, || "2026-03-09 08:00".into());
    player.choose("Learn", "The path");
    assert!(!player.sees("My mistakes") && !player.sees("is waiting"));
}

#[test]
fn an_own_puzzle_that_is_spoilt_in_its_file_is_told_of_and_kept() {
    for (good, bad) in [("play a1-a2", "play a1-a3"), ("play a1-a2 a1-b1 b3-a3 e3-d3", "gain 255"), (".bw.b", ".bw")] {
        let mut player = with_progress_file(&PROGRESS.replace(good, bad), || "2026-03-01 08:00".into());
        player.choose("Learn", "Puzzles");
        assert!(player.sees("shiziqi-guest.ron was not used") && player.sees("Difficulty 1"), "{bad}");
        player.click("Hint");
        assert!(fs::read_to_string(player.file("progress/shiziqi-guest.ron")).unwrap().contains(bad));
    }
}

#[test]
fn progress_in_version_1_opens_whole_and_belongs_to_its_player() {
    let mut player = with_progress(|| "2026-03-01 08:00".into());
    player.choose("Learn", "The path");
    assert!(
        player.sees("★ 5 / 105")
            && player.sees("Next is lesson 3")
            && player.sees("My mistakes (1)")
            && !player.sees("Got it")
    );
    enrol(&mut player, "Mei");
    assert!(player.sees("★ 0 / 105") && player.sees("Start the first lesson") && !player.sees("My mistakes"));

    assert!(player.sees("A guest has earned ★ 5"));
    player.click("Yes, they are mine");
    assert!(player.sees("★ 5 / 105") && player.sees("Next is lesson 3") && player.sees("My mistakes (1)"));
    enrol(&mut player, "Bo");
    assert!(player.sees("★ 0 / 105") && !player.sees("A guest has"));
}

#[test]
fn release_1s_solved_puzzles_go_to_those_who_were_there() {
    let mut player = with_file("puzzles.ron", include_str!("samples/puzzles-1.ron"));
    player.choose("Learn", "The path");
    assert!(player.sees("You have solved 2 of"));
    enrol(&mut player, "Mei");
    assert!(player.sees("Mei") && !player.sees("You have solved"));
    assert_eq!(fs::read_to_string(player.file("puzzles.ron")).unwrap(), include_str!("samples/puzzles-1.ron"));
}
