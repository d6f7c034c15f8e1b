//! Reversi in the window.

use std::fs;
use std::rc::Rc;

use egui::{Event, Key};
use shiziqi::Sound;
use shiziqi_ai::Stop;
use shiziqi_ai::reversi::Computer;
use shiziqi_rules::Notation;
use shiziqi_rules::reversi::{Reversi, Square};
use tempfile::TempDir;

use crate::gomoku::with_dialogs;
use crate::harness::Player;
use crate::network::{all_see, together};
use crate::settings::with_file;
use crate::study::{at, copied_by, paste};

const MENU_ENTRY: &str = "Reversi 黑白棋";
/// After these moves Black has none.
const UNTIL_A_PASS: &str = "d3 c3 b3 b2 f5 a3 a1 c1";
/// Black has every disc after these.
const WIPEOUT: &str = "e6 f4 e3 f6 g5 d6 e7 f5 c5";
const PASS_BUTTON: &str = "Black has no move. Click here to pass";
const PUZZLES: &str = include_str!("../../assets/puzzles/reversi.txt");

fn against_the_computer() -> Player {
    let mut player = Player::new();
    player.choose("Games", MENU_ENTRY);
    player
}

fn squares_marked(player: &Player, ending: &str) -> Vec<String> {
    let mut squares: Vec<String> =
        player.texts().iter().filter_map(|text| text.strip_suffix(ending)).map(String::from).collect();
    squares.sort();
    squares
}

/// The discs, as a position is written.
fn board(player: &Player) -> String {
    let [black, white] = [", black disc", ", white disc"].map(|ending| squares_marked(player, ending));
    let letter = |name: String| {
        if black.contains(&name) {
            'X'
        } else if white.contains(&name) {
            'O'
        } else {
            '-'
        }
    };
    Square::all().map(|square| letter(square.to_string())).collect()
}

fn discs(player: &Player) -> usize {
    board(player).matches(['X', 'O']).count()
}

#[test]
fn legal_squares_are_marked_discs_are_counted_and_a_refusal_says_why() {
    let mut player = at(MENU_ENTRY);
    assert_eq!(squares_marked(&player, ", can be played"), ["c4", "d3", "e6", "f5"]);
    player.touch("f5 d4");
    assert!(player.sees("Black's discs: 4") && player.sees("White's discs: 1") && player.sees("That square is taken."));
    player.touch("a1");
    assert!(player.sees("would trap none of Black's"));
    assert_eq!(player.heard(), [Sound::Move, Sound::Refusal, Sound::Refusal].map(Some));

    player.choose("Display / 语言", "Mark the squares that can be played");
    let mut player = player.restart_app();
    assert!(player.sees("e5, black disc") && !player.sees("can be played"));
    player.click("Undo");
    assert!(player.sees("e5, white disc"));
}

#[test]
fn a_pass_is_announced_and_waits_for_its_player_even_across_a_restart() {
    let mut player = at(MENU_ENTRY);
    player.touch(UNTIL_A_PASS);
    player.touch("h8");
    let mut player = player.restart_app();
    assert!(player.sees("Black has no move, and must pass."));
    player.click(PASS_BUTTON);
    assert!(player.sees("Black had to pass. White moves again."));
    player.touch("e3");
    assert!(player.sees("e3, white disc") && !player.sees("had to pass"));
    assert!(copied_by(&mut player, "Copy moves").contains("d3c3b3b2f5a3a1c1e3"));
    player.choose("Learn", "Study this position");
    assert!(player.sees("9. e3") && player.sees("Pass") && !player.sees(". Pass"));
}

#[test]
fn the_computer_moves_again_after_a_persons_pass_and_passes_by_itself() {
    for (colour, awaited) in [("Play Black", PASS_BUTTON), ("Play White", "Black had to pass. White moves again.")] {
        let mut player = at(MENU_ENTRY);
        player.choose("Game settings", "Easy");
        player.choose("Game settings", colour);
        let autosave = format!(
            "(version: 1, content: (game: \"reversi\", id: 5, players: {}, start: \"{}\", moves: \"{UNTIL_A_PASS}\"))",
            if awaited == PASS_BUTTON { "[guest, computer(easy)]" } else { "[computer(easy), guest]" },
            Reversi::default()
        );
        let folder = player.folder.clone();
        drop(player);
        fs::write(folder.path().join("autosave-reversi-1.ron"), autosave).unwrap();
        let mut player = Player::start(folder, |_| ());
        player.wait_for(awaited);
        if awaited == PASS_BUTTON {
            player.click(PASS_BUTTON);
            player.wait_until(|player| discs(player) == 13);
        }
    }
}

#[test]
fn a_whole_game_against_the_computer_ends_with_its_count() {
    let mut player = against_the_computer();
    let is_over = |player: &Player| player.sees("Play again");
    while !is_over(&player) {
        player.jump_until(|player| player.sees(", can be played") || player.sees(PASS_BUTTON) || is_over(player));
        match squares_marked(&player, ", can be played").first() {
            Some(square) => player.touch(square),
            None if !is_over(&player) => player.click(PASS_BUTTON),
            None => {}
        }
    }
    let end = format!("{} X", board(&player)).parse::<Reversi>().unwrap().position();
    let [black, white] = shiziqi_rules::Side::ALL.map(|side| end.score(side));
    assert!(end.is_over() && player.sees(&format!("Black {black}, White {white}")));
}

#[test]
fn the_keyboard_plays_and_a_hint_leads_to_a_legal_square() {
    let mut player = against_the_computer();
    player.press(&[Key::ArrowUp, Key::Enter]);
    player.wait_until(|player| discs(player) == 6);
    assert!(!player.sees("d3, empty"));
    player.wait_for("Your turn");
    player.ask_for_the_move();
    player.wait_for(", move here");
    player.touch(&squares_marked(&player, ", move here")[0]);
    assert!(discs(&player) >= 7);
}

#[test]
fn corners_are_a_handicap_and_a_random_opening_is_not() {
    let mut player = at(MENU_ENTRY);
    player.choose_setting("Handicap", "White has 2 corners");
    assert!(player.sees("a1, white disc") && player.sees("h8, white disc") && player.sees("Handicap game, unrated"));
    player.choose("Game settings", "Random even opening");
    assert!(discs(&player) == 12 && !player.sees("unrated"));
    player.touch(&squares_marked(&player, ", can be played")[0]);
    let before = board(&player);
    for entry in ["Copy moves", "Copy as GGF"] {
        let copied = Reversi::read_list(&copied_by(&mut player, entry)).unwrap().remove(0);
        assert_eq!((copied.start, copied.actions.len()), (Reversi::default(), 9), "{entry}");
    }
    assert_eq!(board(&player.restart_app()), before);
}

#[test]
fn version_1_of_its_settings_opens_whole() {
    let folder = TempDir::new().unwrap();
    for (name, sample) in [
        ("settings-reversi.ron", include_str!("samples/settings-reversi-1.ron")),
        ("settings-reversi-preferences.ron", include_str!("samples/settings-reversi-preferences-1.ron")),
    ] {
        fs::write(folder.path().join(name), sample).unwrap();
    }
    let mut player = Player::start(Rc::new(folder), |_| ());
    player.choose("Games", MENU_ENTRY);
    assert!(
        player.sees("h1, black disc") && player.sees("3:00") && !player.sees("can be played") && !player.sees("Got it")
    );
}

#[test]
fn analysis_writes_each_moves_value_and_says_when_it_is_exact() {
    let mut player = with_file("settings.ron", "(version: 1, content: (game: \"reversi\"))");
    player.choose("Learn", "Study this position");
    player.wait_until(|player| ["c4: ", "d3: ", "e6: ", "f5: "].iter().all(|mark| player.sees(mark)));
    assert!(!player.sees("Exact"));

    let position = PUZZLES.lines().nth(2).unwrap().split('\t').next().unwrap();
    let solved = Computer::solver().estimate(&position.parse().unwrap(), &Stop::new()).unwrap();
    player.harness.event(Event::Paste(position.into()));
    player.wait_for(&format!("{}: Exact: with best play", solved.best));
    assert!(player.sees(&format!("wins by {}.", solved.score / 100)));
}

#[test]
fn the_coach_names_the_corner_that_a_move_gives_up() {
    let mut player = at(MENU_ENTRY);
    player.touch("f5 f6 e6 f4 g7");
    player.choose("Learn", "Ask the coach why");
    player.wait_for("corner h8");
    assert!(player.sees("Better: "));
}

#[test]
fn a_wipeout_is_scored_64_to_0_and_reviewed() {
    let mut player = at(MENU_ENTRY);
    player.touch(WIPEOUT);
    assert!(
        player.sees("White has no discs left.") && player.sees("Black 64, White 0, counting the 51 empty squares.")
    );
    player.choose("Learn", "Review the finished game");
    player.wait_for("Accuracy");
    assert!(player.sees("8. f5??"));
}

#[test]
fn a_game_is_saved_in_each_format_and_opens_from_any_screen() {
    let (mut player, answer) = with_dialogs(at(MENU_ENTRY));
    player.touch("f5 d6 c3");
    for (entry, name) in [("Save as GGF...", "a.ggf"), ("Save as SGF...", "b.sgf"), ("Save...", "c.shiziqi")] {
        let file = player.file(name);
        answer.lock().unwrap().clone_from(&file);
        player.choose("Records", entry);
        player.wait_until(|_| file.exists());
        let mut reader = Player::start(Rc::new(TempDir::new().unwrap()), |platform| platform.file = Some(file));
        reader.wait_for("c3, black disc");
    }
}

#[test]
fn a_wthor_year_is_a_list_that_keeps_its_whole_games_when_it_is_cut() {
    let header = [20, 26, 1, 1, 3, 0, 0, 0, 0, 0, 0xEA, 0x07, 8, 0, 22, 0];
    let mut game = vec![1, 0, 1, 0, 2, 0, 64, 64, 65, 46, 35, 66, 57, 64, 75, 56, 53];
    game.resize(68, 0);
    let folder = Rc::new(TempDir::new().unwrap());
    let file = folder.path().join("WTH_2026.wtb");
    fs::write(&file, [&header[..], &game, &game, &game[..20]].concat()).unwrap();
    let mut player = Player::start(folder, |platform| platform.file = Some(file));
    player.wait_for("Game 3, the file is cut short");
    assert_eq!(player.texts().iter().filter(|text| text.contains("64-0") && text.contains("2026")).count(), 2);
}

#[test]
fn a_servers_ggf_is_listed_with_its_days_from_any_screen() {
    let game = |date| format!("(;GM[Othello]DT[{date}]TY[8]B[d3//0.01]W[c5//0.01]B[f6/1.5/0.01]W[f5//0.01];)\n");
    let mut player = Player::new();
    paste(&mut player, &(game("940607137") + &game("2003.12.15_12:33:18.MST")), "1999.10.22");
    assert!(player.sees("2003.12.15") && !player.sees("MST"));
}

#[test]
fn a_pasted_slip_names_its_move_and_another_games_screen_passes_a_game_on() {
    let mut player = at(MENU_ENTRY);
    paste(&mut player, "F5D6A1", "move 3, \"a1\", cannot be played: a disc on a1 would turn nothing over");
    paste(&mut Player::new(), "(;GM[2]SZ[8];B[f5];W[d6])", "d6, white disc");
}

#[test]
fn the_editor_sets_up_a_position_and_refuses_one_with_no_moves() {
    let mut player = at(MENU_ENTRY);
    player.choose("Learn", "Set up a position");
    player.click("Clear");
    player.touch("a1");
    assert!(player.sees("Neither side has a move here.") && !player.is_enabled("Play it out"));
    player.click("Add White");
    player.touch("b1");
    player.click("Play it out");
    player.touch("c1");
    assert!(player.sees("White has no discs left."));
}

#[test]
fn a_puzzle_is_played_to_the_last_square_and_a_wrong_move_does_not_give_the_answer_away() {
    let mut player = at(MENU_ENTRY);
    player.choose("Learn", "Puzzles");
    let start = board(&player);
    let game: Reversi = PUZZLES.lines().find(|line| line.starts_with(&start)).unwrap()[..66].parse().unwrap();
    let best = |player: &Player| {
        let game = format!("{} {}", board(player), &game.to_string()[65..]).parse().unwrap();
        Computer::solver().estimate(&game, &Stop::new()).unwrap().best.to_string()
    };
    let right = best(&player);
    player.touch(squares_marked(&player, ", can be played").iter().find(|&square| *square != right).unwrap());
    player.wait_for("Not quite");
    assert!(!player.sees("Better: "));
    player.click("Try again");
    while !player.sees("Solved!") {
        match player.texts().into_iter().find(|text| text.ends_with("Click here to pass")) {
            Some(button) => player.click(&button),
            None => player.touch(&best(&player)),
        }
        player.jump_until(|player| {
            [", can be played", "Click here to pass", "Solved!"].iter().any(|text| player.sees(text))
        });
    }
}

#[test]
fn a_pass_goes_over_the_network() {
    let mut both = together(against_the_computer(), Player::new());
    for (turn, square) in UNTIL_A_PASS.split(' ').enumerate() {
        both[turn % 2].wait_for("can be played");
        both[turn % 2].touch(square);
        all_see(&mut both, |player| discs(player) == turn + 5);
    }
    both[0].click(PASS_BUTTON);
    all_see(&mut both, |player| player.sees("Black had to pass. White moves again."));
}
