use fastrand::Rng;
use shiziqi_rules::gomoku::{Gomoku, Point};

use super::*;

/// Crowded, so that threats and fouls are common, and often against an edge.
fn random_position(rule: Rule, rng: &mut Rng) -> Position {
    let board = if rng.bool() { Board::Standard } else { Board::Large };
    let (mut position, corner) = (*Gomoku::new(rule, board).position(), [(); 2].map(|()| rng.u8(..=board.size() - 9)));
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
    let (mut rng, mut fouls) = (Rng::with_seed(1), 0);
    for rule in Rule::ALL.into_iter().chain([Rule::Renju; 3]).cycle().take(3000) {
        let position = random_position(rule, &mut rng);
        let mut field = Field::new(&position, &[]);
        for point in position.empty_points() {
            for side in Side::ALL {
                let is_five = field.outlook(Cell::of(point)).threat(side) == Threat::Five;
                assert_eq!(is_five, position.five(point, side).is_some(), "{point} in {position:?}");
            }
            assert_eq!(field.is_foul(Cell::of(point)), position.foul(point).is_some(), "{point} in {position:?}");
            fouls += usize::from(position.foul(point).is_some());
        }
    }
    assert!(fouls > 1000, "{fouls}");
}

#[test]
fn undo_restores_everything() {
    let mut rng = Rng::with_seed(2);
    for rule in Rule::ALL.into_iter().cycle().take(60) {
        let before = Field::new(&random_position(rule, &mut rng), &[]);
        let mut field = before.clone();
        for _ in 0..20 {
            let cell = rng.choice(field.near().iter().collect::<Vec<_>>()).unwrap();
            if rng.u8(..5) == 0 { field.pass() } else { field.place(cell) }
        }
        (0..20).for_each(|_| field.undo());
        assert!(field.outlooks == before.outlooks && field.stones == before.stones && field.blocks == before.blocks);
        assert_eq!((field.key(), field.now.counts, field.near()), (before.key(), before.now.counts, before.near()));
    }
}

#[test]
fn no_move_outside_the_candidates_stops_an_open_four() {
    let (mut rng, mut threatened) = (Rng::with_seed(3), 0);
    for rule in [Rule::Freestyle, Rule::Standard].into_iter().cycle().take(2000) {
        let mut field = Field::new(&random_position(rule, &mut rng), &[]);
        if field.foregone().is_some() || field.count(!field.turn, Threat::OpenFour) == 0 {
            continue;
        }
        threatened += 1;
        let candidates = field.candidates();
        for cell in field.empty().iter().filter(|&cell| !candidates.contains(cell)) {
            field.place(cell);
            assert!(matches!(field.foregone(), Some(1 | 3)), "{:?}", cell.point());
            field.undo();
        }
    }
    assert!(threatened > 100, "{threatened}");
}

#[test]
fn every_view_is_what_a_fresh_look_would_give() {
    let mut rng = Rng::with_seed(4);
    for rule in Rule::ALL.into_iter().cycle().take(1500) {
        let field = Field::new(&random_position(rule, &mut rng), &[]);
        for (cell, direction) in field.empty().iter().flat_map(|cell| (0..4).map(move |direction| (cell, direction))) {
            let (line, along) = cell.on_line(direction);
            assert_eq!(
                field.outlook(cell).view(direction),
                field.look(direction, field.windows(direction, line), along).0
            );
        }
    }
}
