//! Go's computer: tactics, dead stones, the end of the game, and its tree.

#![cfg(test)]

use std::time::Duration;

use fastrand::Rng;
use shiziqi_ai::go::problems::{Capture, Life};
use shiziqi_ai::go::{Computer, Ownership};
use shiziqi_ai::{Level, Opponent, Step, Stop};
use shiziqi_rules::Game;
use shiziqi_rules::go::{Ending, Go, Move, Point, Points, Position, RuleSet};

fn step(number: u8) -> Computer {
    Computer::of(Step::try_from(number).unwrap())
}

fn master(playouts: u64) -> Computer {
    Computer::new(Level::Master).with_time(Duration::MAX).with_playouts(playouts)
}

fn after(start: &str, moves: &str) -> Go {
    let mut game: Go = start.parse().unwrap();
    for word in moves.split_whitespace() {
        game.apply(word.parse().unwrap()).unwrap();
    }
    game
}

fn choice(computer: &Computer, game: &Go) -> String {
    computer.choose(game, 1, &Stop::new()).unwrap().to_string()
}

fn dead(game: &Go) -> Points {
    Ownership::of(game, &Stop::new()).dead(game)
}

/// Both sides are alive, every border is closed, and each has a dead stone.
const FINISHED: &str = "...bbww../.w.bbw.../...bbww../...bbw.../bbbbbwwww/...bbw.../...bbww.b/...bbw.../...bbww.. b";

#[test]
fn dead_stones_are_found_and_living_ones_are_left() {
    assert_eq!(dead(&after(FINISHED, "")).to_string(), "J3,B8");
    let one_eye = "....bw.../....bw.../....bw.../....bw.../....bw.../....bw.../bbbbbw.../wwwwbw.../.b.wbw... b";
    assert_eq!(dead(&after(one_eye, "")).to_string(), "D1,A2,B2,C2,D2");
}

#[test]
fn no_stone_of_a_plain_seki_is_dead() {
    let above = "..b.bw.w./..bbbwww./....bw.../....bw.../....bw.../";
    for seki in [
        // Three stones inside a group with no eye, in the corner and on the side.
        "....bwwww/bbbbbbbbb/wwwwwwb../.bbb.wb..",
        "....bwwww/bbbbbbbbb/bwwwwwwwb/bw.bbb.wb",
        // One eye each, and one shared liberty.
        "bbbbbwwww/bbbbbwwww/wwwwwbbbb/w.ww.bb.b",
        // Two chains with no eye, which cut each other off.
        "bbbbbwwww/bbwwwbbww/bbww.bbww/bbww.bbww",
        // Four stones inside, in a row and bent.
        "....bwwww/bbbbbbbbb/wwwwwwwb./.bbbb.wb.",
        "bbbbbwwww/wwwwbbbbb/wwbwwwb../.bbb.wb..",
    ] {
        for turn in ["b", "w"] {
            let game = after(&format!("{above}{seki} {turn}"), "");
            assert_eq!(dead(&game), Points::default(), "{game}");
        }
    }
}

#[test]
fn every_step_passes_a_finished_game_and_not_an_open_one() {
    let open = "........./........./..b...w../........./........./........./..b...w../........./......... w";
    for computer in [1, 5, 10, 13].map(step).into_iter().chain([master(500)]) {
        for moves in ["", "pass"] {
            assert_eq!(choice(&computer, &after(FINISHED, moves)), "pass");
        }
        assert_ne!(choice(&computer, &after(open, "pass")), "pass");
    }
}

#[test]
fn no_step_passes_with_living_stones_in_atari() {
    // White takes back a stone on E3, so the point is White's whoever plays first.
    let board = ".......b./bbbw.bb.b/.wwwb..bw/bbb.bbbww/b.bbbwbwb/wbwbwwww./wwww.w.../bbbbwwb../.b.w.w...";
    for computer in [1, 5, 10, 13].map(step).into_iter().chain([master(500)]) {
        for moves in ["", "pass"] {
            let game = after(&format!("{board} w"), moves);
            assert_ne!(choice(&computer, &game), "pass", "{game}");
        }
    }
}

#[test]
fn whole_games_end_in_an_agreed_count_with_no_eye_filled_and_room_to_spare() {
    let mut rng = Rng::with_seed(1);
    for (number, set) in [(1, RuleSet::Chinese), (4, RuleSet::Japanese), (8, RuleSet::Chinese), (12, RuleSet::Japanese)]
    {
        let mut game = Go::new(Position::empty(9), set.into());
        while game.outcome().is_none() {
            let position = game.position();
            let mv = step(number).choose(&game, rng.u64(..), &Stop::new()).unwrap();
            let is_an_eye = |point: Point| {
                let walls = (point.alone().grown() - point.alone()) & position.points();
                let chain = position.chain(walls.first().unwrap());
                (walls - chain).is_empty() && chain.meets(position.stones(position.turn()))
            };
            assert!(
                !mv.point().is_some_and(is_an_eye) && game.move_count() < 250,
                "step {number} plays {mv} in {game}"
            );
            game.apply(mv).unwrap();
        }
        assert_eq!(game.outcome().unwrap().ending, Ending::Counted);
        assert!(game.position().vacant().len() > 8, "{game}");
    }
}

#[test]
fn it_resigns_only_a_hopeless_game_and_never_a_handicap_game_at_its_start() {
    let resigns = |game: &Go| step(9).choose_or_resign(game, None, 1, &Stop::new()).unwrap().is_none();
    let lost = ".b.b.b.b./bbbbbbbbb/.b.b.b.b./bbbbbbbbb/.b.b.b.b./bbbbbbbbb/........./wwww...../.w.w..... b";
    assert!(resigns(&after(lost, "H2")));
    assert!(!resigns(&after(lost, "H2 F2")));
    for size in [9, 19] {
        let handicap = Position::with_handicap(size, if size == 9 { 5 } else { 9 }).unwrap();
        assert!(!resigns(&after(&format!("{handicap} komi 0.5"), "F3 D6")));
    }
}

#[test]
fn in_a_count_it_accepts_what_is_fair_argues_once_and_then_captures_the_stones() {
    let answer = |moves: &str| choice(&step(5), &after(FINISHED, &format!("pass pass {moves}")));
    assert_eq!(answer(""), "dead:J3,B8");
    assert_eq!(answer("dead:J3,B8"), "agree");
    assert_eq!(answer("dead:J3,B8 dead:J3"), "resume");
    assert_eq!(answer("resume pass pass dead:J3,B8 dead:J3,B8"), "agree");
    let mut game = after(FINISHED, "pass pass dead:J3,B8 dead:J3 resume");
    for seed in 0..12 {
        if !game.is_counting() {
            game.apply(step(5).choose(&game, seed, &Stop::new()).unwrap()).unwrap();
            game.apply(Move::Pass).ok();
        }
    }
    assert_eq!(game.position().stone_at(Point::named("B8").unwrap()), None, "{game}");
}

#[test]
fn a_stone_that_was_left_behind_a_wall_is_dead_and_one_in_the_open_is_not() {
    let dead = |rows: &str| {
        let game = after(&format!("{rows} b"), "pass pass");
        Ownership::of(&game, &Stop::new()).dead(&game).to_string()
    };
    let walls = ["....bw..."; 6].join("/");
    assert_eq!(dead(&format!("....bw.../....bw.../.w..bw.../{walls}")), "B7");
    assert_eq!(dead(&format!("....bw.../....bw.b./....bw.../{walls}")), "H8");
    assert_eq!(dead("........./........./......w../........./..b....../....b..../..b....../........./........."), "");
}

#[test]
fn it_points_out_a_count_that_gives_it_a_game_that_it_lost() {
    let start = format!("{} b", ["....bw..."; 9].join("/"));
    let slip = "pass pass dead:E1,E2,E3,E4,E5,E6,E7,E8,E9";
    assert_eq!(choice(&step(5), &after(&start, slip)), "dead:");
    assert_eq!(choice(&step(5), &after(&start, &format!("{slip} dead: resume {slip}"))), "agree");
}

#[test]
fn the_search_takes_the_vital_point_for_either_side() {
    let rows = "....bw.../....bw.../....bw.../....bw.../....bw.../....bw.../bbbbbw.../wwwwbw.../...wbw...";
    for turn in ["b", "w"] {
        assert_eq!(choice(&master(1500), &after(&format!("{rows} {turn}"), "")), "B1");
    }
}

#[test]
fn in_capture_go_it_captures_at_once_and_otherwise_saves_its_stone() {
    let rows = "........./.w......./wb......./.w......./........./......b../.....bw../......b../.........";
    // Lower steps overlook an atari now and then.
    for computer in [step(11), step(12), step(13), master(300)] {
        assert_eq!(choice(&computer, &after(&format!("{rows} b capture1"), "")), "H3");
        assert_eq!(choice(&computer, &after(&format!("{} b capture1", rows.replace(".bw.", "..w.")), "")), "C7");
    }
}

#[test]
fn master_keeps_its_tree_for_the_move_that_was_played_and_not_for_another_game() {
    let visits = |computer: &Computer, game: &Go| {
        let lines = computer.analyse(game, &Stop::new(), &mut |_| ()).unwrap().lines;
        (lines[0].moves[0], lines.iter().map(|line| line.visits).sum::<u32>())
    };
    let computer = master(600);
    let mut game = Go::new(Position::empty(9), RuleSet::Chinese.into());
    let (best, first) = visits(&computer, &game);
    game.apply(best).unwrap();
    assert!(first == 600 && visits(&computer, &game).1 > 620);
    assert_eq!(visits(&computer, &game.with_rules(RuleSet::Japanese.into())).1, 600);
    let threads = master(1000).with_threads(4.try_into().unwrap());
    assert_eq!(visits(&threads, &Go::new(Position::empty(9), RuleSet::Chinese.into())).1, 1000);
}

#[test]
fn it_has_a_move_on_the_smallest_boards_and_with_no_time() {
    let stop = Stop::new();
    stop.raise();
    for size in [1, 2, 3, 19] {
        let game = Go::new(Position::empty(size), RuleSet::Chinese.into());
        for (computer, stop) in
            [(step(1), &Stop::new()), (master(50), &Stop::new()), (master(50), &stop), (step(20), &stop)]
        {
            assert!(game.actions().contains(&computer.choose(&game, 1, stop).unwrap()));
        }
    }
}

#[test]
fn the_solver_knows_the_classic_eye_shapes() {
    // White's space, and the moves that kill it and that make it live.
    for (rows, kills, saves) in [
        ("bbbbb..../wwwwb..../...wb....", "B1", "B1"),
        ("bbbbbb.../wwwwwb.../....wb...", "", "B1,C1"),
        ("bbbb...../wwwb...../..wb.....", "A1,B1", ""),
        // The stone of a false eye can be taken back as a ko, which does not save the group.
        ("bbbbb..../www.b..../.w.wb....", "D2", "D2"),
    ] {
        let solutions = |turn| {
            let game = after(&format!("{}{rows} {turn} marked A2", "........./".repeat(6)), "");
            Life::new(&game).unwrap().solutions(&game).into_iter().collect::<Points>().to_string()
        };
        assert_eq!(solutions("b"), kills, "{rows}");
        assert_eq!(solutions("w"), saves, "{rows}");
    }
}

#[test]
fn the_solver_reads_a_ladder_and_its_breaker() {
    let ladder = |corner| {
        let rows = format!("{}..bb...../...wb..../........./.{corner}......./.........", "........./".repeat(4));
        let game = after(&format!("{rows} b marked D4"), "");
        let solver = Capture::new(&game);
        solver.works(&game, Point::named("D3").unwrap(), 6)
    };
    assert_eq!([ladder('.'), ladder('w')], [true, false]);
}
