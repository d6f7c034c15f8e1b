//! Reversi's move lists, and other programs' files.
#![cfg(test)]

use shiziqi_rules::gomoku::Gomoku;
use shiziqi_rules::reversi::{GameTextError, Move, MoveError, Reversi};
use shiziqi_rules::xiangqi::Xiangqi;
use shiziqi_rules::{Content, FormatError, Game, GameTree, NodeId, Notation, Score, TreeCollection, TreeGame};

const START: &str = "---------------------------OX------XO--------------------------- X";
const GGF_START: &str = "BO[8 -------- -------- -------- ---O*--- ---*O--- -------- -------- -------- *]";
/// After these, Black must pass.
const TO_A_PASS: &str = "d3c3b3b2f5a3a1c1";

fn read(text: &str) -> TreeCollection<Reversi> {
    Reversi::read_trees(text, &Reversi::default()).unwrap()
}

fn moves(tree: &GameTree<Reversi>) -> String {
    let moves = tree.moves.values_to(tree.moves.line_end(NodeId::ROOT));
    moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
}

/// Each game's moves, or the first thing that is wrong with it.
fn outcomes(games: TreeCollection<Reversi>) -> Vec<Result<String, GameTextError>> {
    let outcome = |game: Result<shiziqi_rules::ParsedTree<Reversi>, shiziqi_rules::GameError<GameTextError>>| {
        let mut game = game.map_err(|error| error.cause)?;
        game.cuts.pop().map_or(Ok(moves(&game.tree)), |cut| Err(cut.error.cause))
    };
    games.into_iter().map(outcome).collect()
}

fn lines(text: &str) -> Vec<String> {
    outcomes(read(text)).into_iter().map(|game| game.unwrap_or_else(|error| panic!("{text}: {error}"))).collect()
}

fn fault(text: &str) -> GameTextError {
    outcomes(read(text)).remove(0).unwrap_err()
}

#[test]
fn a_move_list_is_read_however_it_is_typed() {
    for text in [
        "f5d6c3d3",
        "F5 D6 C3 D3",
        "ｆ５ｄ６，Ｃ３、Ｄ３",
        "1. f5 d6 2. c3 d3",
        "1.f5 2.d6 3.c3 4.d3",
        "f5-d6-c3-d3",
        "f5d6\r\nc3d3\r\n",
        "f5\nd6\nc3\nd3",
        "My game against Grandpa\n\nf5d6c3d3",
        &format!("{START} f5d6c3d3"),
        &format!("{START} moves f5 d6 c3 d3"),
    ] {
        assert_eq!(lines(text), ["f5 d6 c3 d3"], "{text}");
    }
}

#[test]
fn a_pass_may_be_written_or_left_out() {
    for pass in ["", "pass", " PA ", "ps", "--", " 弃权 "] {
        assert_eq!(lines(&format!("{TO_A_PASS}{pass}e3")), ["d3 c3 b3 b2 f5 a3 a1 c1 pass e3"], "{pass}");
    }
    assert_eq!(lines("1. d3 c3 2. b3 b2 3. f5 a3 4. a1 c1 5. e3 6. d2"), ["d3 c3 b3 b2 f5 a3 a1 c1 pass e3 d2"]);
    assert_eq!(read(&format!("{TO_A_PASS} e3 (f6)")).remove(0).unwrap().tree.moves.count(), 11);
    assert_eq!(lines("e6f4e3f6g5d6e7f5c5 pass pass"), ["e6 f4 e3 f6 g5 d6 e7 f5 c5"]);
}

#[test]
fn a_slip_is_named_by_its_move() {
    let refused = |text: &str| match fault(text) {
        GameTextError::Move { number, reason, .. } => (number, reason.to_string()),
        other => panic!("{text}: {other}"),
    };
    assert_eq!(refused("f5d6a1"), (3, "a disc on a1 would turn nothing over".into()));
    assert_eq!(refused("f5d6f5"), (3, "f5 is taken".into()));
    assert_eq!(refused("f5 pass c3"), (2, MoveError::HasAMove.to_string()));
    for text in ["f5d6i3", "f5d6c", "f5d63cd3", "f5d6 c9"] {
        assert_eq!(refused(text), (3, MoveError::NoSquare.to_string()), "{text}");
    }
    assert_eq!(fault(&START[1..]), GameTextError::Malformed);
}

#[test]
fn games_on_a_line_each_are_told_apart_and_a_bad_one_spoils_no_other() {
    assert_eq!(lines("f5d6c3d3c4\nf5f6e6f4\nc4e3f6e6"), ["f5 d6 c3 d3 c4", "f5 f6 e6 f4", "c4 e3 f6 e6"]);
    let read = outcomes(read("f5d6c3d3c4a1\nf5f6e6f4"));
    assert!(read[0].is_err() && read[1].as_deref() == Ok("f5 f6 e6 f4"), "{read:?}");
}

#[test]
fn obf_gives_positions_with_their_scores_as_comments() {
    let white = START.replace(" X", " O");
    let games = read(&format!("% two problems\n{START}; F5:+0; D3:+0;\n\n{white};\n"));
    let trees: Vec<_> = games.into_iter().map(|game| game.unwrap().tree).collect();
    assert_eq!(trees.iter().map(|tree| tree.start.to_string()).collect::<Vec<_>>(), [START, &white]);
    assert_eq!((trees[0].moves.count(), trees[0].moves.annotation(NodeId::ROOT).comment.as_str()), (0, "f5:+0; d3:+0"));
}

#[test]
fn a_slip_in_one_line_spoils_neither_the_game_before_nor_the_one_after() {
    for before in ["e6f4e3f6g5d6e7f5c5", "f5d6c3d3"] {
        let read = outcomes(read(&format!("{before}\nf5d6a1c4\nd3c5f6\n")));
        assert!(matches!(&read[..], [Ok(_), Err(GameTextError::Move { number: 3, .. }), Ok(_)]), "{read:?}");
    }
    let read = outcomes(read("e6f4e3f6g5d6e7f5c5\na1b1\n"));
    assert!(matches!(&read[..], [Ok(_), Err(GameTextError::Move { number: 1, .. })]), "{read:?}");
}

#[test]
fn a_count_of_discs_is_a_result() {
    for (text, score) in [
        ("f5d6c3 33-31", Some(Score::FirstMoverWon)),
        ("f5d6c3\r\n20:44\r\n", Some(Score::FirstMoverLost)),
        ("[Result \"32-32\"]\n1. F5 D6\n2. C3\n32-32\n", Some(Score::Drawn)),
        ("[Result \"30-34\"]\nf5d6c3", Some(Score::FirstMoverLost)),
        ("e6f4e3f6g5d6e7f5c5 0-13", Some(Score::FirstMoverWon)),
        ("12-25\nf5d6c3", None),
    ] {
        assert_eq!(lines(text).len(), 1, "{text}");
        assert_eq!(read(text).remove(0).unwrap().tree.score, score, "{text}");
    }
}

#[test]
fn moves_may_have_a_name_before_them_or_a_sign_of_their_colour() {
    for text in ["黑f5 白d6 黑c3", "+f5-d6+c3", "Tiger: f5d6c3", "虎：F5 D6 C3"] {
        assert_eq!(lines(text), lines("f5d6c3"), "{text}");
    }
    let games = read("Tiger: f5d6c3\nCow: f5f6e6\n").into_iter().map(|game| game.unwrap().tree);
    assert_eq!(games.map(|tree| tree.tag("Title").unwrap().to_owned()).collect::<Vec<_>>(), ["Tiger", "Cow"]);
}

#[test]
fn no_other_game_takes_reversis_files_for_its_own() {
    let ggf = "(;GM[Othello]TI[05:00//02:00] B[d3//0.01]W[c5//0.01]B[f6/1.5/0.01]W[f5//0.01];)";
    for text in [ggf, "(;GM[2]SZ[8];B[f5];W[d6])", "f5d6c3a1", &format!("{START}; F5:+0;")] {
        assert!(Reversi::is_own_text(text) && !Xiangqi::is_own_text(text) && !Gomoku::is_own_text(text), "{text}");
    }
}

#[test]
fn a_board_may_be_written_as_eight_rows() {
    for gap in [" ", "\n", " \r\n"] {
        let rows = (0..8).map(|row| format!("{}{gap}", &START[8 * row..8 * row + 8])).collect::<String>();
        assert_eq!(lines(&format!("My position\n{rows}X f5")), ["f5"], "{gap:?}");
        assert!(Reversi::is_own_text(&format!("{rows}X")));
        assert_eq!(fault(&rows), GameTextError::Malformed);
    }
}

#[test]
fn sgf_is_read_with_either_kind_of_square_and_any_pass() {
    for text in [
        "(;GM[2]SZ[8]AB[e4][d5]AW[d4][e5];B[d3];W[c3];B[b3];W[b2];B[f5];W[a3];B[a1];W[c1];B[PA];W[e3])",
        "(;GM[2];B[dc];W[cc];B[bc];W[bb];B[fe];W[ac];B[aa];W[ca];B[tt];W[ec])",
        "(;FF[4]SZ[8]PL[B](;B[D3];W[C3];B[B3];W[B2];B[F5];W[A3];B[A1];W[C1];B[];W[E3]))",
        "(;GM[2];B[d3];W[c3];B[b3];W[b2];B[f5];W[a3];B[a1];W[c1];W[e3])",
    ] {
        assert_eq!(lines(text), ["d3 c3 b3 b2 f5 a3 a1 c1 pass e3"], "{text}");
    }
}

#[test]
fn ggf_gives_its_players_and_its_result() {
    let text = format!("1 (;GM[Othello]PB[Ann]PW[Bo]RB[1720]TY[8]RE[-64.000:r]{GGF_START}B[d3//0.01]W[C5/2.39/1];)");
    let tree = read(&text).remove(0).unwrap().tree;
    assert_eq!((moves(&tree).as_str(), tree.score), ("d3 c5", Some(Score::FirstMoverLost)));
    assert_eq!(["Black", "White", "BlackRank"].map(|name| tree.tag(name).unwrap()), ["Ann", "Bo", "1720"]);
}

#[test]
fn a_game_that_cannot_be_played_says_why_and_the_next_still_opens() {
    let good = format!("(;GM[Othello]{GGF_START}B[f5];)");
    for (bad, cause) in [
        ("(;GM[Othello]BO[4 ---- -O*- -*O- ---- *]B[A2];)", GameTextError::Size("4x4".into())),
        ("(;GM[2]SZ[10];B[aa])", GameTextError::Size("10x10".into())),
        ("(;GM[Othello]TY[8a]B[f5];)", GameTextError::OtherGame),
        ("(;GM[1]SZ[8];B[fe])", GameTextError::OtherGame),
        ("(;GM[Othello]BO[8 ---O*--- *];)", GameTextError::Malformed),
        ("(;GM[Othello]B[f5]B[d6];)", GameTextError::OutOfTurn { number: 2 }),
        ("(;GM[2];B[f5];X[d6])", GameTextError::StrayMove { text: "X[d6]".into() }),
        ("(;GM[Othello]B[f5]W[d6]", GameTextError::Brackets),
    ] {
        assert_eq!(outcomes(read(&format!("{bad}\n{good}"))), [Err(cause), Ok("f5".into())], "{bad}");
    }
}

fn wthor(count: u8, games: &[&[u8]]) -> Vec<u8> {
    let mut file = vec![20, 26, 1, 1, count, 0, 0, 0, 0, 0, 0xBC, 0x07, 8, 0, 24, 0];
    for moves in games {
        file.extend([0, 0, 1, 0, 0, 0, 40, 40].iter().chain(*moves).chain(&[0; 60]).take(68));
    }
    file
}

#[test]
fn wthor_takes_its_names_from_the_files_beside_it() {
    let names = |name: &str| {
        let players =
            [&[0; 16][..], &b"L\xE9vy Marc\0junk......"[..], &b"Wang Li\0\0\0\0\0\0\0\0\0\0\0\0\0"[..]].concat();
        (name == "WTHOR.JOU").then_some(players)
    };
    let file = wthor(1, &[&[34, 33, 32, 22, 56, 31, 11, 13, 35]]);
    let tree =
        Reversi::read_binary_in_folder(&file, "wtb", &Reversi::default(), &names).unwrap().remove(0).unwrap().tree;
    assert_eq!((moves(&tree).as_str(), tree.score), ("d3 c3 b3 b2 f5 a3 a1 c1 pass e3", Some(Score::FirstMoverWon)));
    assert_eq!(
        ["Black", "White", "Event", "Date"].map(|name| tree.tag(name).unwrap()),
        ["Wang Li", "Lévy Marc", "#0", "1980"]
    );
}

#[test]
fn a_damaged_wthor_file_keeps_its_whole_games() {
    let read = |file: &[u8]| Reversi::read_binary(file, "wtb", &Reversi::default()).map(outcomes);
    let file = wthor(3, &[&[56, 99], &[56, 64], &[56]]);
    let games = read(&file[..file.len() - 1]).unwrap();
    assert!(matches!(&games[0], Err(GameTextError::Move { number: 2, reason: MoveError::NoSquare, .. })));
    assert_eq!(games[1..], [Ok("f5 d6".into()), Err(FormatError::CutShort.into())]);
    assert_eq!(read(&file[..9]), Err(FormatError::CutShort.into()));
    assert_eq!(read(&[b'x'; 84]), Err(FormatError::Damaged("WTHOR").into()));
}

fn random_tree(rng: &mut fastrand::Rng) -> GameTree<Reversi> {
    let mut game = Reversi::default();
    let [before, length] = [[0, 0, 3, 20], [1, 2, 5, 80]].map(|choices| rng.choice(choices).unwrap());
    let mut play = |game: &mut Reversi| rng.choice(game.actions()).inspect(|&mv| game.apply(mv).unwrap());
    for _ in 0..before {
        play(&mut game);
    }
    let mut tree = GameTree::new(Reversi::from(game.position()));
    let mut moves: Vec<Move> = (0..length).map_while(|_| play(&mut game)).collect();
    // A move list leaves a last pass to be made.
    moves.pop_if(|mv| *mv == Move::Pass);
    tree.moves.push_line(NodeId::ROOT, moves);
    tree
}

#[test]
fn random_games_come_back_from_every_format() {
    let mut rng = fastrand::Rng::with_seed(1);
    let trees: Vec<_> = (0..200).map(|_| random_tree(&mut rng)).collect();
    let summary = |tree: &GameTree<Reversi>| (tree.start.write_position(), moves(tree), tree.result());
    for writer in Reversi::WRITERS {
        let Content::Text(text) = (writer.write)(&trees.iter().collect::<Vec<_>>()).unwrap().content else { panic!() };
        let copies: Vec<_> = read(&text).into_iter().map(|game| summary(&game.unwrap().tree)).collect();
        assert_eq!(copies, trees.iter().map(summary).collect::<Vec<_>>(), "{}", writer.name);
    }
}

#[test]
fn only_reversi_claims_its_own_texts() {
    for text in ["f5d6c3d3", "Game 1\nF5 D6 C3 D3", START, "(;GM[2];B[fe])", "1 (;GM[Othello]B[f5];)"] {
        assert!(Reversi::is_own_text(text) && !shiziqi_rules::gomoku::Gomoku::is_own_text(text), "{text}");
    }
    for text in ["h8i9j10k11", "c4-c3 c2-c1 b4-b3", "(;GM[4];B[hh])", "1. c3c4 e6e5", &"-".repeat(70)] {
        assert!(!Reversi::is_own_text(text), "{text}");
    }
}
