#![cfg(test)]

use shiziqi_rules::Game;
use shiziqi_rules::shiziqi::*;

const START: &str = "wwwww/...../...../...../bbbbb b";

fn position(text: &str) -> Position {
    text.parse().unwrap()
}

fn game(text: &str) -> Shiziqi {
    text.parse().unwrap()
}

fn point(name: &str) -> Point {
    Point::named(name).unwrap()
}

fn played(start: &str, mv: &str) -> String {
    position(start).read_move(mv).unwrap().to_string()
}

#[test]
fn each_side_starts_on_its_nearest_line() {
    assert_eq!(Position::start(Board::Standard, Side::Black).to_string(), START);
    assert_eq!(Position::start(Board::Small, Side::White).to_string(), "wwww/..../..../bbbb w");
}

#[test]
fn two_together_capture_one_touching() {
    assert_eq!(played("...ww/...../.bw../b..../..... b", "a2-a3"), "a2-a3xc3");
    assert_eq!(played("...ww/...../.b.w./..b../..... b", "c2-c3"), "c2-c3xd3");
    assert_eq!(played("ww.../...../..wb./....b/..... b", "e2-e3"), "e2-e3xc3");
    assert_eq!(played("...ww/...../b.bw./...../..... b", "a3-b3"), "a3-b3xd3");
}

#[test]
fn a_gap_a_sandwich_or_a_fourth_stone_captures_nothing() {
    for rank in [".b.w.", "..bw.", ".bw.w", ".bww.", ".bbw.", "..wbb", ".wb.."] {
        assert_eq!(played(&format!("...ww/...../{rank}/b..../..... b"), "a2-a3"), "a2-a3", "{rank}");
    }
}

#[test]
fn a_pattern_does_not_wrap_round_the_edge() {
    assert_eq!(played("ww.../w..../....b/...b./..... b", "d2-d3"), "d2-d3");
}

#[test]
fn a_double_capture_lists_its_victims_alphabetically() {
    assert_eq!(played("....w/...../.b.bw/..b../..w.. b", "b3-c3"), "b3-c3xc1xe3");
}

#[test]
fn stepping_up_to_two_stones_or_uncovering_a_pattern_is_safe() {
    let approach = game("....w/..w../bb.../...../..... w moves c4-c3");
    assert_eq!(approach.position().stones(Side::White).len(), 2);
    let uncovered = game("....w/...../bbw.b/...../..... b moves e3-e2");
    assert_eq!(uncovered.position().stones(Side::White).len(), 2);
}

#[test]
fn one_stone_or_none_loses() {
    let lost = Some(Outcome { winner: Some(Side::Black), ending: Ending::TooFewStones });
    assert_eq!(game("....w/...../.bw../b..../..... b moves a2-a3").outcome(), lost);
    let wiped_out = game("...../...../.b.bw/..b../..w.. b moves b3-c3");
    assert_eq!(wiped_out.outcome(), lost);
    assert_eq!(wiped_out.actions(), []);
}

#[test]
fn a_blockade_loses() {
    let outcome = game("wwb../bb.../...../...../..... w").outcome();
    assert_eq!(outcome, Some(Outcome { winner: Some(Side::Black), ending: Ending::Blockade }));
}

#[test]
fn the_third_repetition_draws_but_a_replay_may_go_on() {
    let mut game = game(&format!("{START} moves a1-a2 a5-a4 a2-a1 a4-a5 a1-a2 a5-a4 a2-a1"));
    assert_eq!(game.outcome(), None);
    game.apply(game.read_action("a4-a5").unwrap()).unwrap();
    assert_eq!(game.outcome(), Some(Outcome { winner: None, ending: Ending::Repetition }));

    let onward = game.position().read_move("c1-c2").unwrap();
    assert_eq!(game.apply(onward), Err(MoveError::GameOver));
    assert_eq!(game.moves().len(), 8);
    game.replay(onward).unwrap();
    assert_eq!(game.outcome(), None);
}

#[test]
fn a_refused_move_names_its_rule() {
    let small = position("wwww/..../..../bbbb b");
    for (text, reason) in [
        ("a1-a3", MoveError::NotOneStep),
        ("a1-b2", MoveError::NotOneStep),
        ("a1-b1", MoveError::Occupied(point("b1"))),
        ("a4-a3", MoveError::NotOwnStone(point("a4"), Side::Black)),
        ("d1-e1", MoveError::OffBoard(point("e1"))),
        ("a1-a2xa4", MoveError::NoSuchCapture(point("a4"))),
        ("a1", MoveError::Syntax),
        ("a1-f1", MoveError::Syntax),
        ("石子", MoveError::Syntax),
    ] {
        assert_eq!(small.read_move(text), Err(reason), "{text}");
    }
}

#[test]
fn an_impossible_position_names_its_fault() {
    use PositionError::*;
    for (text, fault) in [
        ("", RankCount(0)),
        ("www/.../bbb b", RankCount(3)),
        ("wwww/...../..../bbbb b", RankLength { rank: 3, found: 5, expected: 4 }),
        ("wwww/..x./..../bbbb b", Character { rank: 3, found: 'x' }),
        ("wwww/..../..../bbbb", Turn),
        ("wwww/..../..../bbbb b w", Turn),
        ("wwww/w.../..../bbbb b", TooManyStones { side: Side::White, found: 5, most: 4 }),
        ("w.../..../..../bbbb b", AlreadyBeaten(Side::White)),
    ] {
        assert_eq!(text.parse::<Position>(), Err(fault), "{text}");
    }
    let two = Points::from(point("a1")) | point("e1");
    assert_eq!(Position::new(Board::Standard, two, two, Side::Black), Err(Overlap(point("a1"))));
    assert_eq!(Position::new(Board::Small, two, Points::NONE, Side::Black), Err(OffBoard(point("e1"))));
}

#[test]
fn typed_text_reads_like_clean_text() {
    let typed = "\u{feff} ＷＷＷＷＷ／．．．．．/...../...../BBBBB\u{3000}B MOVES C1C2，c5–c4 ｃ２－ｃ３\r\n";
    assert_eq!(game(typed), game(&format!("{START} moves c1-c2 c5-c4 c2-c3")));
}

#[test]
fn a_bad_move_in_a_list_is_numbered() {
    let error = format!("{START} moves c1-c2 c5-c3").parse::<Shiziqi>().unwrap_err();
    assert_eq!(error.to_string(), "move 2, \"c5-c3\": a stone moves one step along a line");
}

#[test]
fn perft_from_both_starts() {
    assert_eq!(perft(&position(START), 7), 1_845_124);
    assert_eq!(perft(&position("wwww/..../..../bbbb b"), 8), 2_195_582);
}

#[test]
fn values_order_by_result_then_haste() {
    use Value::*;
    assert!([Loss(0), Loss(8), Draw, Win(9), Win(1)].is_sorted());
    assert_eq!([Win(9), Draw, Loss(6)].map(Value::own_moves), [Some(5), None, Some(3)]);
    assert_eq!([Win(9), Draw, Loss(6)].map(Value::sign), [1, 0, -1]);
    assert_eq!(Loss(0).one_ply_earlier(), Win(1));
}
