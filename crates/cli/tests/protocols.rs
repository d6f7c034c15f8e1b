//! Our own engines, held to the UCCI and Gomocup specifications.
#![cfg(test)]

mod program;

use program::{run, run_with};

fn replies(protocol: &str, commands: &str) -> Vec<String> {
    run_with(&[protocol], commands.replace('|', "\r\n").as_bytes()).unwrap().lines().map(String::from).collect()
}

#[test]
fn in_batch_mode_quit_waits_for_the_search() {
    let replies = replies("ucci", "setoption batch true|position startpos|go depth 10|quit|");
    let [.., info, best, bye] = &replies[..] else { panic!("{replies:?}") };
    assert!(info.starts_with("info depth 10 ") && best.starts_with("bestmove ") && bye == "bye", "{replies:?}");
}

#[test]
fn probe_is_answered_while_idle_and_while_thinking() {
    let replies = replies("ucci", "probe startpos|go depth infinite|probe startpos|stop|");
    let words: Vec<&str> =
        replies.iter().filter_map(|line| line.split(' ').next()).filter(|&word| word != "info").collect();
    assert_eq!(words, ["pophash", "pophash", "bestmove"]);
}

#[test]
fn in_ucci_a_horse_scores_about_100() {
    let a_horse_up = "2bakab2/9/1c4n2/p1p1p1p1p/9/9/P1P1P1P1P/1CN3N2/9/2BAKAB2 w";
    let replies = replies("ucci", &format!("position fen {a_horse_up}|go depth 6|"));
    let score: i32 = replies[replies.len() - 2].split(' ').nth(4).unwrap().parse().unwrap();
    assert!((60..160).contains(&score), "{replies:?}");
}

#[test]
fn ucci_gives_a_move_in_a_game_that_only_our_own_rules_have_ended() {
    let repeated = "h0g2 h9g7 g2h0 g7h9 ".repeat(40);
    for position in [&format!("startpos moves {repeated}"), "fen 3k5/9/9/r8/9/9/8R/9/9/5K3 w - - 150 90"] {
        let replies = replies("ucci", &format!("position {position}|go depth 3|"));
        assert!(replies.last().unwrap().starts_with("bestmove "), "{replies:?}");
    }
}

#[test]
fn swap2board_gets_one_unknown_for_its_whole_list() {
    let expected = ["OK", "UNKNOWN command", "7,7"];
    assert_eq!(replies("gomocup", "START 15|SWAP2BOARD|7,7|8,7|9,9|DONE|BEGIN|"), expected);
    assert_eq!(replies("gomocup", "START 15|SWAP2BOARD|7,7|BEGIN|"), expected);
}

#[test]
fn our_host_gets_a_move_from_our_engine_after_100_quiet_plies() {
    let game = include_str!("../../ai/tests/samples/xiangqi-100-quiet-plies.txt");
    let engine = format!("engine:'{}' ucci --level hard", env!("CARGO_BIN_EXE_shiziqi-cli"));
    let mv = run(&["best", "--game", "xiangqi", "--level", &engine, "--ms", "60000", game]).unwrap();
    assert!(mv.starts_with("h1") || mv.starts_with("f0"), "{mv}");
}
