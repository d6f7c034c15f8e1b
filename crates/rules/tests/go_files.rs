//! Go's files, as servers and editors write them.

#![cfg(test)]

use shiziqi_rules::go::{GameTextError, Go, Move, MoveError, Position, RuleSet};
use shiziqi_rules::gomoku::Gomoku;
use shiziqi_rules::{Content, GameTree, Mark, NodeId, Notation, ParsedTree, Score, Side, TreeGame};

fn read(text: &str) -> ParsedTree<Go> {
    Go::read_trees(text, &Go::default()).unwrap().remove(0).unwrap()
}

fn fault(text: &str) -> GameTextError {
    Go::read_trees(text, &Go::default()).map_or_else(|error| error, |mut games| games.remove(0).unwrap_err().cause)
}

fn main_line(tree: &GameTree<Go>) -> String {
    let moves = tree.moves.values_to(tree.moves.line_end(NodeId::ROOT));
    moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
}

fn end(tree: &GameTree<Go>) -> Go {
    tree.game_at(tree.moves.line_end(NodeId::ROOT))
}

fn write(tree: &GameTree<Go>) -> String {
    let Content::Text(text) = (Go::WRITERS[0].write)(&[tree]).unwrap().content else { unreachable!() };
    text
}

#[test]
fn each_way_of_writing_a_komi_gives_its_points() {
    for (written, points) in [
        ("375", 7.5),
        ("750", 7.5),
        ("650", 6.5),
        ("325", 6.5),
        ("50", 0.5),
        ("3.75", 7.5),
        ("6.50", 6.5),
        ("6,5", 6.5),
        ("0.500000", 0.5),
        ("-1.5", -1.5),
        ("50.0", 50.0),
        ("７.５", 7.5),
        ("", 0.0),
    ] {
        assert_eq!(read(&format!("(;KM[{written}];B[aa])")).tree.start.rules().komi.points(), points, "{written}");
    }
    assert_eq!(read("(;KM[some];B[aa])").tree.tag("Komi"), Some("some"));
}

#[test]
fn a_margin_in_zi_becomes_points() {
    for (heading, result) in [("KM[375]RE[W+4.25]", "W+8.5"), ("KM[375]RE[B+2]", "B+4"), ("KM[650]RE[B+2.50]", "B+2.5")]
    {
        assert_eq!(read(&format!("(;{heading};B[aa])")).tree.tag("Score"), Some(result));
    }
}

#[test]
fn white_is_compensated_only_for_handicap_stones_that_were_placed() {
    let start = |text| read(text).tree.start;
    assert_eq!(start("(;SZ[9]RU[Chinese]HA[1];B[ee])").rules().compensation(), 0);
    assert_eq!(start("(;SZ[9]RU[Chinese]HA[4];B[ee])").rules().compensation(), 0);
    assert_eq!(start("(;SZ[9]RU[Chinese]HA[4]AB[cc][gg];W[ee])").rules().compensation(), 2);
    assert_eq!(start("(;SZ[9]RU[Chinese]AB[cc][gg];W[ee])").rules().compensation(), 0);
    assert_eq!(start("(;SZ[9]HA[2];AB[cg][gc];W[ee])").position(), Position::with_handicap(9, 2).unwrap());
}

#[test]
fn stones_are_set_up_in_any_node_and_one_colour_may_move_twice() {
    let tree = read("(;SZ[3];B[aa];B[bb];AW[ca:cb]AE[aa];W[tt];C[look];B[])").tree;
    assert_eq!(main_line(&tree), "A3 turn:b B2 clear:A3 white:C2,C3 pass note pass");
    assert_eq!(end(&tree).position().to_string(), "..w/.bw/... w");
    assert_eq!(end(&tree).move_count(), 4);
}

#[test]
fn a_problems_side_to_move_is_its_first_moves_and_other_first_moves_keep_their_colour() {
    let tree = read("(;SZ[5]AB[aa]AW[ee](;W[cc])(;B[dd]))").tree;
    assert_eq!(tree.start.position().turn(), Side::White);
    let second = tree.moves.children(NodeId::ROOT).nth(1).unwrap();
    assert_eq!(tree.game_at(tree.moves.line_end(second)).position().to_string(), "b..../...../...../...b./....w w");
}

#[test]
fn a_move_that_the_rules_refuse_is_kept_with_a_remark() {
    let ko = "(;SZ[5]AB[bb][ac][bd]AW[cb][bc][dc][cd];B[cc];W[bc];B[ee])";
    for (text, reason) in [
        (ko, "would take the ko back"),
        ("(;SZ[3]AW[ba][ab];B[aa];W[cc])", "no liberty"),
        ("(;B[aa];W[aa];B[bb])", "is taken"),
    ] {
        let parsed = read(text);
        assert!(parsed.cuts.is_empty() && parsed.tree.as_plain_game().is_none(), "{text}");
        assert!(matches!(&parsed.irregular_moves[..], [only] if only.to_string().contains(reason)), "{text}");
        assert_eq!(main_line(&read(&write(&parsed.tree)).tree), main_line(&parsed.tree));
    }
}

#[test]
fn a_move_off_the_board_cuts_its_line_and_says_so() {
    let parsed = read("(;SZ[9];B[aa];W[zz];B[bb])");
    assert_eq!(main_line(&parsed.tree), "A9");
    assert!(matches!(parsed.cuts[0].error.cause, GameTextError::Move { number: 2, reason: MoveError::NoPoint, .. }));
    assert!(matches!(fault("(;SZ[9]AB[pp];B[aa])"), GameTextError::StrayMove { .. }));
    assert!(matches!(fault("(;SZ[9];B[aa];V[bb])"), GameTextError::StrayMove { .. }));
    assert_eq!(fault("(;SZ[21];B[aa])"), GameTextError::Size("21x21".into()));
    assert_eq!(fault("(;SZ[9:13];B[aa])"), GameTextError::Size("9x13".into()));
    assert_eq!(fault("(;GM[4];B[aa])"), GameTextError::OtherGame);
    assert_eq!(fault("(;B[aa];W[bb]"), GameTextError::Brackets);
}

#[test]
fn marked_territory_becomes_an_agreed_count() {
    let tree = read("(;SZ[5]RU[Chinese]KM[0.5]AB[ca:ce]AW[da:de][ab];B[];W[]TB[aa:be]TW[ea:ee])").tree;
    assert_eq!(main_line(&tree), "pass pass dead:A4 agree");
    assert!(tree.as_plain_game().is_some() && write(&tree).contains("RE[B+4.5]"));
    assert_eq!(main_line(&read(&write(&tree)).tree), main_line(&tree));
}

#[test]
fn a_study_is_read_back_whole() {
    let text = "(;SZ[9]RU[Japanese]KM[6.5]PB[黑\\]]RE[W+R]AB[aa]PL[W]C[a \\] (;B[bb\\])];W[cc]TR[aa:ab]SQ[dd]MA[ee]CR[ff]LB[gg:A]\
        (;B[dd]BM[1];AE[aa]AW[bb];PL[B]C[x])(;C[first];B[]))";
    let tree = read(text).tree;
    let copy = read(&write(&tree)).tree;
    let contents = |tree: &GameTree<Go>| {
        let node = |node| {
            let mut annotation = tree.moves.annotation(node).clone();
            annotation.marks.sort();
            (tree.moves.value(node).copied(), annotation)
        };
        (tree.start.clone(), tree.score, tree.tags.clone(), tree.moves.nodes().map(node).collect::<Vec<_>>())
    };
    assert_eq!(contents(&copy), contents(&tree));
    assert!(contents(&tree).3[1].1.marks.contains(&Mark::Label([0, 7], "△".into())));
    assert!(write(&tree).contains("TR[ab][aa]") && tree.score == Some(Score::FirstMoverLost));
}

#[test]
fn a_record_may_play_on_or_pass_again_after_two_passes() {
    let tree = read("(;SZ[9];B[];W[];B[aa];W[];B[];W[];B[])").tree;
    assert!(tree.as_plain_game().is_some() && end(&tree).is_counting());
}

#[test]
fn a_tygem_record_has_its_names_komi_result_and_handicap() {
    let gib = "\\HS\n\\[GAMEBLACKNAME=甲 (2D)\\]\n\\[GAMEINFOMAIN=GRLT:1,ZIPSU:35,GONGJE:5,\\]\n\\HE\n\\GS\n2 1 0\n\
        INI 0 1 2 &4\nSTO 0 2 2 15 16\nSKI 0 3\nSTO 0 4 2 0 0\n\\GE\n";
    let tree = read(gib).tree;
    assert_eq!(
        (main_line(&tree).as_str(), tree.tag("Black"), tree.tag("Score")),
        ("Q3 pass A19", Some("甲 (2D)"), Some("W+3.5"))
    );
    assert!(tree.start.write_position().ends_with("w japanese komi 0.5 handicap 2") && Go::is_own_text(gib));
    assert!(read(&gib.replace("\\GE", "")).is_main_line_cut());
    assert!(matches!(fault(&gib.replace("15 16", "15")), GameTextError::Format(_)));
}

#[test]
fn a_move_list_may_have_numbers_a_position_and_a_result() {
    let small = Go::new(Position::empty(9), RuleSet::Japanese.into());
    for text in ["D4 e5 pass", "1. d4 2. E5 3.pass", "ｄ４，Ｅ５，停一手"] {
        let parsed = Go::read_list_like(text, &small).unwrap().remove(0);
        assert_eq!((parsed.actions.len(), &parsed.start), (3, &small), "{text}");
    }
    let list = small.write_list(&["D4", "pass", "pass", "dead:", "agree"].map(|word| word.parse().unwrap()));
    let games = Go::read_list(&format!("{list}\n1-0\n{list}")).unwrap();
    assert_eq!(
        (games.len(), &games[0].start, games[0].score, games[1].actions.len()),
        (2, &small, Some(Score::FirstMoverWon), 5)
    );
    assert_eq!(fault("1. D4 3. E5"), GameTextError::Misnumbered { number: 3 });
    assert!(matches!(fault("D4 I5"), GameTextError::Move { number: 2, .. }));
    assert_eq!(fault(" \n"), GameTextError::Empty);
}

#[test]
fn go_and_five_in_a_row_each_keep_their_own_records() {
    for (text, is_go, is_five_in_a_row) in [
        ("(;GM[1]SZ[19];B[hh])", true, false),
        ("(;GaMe[1]SiZe[9];Black[hh])", true, false),
        ("(;B[qd];W[dd])", true, false),
        ("(;KM[5.5];B[dd])", true, false),
        ("(;GM[1]SZ[15];B[hh])", false, true),
        ("(;GM[4]SZ[19];B[hh])", false, true),
        ("(;B[hh];W[ii])", true, true),
        ("(;GM[2];B[f5])", false, false),
    ] {
        assert_eq!((Go::is_own_text(text), Gomoku::is_own_text(text)), (is_go, is_five_in_a_row), "{text}");
    }
}

#[test]
fn a_date_is_written_with_hyphens() {
    assert!(write(&read("(;DT[2027.01.02];B[aa])").tree).contains("DT[2027-01-02]"));
}
