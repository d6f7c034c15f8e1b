//! The signature of each engine: its move and its node count for a fixed amount of work on one thread.
//!
//! Moving or renaming code must leave every figure here as it is. No figure depends on the clock or the processor.
#![cfg(test)]

use std::time::Duration;

use fastrand::Rng;
use shiziqi_ai::{Level, Opponent, Stop, doudizhu, go, gomoku, reversi, shiziqi, xiangqi};
use shiziqi_rules::Game;
use shiziqi_rules::doudizhu::{Deal, Scoring, Series};
use shiziqi_rules::go::{Go, Position as GoPosition, Rules};
use shiziqi_rules::gomoku::Gomoku;
use shiziqi_rules::reversi::Reversi;
use shiziqi_rules::xiangqi::Xiangqi;

/// Longer than any search here takes, so that only depth, nodes or a proof ends one.
const NO_HURRY: Duration = Duration::from_secs(3600);

/// Compares all the cases at once, so that a failure shows every figure that moved.
fn check<Case: Copy>(cases: &[(Case, &str)], signature: impl Fn(Case) -> String) {
    let actual: Vec<String> = cases.iter().map(|&(case, _)| signature(case)).collect();
    let expected: Vec<&str> = cases.iter().map(|&(_, expected)| expected).collect();
    assert_eq!(actual, expected);
}

fn shiziqi_signature(level: Level, position: &str) -> String {
    let computer = shiziqi::Computer::new(level).with_time(NO_HURRY);
    let estimate = computer.think(&position.parse().unwrap(), 1, &Stop::new()).unwrap();
    format!("{} depth {} nodes {}", estimate.best, estimate.depth, estimate.nodes)
}

#[test]
fn shiziqi_at_hards_six_plies() {
    let cases = [
        ("wwwww/...../...../...../bbbbb b", "b1-b2 depth 6 nodes 6900"),
        ("..w../ww.w./b...w/.bb../...bb w", "b4-b3 depth 6 nodes 2992"),
        ("wwwww/...../...../...../b...b b moves a1-a2 e5-e4 a2-a1 e4-e5 a1-a2 e5-e4", "a2-b2 depth 6 nodes 4961"),
        ("wwww/..../..../bbbb b", "c1-c2 depth 6 nodes 1131"),
        ("w.w./.w.w/b.b./.b.b w", "b3-c3xc2 depth 6 nodes 1366"),
    ];
    check(&cases, |position| shiziqi_signature(Level::Hard, position));
}

#[test]
fn shiziqi_to_the_depth_at_which_master_proves_a_win() {
    let cases = [
        (".w.../.bbw./...../...b./w.... b", "c4-c3 depth 14 nodes 326293"),
        ("..w.w/bb.b./..w../....b/..... b", "d4-d3 depth 15 nodes 3606701"),
        ("w..w/..../.b../b.bb b", "c1-c2 depth 7 nodes 3655"),
    ];
    check(&cases, |position| shiziqi_signature(Level::Master, position));
}

#[test]
fn five_in_a_row_at_depth_12() {
    let cases = [
        ("freestyle h8 h9 j10 i7 g9", "g7 depth 12 nodes 28353"),
        ("freestyle h8 i9 j8 i8 i7 g9", "j7 depth 12 nodes 81505"),
        ("standard h8 i9 j10 i7 i8", "h10 depth 12 nodes 22972"),
        ("standard c3 d4 e3 d3 d2 f4", "e4 depth 12 nodes 16347"),
        ("renju h8 h9 j10 i7 g9", "g7 depth 12 nodes 23340"),
        ("renju h8 i9 j8 i8 i7 g9", "h6 depth 12 nodes 37680"),
    ];
    check(&cases, |moves| {
        let game: Gomoku = moves.parse().unwrap();
        let master = gomoku::Computer::new(Level::Master).with_time(NO_HURRY).with_memory(1 << 20);
        let stop = Stop::new();
        let mut signature = String::new();
        master.analyse(game.position(), game.stones(), &stop, &mut |estimate| {
            signature = format!("{} depth {} nodes {}", estimate.best, estimate.depth, estimate.nodes);
            if estimate.depth == 12 {
                stop.raise();
            }
        });
        signature
    });
}

#[test]
fn xiangqi_at_depth_10() {
    let cases = [
        ("rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w", "h2e2 depth 10 nodes 11922"),
        ("r1bakab1r/9/1cn3nc1/p1p1p3p/6p2/2P6/P3P1P1P/1CN1C1N2/9/R1BAKABR1 b", "i9h9 depth 10 nodes 18627"),
        ("3akab2/9/4b4/p3r3p/2p3n2/6R2/P3P3P/4C4/4A4/2B1KAB2 w", "e2e6 depth 10 nodes 6104"),
        ("3k5/9/1c7/9/9/7rr/9/9/9/R3K4 w moves a0b0 b7a7 b0a0 a7b7", "a0a9 depth 10 nodes 6386"),
    ];
    check(&cases, |position| {
        let game: Xiangqi = position.parse().unwrap();
        let master = xiangqi::Computer::new(Level::Master).with_time(NO_HURRY).with_work(10, 1_000_000);
        let estimate = master.analyse(&game, &game.actions(), &Stop::new(), &mut |_| ()).unwrap();
        format!("{} depth {} nodes {}", estimate.best, estimate.depth, estimate.nodes)
    });
}

#[test]
fn reversi_with_a_million_nodes() {
    let cases = [
        ("-------- -------- --XO---- --XXXX-- ---OXX-- ---OXO-- ----O--- -------- X", "c5 depth 14 nodes 1000103"),
        ("-OOOOO-- --OOOOX- -OOOOOO- XXXXXOO- -XXOOX-- OOXOXX-- --OXXO-- -OOO--O- X", "h4 depth 22 nodes 1000413"),
        ("--O--O-- ---OOOX- -X-XOXOO --XXXOOO XXXXOOOO XXXOXXOO XXXXXX-- XOXX-O-- O", "c3 depth 19 nodes 1001021"),
    ];
    check(&cases, |position| {
        let game: Reversi = position.parse().unwrap();
        let estimate = reversi::Computer::solver().with_nodes(1_000_000).estimate(&game, &Stop::new()).unwrap();
        format!("{} depth {} nodes {}", estimate.best, estimate.depth, estimate.nodes)
    });
}

/// Plays a game to its end, and gives the number of actions with a checksum of them.
fn game_signature<G: Game>(mut game: G, rng: &mut Rng, choose: impl Fn(&G, u64) -> G::Action) -> String {
    let mut checksum = crc32fast::Hasher::new();
    let mut actions = 0;
    while game.outcome().is_none() {
        let action = choose(&game, rng.u64(..));
        checksum.update(action.to_string().as_bytes());
        game.apply(action).unwrap();
        actions += 1;
    }
    format!("{actions} actions {:08x}", checksum.finalize())
}

/// Each move is made by one of the four levels below Master, chosen by the move's seed.
fn mixed_levels_signature<G: Game, C: Opponent<G>>(start: G, computer: fn(Level) -> C) -> String {
    game_signature(start, &mut Rng::with_seed(1), |game, seed| {
        computer(Level::ALL[(seed % 4) as usize]).choose(game, seed, &Stop::new()).unwrap()
    })
}

#[test]
fn whole_board_games_at_the_levels_below_master() {
    let signatures = [
        mixed_levels_signature("wwwww/...../...../...../bbbbb b".parse().unwrap(), shiziqi::Computer::new),
        mixed_levels_signature("renju rif".parse().unwrap(), gomoku::Computer::new),
        mixed_levels_signature(Xiangqi::default(), xiangqi::Computer::new),
        mixed_levels_signature(Reversi::default(), reversi::Computer::new),
        mixed_levels_signature(Go::new(GoPosition::empty(9), Rules::default()), go::Computer::new),
    ];
    assert_eq!(
        signatures,
        [
            "49 actions 420fa60c",
            "35 actions 717dd34f",
            "154 actions ad4918c0",
            "65 actions 4f67cacf",
            "43 actions e8a7132b"
        ]
    );
}

fn doudizhu_signature(seed: u64, player: impl Fn(&Deal) -> doudizhu::Computer) -> String {
    let mut rng = Rng::with_seed(seed);
    let deal = Deal::shuffled(Series::new(Scoring::Stakes, 0), &mut || rng.u64(..));
    game_signature(deal, &mut rng, |deal, seed| player(deal).choose(deal, seed, &Stop::new()).unwrap())
}

#[test]
fn dou_dizhu_at_each_level_without_sampling() {
    let cases = [
        ((Level::Beginner, 1), "133 actions 7a210e31"),
        ((Level::Medium, 2), "53 actions b9a66f36"),
        ((Level::Master, 3), "74 actions 62969cf6"),
        ((Level::Master, 4), "68 actions e77d0201"),
    ];
    check(&cases, |(level, seed)| {
        doudizhu_signature(seed, |_| doudizhu::Computer::new(level).with_time(Duration::ZERO))
    });
}

#[test]
fn dou_dizhu_with_every_sample_taken_once_a_hand_is_down_to_twelve_cards() {
    check(&[(3, "77 actions 118b98de"), (4, "80 actions 048dd70b")], |seed| {
        doudizhu_signature(seed, |deal| {
            let time = if deal.cards_left(deal.turn()) <= 12 { NO_HURRY } else { Duration::ZERO };
            doudizhu::Computer::new(Level::Master).with_time(time)
        })
    });
}
