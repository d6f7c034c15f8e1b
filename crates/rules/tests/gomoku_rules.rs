#![cfg(test)]

use shiziqi_rules::gomoku::*;
use shiziqi_rules::{Game, Notation, Outcome, Side};

fn points(names: &str) -> Vec<Point> {
    names.split_whitespace().map(|name| name.parse().unwrap()).collect()
}

fn foul(black: &str, white: &str, at: &str) -> Option<Foul> {
    let position = Position::set_up(Rule::Renju, Board::Standard, [&points(black), &points(white)], Side::Black);
    position.unwrap().foul(at.parse().unwrap())
}

fn game(text: &str) -> Gomoku {
    text.parse().unwrap()
}

fn play(game: &mut Gomoku, action: &str) -> Result<(), MoveError> {
    game.apply(action.parse().unwrap())
}

#[test]
fn five_wins_along_every_edge_and_diagonal_of_both_boards() {
    for (board, rule) in
        [Board::Standard, Board::Large].into_iter().flat_map(|board| Rule::ALL.map(|rule| (board, rule)))
    {
        let last = board.size() - 1;
        for (column, row, right, up) in [
            (0, 0, 1, 0),
            (0, last, 0, -1),
            (last, last, -1, 0),
            (last, 0, 0, 1),
            (0, 0, 1, 1),
            (0, last, 1, -1),
            (last, last, -1, -1),
            (last, 0, -1, 1),
        ] {
            let mut game = Gomoku::new(rule, board);
            let start = Point::new(column, row).unwrap();
            for (step, reply) in [0, 1, 4, 3].into_iter().zip(points("g8 i7 h10 j9")) {
                game.apply(Action::Place(start.moved(step * right, step * up).unwrap())).unwrap();
                game.apply(Action::Place(reply)).unwrap();
            }
            assert_eq!(game.outcome(), None);
            game.apply(Action::Place(start.moved(2 * right, 2 * up).unwrap())).unwrap();
            let Some(Outcome { winner: Some(Seat::First), ending: Ending::Five(ends) }) = game.outcome() else {
                panic!("{game:?}")
            };
            assert!(ends.contains(&start) && ends.contains(&start.moved(4 * right, 4 * up).unwrap()));
            assert!(game.actions().is_empty() && play(&mut game, "h8") == Err(MoveError::GameOver));
        }
    }
}

#[test]
fn an_overline_wins_does_nothing_or_loses_by_the_rule() {
    let winner =
        |rule: &str, moves: &str| game(&format!("{rule} {moves}")).outcome().map(|outcome| outcome.winner.unwrap());
    let black = "a1 a9 b1 c9 c1 e9 e1 g9 f1 i9 d1";
    let white = "a9 a1 c9 b1 e9 c1 g9 e1 i9 f1 k9 d1";
    assert_eq!(
        ["freestyle", "standard", "renju"].map(|rule| winner(rule, black)),
        [Some(Seat::First), None, Some(Seat::Second)]
    );
    assert_eq!(
        ["freestyle", "standard", "renju"].map(|rule| winner(rule, white)),
        [Some(Seat::Second), None, Some(Seat::Second)]
    );
}

#[test]
fn two_fours_can_lie_on_one_line_but_a_straight_four_is_one() {
    for black in ["e8 g8 i8 k8", "e8 f8 i8 k8 l8", "d8 e8 f8 j8 k8 l8"] {
        assert_eq!(foul(black, "", "h8"), Some(Foul::DoubleFour), "{black}");
    }
    assert_eq!(foul("e8 f8 g8", "", "h8"), None);
}

#[test]
fn a_five_wins_whatever_else_it_makes() {
    assert_eq!(foul("d8 e8 f8 g8 h5 h6 h7 h9 h10", "", "h8"), None);
    assert_eq!(foul("e8 f8 g8 h5 h6 h7 h9 h10", "", "h8"), Some(Foul::Overline));
}

#[test]
fn a_three_that_cannot_become_a_straight_four_is_no_three() {
    assert_eq!(foul("g8 i8 h7 h9", "", "h8"), Some(Foul::DoubleThree));
    assert_eq!(foul("g8 i8 h7 h9", "e8 k8", "h8"), None, "no room");
    assert_eq!(foul("g8 i8 h7 h9 j5 j6 j7 j9 j10", "e8", "h8"), None, "its only point is an overline");
    assert_eq!(foul("g8 i8 h7 h9 j4 j5 j6 j7", "e8", "h8"), None, "its only point is a five");
}

#[test]
fn a_foul_is_not_offered_but_can_be_played_and_loses() {
    let mut game = game("renju g8 a1 i8 a3 h7 a5 h9 a7");
    assert_eq!(game.actions().len(), 225 - 8 - 1);
    play(&mut game, "h8").unwrap();
    assert_eq!(game.outcome(), Some(Outcome { winner: Some(Seat::Second), ending: Ending::Foul(Foul::DoubleThree) }));
}

#[test]
fn it_is_drawn_once_neither_side_has_room_though_a_record_may_go_on() {
    let is_black = |point: &Point| (point.column() + 2 * point.row()) % 4 < 2;
    let (black, white): (Vec<_>, Vec<_>) = Board::Standard.points().partition(is_black);
    let mut stones = black.iter().zip(&white).flat_map(|(&a, &b)| [a, b]).map(Action::Place);
    let mut game = game("");
    while game.outcome().is_none() {
        game.apply(stones.next().unwrap()).unwrap();
    }
    assert_eq!(game.outcome(), Some(Outcome { winner: None, ending: Ending::NoRoom }));
    let next = stones.next().unwrap();
    assert_eq!((game.apply(next), game.replay(next)), (Err(MoveError::GameOver), Ok(())));
}

#[test]
fn every_three_stones_that_may_be_laid_have_one_of_26_names() {
    let mut games = vec![Gomoku::with_swap(Rule::Renju, Board::Standard)];
    for _ in 0..3 {
        let after = |game: &Gomoku, action| {
            let mut next = game.clone();
            next.apply(action).ok()?;
            Some(next)
        };
        games =
            games.iter().flat_map(|game| game.actions().into_iter().filter_map(|action| after(game, action))).collect();
    }
    let names: std::collections::HashSet<_> =
        games.iter().map(|game| NamedOpening::of(Board::Standard, game.stones()).unwrap()).collect();
    assert_eq!((games.len(), names.len()), (8 * 23, 26));
    let name = |stones| NamedOpening::of(Board::Standard, &points(stones)).map(NamedOpening::chinese_name);
    let names = ["h8 h9 i9", "h8 g8 g7", "h8 i9 i7", "h8 g7 j10", "h8 h10 h9"].map(name);
    assert_eq!(names, [Some("花月"), Some("花月"), Some("浦月"), Some("彗星"), None]);
}

#[test]
fn a_swap_changes_who_has_black_and_white_keeps_a_fifth_and_plays_on() {
    let mut game = Gomoku::with_swap(Rule::Renju, Board::Standard);
    assert_eq!(play(&mut game, "a1"), Err(MoveError::NotAnOpening));
    for (seat, action, refused, why) in [
        (Seat::First, "h8", "swap", MoveError::OutOfStep),
        (Seat::First, "h9", "h10", MoveError::NotAnOpening),
        (Seat::First, "h6", "h5", MoveError::NotAnOpening),
        (Seat::Second, "swap", "offer:a1", MoveError::OutOfStep),
        (Seat::First, "h10", "swap", MoveError::OutOfStep),
        (Seat::Second, "offer:g7", "g7", MoveError::OutOfStep),
        (Seat::Second, "offer:g8", "offer:i7", MoveError::MirrorImage),
        (Seat::First, "keep:g8", "keep:i7", MoveError::NotOffered),
        (Seat::First, "g7", "keep:g7", MoveError::OutOfStep),
    ] {
        assert_eq!((game.turn(), play(&mut game, refused)), (seat, Err(why)), "before {action}");
        play(&mut game, action).unwrap();
        assert_eq!(game.write_position().parse::<Gomoku>().unwrap(), game);
    }
    assert_eq!((game.colour_of(Seat::Second), game.stones()), (Side::Black, &points("h8 h9 h6 h10 g8 g7")[..]));
}

#[test]
fn a_shape_can_be_symmetric_about_a_line_that_misses_the_centre() {
    let mut game = game("rif h8 h9 i8 i9 offer:g8");
    assert_eq!((play(&mut game, "offer:j8"), play(&mut game, "offer:j9")), (Err(MoveError::MirrorImage), Ok(())));
}

#[test]
#[ignore = "reads ../shared"]
fn the_forbidden_points_equal_the_reference() {
    for (file, count) in [("forbidden-public.txt", 50), ("forbidden-random.txt", 1000)] {
        let path = format!("{}/../../../shared/reference/gomoku/{file}", env!("CARGO_MANIFEST_DIR"));
        let text = std::fs::read_to_string(path).unwrap();
        let cases: Vec<&str> = text.lines().filter(|line| !line.starts_with('#') && !line.is_empty()).collect();
        assert!(cases.len() >= count, "{file}");
        for case in cases {
            let [black, white, mut forbidden] = case.split('|').map(points).collect::<Vec<_>>().try_into().unwrap();
            let position = Position::set_up(Rule::Renju, Board::Standard, [&black, &white], Side::Black).unwrap();
            forbidden.sort();
            assert_eq!(position.fouls().map(|(point, _)| point).collect::<Vec<_>>(), forbidden, "{case}");
        }
    }
}
