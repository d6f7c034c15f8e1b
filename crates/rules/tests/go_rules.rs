//! Go's rules: legal moves, repetition, the end of the game, and the count.

#![cfg(test)]

use std::collections::BTreeSet;

use fastrand::Rng;
use shiziqi_rules::go::{Ending, Go, Komi, Move, MoveError, Point, Points, Position, RuleSet};
use shiziqi_rules::{Game, Notation, Outcome, Side};

fn point(name: &str) -> Point {
    Point::named(name).unwrap()
}

fn points(names: &str) -> Points {
    names.split_whitespace().map(point).collect()
}

fn after(start: &str, moves: &str) -> Go {
    let mut game: Go = start.parse().unwrap();
    for word in moves.split_whitespace() {
        game.apply(game.read_action(word).unwrap()).unwrap();
    }
    game
}

fn legal_positions(size: u8) -> usize {
    let empty = Position::empty(size);
    let all: Vec<Point> = empty.points().iter().collect();
    let subset =
        |bits: u32| all.iter().enumerate().filter(|(at, _)| bits >> at & 1 == 1).map(|(_, &point)| point).collect();
    let subsets: Vec<Points> = (0..1 << all.len()).map(subset).collect();
    let mut count = 0;
    for (black, &stones) in subsets.iter().enumerate() {
        let position = empty.with(stones, Some(Side::Black));
        let free = (subsets.len() - 1) & !black;
        let whites = std::iter::successors(Some(free), |&white| white.checked_sub(1).map(|less| less & free));
        count += whites
            .filter(|&white| position.with(subsets[white], Some(Side::White)).without_liberties().is_empty())
            .count();
    }
    count
}

#[test]
fn the_counts_of_legal_positions_are_tromps() {
    assert_eq!([1, 2, 3].map(legal_positions), [1, 57, 12_675]);
}

#[test]
#[ignore = "slow"]
fn so_is_the_count_on_4x4() {
    assert_eq!(legal_positions(4), 24_318_165);
}

/// The chain on a point and whether it has a liberty, by walking the grid.
fn walk(grid: &[Vec<Option<Side>>], from: (usize, usize)) -> (BTreeSet<(usize, usize)>, bool) {
    let mut chain = BTreeSet::from([from]);
    let mut waiting = vec![from];
    let mut is_free = false;
    while let Some((x, y)) = waiting.pop() {
        for next in [(x + 1, y), (x.wrapping_sub(1), y), (x, y + 1), (x, y.wrapping_sub(1))] {
            match grid.get(next.0).and_then(|column| column.get(next.1)) {
                Some(None) => is_free = true,
                Some(&stone) if stone == grid[from.0][from.1] && chain.insert(next) => waiting.push(next),
                _ => {}
            }
        }
    }
    (chain, is_free)
}

#[test]
fn random_games_agree_with_a_slow_and_obvious_board() {
    let mut rng = Rng::with_seed(1);
    let mut repetitions = 0;
    for size in [2, 3, 4, 5].repeat(8).into_iter().chain([7, 9, 19]) {
        let mut game = Go::new(Position::empty(size), RuleSet::Chinese.into());
        let mut history = vec![vec![vec![None; size.into()]; size.into()]];
        for _ in 0..900 {
            let point = Point::new(rng.u8(..size), rng.u8(..size)).unwrap();
            let at = (usize::from(point.column()), usize::from(point.row()));
            let mut grid = history.last().unwrap().clone();
            let was_empty = grid[at.0][at.1].replace(game.turn()).is_none();
            for next in [(at.0 + 1, at.1), (at.0.wrapping_sub(1), at.1), (at.0, at.1 + 1), (at.0, at.1.wrapping_sub(1))]
            {
                if grid.get(next.0).and_then(|column| column.get(next.1)) == Some(&Some(!game.turn()))
                    && let (chain, false) = walk(&grid, next)
                {
                    chain.into_iter().for_each(|(x, y)| grid[x][y] = None);
                }
            }
            let is_playable = was_empty && walk(&grid, at).1;
            repetitions += usize::from(is_playable && history.contains(&grid));
            let is_legal = is_playable && !history.contains(&grid);
            assert_eq!(game.apply(Move::Place(point)).is_ok(), is_legal, "{point} in {game}");
            history.extend(is_legal.then_some(grid));
            let stone = |point: Point| history.last().unwrap()[usize::from(point.column())][usize::from(point.row())];
            assert!(game.position().points().iter().all(|point| game.position().stone_at(point) == stone(point)));
        }
    }
    assert!(repetitions > 10);
}

#[test]
fn a_refused_move_says_why_and_changes_nothing() {
    let game = after(".w.../w..../.bw../bw.w./.bw.. b", "C2");
    for (word, error) in [
        ("B2", MoveError::Ko(point("B2"))),
        ("C2", MoveError::Occupied(point("C2"))),
        ("A1", MoveError::Suicide(point("A1"))),
        ("F1", MoveError::NoPoint),
        ("agree", MoveError::NotCounting),
        ("black:E5", MoveError::Edit),
    ] {
        let mut tried = game.clone();
        assert_eq!((tried.apply(word.parse().unwrap()), &tried), (Err(error), &game), "{word}");
    }
    assert_eq!("I3".parse::<Move>(), Err(MoveError::NoPoint));
    assert_eq!(" ｊ３ ".parse(), Ok(Move::Place(Point::new(8, 2).unwrap())));
}

#[test]
fn a_triple_ko_is_refused_under_chinese_rules_and_voids_a_japanese_game() {
    let kos = ".bw....../bw.w...../.bw....../.wb....../wb.b...../.wb....../.bw....../bw.w...../.bw...... b";
    let round = "C8 C5 C2 B8 B5";
    assert_eq!(after(kos, round).read_action("B2"), Err(MoveError::Superko(point("B2"))));
    let void = after(&format!("{kos} japanese"), &format!("{round} B2 {round} B2"));
    assert_eq!(void.outcome(), Some(Outcome { winner: None, ending: Ending::Cycle }));
}

const WALLS: &str = "..bw./w.bw./..bw./..bw./..bw. b komi 0.5";

#[test]
fn two_passes_begin_a_count_that_both_must_agree_to() {
    let counting = after(WALLS, "pass pass");
    assert!(counting.stops_the_clock() && counting.outcome().is_none());
    assert_eq!(counting.read_action("B2"), Err(MoveError::Counting));
    assert_eq!(counting.read_action("agree"), Err(MoveError::NotCounting));
    assert_eq!(counting.read_action("dead:C1"), Err(MoveError::NotChains));
    assert_eq!(counting.read_action("dead:B2"), Err(MoveError::NotChains));
    assert_eq!(after(WALLS, "pass pass dead:A4 agree").outcome().unwrap().winner, Some(Side::Black));
    let disputed = after(WALLS, "pass pass dead:A4 dead:");
    assert!(disputed.is_disputed() && disputed.turn() == Side::Black && disputed.outcome().is_none());
    assert_eq!(after(WALLS, "pass pass dead:A4 dead: agree").outcome().unwrap().winner, Some(Side::White));
}

#[test]
fn after_a_count_is_left_the_first_to_pass_moves_and_two_more_passes_are_needed() {
    let resumed = after(WALLS, "pass pass dead:A4 resume");
    assert!(resumed.turn() == Side::Black && !resumed.was_disputed() && resumed.dead().is_none());
    assert!(!after(WALLS, "pass pass resume pass").is_counting());
    assert!(after(WALLS, "pass pass dead:A4 dead: resume").was_disputed());
}

#[test]
fn chinese_rules_count_stones_and_japanese_rules_prisoners() {
    let totals = |rules: &str| {
        let count = format!("..bw./w.bw./..bw./..bw./..bw. b {rules}").parse::<Go>().unwrap().count(points("A4"));
        Side::ALL.map(|side| count.points(side))
    };
    assert_eq!(totals(""), [15.0, 17.5]);
    assert_eq!(totals("komi 0.5 handicap 2"), [15.0, 12.5]);
    assert_eq!(totals("japanese captures 2 1"), [13.0, 12.5]);
    assert_eq!(totals("japanese komi 0.5 handicap 2"), [11.0, 5.5]);
}

#[test]
fn on_19x19_black_needs_185_and_then_wins_by_three_quarters_of_a_zi() {
    let result = |black: usize| {
        let empty = Position::empty(19);
        let stones: Points = empty.points().iter().take(black).collect();
        let eyes = points("A1 T19");
        let full =
            empty.with(stones, Some(Side::Black)).with(empty.points() - stones, Some(Side::White)).with(eyes, None);
        Go::new(full, RuleSet::Chinese.into()).count(Points::default()).result()
    };
    assert_eq!([184, 185].map(result), ["W+0.5", "B+1.5"]);
}

#[test]
fn eyes_in_seki_count_only_under_chinese_rules() {
    let seki = "........./........./........./........./........./wwwwbbbbb/wwwwbbbbb/bbbbwwwwb/.bb.ww.wb b";
    let has_the_eyes = |rules: &str| {
        let count = format!("{seki} {rules}").parse::<Go>().unwrap().count(Points::default());
        [count.territory[0].contains(point("A1")), count.territory[1].contains(point("G1"))]
    };
    assert_eq!([has_the_eyes("chinese"), has_the_eyes("japanese")], [[true; 2], [false; 2]]);
    let with_open_points: Go = "b.b.w/bbb.w/.bb.w/bbb.w/bbb.w b japanese".parse().unwrap();
    assert_eq!(with_open_points.count(Points::default()).territory[0].len(), 2);
}

#[test]
fn handicap_stones_go_on_the_usual_points() {
    let stones = |size, count| Position::with_handicap(size, count).map(|position| position.stones(Side::Black));
    assert_eq!(stones(19, 3), Some(points("D4 Q16 D16")));
    assert_eq!(stones(19, 7), Some(points("D4 Q16 D16 Q4 D10 Q10 K10")));
    assert_eq!(stones(19, 8), Some(points("D4 Q16 D16 Q4 D10 Q10 K4 K16")));
    assert_eq!(stones(13, 5), Some(points("D4 K10 D10 K4 G7")));
    assert_eq!(stones(9, 2), Some(points("C3 G7")));
    assert_eq!([stones(9, 1), stones(19, 10), stones(5, 2), stones(8, 5), stones(20, 2)], [None; 5]);
}

#[test]
fn capture_go_ends_at_enough_captures_or_at_two_passes() {
    let start = |rule| format!("wb.../...../...../...../bw... b {rule}");
    let won = |winner, ending| Some(Outcome { winner: Some(winner), ending });
    assert_eq!(after(&start("capture1"), "A4").outcome(), won(Side::Black, Ending::Captured));
    assert_eq!(after(&start("capture3"), "A4").outcome(), None);
    assert_eq!(after(&start("capture3"), "E5 A2 pass pass").outcome(), won(Side::White, Ending::BothPassed));
    assert_eq!(
        after("..bw./..bw./..bw./..bw./..bw. b capture1", "pass pass").outcome(),
        won(Side::Black, Ending::BothPassed)
    );
}

#[test]
fn a_position_with_its_rules_is_read_back_and_a_bad_one_is_refused() {
    for text in ["b./.. w", "b./.. w japanese komi -1.5 handicap 2 marked A2 captures 3 0", "../.. b capture3"] {
        assert_eq!(text.parse::<Go>().unwrap().write_position(), text);
    }
    for text in
        ["", "b./.. x", "b../.. b", "bw/wb b", "../.. b komi 0.3", "../.. b komi nan", "../.. b handicap", "é/.. b"]
    {
        assert!(text.parse::<Go>().is_err(), "{text}");
    }
    assert_eq!([Komi::new(f32::INFINITY), Komi::new(400.0)], [None; 2]);
}
