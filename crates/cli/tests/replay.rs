//! Players' files through `replay`.
#![cfg(test)]

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

struct Replayed {
    /// Each game's result and final position.
    games: Vec<(String, String)>,
    errors: String,
    is_success: bool,
}

fn replay(options: &[&str], file: &Path) -> Replayed {
    let output =
        Command::new(env!("CARGO_BIN_EXE_shiziqi-cli")).arg("replay").args(options).arg(file).output().unwrap();
    let printed = String::from_utf8(output.stdout).unwrap();
    let lines: Vec<&str> = printed.lines().collect();
    let games = lines.chunks(2).map(|game| (game[0].into(), game[1].into())).collect();
    Replayed { games, errors: String::from_utf8(output.stderr).unwrap(), is_success: output.status.success() }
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
    assert_eq!(rows.len(), 17);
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
    let mut checked = 0;
    for row in rows(&folder.join("expected.tsv")) {
        let game = match row[0].rsplit('.').next().unwrap() {
            "pgn" | "wxf" => "xiangqi",
            "sgf" => "gomoku",
            _ => continue,
        };
        let replayed = replay(&["--game", game], &folder.join(&row[0]));
        let ends = replayed.games.iter().map(|(_, end)| end.split(" - ").next().unwrap());
        assert_eq!(ends.collect::<Vec<_>>().join(" | "), row[4], "{}: {}", row[0], replayed.errors);
        checked += 1;
    }
    assert_eq!(checked, 8);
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
fn the_size_limit_counts_the_bytes_of_the_file() {
    let with_comment = |characters: usize| [&b"1. h2e2 {"[..], &b"\xba\xc3".repeat(characters), b"} 1-0"].concat();
    assert_eq!(replay_bytes(&["--game", "xiangqi"], &with_comment(1_900_000)).games.len(), 1);
    assert!(replay_bytes(&["--game", "xiangqi"], &with_comment(2_100_000)).errors.contains("larger than 4 MB"));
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
