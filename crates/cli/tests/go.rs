//! Go on the command line.
#![cfg(test)]

mod program;

use std::process::Command;

use program::{run, run_with};
use shiziqi_play::{CollectionEntry, read_game_file};
use shiziqi_rules::go::{Go, Move, Point};
use shiziqi_rules::{Game, GameTree, NodeId};

const REFERENCE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/reference/go");

fn go(command: &str, rest: &[&str]) -> Result<String, String> {
    run(&[&[command, "--game", "go"], rest].concat())
}

fn gtp(commands: &str) -> Vec<String> {
    let replies = run_with(&["gtp", "--game", "go", "--level", "11"], commands.as_bytes()).unwrap();
    replies.split_terminator("\n\n").map(|reply| reply.trim_end().into()).collect()
}

#[test]
fn perft_and_best_take_a_position_or_moves() {
    assert_eq!(go("perft", &["1"]).unwrap(), "362\n");
    assert_eq!(go("perft", &["--board", "9", "2"]).unwrap(), format!("{}\n", 81 * 81 + 82));
    assert_eq!(go("perft", &["--position", ".b./b../... w", "1"]).unwrap(), "7\n");
    let atari = "...../.b.../bw.../.b.../..... b";
    assert_eq!(run(&["best", "--game", "capture-go", "--level", "12", atari]).unwrap(), "C3\n");
    assert_eq!(
        run(&["best", "--game", "capture-go", "--level", "12", &format!("{atari} moves c3")]).unwrap(),
        "none\n"
    );
    assert!(
        go("best", &["--level", "3", "D4 d4"]).unwrap_err().contains("move 2, \"d4\", cannot be played: D4 is taken")
    );
}

#[test]
fn gtp_lets_one_colour_move_twice_and_a_refusal_changes_nothing() {
    let script = [
        ("1 boardsize 20", "?1 unacceptable size"),
        ("boardsize 3", "="),
        ("play b a2", "="),
        ("7 play BLACK B3", "=7"),
        ("play w a3", "? illegal move"),
        ("play w a2", "? illegal move"),
        ("play w d1", "? illegal move"),
        ("play w i1", "? syntax error"),
        ("play w agree", "? syntax error"),
        ("komi nan", "? syntax error"),
        ("play w pass", "="),
        ("play b pass", "="),
        ("play w c1", "="),
        ("showboard", "= \n   A B C\n 3 . X .\n 2 X . .\n 1 . . O\nBlack to move"),
        ("undo", "="),
        ("play b c1", "="),
        ("clear_board", "="),
        ("undo", "? cannot undo"),
    ];
    assert_eq!(gtp(&script.map(|(command, _)| command).join("\r\n")), script.map(|(_, reply)| reply));
}

#[test]
fn gtp_places_handicaps() {
    let replies = gtp(
        "fixed_handicap 10\nfixed_handicap 3\nfixed_handicap 2\nclear_board\nset_free_handicap a1 a1\nset_free_handicap a1 pass\n\
         set_free_handicap a1 b2\nundo\nclear_board\nplace_free_handicap 11\n",
    );
    let expected = [
        "? invalid number of stones",
        "= D4 D16 Q16",
        "? board not empty",
        "=",
        "? bad vertex list",
        "? bad vertex list",
        "=",
        "? cannot undo",
    ];
    assert_eq!(replies[..8], expected);
    assert_eq!(replies[9].split(' ').filter_map(Point::named).count(), 11);
}

#[test]
fn gtp_scores_with_the_dead_stones_off_and_passes_a_finished_game_on_the_clock() {
    let walls: String =
        (1..=9).map(|row| format!("play b e{row}\nplay w f{row}\nplay b d{row}\nplay w h{row}\n")).collect();
    let eyes = "play w g5\nplay w j5\nplay b a5\nplay b b5\nplay b c5\nplay w b8\n";
    let questions = "time_settings 60 10 1\ntime_left b 30 0\nfinal_score\nfinal_status_list dead\nkomi 9\nfinal_score\ngenmove b\n";
    let replies = gtp(&format!("boardsize 9\nkomi 7.5\n{walls}{eyes}{questions}"));
    assert_eq!(replies[replies.len() - 7..], ["=", "=", "= B+1.5", "= B8", "=", "= 0", "= pass"]);
}

#[test]
fn a_match_against_our_own_gtp_has_no_forfeit() {
    let engine = format!("engine:'{}' gtp --game go --level 11", env!("CARGO_BIN_EXE_shiziqi-cli"));
    assert_eq!(go("match", &[&engine, "1", "--board", "9", "--games", "2"]).unwrap(), "forfeits 0\n2 0 0\n");
}

fn first_tree(name: &str) -> GameTree<Go> {
    match read_game_file(&std::fs::read(format!("{REFERENCE}/{name}")).unwrap(), "sgf", &Go::default())
        .unwrap()
        .remove(0)
    {
        CollectionEntry::Tree(study) if study.parsed.cuts.is_empty() => study.parsed.tree,
        other => panic!("{name}: {other:?}"),
    }
}

fn expected() -> Vec<Vec<String>> {
    let text = std::fs::read_to_string(format!("{REFERENCE}/expected.tsv")).unwrap();
    text.lines().skip(1).map(|row| row.split('\t').map(String::from).collect()).collect()
}

#[test]
#[ignore = "reads ../shared"]
fn every_reference_file_gives_its_answer_before_and_after_it_is_converted() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(expected().len(), 16);
    for row in expected() {
        let [name, size, moves, _, position] = &row[..] else { panic!("{row:?}") };
        let tree = first_tree(name);
        let end = tree.game_at(tree.moves.line_end(NodeId::ROOT));
        assert_eq!((&end.position().size().to_string(), &end.move_count().to_string()), (size, moves), "{name}");
        let original = format!("{REFERENCE}/{name}");
        let replayed = go("replay", &["--nodes", &original]).unwrap();
        assert_eq!(replayed.lines().nth(1).unwrap().split(' ').next(), Some(position.as_str()), "{name}");
        for extension in ["sgf", "shiziqi"] {
            let copy = folder.path().join(format!("copy.{extension}")).display().to_string();
            run(&["convert", &original, &copy]).unwrap();
            assert_eq!(go("replay", &["--nodes", &copy]).unwrap(), replayed, "{name} as {extension}");
        }
    }
}

#[test]
#[ignore = "reads ../shared"]
fn the_reference_files_names_komis_and_counts_are_read() {
    for (name, tag, value) in [
        ("gbk-move-in-root.sgf", "Black", "加藤正夫"),
        ("fox-cut-utf8.sgf", "Black", "你若有…"),
        ("fox-9x9-km375.sgf", "Score", "W+8.5"),
    ] {
        assert_eq!(first_tree(name).tag(tag), Some(value));
    }
    assert!(first_tree("gbk-problem.sgf").moves.annotation(NodeId::ROOT).comment.starts_with("【第三型】 黑先"));
    for (name, result) in [("kgs-13x13-handicap4.sgf", "W+42.5"), ("igs-handicap2-tt.sgf", "W+34.5")] {
        let tree = first_tree(name);
        let end = tree.game_at(tree.moves.line_end(NodeId::ROOT));
        assert_eq!((end.outcome().is_some(), end.count(end.dead().unwrap()).result().as_str()), (true, result));
    }
    let fox = first_tree("fox-9x9-km375.sgf");
    let end = fox.game_at(fox.moves.line_end(NodeId::ROOT));
    assert_eq!(end.count(Point::named("C8").unwrap().alone()).result(), "W+8.5");
    assert_eq!(first_tree("fox-handicap3.sgf").start.rules().handicap, 3);
}

#[test]
#[ignore = "reads ../shared, and needs GNUGO and SGFMILL_PYTHON"]
fn what_is_saved_opens_in_gnu_go_and_sgfmill() {
    const FINAL_POSITION: &str = "import sys\nfrom sgfmill import sgf, sgf_moves\n\
        board, moves = sgf_moves.get_setup_and_moves(sgf.Sgf_game.from_bytes(open(sys.argv[1], 'rb').read()))\n\
        [board.play(*point, colour) for colour, point in moves if point]\n\
        print('/'.join(''.join(board.get(r, c) or '.' for c in range(board.side)) for r in range(board.side)[::-1]))";
    let folder = tempfile::tempdir().unwrap();
    let [copy, commands] = ["copy.sgf", "commands.gtp"].map(|name| folder.path().join(name).display().to_string());
    let output = |variable: &str, arguments: &[&str]| {
        String::from_utf8(Command::new(std::env::var(variable).unwrap()).args(arguments).output().unwrap().stdout)
            .unwrap()
    };
    std::fs::write(&commands, format!("loadsgf {copy}\nlist_stones black\nlist_stones white\n")).unwrap();
    for row in expected() {
        run(&["convert", &format!("{REFERENCE}/{}", row[0]), &copy]).unwrap();
        assert_eq!(output("SGFMILL_PYTHON", &["-c", FINAL_POSITION, &copy]).trim(), row[4], "{}", row[0]);
        let position = format!("{} b", row[4]).parse::<Go>().unwrap().position();
        let listed = output("GNUGO", &["--mode", "gtp", "--gtp-input", &commands]);
        let stones =
            |reply: &str| reply.split_whitespace().filter_map(|word| word.parse::<Move>().ok()?.point()).collect();
        let listed: Vec<shiziqi_rules::go::Points> = listed.split('=').skip(2).map(stones).collect();
        assert_eq!(listed, shiziqi_rules::Side::ALL.map(|side| position.stones(side)), "{}", row[0]);
    }
}
