#![cfg(test)]

mod program;

use program::{run, run_with};

const MATE_IN_ONE: &str = "4k4/R8/9/9/9/9/9/9/9/1R1K5 w";

#[test]
fn perft_and_best_take_a_fen_with_moves() {
    assert_eq!(run(&["perft", "--game", "xiangqi", "3"]).unwrap(), "79666\n");
    let lines = format!("My positions\r\n{MATE_IN_ONE}\r\n\r\n{MATE_IN_ONE} - - 0 1 moves b0b9\r\n");
    assert_eq!(
        run_with(&["best", "--game", "xiangqi", "--level", "hard", "-"], lines.as_bytes()).unwrap(),
        "b0b9\nnone\n"
    );
    assert!(
        run(&["best", "--game", "xiangqi", "--level", "easy", "9/9/9/9/9/9/9/9 w"]).unwrap_err().contains("10 ranks")
    );
}

fn ucci(commands: &str) -> Vec<String> {
    let answers = run_with(&["ucci"], commands.as_bytes()).unwrap();
    answers
        .lines()
        .filter(|line| !["info depth", "id ", "option "].iter().any(|chat| line.starts_with(chat)))
        .map(Into::into)
        .collect()
}

#[test]
fn ucci_answers_each_command_in_turn() {
    let commands = format!(
        "ucci\r\nisready\nposition fen {MATE_IN_ONE}\ngo depth 3\nposition fen {MATE_IN_ONE} moves b0b9\ngo time 1000\n\
         position fen nonsense\ngo nodes 5\nposition fen {MATE_IN_ONE}\ngo ponder time 1000\nponderhit\nisready\nquit\n"
    );
    let answers = ucci(&commands)
        .into_iter()
        .filter(|line| line != "readyok")
        .map(|line| line.chars().take(17).collect::<String>());
    let error = "info string error";
    let expected = ["ucciok", "bestmove b0b9", "nobestmove", error, error, "nobestmove"];
    assert_eq!(answers.collect::<Vec<_>>()[..6], expected);
}

#[test]
fn ucci_keeps_off_banned_moves_and_an_endless_search_ends_at_stop() {
    let answers = ucci(&format!("position fen {MATE_IN_ONE}\nbanmoves b0b9\ngo infinite\nstop\n"));
    assert!(answers.len() == 1 && answers[0].starts_with("bestmove ") && answers[0] != "bestmove b0b9", "{answers:?}");
}

#[test]
fn uci_keeps_to_the_moves_that_it_is_given_and_has_its_own_word_for_none() {
    let answers = ucci("uci\nposition startpos\ngo depth 3 searchmoves a0a1\nposition fen oops\ngo depth 1\n");
    assert_eq!([&answers[1], &answers[4]], ["bestmove a0a1", "bestmove (none)"]);
}

#[test]
fn ucci_varies_its_first_move_by_the_book_unless_that_is_turned_off() {
    let first_moves = |option: &str| {
        let answers =
            ucci(&format!("{option}\nposition startpos\n{}", "setoption newgame\ngo movetime 0\n".repeat(30)));
        answers.into_iter().collect::<std::collections::HashSet<_>>().len()
    };
    assert!(first_moves("") > 1);
    assert_eq!(first_moves("setoption usebook false"), 1);
}

#[test]
fn a_match_against_our_own_ucci_has_no_forfeit() {
    let engine = format!("engine:'{}' ucci --level hard", env!("CARGO_BIN_EXE_shiziqi-cli"));
    let tally = run(&["match", "--game", "xiangqi", &engine, "beginner", "--games", "2", "--ms", "5000"]);
    assert_eq!(tally.unwrap(), "forfeits 0\n2 0 0\n");
}

#[test]
fn a_damaged_xqf_or_cbr_is_known_by_its_signature_whatever_its_name() {
    let folder = tempfile::tempdir().unwrap();
    for (opening, name) in [("XQ\u{12}", "XQF"), ("CCBridge Record", "CBR")] {
        let file = folder.path().join("game.pgn");
        std::fs::write(&file, [opening.as_bytes(), &[0; 1024]].concat()).unwrap();
        let refusal = run(&["replay", "--game", "xiangqi", file.to_str().unwrap()]).unwrap_err();
        assert!(refusal.contains(&format!("a damaged {name} file")), "{refusal}");
    }
}

#[test]
#[ignore = "reads ../shared"]
fn every_sample_opens_to_its_last_move() {
    for (name, games, result, last_number) in [
        ("gbk-ccgc-22.pgn", 1, "1-0", "b 52"),
        ("gbk-endgame-short-fen.pgn", 1, "1-0", "b 13"),
        ("gbk-handicap-comments.pgn", 1, "1-0", "b 38"),
        ("gbk-online.pgn", 1, "1/2-1/2", "w 52"),
        ("iccs-lowercase.pgn", 1, "*", "b 48"),
        ("playok.wxf", 1, "0-1", "w 28"),
        ("utf8-chinese-multi.pgn", 15, "*", "b 64"),
        ("utf8-wxf-fullwidth.pgn", 1, "*", "b 48"),
        ("xboard-san.pgn", 1, "1/2-1/2", "w 50"),
    ] {
        let file = format!("{}/../../../shared/reference/xiangqi/{name}", env!("CARGO_MANIFEST_DIR"));
        let printed = run(&["replay", "--game", "xiangqi", &file]).unwrap();
        let words: Vec<&str> = printed.split_whitespace().collect();
        assert_eq!(
            (words.len() / 7, words[0], &*format!("{} {}", words[2], words[6])),
            (games, result, last_number),
            "{name}"
        );
    }
}
