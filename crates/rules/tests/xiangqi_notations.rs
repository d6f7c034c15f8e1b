#![cfg(test)]

use fastrand::Rng;
use shiziqi_rules::xiangqi::*;
use shiziqi_rules::{Game, Notation, ParsedGame, Score};

const STYLES: [Style; 4] = [Style::Chinese, Style::Wxf, Style::Iccs, Style::San];

/// Pieces crowded onto two files, so that most stand with their like.
fn crowded(rng: &mut Rng) -> Option<Position> {
    let mut pieces = [None; Point::COUNT];
    let files = [rng.u8(..9), rng.u8(..9)];
    for (colour, kind) in Colour::ALL.into_iter().flat_map(|colour| Kind::ALL.map(|kind| (colour, kind))) {
        let piece = Piece { colour, kind };
        let roams = matches!(kind, Kind::General | Kind::Advisor | Kind::Elephant);
        let is_wanted = kind == Kind::General || rng.u8(..3) > 0;
        let count = if is_wanted { kind.count() } else { 0 };
        for _ in 0..count {
            let fits = |point: &Point| piece.may_stand_at(*point) && (roams || files.contains(&point.file()));
            let free: Vec<Point> = Point::all().filter(|point| pieces[point.index()].is_none()).filter(fits).collect();
            if let Some(point) = rng.choice(free) {
                pieces[point.index()] = Some(piece);
            }
        }
    }
    Position::set_up(&pieces, Colour::ALL[rng.usize(..2)]).ok()
}

#[test]
fn every_legal_move_comes_back_from_every_notation() {
    let mut rng = Rng::with_seed(5);
    let mut openings = std::collections::BTreeSet::new();
    for position in (0..4000).filter_map(|_| crowded(&mut rng)) {
        for (mv, style) in position.moves().into_iter().flat_map(|mv| STYLES.map(|style| (mv, style))) {
            let text = position.write_move(mv, style);
            assert_eq!(position.read_move(&text), Ok(mv), "{position}: {text}");
            openings.extend(text.chars().next());
        }
    }
    assert!("前中后一二三四五12345".chars().all(|mark| openings.contains(&mark)), "{openings:?}");
}

#[test]
fn each_spelling_of_a_move_is_read() {
    let start = Position::start().to_string();
    let three = "4k4/9/2P6/2P6/2P6/9/9/2C6/2C6/3K5 w";
    let two_files = "3k5/9/9/9/9/2p3p2/2p3p2/9/9/4K4 b";
    // The first two spellings are those that are written.
    for (fen, mv, spellings) in [
        (&*start, "h2e2", "炮二平五 C2=5 砲２平５ 炮2平5 c2.5 Ｃ２＝５ H2-E2 H2E2 Che2 CHE2 Ch2e2 炮二平五!"),
        (&start, "b0c2", "马八进七 H8+7 傌八進七 N8+7 Hc2 Nc2"),
        (&start, "c3c4", "兵七进一 P7+1 卒七进一 c4"),
        (three, "c2e2", "前炮平五 C+=5 +C=5 前炮七平五"),
        (three, "c1c0", "后炮退一 C--1 後炮退一 炮七退一 C7-1"),
        (three, "c6d6", "中兵平六 27=6 二兵平六 Pb.6 P.=6"),
        (two_files, "g3f3", "三卒平６ 17=6 前７平６ 前卒７平６ +7=6 Pc=6 3卒平6"),
    ] {
        let position: Position = fen.parse().unwrap();
        let moves: Vec<_> =
            spellings.split(' ').map(|text| (text, position.read_move(text).map(|mv| mv.to_string()))).collect();
        assert!(moves.iter().all(|(_, read)| read.as_deref() == Ok(mv)), "{moves:?}");
        let written =
            [Style::Chinese, Style::Wxf].map(|style| position.write_move(position.read_move(mv).unwrap(), style));
        assert!(spellings.starts_with(&written.join(" ")), "{written:?}");
    }
    assert_eq!(three.parse::<Position>().unwrap().read_move("炮七平五"), Err(MoveError::Ambiguous));
}

fn moves_of(text: &str) -> Vec<String> {
    let games = Xiangqi::read_list(text).unwrap_or_else(|error| panic!("{text}: {error}"));
    games.iter().map(|game| game.actions.iter().map(|mv| format!("{mv} ")).collect()).collect()
}

#[test]
fn a_game_is_read_however_it_was_typed() {
    for text in [
        "1. 炮二平五 马８进７ 2. 马二进三",
        "\u{feff}爷爷的棋（1956 年）\r\n\r\n１．炮二平五馬８進７\r\n２、傌二進三\r\n",
        "1.炮二平五马8进7 2.马二进三 1-0\n欢迎访问 https://example.org/a/b",
        "h2e2 h9g7 h0g2",
        "h2e2,h9g7,h0g2",
        "红方：胡荣华\n着法：1. 炮二平五 马8进7\n2. 马二进三\n红方胜。",
        "炮二平五；马8进7；马二进三；先到这里",
        "1炮二平五 马8进7 2马二进三。\n\n摘自爷爷的笔记",
        "[Result \"1-0\"] 1. 炮二平五 马8进7\r2. 马二进三",
        "position startpos moves h2e2 h9g7 h0g2",
        "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1 moves h2e2 h9g7 h0g2",
        "[event \"a \"big\" one\"]\n\n1. C2=5 {(} H8+7 (1... C8=5 {x} (1... P7+1)) $1\n2. H2+3 ; so far\n*",
        "FORMAT WXF\nRED Ann ; 1200 ;;\nSTART{\n 1. C2.5 h8+7 2. H2+3 }END",
        "1. Che2 {+0,10/7} Hg7 2.\nHg2\n=====\nadvertisement",
        "炮二平五对屏风马\n1. h2e2 h9g7 2. h0g2 黑方认输",
        "中炮进七兵\n炮二平五马8进7 马二进三 和",
        "红胜 胡荣华对杨官璘\nh2e2 h9g7 h0g2\n棋谱由 http://example.org/ 生成",
        "Opening h2e2\nh2e2 h9g7 h0g2",
    ] {
        assert_eq!(moves_of(text), ["h2e2 h9g7 h0g2 "], "{text}");
    }
    assert_eq!(moves_of("[Red \"A\"]\n1. h2e2\n[Red \"B\"]\n1. b2e2 0-1\n1. c3c4"), ["h2e2 ", "b2e2 ", "c3c4 "]);
}

#[test]
fn labels_results_and_closing_comments_stay_with_their_game() {
    let text = "FEN：3k5/9/9/9/9/9/9/9/9/R3K4 w\n1. a0a8 （红胜） {困毙}\n\n第二局\n[Result \"黑胜\"]\n1. h2e2";
    let games = Xiangqi::read_list(text).unwrap();
    assert_eq!(
        games.iter().map(|game| game.score).collect::<Vec<_>>(),
        [Score::FirstMoverWon, Score::FirstMoverLost].map(Some)
    );
    assert_eq!((games[0].start.position().occupancy().points().len(), games[0].notes.comment(1)), (3, Some("困毙")));
}

#[test]
fn a_game_with_no_moves_ends_at_its_result() {
    assert_eq!(moves_of("[Event \"a\"]\n\n1-0\n\n[Red \"b\"]\n1. 兵七进一 *"), ["", "c3c4 "]);
}

#[test]
fn a_damaged_fen_tag_is_never_passed_over() {
    const FEN: &str = "4k4/9/9/9/9/9/9/9/9/R2K5 w";
    for tag in [format!("[FEN {FEN}]"), format!("[fen \"{FEN}\""), format!("[ FEN '{FEN}']")] {
        let games = Xiangqi::read_list(&format!("{tag}\n1. 车九进一")).unwrap();
        assert_eq!(games[0].start.position().to_string(), FEN, "{tag}");
    }
    assert!(matches!(Xiangqi::read_list("[FEN oops]\n1. 车九进一"), Err(GameTextError::Position(_))));
}

#[test]
fn a_slip_at_the_start_of_a_line_is_no_title() {
    for (text, slip) in [
        ("[Red \"a\"]\n1.h2z2 h9g7 2.h0g2 1-0", "h2z2"),
        ("1.炮二平无 马8进7\n2.兵七进一 卒7进1", "炮二平无"),
        ("1.跑二平五\n2.兵七进一", "跑二平五"),
        ("h2e2 h9g7\n\nh0gg2 i9h9", "h0gg2"),
    ] {
        let error = Xiangqi::read_list(text).unwrap_err();
        assert!(matches!(&error, GameTextError::Move { text, .. } if text == slip), "{error}");
    }
}

#[test]
fn a_fault_is_named_with_its_place() {
    for (text, why) in [
        ("just words", "it holds no game"),
        ("1. 炮二平五 马８进６", "move 2, \"马8进6\", cannot be played: the horse's leg is blocked at g9"),
        ("1. h2e2\noops", "move 2, \"oops\", cannot be played: it is not a move in Chinese notation, WXF or ICCS"),
        ("h2e2 1-0 a0a5", "game 2: move 1, \"a0a5\", cannot be played: the piece at a3 is in the way"),
        ("rnbakabnr/9/1c5c1 w", "a board has 10 ranks, and this has 3"),
        (&(0..101).map(|number| format!("[T{number} \"\"]\n")).collect::<String>(), "it has more than 100 tags"),
        ("1. h2e2 {never closed", "its brackets do not match"),
        (&format!("h2e2 {}", "(".repeat(2000)), "its variations are nested more than 1000 deep"),
        (&"a0a1 a9a8 a1a0 a8a9 ".repeat(2501), "it has more than 10000 moves"),
    ] {
        assert_eq!(Xiangqi::read_list(text).unwrap_err().to_string(), why);
    }
}

fn random_game(rng: &mut Rng) -> ParsedGame<Xiangqi> {
    let mut game = crowded(rng).filter(|_| rng.bool()).map(Xiangqi::new).unwrap_or_default();
    let mut parsed = ParsedGame::new(game.clone());
    let words = ["好棋", "a \"]\n[FEN \"x\"]", "1-0 ; (", "｛ {\n\n2. 炮二平五 ｝ \\", "START{\nstart{"];
    for ply in 0..rng.usize(..40) {
        if rng.u8(..4) == 0 {
            parsed.notes.comments.push((ply, words[rng.usize(..5)].into()));
        }
        let Some(mv) = rng.choice(game.actions()) else { break };
        game.apply(mv).unwrap();
        parsed.actions.push(mv);
    }
    parsed.notes.tags = ["Red", "Event"].map(|name| (name.into(), words[rng.usize(..5)].replace('\n', " "))).into();
    parsed.score = [None, Some(Score::FirstMoverWon), Some(Score::Drawn), Some(Score::FirstMoverLost)][rng.usize(..4)];
    parsed
}

#[test]
fn pgn_reads_back_the_same_whatever_its_comments_and_names_hold() {
    let mut rng = Rng::with_seed(9);
    for game in (0..300).map(|_| random_game(&mut rng)) {
        let text = write_pgn(&game);
        assert_eq!(format!("{:?}", Xiangqi::read_list(&text)), format!("{:?}", Ok::<_, ()>([game])), "{text}");
    }
}

#[test]
fn no_damaged_text_panics() {
    let mut rng = Rng::with_seed(2);
    let mut refused = 0;
    for _ in 0..3000 {
        let mut marks: Vec<char> = write_pgn(&random_game(&mut rng)).chars().collect();
        for _ in 0..3 {
            let at = rng.usize(..marks.len());
            marks[at] = rng.choice("前中五兵进平09+-.=Pax/{}()[]\"\\\n é".chars().collect::<Vec<_>>()).unwrap();
        }
        refused += usize::from(Xiangqi::read_list(&String::from_iter(marks)).is_err());
    }
    assert!((500..3000).contains(&refused), "{refused}");
}
