//! What every game's reader does with remarks, slips, results and bad games.
#![cfg(test)]

use std::fmt::Display;

use fastrand::Rng;
use shiziqi_rules::gomoku::Gomoku;
use shiziqi_rules::shiziqi::Shiziqi;
use shiziqi_rules::tictactoe::TicTacToe;
use shiziqi_rules::xiangqi::Xiangqi;
use shiziqi_rules::{Notation, ParsedGame};

/// Each game's moves and result, or its fault.
fn read<G: Notation>(like: &G, text: &str) -> Vec<String> {
    let describe = |game: ParsedGame<G>| {
        let moves = game.actions.iter().map(|action| action as &dyn Display);
        let words = moves.chain(game.score.as_ref().map(|score| score as &dyn Display));
        words.map(ToString::to_string).collect::<Vec<_>>().join(" ")
    };
    match G::read_collection(text, like) {
        Ok(games) => games.into_iter().map(|game| game.map_or_else(|error| error.to_string(), describe)).collect(),
        Err(error) => vec![error.to_string()],
    }
}

fn shiziqi(text: &str) -> Vec<String> {
    read::<Shiziqi>(&"wwwww/...../...../...../bbbbb b".parse().unwrap(), text)
}

fn gomoku(text: &str) -> Vec<String> {
    read::<Gomoku>(&"".parse().unwrap(), text)
}

fn xiangqi(text: &str) -> Vec<String> {
    read(&Xiangqi::default(), text)
}

fn tictactoe(text: &str) -> Vec<String> {
    read(&TicTacToe::default(), text)
}

type Reader = fn(&str) -> Vec<String>;

/// Each reader, with four moves as it writes them.
const GAMES: [(Reader, [&str; 4]); 4] = [
    (shiziqi, ["c1-c2", "c5-c4", "a1-a2", "a5-a4"]),
    (gomoku, ["h8", "i9", "j10", "k11"]),
    (xiangqi, ["h2e2", "h9g7", "c3c4", "g6g5"]),
    (tictactoe, ["b2", "a1", "c3", "a3"]),
];

#[test]
fn a_remark_does_not_split_a_game_whose_numbers_run_on() {
    for (read, [a, b, c, d]) in GAMES {
        for text in [
            format!("1. {a} {b}\n\n好棋\n2. {c} {d}"),
            format!("1. {a} {b}\n好棋\n2. {c} {d}"),
            format!("1. {a}\n\nA bold start\n\n1... {b}\n2. {c} {d}"),
            format!("1. {a}\n\nA bold start\n{b}\n2. {c} {d}"),
            format!("{a}\nThis is a bold start\n{b} {c} {d}"),
            format!("[Event \"x\"]\n{a} {b}\n\n好棋\n{c} {d}"),
        ] {
            assert_eq!(read(&text), [format!("{a} {b} {c} {d}")], "{text}");
        }
    }
}

#[test]
fn numbers_that_start_again_start_a_game() {
    for (read, [a, b, c, d]) in GAMES {
        let two = [format!("{a} {b} {c} {d}"), format!("{a} {b}")];
        assert_eq!(read(&format!("1. {a} {b} 2. {c} {d}\n1. {a} {b}")), two);
        assert_eq!(read(&format!("1. {a} {b}\n2. {c} {d}\n第二局\n1. {a} {b}")), two);
    }
}

#[test]
fn a_move_among_other_text_is_named_with_its_line() {
    for (read, [a, b, c, d]) in GAMES {
        for (text, line, stray) in [
            (format!("First he played {a} here\n{b}"), 1, a),
            (format!("1. {a} {b}\n\n然后走了{c}这一步\n3. {d}"), 3, c),
            (format!("{a} {b}\n\nAnd the last was {c}"), 3, c),
        ] {
            let [fault] = &read(&text)[..] else { panic!("{text}") };
            assert!(fault.starts_with(&format!("line {line}: ")), "{text}: {fault}");
            assert!(fault.contains(stray), "{text}: {fault}");
        }
    }
}

#[test]
fn slips_that_could_pass_for_labels_numbers_or_remarks_are_never_skipped() {
    for (read, text, expected) in [
        (shiziqi as Reader, "c1-c2: c5-c4", "c1-c2 c5-c4"),
        (shiziqi, "c1-c2 c5-c4\n\nc2 c3", "line 3: \"c2 c3\" looks like a move"),
        (shiziqi, "c1-c2 c5-c4\n\nc2+c3", "line 3: move 3"),
        (shiziqi, "1. c1-c2 c5-c4\n\n2. dl-dz", "line 3: move 3"),
        (gomoku, "h8:i9 j10", "h8 i9 j10"),
        (gomoku, "h8 19 j10", "line 1: move 2, \"19\""),
        (gomoku, "Piskvorky 15x15, 1:1, 0\n8,8,0\n9,x,0\na.exe\n-1", "line 3: move 2, \"9,x,0\""),
        (gomoku, "Piskvorky 15x15, 1:1, 0\n8,8,0\na\nb\n9,9,0", "line 5: \"9,9,0\" looks like a move"),
        (gomoku, "(;B[hh]\n;Wii;B[gg])", "line 2: \"Wii\" looks like a move"),
        (gomoku, "(;B[hh]\n;E[ii]\n;Q[gg])", "line 2: \"E[ii]\" looks like a move"),
        (gomoku, "(;B[hh]\n;V[ii])", "line 2: \"V[ii]\" looks like a move"),
        (gomoku, "(;B[hh]C[good\n;W[ii])", "line 2: \";W[ii\" looks like a move"),
        (gomoku, "(;B[hh](;W[ii])\n;B[gg])", "line 2: its brackets do not match"),
        (gomoku, "(;B[hh];W[ii];AE[hh])", "line 1: \"AE[hh]\" looks like a move"),
        (xiangqi, "炮二平五: 马8进7", "h2e2 h9g7"),
        (
            xiangqi,
            "h2e2;h9g7 h0g2 i9h9 i0h0 b9c7 c3c4 g6g5 b0c2 c6c5",
            "h2e2 h9g7 h0g2 i9h9 i0h0 b9c7 c3c4 g6g5 b0c2 c6c5",
        ),
        (xiangqi, "h2e2;h9g7;h0g2", "h2e2 h9g7 h0g2"),
        (xiangqi, "[Red \"a\"]\n\n炮 二 平 无", "line 3: \"炮二平无\" looks like a move"),
        (xiangqi, "[Red \"a\"]\n开局 炮二平五 马8进7", "line 2: \"炮二平五\" looks like a move"),
        (xiangqi, "1. 炮二平五\n跳马\n2. 兵七进一", "line 2: move 2, \"跳马\""),
    ] {
        let [only] = &read(text)[..] else { panic!("{text}: {:?}", read(text)) };
        assert!(only.starts_with(expected), "{text}: {only}");
    }
    assert!(gomoku("(;B[hh]);W[ii])")[1].starts_with("line 1: \";W[ii]\" looks like a move"));
}

#[test]
fn a_slip_in_any_one_character_of_a_chinese_move_never_loses_it() {
    let lines = ["炮二平五 马8进7", "马二进三 车9平8", "车一平二 卒7进1"];
    let mut rng = Rng::with_seed(3);
    for _ in 0..1000 {
        let separator = rng.choice(["\n", "\n\n", " "]).unwrap();
        let is_numbered = rng.bool();
        let number = |line: usize| if is_numbered { format!("{}. ", line + 7) } else { String::new() };
        let text = lines.iter().enumerate().map(|(at, line)| number(at) + &line.replace(' ', separator));
        let mut marks: Vec<char> = text.collect::<Vec<_>>().join(separator).chars().collect();
        let at = rng.choice((0..marks.len()).filter(|&at| !marks[at].is_ascii()).collect::<Vec<_>>()).unwrap();
        marks.splice(at..=at, rng.choice([Some('错'), Some('x'), None]).unwrap());
        let text = String::from_iter(marks);
        assert!(xiangqi(&text).iter().any(|game| game.starts_with("line ")), "{text}: {:?}", xiangqi(&text));
    }
}

#[test]
fn a_bad_game_spoils_no_other() {
    let faults = |games: Vec<String>| {
        games.iter().map(|game| game.split(':').next().unwrap().to_owned()).collect::<Vec<_>>().join(", ")
    };
    for (read, [a, b, ..]) in GAMES {
        assert_eq!(faults(read(&format!("{a} 1-0\n{a}\n{a} {b} 0-1\n{a} *"))), format!("{a} 1-0, line 3, {a}"));
    }
    for bad in ["1. h2e9", "1. h2e2 {never closed", "1. h2e2 (1. b2e2", "[FEN \"9/9 w\"]"] {
        let text = format!("[Red \"a\"]\n1. h2e2\n\n[Red \"b\"]\n{bad}\n\n[Red \"c\"]\n1. c3c4 {{good}}");
        assert_eq!(faults(xiangqi(&text)), "h2e2, line 5, c3c4", "{bad}");
    }
    for bad in ["(;B[hh];W[hh])", "(;SZ[19])", "(;B[hh];W[ii]"] {
        assert_eq!(faults(gomoku(&format!("(;B[hh])\n{bad}\n(;GM[4];B[aa])"))), "h8, line 2, a15", "{bad}");
    }
    let psq = "Piskvorky 15x15, 1:1, 0\n8,8,0\n-1\nPiskvorky 15x15, 1:1, 0\n0,0,0\nPiskvorky 20x20, 1:1, 0\n1,1,0";
    assert_eq!(faults(gomoku(psq)), "h8, line 5, a20");
}

#[test]
fn results_are_read_in_their_ordinary_spellings() {
    let black_won =
        ["黑方勝", "紅負", "黑先胜", "黑中盘胜", "白方认输", "红方超时", "白禁手负", "Black wins", "结果：黑胜"];
    for (read, [first, ..]) in GAMES {
        let for_black = if first == "h2e2" { "0-1" } else { "1-0" };
        let others = [("1:0", "1-0"), ("０－１", "0-1"), ("1 - 0", "1-0"), ("0.5-0.5", "1/2-1/2"), ("和棋", "1/2-1/2")];
        for (spelling, score) in black_won.map(|spelling| (spelling, for_black)).into_iter().chain(others) {
            for text in [
                format!("1. {first} {spelling}"),
                format!("1. {first}\n\n{spelling}"),
                format!("[Result \"{spelling}\"]\n1. {first}"),
                format!("[Result {spelling}]\n1. {first}"),
                format!("第一局\n{spelling}\n1. {first}"),
            ] {
                assert_eq!(read(&text), [format!("{first} {score}")], "{text}");
            }
            if first == "h8" {
                assert_eq!(gomoku(&format!("(;RE[{spelling}];B[hh])")), [format!("h8 {score}")], "{spelling}");
            }
        }
    }
    assert_eq!(shiziqi("wwwww/...../...../...../bbbbb w\nc5-c4 黑胜"), ["c5-c4 0-1"]);
    assert_eq!(shiziqi("A lucky draw\nc1-c2"), ["c1-c2"]);
}

#[test]
fn playoks_result_follows_the_first_seat_to_its_colour() {
    for (moves, score) in [
        ("h8 c3 m13 black c4", "0-1"),
        ("h8 c3 m13 white c4", "1-0"),
        ("h8 c3 m13 -- c4", "1-0"),
        ("h8 c3 m13 c4 a1 white a2", "0-1"),
    ] {
        assert!(gomoku(&format!("[Site \"PlayOK\"]\n[Result \"1-0\"]\n{moves}"))[0].ends_with(score), "{moves}");
    }
    assert_eq!(gomoku("black h8 white c3 black m13 white c4 black a1 white a2 1-0"), ["h8 c3 m13 c4 a1 a2 1-0"]);
}

#[test]
fn ranks_count_from_one_only_where_the_record_says_or_needs_it() {
    assert_eq!(xiangqi("1. Ra2"), ["a0a2"]);
    assert_eq!(xiangqi("[Site \"https://www.pychess.org/a\"]\n1. Ra2"), ["a0a1"]);
    assert_eq!(xiangqi("h3e3 h10g8"), ["h2e2 h9g7"]);
    assert!(xiangqi("h3e3 h10g8 a1a9")[0].contains("move 3"));
    assert!("h3e3".parse::<Xiangqi>().is_err());
}

#[test]
fn two_soldiers_named_by_their_file_are_refused_if_either_reading_fits() {
    let text = "[FEN \"3k5/9/9/2P6/2P6/9/9/9/9/4K4 w\"]\n1. P7=6 K4+1\n2. K5+1";
    assert!(xiangqi(text)[0].starts_with("line 2: move 1, \"P7=6\""), "{:?}", xiangqi(text));
}

#[test]
fn a_very_deep_sgf_is_read_or_refused_without_overflowing_the_stack() {
    let chain = ";C[a]".repeat(300_000);
    assert_eq!(gomoku(&format!("(;B[hh]{chain};W[ii])")), ["h8 i7"]);
    assert_eq!(gomoku(&format!("(;B[hh](;W[ii])({chain}))")), ["h8 i7"]);
    for damage in ["()C[a])", "((", "(;C[a])C[a])"] {
        assert!(gomoku(&format!("(;B[hh]{chain}{damage}"))[0].contains("brackets"), "{damage}");
    }
}

#[test]
fn numbers_that_show_a_missing_move_refuse_the_game() {
    for (read, [a, b, c, d]) in GAMES {
        for gap in ["", "?"] {
            let fault = &read(&format!("1. {a} {b}\n2. {c} {gap}\n3. {d}"))[0];
            assert!(fault.starts_with("line 3: a move is missing") || fault.starts_with("line 2: move 4"), "{fault}");
        }
        for digits in ["19", "110", "7062", "21-22", "10,9"] {
            assert!(read(&format!("1. {a} {b}\n2. {digits}"))[0].starts_with("line 2: move 3"), "{a}, {digits}");
        }
        for text in [
            format!("1 {a} 2 {b} 3 {c} 4 {d}"),
            format!("1. {a} {b}\n3. {c} 4. {d}"),
            format!("1. {a}\n1... {b}\n2. {c}\n2... {d}\n3."),
            format!("1. {a}\n9. {b}\n3. {c}\n4. {d}"),
            format!("第1回合 {a} {b}\n第2回合 {c} {d}"),
            format!("1. {a}\n开局。\n1. ………… {b}\n2. {c} {d}"),
            format!("1. {a}\n1. {b}\n1. {c}\n1. {d}"),
            format!("①{a} ②{b} ③{c} ④{d}"),
            format!("1. {a} {b} *\n2. {c} * {d}"),
        ] {
            assert_eq!(read(&text), [format!("{a} {b} {c} {d}")], "{text}");
        }
    }
}

#[test]
fn a_result_among_other_words_goes_to_its_own_game() {
    for (read, [a, b, ..]) in GAMES {
        let [won, lost] = if a == "h2e2" { ["0-1", "1-0"] } else { ["1-0", "0-1"] };
        for footer in [
            "至此，白方认输。",
            "白方认输，黑胜。",
            "好棋，黑胜",
            "胜方：黑方",
            "黑胜（对方超时）",
            "小明（黑）胜",
            "Black won the game",
            "【黑方胜】",
        ] {
            assert_eq!(read(&format!("1. {a} {b}\n{footer}")), [format!("{a} {b} {won}")], "{footer}");
        }
        for [first, second] in [["结果：黑胜", "结果：白胜"], ["第一局 黑胜", "第二局 白胜"]] {
            let text = format!("{first}\n1. {a} {b}\n\n{second}\n1. {a}");
            assert_eq!(read(&text), [format!("{a} {b} {won}"), format!("{a} {lost}")], "{text}");
        }
        assert_eq!(read(&format!("如何让黑方获胜\n1. {a}\nGood game")), [a]);
    }
    assert_eq!(xiangqi("1. h2e2 {红胜}"), ["h2e2 1-0"]);
    assert_eq!(tictactoe("b2 a1 O wins"), ["b2 a1 0-1"]);
}

#[test]
fn layouts_that_only_look_like_others_are_told_apart() {
    assert_eq!(gomoku("Tom v Ann\nh8 i9\nBob v Joe\ng7 g8"), ["h8 i9", "g7 g8"]);
    for text in [
        "Group A1\nh8 i9",
        "3-1\n1. h8 i9\n2024.1.1",
        "2026/03/01\n*****\nh8 i9",
        "E-mail: a1@b2.com\nh8 i9",
        "[\"h8\",\"i9\"]",
        "* h8\n* i9",
        "h8 0:01 i9 0:05",
        "\"1\",\"h8\",\"i9\"",
        "h8 i9\n=====\n- 1 -",
    ] {
        assert_eq!(gomoku(text), ["h8 i9"], "{text}");
    }
    assert_eq!(gomoku("(;B[hh];AW[ig];AB[aa])"), ["h8 i9 a15"]);
    assert!(gomoku("黑: h8 j10\n白: i9 g7")[0].starts_with("line 2: "));
    assert!(xiangqi("1. h2e2 {好 h9g7\n2. h0g2 {ok} b9c7")[0].contains("brackets"));
}

#[test]
fn the_tags_that_say_how_a_pgn_is_written_do_not_count_towards_its_limit() {
    let tags: String = (0..100).map(|number| format!("[T{number} \"\"]\n")).collect();
    assert_eq!(xiangqi(&format!("[Game \"Chinese Chess\"]\n{tags}[Format \"ICCS\"]\n1. H2-E2")), ["h2e2"]);
}
