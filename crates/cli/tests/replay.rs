//! Players' files through `replay`.
#![cfg(test)]

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

struct Replayed {
    /// Each game's result and final position.
    games: Vec<(String, String)>,
    /// With `--nodes`, each game's count.
    nodes: Vec<String>,
    errors: String,
    is_success: bool,
}

fn replay(options: &[&str], file: &Path) -> Replayed {
    let output =
        Command::new(env!("CARGO_BIN_EXE_shiziqi-cli")).arg("replay").args(options).arg(file).output().unwrap();
    let printed = String::from_utf8(output.stdout).unwrap();
    let lines: Vec<&str> = printed.lines().collect();
    let printed = lines.chunks(if options.contains(&"--nodes") { 3 } else { 2 });
    let games = printed.clone().map(|game| (game[0].into(), game[1].into())).collect();
    let nodes = printed.filter_map(|game| Some(game.get(2)?.to_string())).collect();
    Replayed { games, nodes, errors: String::from_utf8(output.stderr).unwrap(), is_success: output.status.success() }
}

fn replay_bytes(options: &[&str], bytes: &[u8]) -> Replayed {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, bytes).unwrap();
    replay(options, file.path())
}

fn path(relative: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(relative)
}

fn rows(table: &Path) -> Vec<Vec<String>> {
    let text = fs::read_to_string(table).unwrap_or_else(|error| panic!("{table:?}: {error}"));
    text.lines().skip(1).map(|row| row.split('\t').map(String::from).collect()).collect()
}

#[test]
fn each_typed_record_gives_its_right_answer() {
    let folder = path("tests/samples/typed-records");
    let rows = rows(&folder.join("expected.tsv"));
    assert_eq!(rows.len(), 26);
    for row in rows {
        let replayed = replay(&["--game", &row[1]], &folder.join(&row[0]));
        if row[2] == "refused" {
            assert!(!replayed.is_success && replayed.games.is_empty(), "{row:?}");
            assert!(replayed.errors.contains("line 8: move 1, \"车二迸六\""), "{}", replayed.errors);
            continue;
        }
        let expected = row[2].split(" | ").zip(row[3].split(" | ")).map(|(score, end)| (score.into(), end.into()));
        assert_eq!(replayed.games, expected.collect::<Vec<_>>(), "{}: {}", row[0], replayed.errors);
        assert!(replayed.is_success);
    }
}

#[test]
#[ignore = "reads ../shared"]
fn real_files_end_where_independent_readers_say() {
    let folder = path("../../../shared/reference/public-records");
    let converted = tempfile::tempdir().unwrap();
    let rows = rows(&folder.join("expected.tsv"));
    assert_eq!(rows.len(), 37);
    for row in rows {
        let file = folder.join(&row[0]);
        let (games, formats) = match row[0].rsplit('.').next().unwrap() {
            "sgf" | "lib" | "pos" => (&["gomoku", "renju"][..], ["sgf", "shiziqi"]),
            _ => (&["xiangqi"][..], ["pgn", "shiziqi"]),
        };
        for game in games {
            let options = ["--game", game, "--nodes"];
            let replayed = replay(&options, &file);
            if row[1] == "?" {
                assert!(!replayed.is_success && replayed.errors.contains("old compressed CBL"), "{}", replayed.errors);
                continue;
            }
            let ends = replayed.games.iter().map(|(_, end)| end.split(" - ").next().unwrap());
            assert_eq!(ends.collect::<Vec<_>>().join(" | "), row[4], "{}: {}", row[0], replayed.errors);
            assert_eq!(replayed.nodes.join(" | "), row[3], "{}: {}", row[0], replayed.errors);
            assert!(replayed.is_success && !replayed.errors.contains("was cut"), "{}: {}", row[0], replayed.errors);

            let binary = if *game == "xiangqi" { "xqf" } else { "lib" };
            for format in formats.into_iter().chain(["txt"]).chain((row[1] == "1").then_some(binary)) {
                let copy = converted.path().join(format!("copy.{format}"));
                assert!(convert(&["--game", game], &file, &copy).is_ok(), "{} as {format}", row[0]);
                let again = replay(&options, &copy);
                let boards = |replayed: &Replayed| {
                    replayed.games.iter().map(|game| game.1.split(" - ").next().unwrap().to_owned()).collect::<Vec<_>>()
                };
                assert_eq!(
                    (boards(&again), &again.nodes),
                    (boards(&replayed), &replayed.nodes),
                    "{} as {format}",
                    row[0]
                );
            }
        }
    }
}

/// Standard error, whether the command succeeds or fails.
fn convert(options: &[&str], input: &Path, output: &Path) -> Result<String, String> {
    let ended = Command::new(env!("CARGO_BIN_EXE_shiziqi-cli"))
        .arg("convert")
        .args(options)
        .args([input, output])
        .output()
        .unwrap();
    assert_eq!(ended.stdout, b"");
    let errors = String::from_utf8(ended.stderr).unwrap();
    if ended.status.success() { Ok(errors) } else { Err(errors) }
}

#[test]
fn a_bad_move_cuts_its_own_line_and_is_reported() {
    let options = ["--game", "xiangqi", "--nodes"];
    let in_a_variation = replay_bytes(&options, b"1. h2e2 h9g7 (1... b9c7 2. a0a5 a9a8) (1... h7e7) 2. h0g2 *");
    assert!(
        in_a_variation.is_success && in_a_variation.errors.contains("a variation was cut: line 1: move 3, \"a0a5\"")
    );
    assert_eq!(in_a_variation.nodes, ["5"]);

    let mut xqf = fs::read(path("tests/samples/typed-records/xqf-v10.xqf")).unwrap();
    let last_move = xqf.len() - 8;
    xqf[last_move] += 1;
    let in_the_main_line = replay_bytes(&options, &xqf);
    assert!(!in_the_main_line.is_success && in_the_main_line.errors.contains("the main line was cut: move 8"));
    assert_eq!(in_the_main_line.nodes, ["7"]);
    assert!(replay_bytes(&options, &xqf[..last_move + 3]).errors.contains("ends too soon"));
}

#[test]
fn a_diagram_that_breaks_the_rules_is_read_with_a_remark() {
    let replayed = replay_bytes(&["--game", "xiangqi"], b"[FEN \"4k4/9/9/9/9/9/9/9/9/P3K4 w\"]\n1. a0a1 *");
    assert_eq!(replayed.games[0].1, "4k4/9/9/9/9/9/9/9/P8/4K4 b - - 1 1");
    assert!(replayed.is_success && replayed.errors.contains("soldier can never stand at a0"), "{}", replayed.errors);
}

#[test]
fn a_folder_is_the_list_of_its_files_games() {
    let replayed = replay(&["--game", "renju"], &path("tests/samples/typed-records"));
    assert_eq!(replayed.games.iter().filter(|game| game.1 == "h8h9j10i9g9i7").count(), 4);
    assert!(
        replayed.errors.contains("dhtmlxq-1.txt") && replayed.errors.contains("files of other kinds"),
        "{}",
        replayed.errors
    );
}

#[test]
fn convert_finds_the_game_by_the_file_and_says_what_is_lost() {
    let folder = tempfile::tempdir().unwrap();
    let [pgn, xqf, sgf] = ["a.PGN", "b.xqf", "c.sgf"].map(|name| folder.path().join(name));
    let original = path("tests/samples/typed-records/xqf-v18.xqf");
    assert_eq!(convert(&[], &original, &pgn), Ok(String::new()));
    let options = ["--game", "xiangqi", "--nodes"];
    let [before, after] = [&original, &pgn].map(|file| replay(&options, file));
    assert_eq!((&after.games, &after.nodes), (&before.games, &before.nodes));

    assert!(convert(&[], &pgn, &sgf).unwrap_err().contains(".shiziqi .ron .pgn .xqf .txt") && !sgf.exists());
    assert!(convert(&[], &pgn, &pgn).unwrap_err().contains("being read"));
    fs::write(&pgn, "[Red \"A\"]\n1. h2e2! *\n\n[Red \"B\"]\n1. b2e2 *").unwrap();
    assert!(convert(&[], &pgn, &xqf).unwrap_err().contains("XQF holds only one game") && !xqf.exists());
    assert_eq!(
        convert(&[], &pgn, &folder.path().join("d.txt")).unwrap(),
        "note: in DhtmlXQ, the signs on the moves are left out\n"
    );
}

#[test]
fn the_good_games_of_a_collection_are_printed_and_the_bad_one_is_reported() {
    let replayed = replay_bytes(&[], b"a1-a2 1-0\nb1-b2\nb5-b3 0-1\nc1-c2 *");
    assert_eq!(replayed.games.iter().map(|game| game.0.as_str()).collect::<Vec<_>>(), ["1-0", "*"]);
    assert!(replayed.errors.starts_with("game 2: line 3: move 2, \"b5-b3\""), "{}", replayed.errors);
    assert!(!replayed.is_success && replayed.errors.contains("1 of its 3 games"));
}

#[test]
fn a_move_list_is_played_on_the_board_that_is_chosen() {
    let replayed = replay_bytes(&["--board", "small"], b"a1-a2 d4-d3");
    assert_eq!(replayed.games, [("*".into(), "www./...w/b.../.bbb b".into())]);
}

#[test]
fn a_file_past_the_size_limit_is_refused_by_its_length() {
    let with_a_long_comment = [&b"1. h2e2 {"[..], &b"\xba\xc3".repeat(2_100_000), b"} 1-0"].concat();
    assert_eq!(replay_bytes(&["--game", "xiangqi"], &with_a_long_comment).games.len(), 1);
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len((256 << 20) + 1).unwrap();
    assert!(replay(&["--game", "xiangqi"], file.path()).errors.contains("larger than 256 MB"));
}

#[test]
fn a_line_of_a_history_that_is_not_text_costs_only_itself() {
    let history = include_str!("../../play/tests/samples/history-1.ron").as_bytes();
    let games = replay_bytes(&[], history).games;
    let inside_a_name = history.iter().position(|byte| !byte.is_ascii()).unwrap() + 1;
    for damage in [&history[..inside_a_name], &[0; 301], b"\xff"] {
        let replayed = replay_bytes(&[], &[history, damage, b"\n", history].concat());
        assert_eq!(replayed.games, [&games[..], &games].concat());
        assert!(!replayed.is_success && replayed.errors.starts_with("game 3: line 3:"), "{}", replayed.errors);
    }
}

#[test]
fn a_history_is_the_list_of_its_games() {
    let mixed = path("tests/samples/history-two-games.ron");
    let shiziqi = replay(&[], &mixed);
    assert_eq!(shiziqi.games.iter().map(|game| game.0.as_str()).collect::<Vec<_>>(), ["0-1", "1/2-1/2"]);
    assert!(shiziqi.is_success && shiziqi.errors.contains("1 of the 3 games are of \"gomoku\""));
    assert_eq!(replay(&["--game", "gomoku"], &mixed).games, [("*".into(), "h8".into())]);
    assert!(!replay(&["--game", "xiangqi"], &mixed).is_success);

    let torn = replay(&[], &path("tests/samples/history-torn.ron"));
    assert_eq!(torn.games, shiziqi.games);
    assert!(!torn.is_success && torn.errors.starts_with("game 3: line 3:"), "{}", torn.errors);
}
