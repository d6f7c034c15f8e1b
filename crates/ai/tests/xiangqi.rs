#![cfg(test)]

use std::num::NonZeroUsize;
use std::time::Duration;

use shiziqi_ai::xiangqi::{Computer, Estimate};
use shiziqi_ai::{Evaluation, Level, Opponent, Stop};
use shiziqi_rules::Game;
use shiziqi_rules::xiangqi::{Colour, Xiangqi};

fn master() -> Computer {
    Computer::new(Level::Master).with_time(Duration::from_secs(3600)).with_work(10, 300_000)
}

fn estimate(text: &str, among: &str) -> Estimate {
    let game: Xiangqi = text.parse().unwrap();
    let among = if among.is_empty() { game.actions() } else { vec![game.read_action(among).unwrap()] };
    master().analyse(&game, &among, &Stop::new(), &mut |_| ()).unwrap()
}

#[test]
fn it_finds_mates_and_knows_that_stalemate_is_one() {
    assert_eq!(estimate("4k4/9/9/9/9/9/9/9/R8/1R1K5 w", "").prospect, Evaluation::Win(2));
    let found = estimate("3k5/9/9/9/9/9/9/9/9/R3K4 w", "a0a8");
    assert_eq!((found.prospect, found.score), (Evaluation::Win(1), 29_999));
}

/// Red is far behind, and would welcome a draw.
#[test]
fn a_repetition_that_loses_is_no_draw() {
    for (fen, cycle) in [
        ("3k5/R8/9/9/9/9/9/6rr1/9/5K3", "a8a9 d9d8 a9a8 d8d9"),
        ("3k5/9/1c7/9/9/7rr/9/9/9/R3K4", "a0b0 b7a7 b0a0 a7b7"),
    ] {
        let (most, last) = cycle.rsplit_once(' ').unwrap();
        assert_eq!(estimate(&format!("{fen} w moves {cycle} {most}"), last).score, 20_000, "{fen}");
        assert!(estimate(&format!("{fen} w moves {cycle}"), &cycle[..4]).score < -500, "{fen}");
    }
    let idle = "3k5/9/9/9/9/7rr/9/9/9/R3K4 b moves d9d8 a0a1 d8d9 a1a0 d9d8 a0a1 d8d9";
    assert_eq!(estimate(idle, "a1a0").score, 0);
}

#[test]
fn each_level_plays_legal_moves_to_the_end_and_beats_the_one_below() {
    let player = |level| if level == Level::Master { master().with_work(64, 40_000) } else { Computer::new(level) };
    for pair in Level::ALL.windows(2) {
        let wins = (0..4_u64).filter(|&seed| {
            let mut game = Xiangqi::default();
            let stronger = Colour::ALL[seed as usize % 2];
            let players = [player(pair[0]), player(pair[1])];
            while game.outcome().is_none() {
                let mv = players[usize::from(game.turn() == stronger)].choose(
                    &game,
                    seed << 16 | game.moves().len() as u64,
                    &Stop::new(),
                );
                game.apply(mv.unwrap()).unwrap();
            }
            game.outcome().unwrap().winner == Some(stronger)
        });
        assert!(wins.count() >= 3, "{pair:?}");
    }
}

#[test]
fn a_stopped_search_on_several_threads_still_gives_a_legal_move() {
    let game = Xiangqi::default();
    let stop = Stop::new();
    let endless = master().with_work(64, u64::MAX).with_threads(NonZeroUsize::new(3).unwrap());
    let found = endless.analyse(&game, &game.actions(), &stop, &mut |found| {
        if found.depth >= 6 {
            stop.raise()
        }
    });
    assert!(game.actions().contains(&found.unwrap().best));
    for level in Level::ALL {
        assert!(game.actions().contains(&Computer::new(level).choose(&game, 1, &stop).unwrap()));
    }
}

#[cfg(unix)]
mod external {
    use shiziqi_ai::xiangqi::ExternalEngine;
    use shiziqi_ai::{Forfeit, NoChoice};

    use super::*;

    /// A shell script that answers `ucci`, `uci` and `go` with these commands.
    fn engine([ucci, uci, go]: [&str; 3]) -> ExternalEngine {
        let script = format!(
            "while read -r o _; do case $o in ucci) {ucci};; uci) {uci};; isready) echo readyok;; go) {go};; esac; done"
        );
        ExternalEngine::new("sh", ["-c", &script], Duration::from_millis(50))
    }

    #[test]
    fn each_dialect_is_understood() {
        let unknown = "echo \"Unknown command: 'ucci'\"";
        for script in [
            ["echo ucciok", "exit", "echo info depth 7 score 30 pv h2e2 h9g7 a0a9; echo bestmove h2e2 ponder h9g7"],
            [unknown, "echo uciok", "echo info depth 7 multipv 1 score cp 30 pv h2e2 h9g7; echo bestmove h2e2"],
            [
                ":",
                "echo option name UCI_Variant; echo uciok",
                "echo info depth 7 score cp 30 pv h3e3 h10g8; echo bestmove h3e3",
            ],
        ] {
            let mut reported = Vec::new();
            let mut report =
                |found: Estimate| reported.push(format!("{} {} {:?}", found.depth, found.score, found.line));
            let mv = engine(script).analyse(&Xiangqi::default(), Duration::from_secs(20), &Stop::new(), &mut report);
            assert_eq!((mv.unwrap().to_string(), reported), ("h2e2".into(), vec!["7 30 [h2e2, h9g7]".into()]));
        }
    }

    #[test]
    fn an_engine_that_misbehaves_forfeits() {
        for (go, forfeit) in [
            ("exit", Forfeit::Crashed),
            (":", Forfeit::Hung),
            ("echo bestmove a0a5", Forfeit::IllegalMove),
            ("echo nobestmove", Forfeit::IllegalMove),
        ] {
            let choice = engine(["echo ucciok", ":", go]).choose(&Xiangqi::default(), 0, &Stop::new());
            assert!(matches!(choice, Err(NoChoice::Forfeit(given)) if given == forfeit), "{go}: {choice:?}");
        }
    }
}
