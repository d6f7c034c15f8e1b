use egui::Key;
use shiziqi_play::Player as Who;
use shiziqi_play::meet::{Outcome, System};

use super::teacher::{Teacher, group, played};

const PLAY: [&str; 2] = ["Table 1: More", "Play on this computer"];

fn of(game: &str) -> Teacher {
    Teacher::of(vec![played(group(game, System::Swiss, 3, "Ann Ben Cai Dan"), 1)])
}

#[test]
fn a_pairing_is_played_on_the_board_and_its_result_and_record_go_in() {
    let mut teacher = of("井字棋");
    teacher.tap_all(&PLAY);
    assert!(teacher.sees("Table 1: Ann – Cai"));
    teacher.touch("a1 b1 a2");
    teacher.press(&[Key::H]);
    assert!(teacher.sees("off in a game of the school meet") && !teacher.is_enabled("Undo"));

    // Neither a visit to the meet nor a power cut loses the game.
    teacher.tap("Back to the meet");
    let mut teacher = teacher.start_again();
    teacher.tap_all(&PLAY);
    let mut teacher = teacher.start_again();
    teacher.touch("b2 c3 b3");
    assert!(teacher.sees("Cai wins. The result is in."));
    let game = teacher.stored().groups[0].stages[0].rounds[0].games[0].clone();
    let record = game.record.unwrap();
    assert_eq!((game.outcome, record.moves()), (Some(Outcome::SecondWins), "a1 b1 a2 b2 c3 b3"));
    assert_eq!(record.players(), ["Ann", "Cai"].map(|name| Who::Entrant(name.into())));

    teacher.tap_all(&["Back to the meet", "Table 1: Draw", "Table 1: More", "Show the game"]);
    assert!(teacher.sees("Game settings") && teacher.sees("Back to the meet"));
    assert_eq!(teacher.outcomes(0)[0], Some(Outcome::Draw));
}

#[test]
fn the_rules_can_be_set_before_the_first_move_and_the_players_own_opponent_stays() {
    let mut teacher = of("五子棋");
    teacher.tap_all(&PLAY);
    teacher.choose("Game settings", "Renju");
    teacher.touch("h8");
    teacher.tap_all(&["Resign", "Yes, resign"]);
    let game = teacher.stored().groups[0].stages[0].rounds[0].games[0].clone();
    assert_eq!((game.outcome, game.record.unwrap().start()), (Some(Outcome::FirstWins), "renju 15x15"));
    teacher.tap("Restart");
    assert!(teacher.sees("Opponent: computer"));
}

#[test]
fn restart_warns_that_the_meets_game_would_have_no_result() {
    let mut teacher = of("井字棋");
    teacher.tap_all(&PLAY);
    teacher.touch("a1");
    teacher.tap("Restart");
    teacher.press(&[Key::Enter]);
    assert!(teacher.sees("Table 1: Ann – Cai"));
    teacher.tap_all(&["Restart", "Give it up"]);
    assert!(teacher.sees("is not one of the meet") && teacher.outcomes(0)[0].is_none());
}

#[test]
fn a_game_that_the_app_does_not_play_has_no_board() {
    let mut teacher = of("国际象棋");
    teacher.tap(PLAY[0]);
    assert!(teacher.sees("Both forfeit") && !teacher.sees(PLAY[1]));
}
