#![cfg(test)]

use fastrand::Rng;
use shiziqi_rules::xiangqi::*;
use shiziqi_rules::{Game, Notation};

fn point(name: &str) -> Point {
    Point::named(name).unwrap()
}

fn ending(text: &str) -> Option<(Option<Colour>, Ending)> {
    text.parse::<Xiangqi>().unwrap().outcome().map(|outcome| (outcome.winner, outcome.ending))
}

/// The rule book, point by point, with no thought of check.
fn can_reach(position: &Position, from: Point, to: Point) -> bool {
    let Some(Piece { colour, kind }) = position.piece_at(from) else { return false };
    let [(x, y), (to_x, to_y)] = [from, to].map(|point| (i32::from(point.file()), i32::from(point.rank())));
    let is_taken = |x: i32, y: i32| position.kind_at(Point::at(x as u8, y as u8).unwrap()).is_some();
    let across = to_x - x;
    let up = to_y - y;
    let between =
        || (1..across.abs().max(up.abs())).filter(|n| is_taken(x + n * across.signum(), y + n * up.signum())).count();
    let (forward, home) = if colour == Colour::Red { (1, 0) } else { (-1, 9) };
    let is_in_the_palace = (3..=5).contains(&to_x) && (to_y - home).abs() <= 2;
    position.piece_at(to).is_none_or(|other| other.colour != colour)
        && match (kind, across.abs(), up.abs()) {
            (Kind::General, 0, _) if position.kind_at(to) == Some(Kind::General) => between() == 0,
            (Kind::General, 0, 1) | (Kind::General, 1, 0) | (Kind::Advisor, 1, 1) => is_in_the_palace,
            (Kind::Elephant, 2, 2) => (to_y - home).abs() <= 4 && between() == 0,
            (Kind::Horse, 1, 2) | (Kind::Horse, 2, 1) => !is_taken(x + across / 2, y + up / 2),
            (Kind::Chariot, 0, _) | (Kind::Chariot, _, 0) => between() == 0,
            (Kind::Cannon, 0, _) | (Kind::Cannon, _, 0) => between() == usize::from(is_taken(to_x, to_y)),
            (Kind::Soldier, 0, 1) => up == forward,
            (Kind::Soldier, 1, 0) => (y - home).abs() >= 5,
            _ => false,
        }
}

#[test]
fn the_moves_are_those_of_a_slow_obvious_version() {
    let mut rng = Rng::with_seed(3);
    let mut game = Xiangqi::default();
    for _ in 0..1500 {
        let position = *game.position();
        let moves = game.position().moves();
        for mv in position.army(game.turn()).iter().flat_map(|from| Point::all().map(move |to| Move { from, to })) {
            let is_safe = |after: Position| {
                !after.army(after.turn()).iter().any(|from| can_reach(&after, from, after.general(game.turn())))
            };
            let is_legal = can_reach(&position, mv.from, mv.to) && is_safe(position.after(mv));
            assert_eq!([moves.contains(&mv), position.check(mv).is_ok()], [is_legal; 2], "{position}: {mv}");
        }
        assert!(moves.iter().all(|&mv| position.gives_check(mv) == position.after(mv).is_in_check()));
        assert_eq!(game.to_string().parse::<Xiangqi>().unwrap().position(), &position);
        if rng.choice(game.actions()).is_none_or(|mv| game.apply(mv).is_err()) {
            game = Xiangqi::default();
        }
    }
}

#[test]
fn perft_from_the_start() {
    assert_eq!([1, 2, 3, 4].map(|depth| Position::start().perft(depth)), [44, 1920, 79_666, 3_290_240]);
}

#[test]
fn a_refusal_names_its_rule() {
    let start = Position::start().to_string();
    for (fen, mv, why) in [
        (&*start, "b0d1", MoveError::Hobbled(point("c0"))),
        (&start, "a0a4", MoveError::Obstructed(point("a3"))),
        (&start, "b2b7", MoveError::NoScreen),
        (&start, "a3b3", MoveError::NotItsWay(Kind::Soldier)),
        (&start, "d0c1", MoveError::Palace(Kind::Advisor)),
        (&start, "a6a5", MoveError::NotOwn(Colour::Red)),
        ("3k5/9/9/9/9/2B6/3n5/9/9/4K4", "c4e2", MoveError::EyeBlocked(point("d3"))),
        ("3k5/9/9/9/9/2B6/9/9/9/4K4", "c4e6", MoveError::River),
        ("4k4/9/9/9/9/9/4N4/9/9/4K4", "e3f5", MoveError::FacingGenerals),
        ("3k5/4r4/9/9/9/9/9/9/9/R3K4", "a0a1", MoveError::StillInCheck(point("e8"))),
        ("3k5/5r3/9/9/9/9/9/9/9/R3K4", "e0f0", MoveError::IntoCheck(point("f8"))),
    ] {
        assert_eq!(fen.parse::<Position>().unwrap().read_move(mv), Err(why), "{mv}");
    }
}

#[test]
fn an_impossible_position_is_refused() {
    for (fen, why) in [
        ("9/9/9/9/9/9/9/9/9/4K4 w", "Black has no general"),
        ("4k4/9/9/9/9/9/9/9/9/4K4 w", "the generals face each other"),
        ("3k5/9/9/9/9/9/9/9/4B4/4K4 w", "Red's elephant can never stand at e1"),
        ("3k5/9/9/9/9/9/9/9/9/RRR1K4 w", "Red has more than 2 of the chariot"),
        ("3k5/9/9/9/9/9/9/9/9/3RK4 w", "Black is in check, but it is the other side's move"),
        ("3k5/9/9/9/9/9/9/9/4K4 w", "a board has 10 ranks, and this has 9"),
        ("3k6/9/9/9/9/9/9/9/9/4K4 w", "row 1 is not 9 points' worth of pieces and numbers"),
    ] {
        assert_eq!(fen.parse::<Position>().unwrap_err().to_string(), why);
    }
    assert_eq!("rheakaehr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RHEAKAEHR r".parse(), Ok(Position::start()));
}

#[test]
fn no_move_loses_and_the_counts_draw() {
    let red = Some(Colour::Red);
    assert_eq!(ending("3k5/R8/9/9/9/9/9/9/9/1R2K4 w - - 119 70 moves b0b9"), Some((red, Ending::Checkmate)));
    assert_eq!(ending("3k5/R8/9/9/9/9/9/9/9/4K4 b"), Some((red, Ending::Stalemate)));
    assert_eq!(ending("3k5/9/9/9/9/9/9/9/9/R3K4 w - - 118 70 moves a0a1"), None);
    assert_eq!(ending("3k5/9/9/9/9/9/9/9/9/R3K4 w - - 119 70 moves a0a1"), Some((None, Ending::NoCapture)));
    assert_eq!(ending("3k5/9/9/9/9/9/9/9/4p4/4K4 w moves e0e1"), Some((None, Ending::NoAttackers)));
}

#[test]
fn a_third_repetition_is_judged_by_who_forced_it() {
    let draw = (None, Ending::Repetition);
    let chase = (Some(Colour::Black), Ending::PerpetualChase);
    for (what, fen, cycle, verdict) in [
        ("idle moves", "3k5/9/9/9/9/9/9/9/9/R3K4", "a0a1 d9d8 a1a0 d8d9", draw),
        ("checks", "3k5/R8/9/9/9/9/9/9/9/5K3", "a8a9 d9d8 a9a8 d8d9", (Some(Colour::Black), Ending::PerpetualCheck)),
        ("a check and an idle move", "3k5/9/9/9/9/9/9/9/9/R4K3", "a0d0 d9e9 d0a0 e9d9", draw),
        ("a loose cannon", "3k5/9/1c7/9/9/9/9/9/9/R3K4", "a0b0 b7a7 b0a0 a7b7", chase),
        ("a protected cannon", "3k5/9/1c6r/9/9/9/9/9/9/R3K4", "a0b0 b7a7 b0a0 a7b7", draw),
        ("a protector that is pinned", "3k5/9/1c1r5/9/9/9/9/9/3R5/R3K4", "a0b0 b7a7 b0a0 a7b7", chase),
        ("a protected chariot, by a cannon", "3k5/9/1r6r/9/9/9/9/NN7/9/C3K4", "a0b0 b7a7 b0a0 a7b7", chase),
        ("an offer to exchange", "3k5/9/1r7/9/9/9/9/9/9/R3K4", "a0b0 b7a7 b0a0 a7b7", draw),
        ("by a soldier", "3k5/9/1c7/P8/9/9/9/9/9/4K4", "a6b6 b7a7 b6a6 a7b7", draw),
        ("a threat that is only kept up", "3k5/9/9/9/4R1b2/9/9/9/9/5K3", "e5a5 g5e7 a5e5 e7g5", draw),
        ("two pieces in turn", "3k5/9/nn7/9/9/9/9/9/9/R4K3", "a0b0 d9d8 b0a0 d8d9", draw),
    ] {
        let mut game: Xiangqi = format!("{fen} w moves {cycle}").parse().unwrap();
        assert_eq!(game.looming_verdict().map(|outcome| (outcome.winner, outcome.ending)), Some(verdict), "{what}");
        assert_eq!(ending(&format!("{fen} w moves {cycle} {cycle}")), Some(verdict), "{what}");

        let moves: Vec<Move> = game.moves().into();
        for &mv in &moves {
            game.apply(mv).unwrap();
        }
        assert_eq!((game.apply(moves[0]), game.replay(moves[0])), (Err(MoveError::GameOver), Ok(())));
    }
}

#[test]
fn only_a_touch_that_can_be_honoured_binds() {
    let position: Position = "3k5/9/n8/9/9/9/9/9/9/R1B1K3n w".parse().unwrap();
    let mut touch = Touch::default();
    for name in ["i0", "e5"] {
        touch.touch(&position, point(name));
    }
    assert_eq!(touch, Touch::default());
    for name in ["a7", "c0", "a0"] {
        touch.touch(&position, point(name));
    }
    let allowed: Vec<String> =
        position.moves().into_iter().filter(|&mv| touch.allows(mv)).map(|mv| mv.to_string()).collect();
    assert_eq!((allowed, touch.must_move()), (vec!["a0a7".into()], Some(point("a0"))));
}

#[test]
#[ignore = "reads ../shared"]
fn perft_equals_the_reference() {
    let text =
        std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/reference/xiangqi/perft.txt"));
    let text = text.unwrap();
    let rows: Vec<Vec<&str>> =
        text.lines().filter(|line| !line.starts_with('#')).map(|line| line.split(" ; ").collect()).collect();
    assert!(rows.len() > 30);
    // The one count at depth 6 takes a minute.
    for row in rows.iter().filter(|row| row[1] != "6") {
        assert_eq!(row[0].parse::<Position>().unwrap().perft(row[1].parse().unwrap()).to_string(), row[2], "{row:?}");
    }
}
