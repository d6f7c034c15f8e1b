use fastrand::Rng;
use shiziqi_rules::gomoku::{Gomoku, Point};

use super::*;

/// Makes a crowded position, often against an edge, so that threats and fouls are common.
fn random_position(rule: Rule, rng: &mut Rng) -> Position {
    let board = if rng.bool() { Board::Standard } else { Board::Large };
    let mut position = *Gomoku::new(rule, board).position();
    let corner = [rng.u8(..=board.size() - 9), rng.u8(..=board.size() - 9)];
    for _ in 0..rng.usize(10..70) {
        let point = Point::new(corner[0] + rng.u8(..9), corner[1] + rng.u8(..9)).unwrap();
        if position.five(point, position.turn()).is_none() {
            position = position.after(point).unwrap_or(position);
        }
    }
    position
}

#[test]
fn fives_and_fouls_are_those_of_the_rules() {
    let mut rng = Rng::with_seed(1);
    let mut fouls = 0;
    for rule in Rule::ALL.into_iter().chain([Rule::Renju; 3]).cycle().take(3000) {
        let position = random_position(rule, &mut rng);
        let mut board = SearchBoard::new(&position, &[]);
        for point in position.empty_points() {
            for side in Side::ALL {
                let is_five = board.info(Cell::of(point)).threat(side) == Threat::Five;
                assert_eq!(is_five, position.five(point, side).is_some(), "{point} in {position:?}");
            }
            assert_eq!(board.is_foul(Cell::of(point)), position.foul(point).is_some(), "{point} in {position:?}");
            fouls += usize::from(position.foul(point).is_some());
        }
    }
    assert!(fouls > 1000, "{fouls}");
}

#[test]
fn undo_restores_everything() {
    let mut rng = Rng::with_seed(2);
    for rule in Rule::ALL.into_iter().cycle().take(60) {
        let before = SearchBoard::new(&random_position(rule, &mut rng), &[]);
        let mut board = before.clone();
        for _ in 0..20 {
            let cell = rng.choice(board.near().iter().collect::<Vec<_>>()).unwrap();
            if rng.u8(..5) == 0 { board.pass() } else { board.place(cell) }
        }
        for _ in 0..20 {
            board.undo();
        }
        assert!(board.lines == before.lines && board.threats == before.threats && board.empty == before.empty);
        assert_eq!(
            (board.key(), board.current.counts, board.near()),
            (before.key(), before.current.counts, before.near())
        );
    }
}

#[test]
fn no_move_outside_the_candidates_stops_an_open_four() {
    let mut rng = Rng::with_seed(3);
    let mut threatened = 0;
    for rule in [Rule::Freestyle, Rule::Standard].into_iter().cycle().take(2000) {
        let mut board = SearchBoard::new(&random_position(rule, &mut rng), &[]);
        if board.forced_result().is_some() || board.count(!board.turn, Threat::OpenFour) == 0 {
            continue;
        }
        threatened += 1;
        let candidates = board.candidates();
        for cell in board.empty().iter().filter(|&cell| !candidates.contains(cell)) {
            board.place(cell);
            assert!(matches!(board.forced_result(), Some(1 | 3)), "{:?}", cell.point());
            board.undo();
        }
    }
    assert!(threatened > 100, "{threatened}");
}

#[test]
fn each_pattern_is_that_of_the_stones_around_its_point() {
    let mut rng = Rng::with_seed(4);
    for rule in Rule::ALL.into_iter().cycle().take(300) {
        let position = random_position(rule, &mut rng);
        let board = SearchBoard::new(&position, &[]);
        for point in position.empty_points() {
            for (direction, (right, up)) in [(1, 0), (0, 1), (1, 1), (1, -1)].into_iter().enumerate() {
                let shape = |side: Side| {
                    let (mut own, mut blocked) = (0, 0);
                    for steps in -5..=5 {
                        let other = point.moved(right * steps, up * steps).filter(|&at| position.board().contains(at));
                        let stone = other.map_or(Some(!side), |at| position.stone_at(at));
                        own |= u32::from(stone == Some(side)) << (steps + 5);
                        blocked |= u32::from(stone == Some(!side)) << (steps + 5);
                    }
                    usize::from(ShapeTables::of(rule, side).shape(own, blocked))
                };
                let expected = (direction / 2 * SHAPES + shape(Side::Black)) * SHAPES + shape(Side::White);
                assert_eq!(usize::from(board.info(Cell::of(point)).pattern(direction)), expected);
            }
        }
    }
}

#[test]
fn a_stones_forks_are_the_threatening_points_that_it_gives_a_second_threat() {
    let mut rng = Rng::with_seed(5);
    let mut seen = 0;
    for rule in Rule::ALL.into_iter().cycle().take(60) {
        let mut board = SearchBoard::new(&random_position(rule, &mut rng), &[]);
        let before = board.clone();
        let forks = Forks::of(&before);
        for cell in before.empty().iter() {
            let mut digits = [0; 4];
            for (role, side) in [before.turn, !before.turn].into_iter().enumerate() {
                board.turn = side;
                board.place(cell);
                for direction in 0..4 {
                    for point in board.within_four(cell, direction) {
                        let threat = before.info(point).threat(side);
                        match [&before, &board].map(|board| board.info(point).line(side, direction)) {
                            _ if threat == Threat::None => {}
                            [LineKind::OpenTwo, LineKind::OpenThree] if threat < Threat::Four => digits[2 * role] += 1,
                            [LineKind::OpenTwo, LineKind::OpenThree] | [LineKind::Three, LineKind::Four] => {
                                digits[2 * role + 1] += 1;
                            }
                            _ => {}
                        }
                    }
                }
                board.undo();
            }
            assert_eq!(forks.at(cell), digits.iter().rfold(0, |number, &digit| 3 * number + digit.min(2)));
            seen += usize::from(digits != [0; 4]);
        }
    }
    assert!(seen > 200, "{seen}");
}
