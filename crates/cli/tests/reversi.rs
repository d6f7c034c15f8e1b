//! Reversi through the real program.
#![cfg(test)]

mod program;

use program::{run, run_with};

const START: &str = "---------------------------OX------XO--------------------------- X";
/// After these moves Black has none, so White moves again.
const UNTIL_A_PASS: [&str; 8] = ["d3", "c3", "b3", "b2", "f5", "a3", "a1", "c1"];
/// Black has every disc after these.
const WIPEOUT: [&str; 9] = ["e6", "f4", "e3", "f6", "g5", "d6", "e7", "f5", "c5"];
const REFERENCE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/reference/reversi");

fn reversi(command: &str, rest: &[&str]) -> Result<String, String> {
    run(&[&[command, "--game", "reversi"], rest].concat())
}

#[test]
fn perft_and_best_take_a_board_or_moves() {
    assert_eq!(reversi("perft", &["6"]).unwrap(), "8200\n");
    let first = reversi("best", &["--level", "hard", START]).unwrap();
    assert!(["d3\n", "c4\n", "f5\n", "e6\n"].contains(&first.as_str()), "{first}");
    assert_eq!(reversi("best", &["--level", "3", &UNTIL_A_PASS.concat()]).unwrap(), "pass\n");
    assert_eq!(reversi("best", &["--level", "3", &WIPEOUT.concat()]).unwrap(), "none\n");
    assert!(reversi("best", &["--level", "3", "f5a1"]).unwrap_err().contains("move 2"));
}

#[test]
fn analyse_gives_the_exact_score_and_a_best_move_for_each_line() {
    // Whoever moves takes the other's only disc, and the empty squares are the winner's.
    let board = format!("-OX{}", "-".repeat(61));
    let input = format!("{board} X\r\n\r\n{board} O; D1:+64;\r\n{}\r\n", WIPEOUT.concat());
    let output = run_with(&["analyse", "--game", "reversi", "-"], input.as_bytes()).unwrap();
    let answers: Vec<&str> = output.lines().map(|line| line.split_once('\t').unwrap().1).collect();
    assert_eq!(answers, ["64\ta1", "64\td1", "-64\tnone"]);
    assert_eq!(reversi("analyse", &["--threads", "2", &board, "X"]).unwrap(), format!("{board} X\t64\ta1\n"));
    assert!(run(&["analyse", "--game", "xiangqi", "x"]).unwrap_err().contains("only for Shiziqi and Reversi"));
}

fn gtp(commands: &str) -> Vec<String> {
    let replies = run_with(&["gtp", "--game", "reversi", "--level", "9"], commands.as_bytes()).unwrap();
    replies.split_terminator("\n\n").map(|reply| reply.trim_end().into()).collect()
}

fn plays(moves: &[&str]) -> String {
    moves.iter().zip(["b", "w"].iter().cycle()).map(|(square, side)| format!("play {side} {square}\n")).collect()
}

#[test]
fn gtp_answers_each_command_with_its_number_and_a_refusal_changes_nothing() {
    let commands = "1 protocol_version\r\n# a remark\n\nboardsize 19\nboardsize 8\n7 play BLACK F5\nplay black d6\n\
        play white a1\nplay white pass\nplay white z9\nfly\nknown_command undo\nfinal_score\nundo\nundo\nquit\nname\n";
    let expected = [
        "=1 2",
        "? unacceptable size",
        "=",
        "=7",
        "? illegal move",
        "? illegal move",
        "? illegal move",
        "? syntax error",
        "? unknown command",
        "= true",
        "? cannot score",
        "=",
        "? cannot undo",
        "=",
    ];
    assert_eq!(gtp(commands), expected);
}

#[test]
fn gtp_accepts_a_forced_pass_and_does_without_one() {
    let boards = ["", "play black pass\n", "genmove black\n"].map(|pass| {
        let replies = gtp(&format!("{}{pass}play white e3\nshowboard\n", plays(&UNTIL_A_PASS)));
        assert!(replies.iter().all(|reply| reply.starts_with('=')), "{replies:?}");
        replies[replies.len() - 1].clone()
    });
    assert!(boards[0].contains("\n3 OOOOO---\n") && boards.iter().all(|board| *board == boards[0]), "{boards:?}");
    let replies = gtp(&format!("{}genmove white\n", plays(&UNTIL_A_PASS)));
    assert!(["= E3", "= F6"].contains(&replies[8].as_str()), "{replies:?}");
}

#[test]
fn gtp_scores_a_wipeout_as_64() {
    assert_eq!(gtp(&format!("{}genmove white\nfinal_score\n", plays(&WIPEOUT)))[9..], ["= pass", "= B+64"]);
}

#[test]
fn a_match_against_our_own_gtp_has_no_forfeit() {
    let engine = format!("engine:'{}' gtp --game reversi --level hard", env!("CARGO_BIN_EXE_shiziqi-cli"));
    assert_eq!(reversi("match", &[&engine, "1", "--games", "4"]).unwrap(), "forfeits 0\n4 0 0\n");
}

fn reference(table: &str) -> Vec<Vec<String>> {
    let text = std::fs::read_to_string(format!("{REFERENCE}/{table}")).unwrap();
    text.lines().skip(1).map(|row| row.split('\t').map(String::from).collect()).collect()
}

#[test]
#[ignore = "reads ../shared"]
fn the_first_44_ffo_endgames_are_solved_exactly() {
    let rows = &reference("ffo.tsv")[..44];
    let input: String = rows.iter().map(|row| format!("{} {}\n", row[1], row[2])).collect();
    let output = run_with(&["analyse", "--game", "reversi", "-"], input.as_bytes()).unwrap();
    assert_eq!(output.lines().count(), 44);
    for (row, answer) in rows.iter().zip(output.lines()) {
        let answer: Vec<&str> = answer.split('\t').collect();
        assert!(answer[1] == row[3] && row[4].split(',').any(|best| best == answer[2]), "{row:?}: {answer:?}");
    }
}

/// Each game's result and last board, and standard error.
fn replay(file: &str) -> (Vec<[String; 2]>, String) {
    let folder = tempfile::tempdir().unwrap();
    let output = program::spawn(&folder, &["replay", "--game", "reversi", file]).wait_with_output().unwrap();
    let printed = String::from_utf8(output.stdout).unwrap();
    let lines: Vec<&str> = printed.lines().collect();
    let games = lines.chunks(2).map(|game| [game[0].into(), game[1][..64].into()]).collect();
    (games, String::from_utf8(output.stderr).unwrap())
}

#[test]
#[ignore = "reads ../shared"]
fn real_files_end_where_the_referee_says_and_so_do_their_copies() {
    let rows = reference("expected.tsv");
    assert_eq!(rows.len(), 190);
    let copies = tempfile::tempdir().unwrap();
    for games in rows.chunk_by(|a, b| a[0] == b[0]) {
        let file = format!("{REFERENCE}/{}", games[0][0]);
        let result = |score: &str| match score.parse::<i32>().map(i32::signum) {
            Ok(sign) => ["0-1", "1/2-1/2", "1-0"][(sign + 1) as usize],
            Err(_) => "*",
        };
        let playable = games.iter().filter(|game| game[8].len() == 64);
        let expected: Vec<_> = playable.map(|game| [result(&game[7]).into(), game[8].clone()]).collect();
        let (replayed, errors) = replay(&file);
        assert_eq!(replayed, expected, "{file}: {errors}");
        assert_eq!(errors.contains("4x4"), expected.len() < games.len(), "{file}: {errors}");
        for format in ["txt", "ggf", "sgf", "shiziqi"] {
            let copy = copies.path().join(format!("{}.{format}", games[0][0])).display().to_string();
            // It fails if a game could not be read, and still writes the others.
            assert_eq!(reversi("convert", &[&file, &copy]).is_ok(), expected.len() == games.len(), "{copy}");
            assert_eq!(replay(&copy).0, expected, "{copy}");
        }
    }
}
